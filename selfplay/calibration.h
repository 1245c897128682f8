// How well the value foretells the winner of games that it has never seen.
#ifndef MECATOL_CALIBRATION_H
#define MECATOL_CALIBRATION_H

#include "eval/standings.h"
#include "selfplay/schedule.h"
#include "selfplay/statistics.h"

#include <stdatomic.h>

enum { MAX_GLIMPSES = 40, DECILES = 10 };

// A game as it stood at the start and in the middle of each round.
typedef struct {
    Standings of[MAX_GLIMPSES];
    int count;
    Seat winner;
} Glimpses;

// Plays a schedule's games with its first entrant in every seat. `take` gets them in order, on the
// caller's thread.
bool glimpse_games(const Schedule *schedule, int threads, const atomic_bool *stop,
                   void (*take)(void *context, const Glimpses *game), void *context, Error *error);

// The mean of -ln(the chance given to the winner).
double value_loss(const Glimpses *game, const Weights *weights);

// The predictions within one tenth of the range of chances.
typedef struct {
    int64_t count;
    double predicted, won; // means
    double error;          // the standard error of their difference, with games as the samples
} Decile;

typedef struct {
    Decile deciles[DECILES];
    Sample loss;       // by game
    Sample plain_loss; // of a model that sees only points and the round
    Sample lead;       // the difference
} Calibration;

// The plain model is fitted to these very games, which can only flatter it.
bool calibrate(const Schedule *schedule, const Weights *weights, int threads,
               const atomic_bool *stop, Calibration *calibration, Error *error);

#endif
