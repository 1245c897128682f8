// Taking a whole fleet out of a system (rule 78.7).
#ifndef MECATOL_RETREAT_H
#define MECATOL_RETREAT_H

#include "engine/core/card.h"

// Adjacent systems that a player's ships can enter outside a tactical action's movement.
Set fleet_destinations(const Game *g, Seat seat, System from);

// Those of them without other players' ships.
Set escape_systems(const Game *g, Seat seat, System from);

// Those of them that a retreat may go to.
Set retreat_systems(const Game *g, Seat seat, System from);

// Waits. Moves every ship to an adjacent system, with the cargo that the player chooses. In a
// retreat, fighters without a move value must be carried. The result is whether any ship arrived.
void move_fleet(Game *g, Seat seat, System from, System to, bool is_retreat);

// Waits. The same for all that is in the space area, and nothing from the planets.
void move_whole_fleet(Game *g, Seat seat, System from, System to);

// Waits. The "retreat" step, for a player who has somewhere to go.
void retreat(Game *g, Seat seat, System from);

#endif
