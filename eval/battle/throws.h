// The ways in which the dice that the engine is waiting for can fall, as few as make a difference.
#ifndef MECATOL_BATTLE_THROWS_H
#define MECATOL_BATTLE_THROWS_H

#include "eval/battle/dice.h"

typedef struct {
    int count;
    int first_die, dice_count; // in Game.roll; none for a die that a card rolls by itself
    uint8_t faces[MAX_DICE][MOST_HITS_A_DIE + 1]; // by hits, as in DieOdds
    uint8_t share[MAX_DICE][MOST_HITS + 1]; // the hits of a die, in a total with those before it
    int totals[MOST_HITS + 1];              // by throw
    RollOdds odds;
} Throws;

void list_throws(const Game *g, Throws *throws);
double chance_of_throw(const Throws *throws, int index);

// Lays the dice of one throw in the game, and returns the move that answers its question.
Move make_throw(const Throws *throws, int index, Game *g);

#endif
