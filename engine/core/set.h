// Bitsets of up to 128 small ids: systems, planets, technologies, pieces, seats.
#ifndef MECATOL_SET_H
#define MECATOL_SET_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

// Aligned like a word, since 16-byte alignment would only pad the state.
__extension__ typedef unsigned __int128 Set __attribute__((aligned(8)));

// A load is quicker than a shift across two words.
extern const Set single_members[UINT8_MAX + 1];

static inline Set only(int member) {
    return single_members[member];
}

static inline bool two_words_have(Set set, int member) {
    return ((uint64_t)(member & 64 ? set >> 64 : set) >> (member & 63)) & 1;
}

static inline bool word_has(uint64_t word, int member) {
    assert(member >= 0 && member < 64);
    return (word >> (member & 63)) & 1;
}

// Seats and unit types come in small integers, which need no choice between two words.
#define has(set, member)                                                                           \
    ((bool)(sizeof(set) < sizeof(uint64_t) ? word_has((uint64_t)(set), member)                     \
                                           : two_words_have(set, member)))

static inline int size_of(Set set) {
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

// The lowest member of a set that is not empty.
static inline uint8_t first_of(Set set) {
    return (uint8_t)((uint64_t)set ? __builtin_ctzll((uint64_t)set)
                                   : 64 + __builtin_ctzll((uint64_t)(set >> 64)));
}

// The members 0 to count - 1, for a count below 128.
static inline Set all_below(int count) {
    return only(count) - 1;
}

// The members that EACH has yet to visit, a word at a time.
typedef struct {
    uint64_t word, next_word;
    uint8_t first; // the member that the word's lowest bit stands for
    bool started;
} Members;

static inline Members members_of(Set set) {
    return (Members){.word = (uint64_t)set, .next_word = (uint64_t)(set >> 64)};
}

static inline bool take_member(Members *rest, uint8_t *member) {
    if (!rest->word) {
        if (!rest->next_word)
            return false;
        *rest = (Members){.word = rest->next_word, .first = 64};
    }
    *member = (uint8_t)(rest->first + __builtin_ctzll(rest->word));
    rest->word &= rest->word - 1;
    return true;
}

// Visits the members in rising order. The set is read once, before the first visit.
#define EACH(member, set)                                                                          \
    for (Members member##_ = members_of(set); !member##_.started; member##_.started = true)        \
        for (uint8_t member; take_member(&member##_, &member);)

#endif
