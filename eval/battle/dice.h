// The chances of each number of hits in a roll.
#ifndef MECATOL_BATTLE_DICE_H
#define MECATOL_BATTLE_DICE_H

#include "engine/core/card.h"

enum { FACES = 10, MOST_HITS_A_DIE = 3, MOST_HITS = MAX_DICE * MOST_HITS_A_DIE };

// By number of hits.
typedef struct {
    double chance[MOST_HITS_A_DIE + 1];
    uint8_t face[MOST_HITS_A_DIE + 1]; // one that gives so many, or 0
    int most;
} DieOdds;

typedef struct {
    int most;
    double chance[MOST_HITS + 1];
} RollOdds;

// Asks the engine what each face of the die would be worth.
DieOdds odds_of_die(const Game *g, const Event *roll, Die die);

void start_roll(RollOdds *roll);
void add_to_roll(RollOdds *roll, const DieOdds *die);

#endif
