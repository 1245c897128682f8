// Rule 77.
#ifndef MECATOL_SPACE_CANNON_H
#define MECATOL_SPACE_CANNON_H

#include "engine/core/card.h"

// The units that could fire at `target` in a space area or on a planet.
Pieces cannons_bearing_on(const Game *g, Seat seat, Seat target, Area area);

// With those, or with a planet's own cannon.
bool can_fire_on(const Game *g, Seat seat, Seat target, Area area);

// Waits. Each player in turn may fire at the ships in the active system.
void space_cannon_offense(Game *g, Seat active, System system);

// Waits. The others may fire at the ground forces that have landed on a planet.
void space_cannon_defense(Game *g, Seat active, Planet planet);

#endif
