#define THIS_FACTION FACTION_YSSARIL
#include "engine/factions/sheet.h"

CARD(YSIA_YSSRILA) = {
    FACTION_UNIT("Y'sia Y'ssrila", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 2, .capacity = 3, .combat = {5, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(BLACKSHADE_INFILTRATOR) = {
    FACTION_UNIT("Blackshade Infiltrator", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
