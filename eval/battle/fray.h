// One battle fought through the engine's own procedures, on a copy of a game.
#ifndef MECATOL_BATTLE_FRAY_H
#define MECATOL_BATTLE_FRAY_H

#include "engine/core/table.h"
#include "eval/battle/tally.h"

typedef struct {
    Seat seats[2];
    Area area;
    bool ignores_capacity;
    Table table;
    bool is_decided;
    Remnant remnants[2]; // once it is decided
} Fray;

// Makes the copy: hidden cards are gone, the attacker has arrived and nothing else is going on.
void stage_battle(const Game *real, const Battle *battle, Game *g, Fray *fray);

// Fights on until the battle is decided or, with no luck on the table, a die must be rolled. `die`
// answers the one that is pending, and is NO_MOVE for a game that has just been staged.
void fight_on(Fray *fray, Game *g, Move die);

#endif
