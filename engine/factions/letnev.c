#define THIS_FACTION FACTION_LETNEV
#include "engine/factions/sheet.h"

CARD(ARC_SECUNDUS) = {
    FACTION_UNIT("Arc Secundus", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2}, .bombardment = {5, 3},
             .flags = IS_SHIP | SUSTAINS_DAMAGE | BREAKS_SHIELDS},
};

CARD(DUNLAIN_REAPER) = {
    FACTION_UNIT("Dunlain Reaper", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
