// The tests that the learner must pass to become the champion.
#ifndef MECATOL_CHALLENGE_H
#define MECATOL_CHALLENGE_H

#include "selfplay/tuning/tuner.h"

typedef struct {
    const Weights *learner, *champion;
    int games; // at the standard table
    uint64_t seed;
    int threads;
    const atomic_bool *stop;
} Challenge;

// Both fill in the leg's test, and whether it was passed.

// One learner plays five champions.
bool challenge_policy(const Challenge *challenge, Leg *leg, Error *error);

// Both values predict the winners of the champion's games.
bool challenge_value(const Challenge *challenge, Leg *leg, Error *error);

#endif
