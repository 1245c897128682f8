// The search's advice as a table.
#ifndef MECATOL_TERMINAL_ADVICE_H
#define MECATOL_TERMINAL_ADVICE_H

#include "bots/advice.h"

// Shows at most `limit` candidates.
void print_advice(const Game *g, const Advice *advice, int limit);

#endif
