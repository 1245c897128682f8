#define THIS_FACTION FACTION_ARBOREC
#include "engine/factions/sheet.h"

CARD(DUHA_MENAIMON) = {
    FACTION_UNIT("Duha Menaimon", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 5, .combat = {7, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(LETANI_BEHEMOTH) = {
    FACTION_UNIT("Letani Behemoth", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .production = 2,
             .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE | PLANETARY_SHIELD},
};
