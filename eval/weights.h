// The numbers that the policy and the value are linear in. docs/bots.md describes their file.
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

typedef struct {
    double of[WEIGHT_COUNT];
} Weights;

extern const char *const feature_names[FEATURE_COUNT];
extern const char *const feature_meanings[FEATURE_COUNT];

// weights/baseline.json, as it was when the program was built.
extern const char baseline_weights_json[];

// Whatever the text leaves out weighs zero.
bool weights_parse(Weights *weights, const char *json, Error *error);

// A weighted sum in the making.
typedef struct {
    const Weights *weights;
    double total;
    double *amounts; // optional: WEIGHT_COUNT sums, of what each weight was multiplied by
} Tally;

static inline void tally_add(Tally *tally, int weight, double amount) {
    tally->total += tally->weights->of[weight] * amount;
    if (tally->amounts)
        tally->amounts[weight] += amount;
}

#define TALLY(tally, feature, amount) tally_add(tally, FEATURE_##feature, amount)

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
