// What a plan does to the race for points, read from the games before and after its rehearsals.
#ifndef MECATOL_EFFECTS_H
#define MECATOL_EFFECTS_H

#include "bots/reasons.h"

// There is a rehearsal for each kind of Draws.
void list_effects(const Inquiry *inquiry, const Rehearsal rehearsals[2], Reasons *effects);

#endif
