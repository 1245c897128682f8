#define THIS_FACTION FACTION_HACAN
#include "engine/factions/sheet.h"

CARD(WRATH_OF_KENARA) = {
    FACTION_UNIT("Wrath of Kenara", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(PRIDE_OF_KENARA) = {
    FACTION_UNIT("Pride of Kenara", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
