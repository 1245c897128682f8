#define THIS_FACTION FACTION_NOMAD
#include "engine/factions/sheet.h"

CARD(MEMORIA_1) = {
    FACTION_UNIT("Memoria I", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {FLAGSHIP, .cost = 8, .move = 1, .capacity = 3, .combat = {7, 2}, .barrage = {8, 3},
             .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(QUANTUM_MANIPULATOR) = {
    FACTION_UNIT("Quantum Manipulator", SINCE_POK),
    .summary = "Plays by its printed numbers alone.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};
