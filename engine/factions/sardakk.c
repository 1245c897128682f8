#define THIS_FACTION FACTION_SARDAKK
#include "engine/factions/sheet.h"

CARD(CMORRAN_NORR) = {
    FACTION_UNIT("C'morran N'orr", IN_ALL),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {6, 2},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(VALKYRIE_EXOSKELETON) = {
    FACTION_UNIT("Valkyrie Exoskeleton", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
