// Where a ship can go: adjacency, anomalies and blocking fleets (rules 11, 41, 58.4, 59 and 86).
#ifndef MECATOL_ROUTES_H
#define MECATOL_ROUTES_H

#include "engine/core/card.h"

// The board as one player's ships from one system find it.
typedef struct {
    Set enterable; // may be the active system
    Set passable;  // may be moved through
    Set crossable; // the same, were there no fleets
    Set junctions; // from any other system, a move leads only to those that it touches
    Set nebulae;   // that hinder these ships
    Set rifts;
    Set risky_rifts;
    Set shortcuts;   // one move from anywhere
    Set locked;      // by a command token
    Set severed;     // from some system that they would be adjacent to
    Set unlinked;    // the links that abilities give their wormholes are not taken
    Set waystations; // cost nothing to leave
    Set wormholes[WORMHOLE_COUNT];
    Seat seat;
    System origin;
    UnitType type;
    uint8_t rolls_dared; // routes that need more rift rolls may be left out
    bool is_empty;
    bool rift_bonus;
} Passage;

enum { ANY_SHIP = UNIT_TYPE_COUNT };

// What holds for every ship. A flagship may have more ways to go, which passage_of() adds.
Passage passage_for(const Game *g, Seat seat, System origin);
Passage passage_of(const Game *g, Seat seat, System origin, UnitType type);
Passage passage_without_cargo(const Game *g, Seat seat, System origin, UnitType type);

// Makes a passage that of like ships in another system, at less cost than finding it anew.
void change_origin(const Game *g, Passage *passage, System origin);

// The systems one move from any of these.
Set one_move_from(const Game *g, const Passage *passage, Set systems);

enum { MAX_MOVE_VALUE = 7, MAX_RIFT_ROLLS = 3, NO_ROUTE = -1 };

// within[r][m]: the systems that a move value of m can enter or cross with r rift rolls. The
// starting system is among them only if the ship can leave and come back.
typedef struct {
    Set within[MAX_RIFT_ROLLS + 1][MAX_MOVE_VALUE + 1];
    int most_rolls;
} Routes;

// Fills the table up to `move_value`.
void find_routes(const Game *g, const Passage *passage, System from, int move_value,
                 Routes *routes);

// The fewest rift rolls on the way to a system, or NO_ROUTE.
int rolls_to_reach(const Routes *routes, System to, int move_value);

// With every modifier but the boosts that only some ships get. 0 for a unit that cannot move.
int move_value(const Game *g, const Passage *passage, UnitType type, System origin);

// The same, with what an ability gave to this very ship.
int own_move_value(const Game *g, const Passage *passage, Piece ship);

// The same, after FINAL_MOVE_VALUE.
int ship_move_value(const Game *g, const Passage *passage, Piece ship);

// The systems whose units may not move, because of a command token.
Set locked_systems(const Game *g, Seat seat);

#endif
