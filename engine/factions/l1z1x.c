#define THIS_FACTION FACTION_L1Z1X
#include "engine/factions/sheet.h"

CARD(0_0_1) = {
    FACTION_UNIT("[0.0.1]", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 5, .combat = {5, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(ANNIHILATOR) = {
    FACTION_UNIT("Annihilator", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .bombardment = {8, 1},
             .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
