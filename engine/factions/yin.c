#define THIS_FACTION FACTION_YIN
#include "engine/factions/sheet.h"

CARD(VAN_HAUGE) = {
    FACTION_UNIT("Van Hauge", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {9, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(MOYINS_ASHES) = {
    FACTION_UNIT("Moyin's Ashes", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
