#define THIS_FACTION FACTION_CABAL
#include "engine/factions/sheet.h"

CARD(THE_TERROR_BETWEEN) = {
    FACTION_UNIT("The Terror Between", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2}, .bombardment = {5, 1},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(REANIMATOR) = {
    FACTION_UNIT("Reanimator", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
