// How near a rival is to winning, and what they could not afford to lose. Public facts only.
#ifndef MECATOL_RIVALS_H
#define MECATOL_RIVALS_H

#include "engine/core/card.h"

typedef struct {
    double danger;        // 1 if they would win this round as things stand, and 0 if far from it
    bool needs_home;      // they meet a public objective
    Set planets, systems; // losing one would cost them the objective that they are about to score
} Rival;

Rival size_up(const Game *g, Seat rival);

// A seat's danger to the others, if it is this many points short with all that it could score.
double danger_when_short_by(int points);

#endif
