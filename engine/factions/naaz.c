#define THIS_FACTION FACTION_NAAZ
#include "engine/factions/sheet.h"

CARD(VISZ_EL_VIR) = {
    FACTION_UNIT("Visz El Vir", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 4, .combat = {9, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(EIDOLON) = {
    FACTION_UNIT("Eidolon", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 2}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
