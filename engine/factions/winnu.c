#define THIS_FACTION FACTION_WINNU
#include "engine/factions/sheet.h"

CARD(SALAI_SAI_CORIAN) = {
    FACTION_UNIT("Salai Sai Corian", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 0},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(RECLAIMER) = {
    FACTION_UNIT("Reclaimer", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
