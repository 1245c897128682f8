// Speed figures, and a signature that changes only when play does. Games have six players.
#ifndef MECATOL_BENCH_H
#define MECATOL_BENCH_H

#include "engine/text/text.h"

#include <stdint.h>

typedef struct {
    int games;
    double milliseconds; // of one core's time for a game, without dealing its map
    double decisions;    // in a game
} GameSpeed;

// A hash of the moves, in notation, and the results of a few games by each of these bots.
bool bench_signature(const char *const *bots, int count, uint64_t *signature, Error *error);

double bench_copy_nanoseconds(void);

// Of one core, for the exact odds of a war sun, 4 dreadnoughts, 2 carriers, 2 destroyers and 12
// fighters a side: the mean of as many calculations as fit in about this long.
bool bench_odds(double seconds, double *milliseconds, Error *error);

// Plays the same games each time, at least one, for about this long.
bool bench_games(const char *bot, double seconds, GameSpeed *speed, Error *error);

// Playouts in a second of wall-clock time, from a position in the middle of a game.
bool bench_search(int threads, double seconds, double *playouts_per_second, Error *error);

#endif
