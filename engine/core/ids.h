// The small integers that stand for everything in a game, and their limits.
#ifndef MECATOL_IDS_H
#define MECATOL_IDS_H

#include "engine/core/inlining.h"
#include "engine/core/set.h"
#include "engine/map/map.h"
#include "engine/map/tiles.h"

typedef uint8_t Seat;    // 0 to players - 1, clockwise
typedef uint16_t Seats;  // a bit per seat
typedef uint8_t System;  // a hex in map string order, or a place off the board
typedef uint8_t Planet;  // an index into this game's planets; see PlanetId for the printed card
typedef uint8_t Area;    // where a unit is: a system's space area, a planet, or off the board
typedef uint8_t Piece;   // one of a player's plastic figures
typedef uint64_t Pieces; // a bit per piece
typedef uint16_t CardId; // any component with an ability

enum {
    NEUTRAL = MAX_PLAYERS, // the seat of units that no player owns
    NOBODY,
    ALL_SEATS = (1 << MAX_PLAYERS) - 1,
};

static inline Seats seat_bit(Seat seat) {
    return (Seats)(1U << seat);
}

enum {
    SYSTEM_NEXUS = HEX_COUNT,
    SYSTEM_BEYOND_GATE,    // the home system behind the delta wormhole
    SYSTEM_BEYOND_SORROW,  // and the one behind the epsilon wormhole
    FIRST_FRACTURE_SYSTEM, // the rest follow in the order of their chain
    MAX_SYSTEMS = 72,
    MAX_PLANETS = 96,
    NOWHERE = 255, // no system or planet
};

// A system's id is also the id of its space area.
enum {
    FIRST_PLANET_AREA = MAX_SYSTEMS,
    WRECK_CAPTURED_BY = 228, // plus the captor's seat; it is purged when it would be returned
    PURGED_UNITS = 238,
    SET_ASIDE = 239,   // on a card of the unit's owner
    CAPTURED_BY = 240, // plus the captor's seat
    REINFORCEMENTS = NOWHERE,
};

static inline Area surface_of(Planet planet) {
    return (Area)(FIRST_PLANET_AREA + planet);
}

static inline bool is_space(Area area) {
    return area < FIRST_PLANET_AREA;
}

static inline Planet planet_at(Area area) {
    return (Planet)(area - FIRST_PLANET_AREA);
}

typedef uint8_t UnitType;
enum {
    FIGHTER,
    INFANTRY,
    DESTROYER,
    CARRIER,
    CRUISER,
    DREADNOUGHT,
    FLAGSHIP,
    WAR_SUN,
    MECH,
    PDS,
    SPACE_DOCK,
    UNIT_TYPE_COUNT,
};
#define EACH_UNIT_TYPE(type) for (UnitType type = 0; type < UNIT_TYPE_COUNT; type++)

// Pieces are numbered by type, in the numbers that the box holds (rule 96.2). A fighter or
// infantry piece stands on a stack of tokens; every other piece is one unit.
enum { STACK_COUNT = 22, PIECE_COUNT = 63, PIECE_SLOTS = 64, NO_PIECE = 63 };

typedef uint8_t Pool;
enum { TACTIC_POOL, FLEET_POOL, STRATEGY_POOL, POOL_COUNT };

// Of the expedition, clockwise, by what each costs.
typedef uint8_t Slice;
enum {
    SLICE_RESOURCES,
    SLICE_ACTION_CARDS,
    SLICE_INFLUENCE,
    SLICE_SECRET,
    SLICE_SPECIALTY,
    SLICE_TRADE_GOODS,
    SLICE_COUNT,
};

typedef enum {
    PHASE_SETUP,
    PHASE_STRATEGY,
    PHASE_ACTION,
    PHASE_STATUS,
    PHASE_AGENDA,
    PHASE_COUNT,
} Phase;

typedef enum {
    POINTS_PUBLIC,
    POINTS_SECRET,
    POINTS_CUSTODIANS,
    POINTS_IMPERIAL,
    POINTS_AGENDA,
    POINTS_ACTION_CARD,
    POINTS_SUPPORT,
    POINTS_RELIC,
    POINTS_LEGENDARY,
    POINTS_EVENT,
    POINT_SOURCE_COUNT,
} PointSource;

typedef uint8_t FactionId;
enum {
    FACTION_NONE,
#define FACTION(id) FACTION_##id,
#include "engine/factions/factions.def"
#undef FACTION
    FACTION_COUNT,
};

// The build lists every CARD and PROCEDURE definition (cmake/list_ids.cmake). Copies of a card
// have consecutive ids. Ids change between releases, so files hold names.
enum {
    NO_CARD,
#define CARD_ID(id, ...) CARD_##id,
#include "card_ids.def"
#undef CARD_ID
    CARD_COUNT,
};

typedef enum {
#define PROCEDURE_ID(name) PROCEDURE_##name,
#include "procedure_ids.def"
#undef PROCEDURE_ID
    PROCEDURE_COUNT,
} ProcedureId;

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

#endif
