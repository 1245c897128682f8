#define THIS_FACTION FACTION_MUAAT
#include "engine/factions/sheet.h"

CARD(THE_INFERNO) = {
    FACTION_UNIT("The Inferno", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(EMBER_COLOSSUS) = {
    FACTION_UNIT("Ember Colossus", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};

CARD(PROTOTYPE_WAR_SUN_1) = {
    FACTION_UNIT("Prototype War Sun I", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {WAR_SUN, .cost = 12, .move = 1, .capacity = 6, .combat = {3, 3}, .bombardment = {3, 3},
             .flags = IS_SHIP | SUSTAINS_DAMAGE | BREAKS_SHIELDS},
};
