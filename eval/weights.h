// The numbers behind the policy and the value. docs/bots.md describes their file.
#ifndef MECATOL_WEIGHTS_H
#define MECATOL_WEIGHTS_H

#include "engine/core/card.h"
#include "engine/text/text.h"

typedef enum {
#define FEATURE(id, ...) FEATURE_##id,
#include "eval/features.def"
#undef FEATURE
    FEATURE_COUNT,
} Feature;

// The named features come first, then a bias for each card and each faction.
enum {
    FIRST_CARD_BIAS = FEATURE_COUNT,
    FIRST_FACTION_BIAS = FIRST_CARD_BIAS + CARD_COUNT,
    WEIGHT_COUNT = FIRST_FACTION_BIAS + FACTION_COUNT,
};

// Switches begin the list. The value's features end it, with those that price things before them.
enum {
    SWITCH_FEATURES = FEATURE_SORTIE_PLANET,
    FIRST_PRICE_FEATURE = FEATURE_PRICE_GOOD,
    FIRST_VALUE_FEATURE = FEATURE_VALUE_POINTS,
    PRICE_FEATURES = FIRST_VALUE_FEATURE - FIRST_PRICE_FEATURE,
    VALUE_FEATURES = FEATURE_COUNT - FIRST_VALUE_FEATURE,
};

// What is good in the first round may be useless in the last, so each period has its own weights.
typedef enum { FIRST_ROUND, SECOND_ROUND, MIDDLE_GAME, LATE_GAME, END_GAME, PERIOD_COUNT } Period;

Period period_of(const Game *g);

typedef struct {
    double of[WEIGHT_COUNT];
} Weighting;

enum { HIDDEN_UNITS = 32 };

// The value's hidden layer, which adds to a seat's linear score.
typedef struct {
    float inputs[VALUE_FEATURES][HIDDEN_UNITS];
    float bias[HIDDEN_UNITS];
    float win[HIDDEN_UNITS];
    float points[HIDDEN_UNITS]; // that the seat has yet to score
} Network;

typedef struct {
    Weighting in[PERIOD_COUNT];
    Network network;
} Weights;

static inline const Weighting *weighting_for(const Weights *weights, const Game *g) {
    return &weights->in[period_of(g)];
}

extern const char *const feature_names[FEATURE_COUNT];
extern const char *const feature_meanings[FEATURE_COUNT];

// Copies of a card, and its versions in other editions, share a name and so a bias. This is the
// first weight that is the same one as `weight`.
int shared_weight(int weight);

// What one weight was multiplied by.
typedef struct {
    int weight;
    double amount;
} Term;

enum { MAX_TALLIED_TERMS = 8192 };

// Terms beyond the limit are dropped.
typedef struct {
    int count;
    Term terms[MAX_TALLIED_TERMS];
} Terms;

// A weighted sum in the making.
typedef struct {
    const Weighting *weights;
    double total;
    Terms *terms; // optional
} Tally;

void note_term(Terms *terms, int weight, double amount);

static inline void tally_add(Tally *tally, int weight, double amount) {
    tally->total += tally->weights->of[weight] * amount;
    if (__builtin_expect(tally->terms != NULL, 0))
        note_term(tally->terms, weight, amount);
}

#define TALLY(tally, feature, amount) tally_add(tally, FEATURE_##feature, amount)

// One of a run of features, such as one for each unit type.
#define TALLY_NTH(tally, first, index, amount)                                                     \
    tally_add(tally, FEATURE_##first + (int)(index), amount)

static inline void tally_card(Tally *tally, CardId card, double amount) {
    tally_add(tally, FIRST_CARD_BIAS + card, amount);
}

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

#endif
