#define THIS_FACTION FACTION_ARGENT
#include "engine/factions/sheet.h"

CARD(QUETZECOATL) = {
    FACTION_UNIT("Quetzecoatl", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(AERIE_SENTINEL) = {
    FACTION_UNIT("Aerie Sentinel", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
