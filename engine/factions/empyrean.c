#define THIS_FACTION FACTION_EMPYREAN
#include "engine/factions/sheet.h"

CARD(DYNAMO) = {
    FACTION_UNIT("Dynamo", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {5, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(WATCHER) = {
    FACTION_UNIT("Watcher", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
