// The rounds of a combat without complications. Each side then steps down a fixed ladder of losses,
// so the combat is a Markov chain on pairs of rungs, and the engine is asked once a rung.
#ifndef MECATOL_BATTLE_CHAIN_H
#define MECATOL_BATTLE_CHAIN_H

#include "eval/battle/battle.h"

typedef struct Rung Rung;

// Every state that a side can reach. Each leads to an earlier one, and the first is defeat.
typedef struct {
    Rung *rungs;
    int count, room;
} Ladder;

// Zero is an empty chain.
typedef struct {
    Ladder ladders[2];
    double *chances; // by the attacker's rung, then the defender's
} Chain;

// Finds the rungs on which the sides of a game's combat stand, and spoils the game. These functions
// return false if memory runs out.
bool join_chain(Chain *chain, Game *g, int rungs[2]);

// Once every combat has joined.
bool add_to_chain(Chain *chain, const int rungs[2], double chance);

// Fights out all that was added.
void run_chain(Chain *chain, BattleOdds *odds);

void free_chain(Chain *chain);

#endif
