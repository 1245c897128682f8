// Tabletop game data does not say who has which planet, only what each player's planets add up to.
#ifndef MECATOL_TABLETOP_PLANETS_H
#define MECATOL_TABLETOP_PLANETS_H

#include "protocol/import/draft.h"

// From the units, the control tokens in `markers`, and each player's planetTotals.
void infer_control(Draft *d, const Set markers[MAX_PLAYERS]);

// Exhausts planets that add up to what each player has spent.
void infer_exhaustion(Draft *d);

#endif
