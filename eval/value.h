// How a position stands.
#ifndef MECATOL_VALUE_H
#define MECATOL_VALUE_H

#include "eval/weights.h"

// What a seat owns, in resources, from public facts alone. It is quick, for comparing trials.
double worth_of(const Game *g, Seat seat, const Weights *weights);

// A seat's score for win_chances(). It reads that seat's secret objectives.
void tally_standing(const Game *g, Seat seat, Tally *tally);

// Each seat's chance to win: a softmax over their scores. It reads every hand, so a bot may only
// ask it about a redealt game.
void win_chances(const Game *g, const Weights *weights, double win[MAX_PLAYERS]);

#endif
