// Sets of cards: a deck, a discard pile, what a player holds.
#ifndef MECATOL_CARD_SET_H
#define MECATOL_CARD_SET_H

#include "engine/core/ids.h"

enum { CARD_WORDS = (CARD_COUNT + 63) / 64 };

typedef struct {
    uint64_t words[CARD_WORDS];
} CardSet;

static inline bool has_card(const CardSet *set, CardId card) {
    return (set->words[card / 64] >> (card % 64)) & 1;
}

static inline void add_card(CardSet *set, CardId card) {
    set->words[card / 64] |= 1ULL << (card % 64);
}

static inline void drop_card(CardSet *set, CardId card) {
    set->words[card / 64] &= ~(1ULL << (card % 64));
}

static inline CardSet cards_in_both(const CardSet *a, const CardSet *b) {
    CardSet both;
    for (int i = 0; i < CARD_WORDS; i++)
        both.words[i] = a->words[i] & b->words[i];
    return both;
}

static inline void add_cards(CardSet *set, const CardSet *more) {
    for (int i = 0; i < CARD_WORDS; i++)
        set->words[i] |= more->words[i];
}

static inline void drop_cards(CardSet *set, const CardSet *unwanted) {
    for (int i = 0; i < CARD_WORDS; i++)
        set->words[i] &= ~unwanted->words[i];
}

static inline int count_in_both(const CardSet *a, const CardSet *b) {
    int count = 0;
    for (int i = 0; i < CARD_WORDS; i++)
        count += __builtin_popcountll(a->words[i] & b->words[i]);
    return count;
}

static inline int count_cards(const CardSet *set) {
    return count_in_both(set, set);
}

// The first card after `card` that is in both sets, or NO_CARD.
static inline CardId next_in_both(const CardSet *a, const CardSet *b, CardId card) {
    uint64_t later = ~1ULL << (card % 64);
    for (int i = card / 64; i < CARD_WORDS; i++, later = ~0ULL) {
        const uint64_t word = a->words[i] & b->words[i] & later;
        if (word)
            return (CardId)(64 * i + __builtin_ctzll(word));
    }
    return NO_CARD;
}

// Visits the cards that are in both sets, in id order. The sets are read again after each visit.
#define EACH_CARD_IN_BOTH(card, a, b)                                                              \
    for (CardId card = next_in_both(a, b, NO_CARD); card; card = next_in_both(a, b, card))
#define EACH_CARD(card, set) EACH_CARD_IN_BOTH (card, set, set)

// A bit for each word of a CardSet. A scan of only those words costs the same however many other
// cards there are.
typedef uint16_t CardWords;
_Static_assert(CARD_WORDS <= 16, "CardWords has a bit for each word");

// The words in which the sets meet. It takes no branch, where a scan would mispredict one.
static inline CardWords words_in_both(const CardSet *a, const CardSet *b) {
    unsigned words = 0;
    for (int i = CARD_WORDS - 1; i >= 0; i--)
        words = 2 * words + ((a->words[i] & b->words[i]) != 0);
    return (CardWords)words;
}

// As count_in_both(), for sets that meet only in `where`.
static inline int count_in_words(const CardSet *a, const CardSet *b, CardWords where) {
    int count = 0;
    EACH (word, where)
        count += __builtin_popcountll(a->words[word] & b->words[word]);
    return count;
}

// As EACH_CARD_IN_BOTH, and quicker, for sets that meet only in `where` and gain no cards
// meanwhile. It cannot `break`.
#define EACH_CARD_IN_WORDS(card, a, b, where)                                                      \
    for (unsigned card##_words = (where); card##_words; card##_words &= card##_words - 1)          \
        for (uint64_t card##_at = (unsigned)__builtin_ctz(card##_words),                           \
                      card##_bits = (a)->words[card##_at] & (b)->words[card##_at];                 \
             card##_bits; card##_bits &= card##_bits - 1)                                          \
            for (CardId card = (CardId)(64 * card##_at + (unsigned)__builtin_ctzll(card##_bits)),  \
                        card##_once = 1;                                                           \
                 card##_once; card##_once = 0)
#define EACH_CARD_IN_FIXED(card, a, b) EACH_CARD_IN_WORDS (card, a, b, words_in_both(a, b))

// The card with `skipped` others before it.
static inline CardId nth_card(const CardSet *set, int skipped) {
    for (int i = 0; i < CARD_WORDS; i++) {
        uint64_t word = set->words[i];
        if (skipped < 0 || skipped >= __builtin_popcountll(word)) {
            skipped -= __builtin_popcountll(word);
            continue;
        }
        while (skipped-- > 0)
            word &= word - 1;
        return (CardId)(64 * i + __builtin_ctzll(word));
    }
    return NO_CARD;
}

#endif
