#define THIS_FACTION FACTION_CREUSS
#include "engine/factions/sheet.h"

CARD(HIL_COLISH) = {
    FACTION_UNIT("Hil Colish", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 1},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(ICARUS_DRIVE) = {
    FACTION_UNIT("Icarus Drive", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
