// A conditional logit: each seat's strength is a sum of effects, and its chance to win is its share
// of the table's exp(strength). docs/balance.md has the method.
#ifndef MECATOL_REPORT_MODEL_H
#define MECATOL_REPORT_MODEL_H

#include "engine/map/map.h"
#include "selfplay/report/estimates.h"

typedef enum { BY_FACTION, BY_SEAT, BY_ORDER, BY_BOT, FACTOR_COUNT } Factor;

typedef struct {
    uint64_t setup;
    int players, winner;
    int effects[MAX_PLAYERS][FACTOR_COUNT];
} Contest;

// Returns false for one that is to be left out. Those that share a set-up must come together.
typedef bool ContestAt(const void *context, size_t index, Contest *contest);

typedef struct {
    ContestAt *at;
    const void *context;
    size_t count;
    int effect_count;
} Contests;

typedef struct {
    int size;
    int64_t setups;
    double *effects;
    double *covariance;        // if games were independent
    double *robust_covariance; // from the scatter between set-ups
} Model;

Model model_fit(const Contests *contests);
void model_free(Model *model);

// The log of the odds by which an effect beats the weighted mean strength of its rivals, which are
// the other `count` effects from `first`. There is none if it would owe more to the prior than to
// the games.
Estimate model_lead(const Model *model, int effect, int first, int count, const double *weights);

// What a lead makes of an even chance.
Estimate chance_from_lead(Estimate lead, double parity);

#endif
