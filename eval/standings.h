// The value's features: how each seat stands in the race.
#ifndef MECATOL_STANDINGS_H
#define MECATOL_STANDINGS_H

#include "eval/weights.h"

typedef struct {
    float features[MAX_PLAYERS][VALUE_FEATURES];
    FactionId factions[MAX_PLAYERS];
    Seats in_game;
    uint8_t period;
} Standings;

#define STANDING(standings, seat, feature)                                                         \
    ((standings)->features[seat][FEATURE_##feature - FIRST_VALUE_FEATURE])

// It reads every hand, so a bot may only ask it about a redealt game.
void read_standings(const Game *g, Standings *standings);

#endif
