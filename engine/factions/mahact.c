#define THIS_FACTION FACTION_MAHACT
#include "engine/factions/sheet.h"

CARD(ARVICON_REX) = {
    FACTION_UNIT("Arvicon Rex", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(STARLANCER) = {
    FACTION_UNIT("Starlancer", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
