// Unlocking leaders (rule 51).
#ifndef MECATOL_LEADERS_H
#define MECATOL_LEADERS_H

#include "engine/core/card.h"

// A commander that is unlocked by a deed has no `unlocks` test. While it is locked its
// WHILE_LASTING abilities listen, and one of them has or calls this effect.
Procedure unlock_commander;
void lock_commander(Game *g, Seat seat, CardId commander);

// Unlocks the leaders whose conditions hold.
void unlock_leaders(Game *g, Seat seat);

#endif
