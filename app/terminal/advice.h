// The search's advice as a table.
#ifndef MECATOL_TERMINAL_ADVICE_H
#define MECATOL_TERMINAL_ADVICE_H

#include "bots/advice.h"

// Shows at most `limit` candidates.
void print_advice(const Game *g, const Advice *advice, int limit);

// Prints a plan's text from this column, where the line has got to, and the rest of it underneath.
void print_plan(const Game *g, const Candidate *candidate, int column);

#endif
