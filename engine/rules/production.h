// Producing units (rules 14, 26, 67 and 68).
#ifndef MECATOL_PRODUCTION_H
#define MECATOL_PRODUCTION_H

#include "engine/rules/units.h"

// The pieces, on the board or not, whose card has PRODUCTION.
Pieces producers(const Game *g, Seat seat);

int production_of(const Game *g, Seat seat, Pieces pieces);
int production_in(const Game *g, Seat seat, System system);

// With the PRODUCTION that planets and systems have as if they were units.
Set producing_systems(const Game *g, Seat seat);
Set planets_with_own_production(const Game *g, Seat seat);

// What `count` units of a type cost, and how many come for one cost.
int cost_of_units(const Game *g, Seat seat, UnitType type, int count);
int units_per_cost(const Game *g, Seat seat, UnitType type);

// The order being put together in Game.production.
int units_ordered(const Game *g, UnitType type);
int order_size(const Game *g);
int order_price(const Game *g, Seat seat);

// Waits. Uses the PRODUCTION of those of these pieces that are in the system. With ~0ULL, the
// system and its planets add their own.
void use_production(Game *g, Seat seat, System system, Pieces pieces);
void use_planet_production(Game *g, Seat seat, Planet planet);

// Terms for up to `limit` units of any type, with ground forces anywhere in these systems.
Production any_units_in(const Game *g, Seat seat, Set systems, int limit);

// Waits. Produces through an ability, on its terms: set `types`, `limit` and where ground forces
// may go. The result is how many units were produced.
void produce(Game *g, Seat seat, System system, Production terms);
bool can_produce(const Game *g, Seat seat, System system, const Production *terms);

#endif
