// Bitsets of up to 128 small ids: systems, planets, technologies, pieces, seats.
#ifndef MECATOL_SET_H
#define MECATOL_SET_H

#include <stdbool.h>
#include <stdint.h>

// Aligned like a word, since 16-byte alignment would only pad the state.
__extension__ typedef unsigned __int128 Set __attribute__((aligned(8)));

static inline Set only(int member) {
    return (Set)1 << member;
}

static inline bool has(Set set, int member) {
    return (set >> member) & 1;
}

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

// Visits the members in rising order. The set is read once, before the first visit.
#define EACH(member, set)                                                                          \
    for (struct {                                                                                  \
             __typeof__((set) + 0U) rest;                                                          \
             bool once;                                                                            \
         } member##_ = {(set), true};                                                              \
         member##_.once; member##_.once = false)                                                   \
        for (uint8_t member; member##_.rest && (member = first_of(member##_.rest), true);          \
             member##_.rest &= member##_.rest - 1)

#endif
