// Invasion and the custodians token (rules 27 and 49).
#ifndef MECATOL_INVASION_H
#define MECATOL_INVASION_H

#include "engine/core/card.h"

int custodians_cost(const Game *g, Seat seat);

// Waits.
void invade(Game *g, Seat seat, System system);

#endif
