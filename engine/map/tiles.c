#include "engine/map/tiles.h"

#include <stddef.h>

const PrintedPlanet printed_planets[PLANET_ID_COUNT] = {
#define PLANET(id, ...) [PLANET_##id] = {__VA_ARGS__},
#include "engine/map/planets.def"
#undef PLANET
};

static const Tile tiles[LAST_SYSTEM_TILE + 1] = {
    [1] = {IN_ALL, BACK_GREEN, .planets = {PLANET_JORD}},
    [2] = {IN_ALL, BACK_GREEN, .planets = {PLANET_MOLL_PRIMUS}},
    [3] = {IN_ALL, BACK_GREEN, .planets = {PLANET_DARIEN}},
    [4] = {IN_ALL, BACK_GREEN, .planets = {PLANET_MUAAT}},
    [5] = {IN_ALL, BACK_GREEN, .planets = {PLANET_NESTPHAR}},
    [6] = {IN_ALL, BACK_GREEN, .planets = {PLANET_0_0_0}},
    [7] = {IN_ALL, BACK_GREEN, .planets = {PLANET_WINNU}},
    [8] = {IN_ALL, BACK_GREEN, .planets = {PLANET_MORDAI_II}},
    [9] = {IN_ALL, BACK_GREEN, .planets = {PLANET_MAALUUK, PLANET_DRUAA}},
    [10] = {IN_ALL, BACK_GREEN, .planets = {PLANET_ARC_PRIME, PLANET_WREN_TERRA}},
    [11] = {IN_ALL, BACK_GREEN, .planets = {PLANET_LISIS_II, PLANET_RAGH}},
    [12] = {IN_ALL, BACK_GREEN, .planets = {PLANET_NAR, PLANET_JOL}},
    [13] = {IN_ALL, BACK_GREEN, .planets = {PLANET_TRENLAK, PLANET_QUINARRA}},
    [14] = {IN_ALL, BACK_GREEN, .planets = {PLANET_ARCHON_REN, PLANET_ARCHON_TAU}},
    [15] = {IN_ALL, BACK_GREEN, .planets = {PLANET_RETILLION, PLANET_SHALLOQ}},
    [16] = {IN_ALL, BACK_GREEN, .planets = {PLANET_HERCANT, PLANET_ARRETZE, PLANET_KAMDORN}},
    [17] = {IN_ALL, BACK_GREEN, .wormholes = 1 << DELTA},
    [18] = {IN_ALL, BACK_NONE, .planets = {PLANET_MECATOL_REX}},
    [19] = {IN_ALL, BACK_BLUE, .planets = {PLANET_WELLON}},
    [20] = {IN_ALL, BACK_BLUE, .planets = {PLANET_VEFUT_II}},
    [21] = {IN_ALL, BACK_BLUE, .planets = {PLANET_THIBAH}},
    [22] = {IN_ALL, BACK_BLUE, .planets = {PLANET_TARMANN}},
    [23] = {IN_ALL, BACK_BLUE, .planets = {PLANET_SAUDOR}},
    [24] = {IN_ALL, BACK_BLUE, .planets = {PLANET_MEHAR_XULL}},
    [25] = {IN_ALL, BACK_BLUE, .wormholes = 1 << BETA, .planets = {PLANET_QUANN}},
    [26] = {IN_ALL, BACK_BLUE, .wormholes = 1 << ALPHA, .planets = {PLANET_LODOR}},
    [27] = {IN_ALL, BACK_BLUE, .planets = {PLANET_NEW_ALBION, PLANET_STARPOINT}},
    [28] = {IN_ALL, BACK_BLUE, .planets = {PLANET_TEQURAN, PLANET_TORKAN}},
    [29] = {IN_ALL, BACK_BLUE, .planets = {PLANET_QUCENN, PLANET_RARRON}},
    [30] = {IN_ALL, BACK_BLUE, .planets = {PLANET_MELLON, PLANET_ZOHBAT}},
    [31] = {IN_ALL, BACK_BLUE, .planets = {PLANET_LAZAR, PLANET_SAKULAG}},
    [32] = {IN_ALL, BACK_BLUE, .planets = {PLANET_DAL_BOOTHA, PLANET_XXEHAN}},
    [33] = {IN_ALL, BACK_BLUE, .planets = {PLANET_CORNEEQ, PLANET_RESCULON}},
    [34] = {IN_ALL, BACK_BLUE, .planets = {PLANET_CENTAURI, PLANET_GRAL}},
    [35] = {IN_ALL, BACK_BLUE, .planets = {PLANET_BEREG, PLANET_LIRTA_IV}},
    [36] = {IN_ALL, BACK_BLUE, .planets = {PLANET_ARNOR, PLANET_LOR}},
    [37] = {IN_ALL, BACK_BLUE, .planets = {PLANET_ARINAM, PLANET_MEER}},
    [38] = {IN_ALL, BACK_BLUE, .planets = {PLANET_ABYZ, PLANET_FRIA}},
    [39] = {IN_ALL, BACK_RED, .wormholes = 1 << ALPHA},
    [40] = {IN_ALL, BACK_RED, .wormholes = 1 << BETA},
    [41] = {IN_ALL, BACK_RED, .anomalies = 1 << GRAVITY_RIFT},
    [42] = {IN_ALL, BACK_RED, .anomalies = 1 << NEBULA},
    [43] = {IN_ALL, BACK_RED, .anomalies = 1 << SUPERNOVA},
    [44] = {IN_ALL, BACK_RED, .anomalies = 1 << ASTEROID_FIELD},
    [45] = {IN_ALL, BACK_RED, .anomalies = 1 << ASTEROID_FIELD},
    [46] = {IN_ALL, BACK_RED, .planets = {PLANET_NONE}},
    [47] = {IN_ALL, BACK_RED, .planets = {PLANET_NONE}},
    [48] = {IN_ALL, BACK_RED, .planets = {PLANET_NONE}},
    [49] = {IN_ALL, BACK_RED, .planets = {PLANET_NONE}},
    [50] = {IN_ALL, BACK_RED, .planets = {PLANET_NONE}},
    [51] = {IN_ALL, BACK_GREEN, .wormholes = 1 << DELTA, .planets = {PLANET_CREUSS}},
    [52] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_IXTH}},
    [53] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_ARCTURUS}},
    [54] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_ACHERON}},
    [55] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_ELYSIUM}},
    [56] = {SINCE_POK, BACK_GREEN, .anomalies = 1 << NEBULA, .planets = {PLANET_THE_DARK}},
    [57] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_NAAZIR, PLANET_ROKHA}},
    [58] = {SINCE_POK, BACK_GREEN, .planets = {PLANET_VALK, PLANET_YLIR, PLANET_AVAR}},
    [59] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_ARCHON_VAIL}},
    [60] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_PERIMETER}},
    [61] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_ANG}},
    [62] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_SEM_LORE}},
    [63] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_VORHAL}},
    [64] = {SINCE_POK, BACK_BLUE, .wormholes = 1 << BETA, .planets = {PLANET_ATLAS}},
    [65] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_PRIMOR}},
    [66] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_HOPES_END}},
    [67] = {SINCE_POK, BACK_RED, .anomalies = 1 << GRAVITY_RIFT, .planets = {PLANET_CORMUND}},
    [68] = {SINCE_POK, BACK_RED, .anomalies = 1 << NEBULA, .planets = {PLANET_EVERRA}},
    [69] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_ACCOEN, PLANET_JEOL_IR}},
    [70] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_KRAAG, PLANET_SIIG}},
    [71] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_BAKAL, PLANET_ALIO_PRIMA}},
    [72] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_LISIS, PLANET_VELNOR}},
    [73] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_CEALDRI, PLANET_XANHACT}},
    [74] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_VEGA_MAJOR, PLANET_VEGA_MINOR}},
    [75] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_LOKI, PLANET_ABADDON, PLANET_ASHTROTH}},
    [76] = {SINCE_POK, BACK_BLUE, .planets = {PLANET_RIGEL_III, PLANET_RIGEL_II, PLANET_RIGEL_I}},
    [77] = {SINCE_POK, BACK_RED, .planets = {PLANET_NONE}},
    [78] = {SINCE_POK, BACK_RED, .planets = {PLANET_NONE}},
    [79] = {SINCE_POK, BACK_RED, .wormholes = 1 << ALPHA, .anomalies = 1 << ASTEROID_FIELD},
    [80] = {SINCE_POK, BACK_RED, .anomalies = 1 << SUPERNOVA},
    [81] = {SINCE_POK, BACK_NONE, .anomalies = 1 << SUPERNOVA},
    [82] = {SINCE_POK, BACK_NONE, .wormholes = 1 << GAMMA, .planets = {PLANET_MALLICE}},
};

const Tile *system_tile(int number) {
    return number >= 1 && number <= LAST_SYSTEM_TILE ? &tiles[number] : NULL;
}

bool is_home_tile(int number) {
    const Tile *tile = system_tile(number);
    return tile && tile->back == BACK_GREEN;
}

int tile_planet_count(const Tile *tile) {
    int count = 0;
    while (count < MAX_TILE_PLANETS && tile->planets[count] != PLANET_NONE)
        count++;
    return count;
}
