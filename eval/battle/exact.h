// Exact odds, by playing every outcome of every roll through the engine. Equal states are played
// once, and a combat without complications is handed to chain.h.
#ifndef MECATOL_BATTLE_EXACT_H
#define MECATOL_BATTLE_EXACT_H

#include "eval/battle/fray.h"

// Gives up rather than play more than `most_outcomes`, and then sets only the obstacle.
bool reckon_exactly(Fray *fray, const Game *staged, int most_outcomes, BattleOdds *odds);

#endif
