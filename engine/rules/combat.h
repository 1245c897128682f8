// Space combat and ground combat (rules 10, 42 and 78).
#ifndef MECATOL_COMBAT_H
#define MECATOL_COMBAT_H

#include "engine/rules/units.h"

// Waits. Fights in a space area or on a planet until one side is gone.
void fight(Game *g, Seat attacker, Seat defender, Area area);

static inline bool is_fighting(const Game *g, Seat seat) {
    return g->combat.round &&
           (g->combat.seats[ATTACKER] == seat || g->combat.seats[DEFENDER] == seat);
}

static inline int side_of(const Game *g, Seat seat) {
    return g->combat.seats[DEFENDER] == seat;
}

static inline Seat opponent_of(const Game *g, Seat seat) {
    return g->combat.seats[!side_of(g, seat)];
}

static inline Pieces joined_at(const Game *g, Seat seat, Area area) {
    return is_fighting(g, seat) && g->combat.area == area ? g->combat.joined[side_of(g, seat)] : 0;
}

// The event of a combat roll by `seat`, or of hits against them.
Event combat_event(const Game *g, Seat seat);

// The event for hits that the opponent's ability makes against `seat` during the combat.
Event ability_hits_against(const Game *g, Seat seat);

// A player's units in the combat.
Pieces combatants(const Game *g, Seat seat);

// Counts units that have joined a space combat, too.
int count_non_fighter_ships(const Game *g, Seat seat, System system);

// Whether both sides are still there.
bool combat_goes_on(const Game *g);

// Has `count` units of a piece fight in this space combat as if they were ships.
void join_combat(Game *g, Seat seat, Piece piece, int count);

// The units under a piece, without those that stayed out of the combat.
int fighting_units(const Game *g, Seat seat, Piece piece);

// Asks for a unit of either side.
void choose_combatant(Game *g, Seat seat, Intent intent);

// Returns the fighters that were committed to a planet to the space area.
void recall_fighters(Game *g, Seat seat, Area area);

// Keeps the record of a combat true when a piece has moved or lost units.
void leave_combat_if_gone(Game *g, Seat seat, Piece piece);

#endif
