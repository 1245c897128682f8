#include "engine/rules/routes.h"

#include "engine/core/modifiers.h"
#include "engine/rules/units.h"

static Set locked_for(const Game *g, Seat seat, UnitType type) {
    return g->players[seat].command_tokens &
           ~MODIFIED_SET(g, UNLOCKED_SYSTEMS, seat, 0, .unit = type);
}

void change_origin(const Game *g, Passage *passage, System origin) {
    const Seat seat = passage->seat;
    const UnitType type = passage->type;
    const Set fleets =
        systems_with_other_ships(g, seat) | systems_with_landed_ships(g, other_seats(g, seat));
    passage->origin = origin;
    passage->passable =
        passage->crossable & ~MODIFIED_SET(g, BLOCKING_SYSTEMS, seat, fleets, .system = origin,
                                           .unit = type, .amount = passage->is_empty);
    passage->risky_rifts = passage->rifts & ~MODIFIED_SET(g, SAFE_RIFTS, seat, 0, .system = origin);
    if (type == FLAGSHIP)
        passage->waystations = MODIFIED_SET(g, WAYSTATIONS, seat, 0, .unit = type) & ~only(origin);
}

KEPT_APART FLATTENED static Passage find_passage(const Game *g, Seat seat, System origin,
                                                 UnitType type, bool is_empty) {
    Passage passage = {.seat = seat,
                       .type = type,
                       .rolls_dared = MAX_RIFT_ROLLS,
                       .is_empty = is_empty,
                       .enterable = g->board.systems,
                       .crossable = g->board.systems};
    const Set ignored = MODIFIED_SET(g, IGNORED_ANOMALIES, seat, 0, .amount = 0);
    const Set crossed = MODIFIED_SET(g, CROSSABLE_ANOMALIES, seat, 0, .amount = 0);
    for (Anomaly anomaly = 0; anomaly < ENTROPIC_SCAR; anomaly++) { // a scar hinders no ship
        const Set systems = g->board.anomalies[anomaly];
        if (has(ignored, (int)anomaly))
            continue;
        if (anomaly == GRAVITY_RIFT) {
            passage.rifts = systems;
            continue;
        }
        if (anomaly == NEBULA)
            passage.nebulae = systems;
        else
            passage.enterable &= ~systems;
        if (!has(crossed, (int)anomaly))
            passage.crossable &= ~systems;
    }
    passage.crossable &= ~MODIFIED_SET(g, BARRED_SYSTEMS, seat, 0, .unit = type);
    passage.shortcuts = MODIFIED_SET(g, SHORTCUTS, seat, 0, .unit = type);
    passage.locked = locked_for(g, seat, type);
    passage.severed = severed_from(g, seat, NOWHERE);
    passage.rift_bonus = seat_value(g, RIFT_BONUS, seat, 0) > 0;
    passage.junctions =
        passage.shortcuts || listeners_of(g, ADJACENT_SYSTEMS, seat) ? ~(Set)0 : passage.severed;
    for (int16_t wormhole = 0; wormhole < WORMHOLE_COUNT; wormhole++) {
        passage.wormholes[wormhole] =
            MODIFIED_SET(g, OPEN_WORMHOLES, seat, wormholes_for(g, seat, (Wormhole)wormhole),
                         .amount = wormhole, .unit = type);
        passage.junctions |= passage.wormholes[wormhole];
    }
    change_origin(g, &passage, origin);
    return passage;
}

Passage passage_of(const Game *g, Seat seat, System origin, UnitType type) {
    return find_passage(g, seat, origin, type, false);
}

Passage passage_without_cargo(const Game *g, Seat seat, System origin, UnitType type) {
    return find_passage(g, seat, origin, type, true);
}

Passage passage_for(const Game *g, Seat seat, System origin) {
    return passage_of(g, seat, origin, ANY_SHIP);
}

static Set links_not_taken(const Game *g, const Passage *passage, System system) {
    return has(passage->unlinked, system)
               ? MODIFIED_SET(g, ADJACENT_SYSTEMS, passage->seat, 0, .system = system,
                              .cause = BY_MOVEMENT, .amount = 1) &
                     passage->unlinked
               : 0;
}

