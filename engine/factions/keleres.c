#define THIS_FACTION FACTION_KELERES
#include "engine/factions/sheet.h"

CARD(ARTEMIRIS) = {
    FACTION_UNIT("Artemiris", SINCE_CODEX),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 6, .combat = {7, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(OMNIOPIARES) = {
    FACTION_UNIT("Omniopiares", SINCE_CODEX),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
