#define THIS_FACTION FACTION_XXCHA
#include "engine/factions/sheet.h"

CARD(LONCARA_SSODU) = {
    FACTION_UNIT("Loncara Ssodu", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 2},
             .space_cannon = {5, 3}, .flags = IS_SHIP | SUSTAINS_DAMAGE | DEEP_SPACE_CANNON},
};

CARD(INDOMITUS) = {
    FACTION_UNIT("Indomitus", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .space_cannon = {8, 1},
             .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE | DEEP_SPACE_CANNON},
};
