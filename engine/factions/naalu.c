#define THIS_FACTION FACTION_NAALU
#include "engine/factions/sheet.h"

CARD(MATRIARCH) = {
    FACTION_UNIT("Matriarch", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 6, .combat = {9, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(ICONOCLAST) = {
    FACTION_UNIT("Iconoclast", IN_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};

CARD(ICONOCLAST_CODEX) = {
    FACTION_UNIT("Iconoclast", SINCE_CODEX),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
