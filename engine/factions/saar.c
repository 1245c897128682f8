#define THIS_FACTION FACTION_SAAR
#include "engine/factions/sheet.h"

CARD(SON_OF_RAGH) = {
    FACTION_UNIT("Son of Ragh", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2}, .barrage = {6, 4},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(SCAVENGER_ZETA) = {
    FACTION_UNIT("Scavenger Zeta", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
