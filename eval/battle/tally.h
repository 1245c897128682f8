// What is left when a battle ends, and the sum of such endings.
#ifndef MECATOL_BATTLE_TALLY_H
#define MECATOL_BATTLE_TALLY_H

#include "eval/battle/battle.h"

typedef struct {
    uint8_t units[UNIT_TYPE_COUNT];
    uint8_t damaged[UNIT_TYPE_COUNT];
    bool stands; // has any unit
} Remnant;

// A seat's ships in a space area, or its ground forces on a planet. The seat may be NOBODY.
Remnant remnant_of(const Game *g, Seat seat, Area area);

void add_ending(BattleOdds *odds, const Remnant *attacker, const Remnant *defender, double chance);

#endif
