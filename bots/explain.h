// A plan in words.
#ifndef MECATOL_EXPLAIN_H
#define MECATOL_EXPLAIN_H

#include "bots/rehearsal.h"

// Fills in a candidate's moves, text, manoeuvre and fights.
void explain(const Game *g, const Rehearsal *rehearsal, Candidate *candidate);

// What goes before an item of a list: "", ", " or " and ".
const char *list_separator(int place, int count);

// " this round", or " by the end of round 4".
void add_horizon(Text *text, const Game *g, int round);

// A whole percentage that is 0 or 100 only if the chance is.
int percent_of(double chance);

#endif