static Set joined_to(const Game *g, const Passage *passage, Set systems) {
    if (!systems)
        return 0;
    Set next = touching(g, systems);
    if (passage->shortcuts)
        next |= passage->shortcuts & (size_of(systems) > 1 ? ~(Set)0 : ~systems);
    for (int wormhole = 0; wormhole < WORMHOLE_COUNT; wormhole++) {
        const Set entrances = passage->wormholes[wormhole] & systems;
        if (entrances) // a system is not adjacent to itself
            next |= passage->wormholes[wormhole] &
                    ((entrances & (entrances - 1)) ? ~(Set)0 : ~entrances);
    }
    if (listeners_of(g, ADJACENT_SYSTEMS, passage->seat))
        EACH (system, systems)
            next |= MODIFIED_SET(g, ADJACENT_SYSTEMS, passage->seat, 0, .system = system,
                                 .cause = BY_MOVEMENT) &
                    ~only(system) & ~links_not_taken(g, passage, system);
    return next;
}

KEPT_APART FLATTENED static Set one_move_from_junctions(const Game *g, const Passage *passage,
                                                        Set systems) {
    Set next = joined_to(g, passage, systems & ~passage->severed);
    EACH (system, systems & passage->severed)
        next |= joined_to(g, passage, only(system)) & ~severed_from(g, passage->seat, system);
    return next;
}

Set one_move_from(const Game *g, const Passage *passage, Set systems) {
    return systems & passage->junctions ? one_move_from_junctions(g, passage, systems)
                                        : touching(g, systems);
}

// Fills the table, unless a route could leave a rift or a waystation. Most cannot.
static bool spread_plainly(const Game *g, const Passage *passage, System from, int move_value,
                           Routes *routes) {
    Set entered = 0, left = 0, leaving = only(from);
    routes->most_rolls = 0;
    for (int cost = 0; !(leaving & (passage->rifts | passage->waystations)); cost++) {
        routes->within[0][cost] = entered & (passage->enterable | passage->passable);
        if (cost >= move_value)
            return true;
        entered |= one_move_from(g, passage, leaving);
        left |= leaving;
        leaving = entered & passage->passable & ~left;
    }
    return false;
}

// Leaving a rift adds one to the move value, so that step costs nothing (rule 41.1).
static void spread(const Game *g, const Passage *passage, System from, int move_value,
                   Routes *routes) {
    const Set free_exits = (passage->rifts | passage->waystations) & ~passage->risky_rifts;
    Set after_roll[MAX_MOVE_VALUE + 1] = {0}; // entered at each cost by one more roll
    Set last_rifts = 0, beyond_them = 0;      // it is mostly the same rift again
    for (int rolls = 0;; rolls++) {
        Set entered = 0, left = 0, rolled = 0;
        const Set risky = rolls < passage->rolls_dared ? passage->risky_rifts : 0;
        Set standing = rolls == 0 ? only(from) : 0;
        for (int cost = 0; cost <= move_value; cost++) {
            entered |= after_roll[cost];
            if (!(entered | standing)) {
                routes->within[rolls][cost] = 0;
                continue;
            }
            for (Set free = 1; free; left |= free) {
                standing |= entered & passage->passable;
                free = standing & free_exits & ~left;
                if (free)
                    entered |= one_move_from(g, passage, free);
            }
            routes->within[rolls][cost] = entered & (passage->enterable | passage->passable);

            const Set leaving = standing & ~left;
            const Set by_rift = leaving & risky;
            if (by_rift && by_rift != last_rifts) {
                beyond_them = one_move_from(g, passage, by_rift);
                last_rifts = by_rift;
            }
            after_roll[cost] = by_rift ? beyond_them : 0;
            rolled |= by_rift;
            if (cost < move_value && (leaving & ~passage->rifts))
                entered |= one_move_from(g, passage, leaving & ~passage->rifts);
            left |= leaving;
        }
        routes->most_rolls = rolls;
        if (!rolled)
            return;
    }
}

