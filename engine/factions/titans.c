#define THIS_FACTION FACTION_TITANS
#include "engine/factions/sheet.h"

CARD(OURANOS) = {
    FACTION_UNIT("Ouranos", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(HECATONCHEIRES) = {
    FACTION_UNIT("Hecatoncheires", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
