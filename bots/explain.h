// A choice in words.
#ifndef MECATOL_EXPLAIN_H
#define MECATOL_EXPLAIN_H

#include "bots/advice.h"
#include "bots/world.h"

// Fills in a candidate's moves, text and reasons.
void explain(const Game *g, const Moves *legal, const Weights *weights, uint64_t seed,
             Choice choice, Candidate *candidate);

#endif