// The routes that would need a roll if every rift were risky are those that earn the bonus.
KEPT_APART static void add_rift_bonus(const Game *g, Passage passage, int move_value,
                                      Routes *routes) {
    Routes by_rift;
    passage.rolls_dared = MAX_RIFT_ROLLS;
    if (!passage.rifts) { // ships that ignore rifts get the bonus alone: one free step out of one
        passage.risky_rifts = passage.rifts = g->board.anomalies[GRAVITY_RIFT];
        spread(g, &passage, passage.origin, move_value, &by_rift);
        for (int cost = 0; cost <= move_value && by_rift.most_rolls > 0; cost++)
            routes->within[0][cost] |= by_rift.within[1][cost];
        return;
    }
    passage.risky_rifts = passage.rifts;
    spread(g, &passage, passage.origin, least(move_value + 1, MAX_MOVE_VALUE), &by_rift);
    for (int rolls = 1; rolls <= by_rift.most_rolls; rolls++)
        for (int cost = 0; cost <= move_value; cost++)
            routes->within[0][cost] |= by_rift.within[rolls][least(cost + 1, MAX_MOVE_VALUE)];
}

// Adds the routes that go on from a system, reached with these rolls and at this cost.
static void add_onward_routes(Routes *routes, const Routes *onward, int rolls, int cost,
                              int move_value) {
    for (int total = rolls; total <= least(rolls + onward->most_rolls, MAX_RIFT_ROLLS); total++) {
        while (routes->most_rolls < total)
            memset(routes->within[++routes->most_rolls], 0, sizeof routes->within[0]);
        for (int moves = most(0, cost); moves <= move_value; moves++)
            routes->within[total][moves] |=
                onward->within[total - rolls][least(moves - cost, MAX_MOVE_VALUE)];
    }
}

// A waystation in a rift adds 2, of which spread() has counted one.
KEPT_APART static void add_waystations_in_rifts(const Game *g, const Passage *passage, System from,
                                                int move_value, Routes *routes) {
    const int reach = least(move_value + 1, MAX_MOVE_VALUE);
    Routes there, onward;
    spread(g, passage, from, reach, &there);
    EACH (rift, passage->waystations & passage->rifts & passage->passable) {
        spread(g, passage, rift, reach, &onward);
        if (rift == from)
            add_onward_routes(routes, &onward, 0, -1, move_value);
        for (int rolls = 0; rolls <= there.most_rolls && rift != from; rolls++)
            for (int cost = 0; cost <= reach; cost++)
                if (has(there.within[rolls][cost], rift))
                    add_onward_routes(routes, &onward, rolls, cost - 1, move_value);
    }
}

KEPT_APART FLATTENED void find_routes(const Game *g, const Passage *passage, System from,
                                      int move_value, Routes *routes) {
    if (!spread_plainly(g, passage, from, move_value, routes))
        spread(g, passage, from, move_value, routes);
    if (passage->waystations & passage->rifts)
        add_waystations_in_rifts(g, passage, from, move_value, routes);
    if (passage->rift_bonus && from == passage->origin)
        add_rift_bonus(g, *passage, move_value, routes);
}

int rolls_to_reach(const Routes *routes, System to, int move_value) {
    for (int rolls = 0; rolls <= routes->most_rolls; rolls++)
        if (has(routes->within[rolls][move_value], to))
            return rolls;
    return NO_ROUTE;
}

static int speed(const Game *g, const Passage *passage, UnitType type, System origin, Piece ship) {
    int value = unit_of(g, passage->seat, type)->move;
    if (value == 0)
        return 0;
    if (has(passage->nebulae, origin))
        value = 1;
    value = MODIFIED(g, MOVE_VALUE, passage->seat, value, .system = origin, .unit = type,
                     .piece = ship);
    return least(value, MAX_MOVE_VALUE - 1); // leaves room for a boost
}

int move_value(const Game *g, const Passage *passage, UnitType type, System origin) {
    return speed(g, passage, type, origin, NO_PIECE);
}

int own_move_value(const Game *g, const Passage *passage, Piece ship) {
    return speed(g, passage, piece_type[ship], passage->origin, ship);
}

int ship_move_value(const Game *g, const Passage *passage, Piece ship) {
    const int value = own_move_value(g, passage, ship);
    return least(MODIFIED(g, FINAL_MOVE_VALUE, passage->seat, value, .system = passage->origin,
                          .unit = piece_type[ship], .piece = ship),
                 MAX_MOVE_VALUE - 1);
}

Set locked_systems(const Game *g, Seat seat) {
    return locked_for(g, seat, ANY_SHIP);
}
