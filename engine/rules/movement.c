#include "engine/rules/movement.h"

#include "engine/core/chance.h"
#include "engine/core/windows.h"
#include "engine/rules/combat.h"
#include "engine/rules/limits.h"
#include "engine/rules/rolls.h"
#include "engine/rules/routes.h"
#include "engine/rules/settle.h"

enum { LOST_IN_RIFT = 3 };       // on this roll or a lower one
enum { ON_ARRIVAL = UINT8_MAX }; // Mover.rifts of cargo that is picked up in the active system

int undeclared_units(const Game *g, Seat seat, Piece piece) {
    int count = units_under(g, seat, piece);
    for (int i = 0; i < g->movement.count; i++)
        if (g->movement.movers[i].piece == piece)
            count -= g->movement.movers[i].count;
    return count;
}

Pieces undeclared_pieces(const Game *g, Seat seat) {
    Pieces pieces = g->forces[seat].on_board;
    for (int i = 0; i < g->movement.count; i++) {
        const Piece piece = g->movement.movers[i].piece;
        if (piece >= STACK_COUNT || undeclared_units(g, seat, piece) == 0)
            pieces &= ~piece_bit(piece);
    }
    return pieces;
}

void declare_ship(Game *g, Seat seat, Piece ship) {
    Movement *movement = &g->movement;
    movement->ship = movement->count;
    movement->movers[movement->count++] = (Mover){.piece = ship, .count = 1, .moves = 1};
    movement->at = system_of(g, area_of(g, seat, ship));
    movement->stops = only(movement->at);
    movement->room = (uint8_t)ship_capacity(g, seat, ship);
}

void declare_cargo(Game *g, Move load) {
    Movement *movement = &g->movement;
    const Piece piece = move_subject(load);
    const bool on_the_way = system_of(g, area_of(g, move_second(load), piece)) == movement->at;
    movement->movers[movement->count++] =
        (Mover){.piece = piece,
                .count = move_count(load),
                .rifts = on_the_way ? movement->movers[movement->ship].rifts : ON_ARRIVAL,
                .is_cargo = true};
    if (!has(weightless_pieces(g, move_second(load)) | STRUCTURE_PIECES, piece))
        movement->room -= move_count(load);
}

static Pieces cargo_kinds(const Game *g, Seat seat, Piece ship, bool has_capacity) {
    const Pieces too_big = piece_type[ship] == FIGHTER ? FIGHTER_PIECES : 0;
    return (has_capacity ? transportable(g, seat) & ~too_big : 0) | portable_structures(g, seat);
}

Pieces loadable(const Game *g, Seat seat) {
    const Piece ship = g->movement.movers[g->movement.ship].piece;
    return cargo_kinds(g, seat, ship,
                       g->movement.room > 0 ||
                           (weightless_pieces(g, seat) && unit_at(g, seat, ship)->capacity));
}

// Tokens need a piece to stand under when they arrive.
static bool will_have_piece(const Game *g, Seat seat, Piece piece, int count) {
    for (int i = 0; i < g->movement.count; i++)
        if (piece_type[g->movement.movers[i].piece] == piece_type[piece] &&
            is_galvanized(g, seat, g->movement.movers[i].piece) == is_galvanized(g, seat, piece))
            return true;
    return can_move_units(g, seat, piece, count, g->movement.destination);
}

void offer_cargo(Game *g, Seat seat, Pieces cargo) {
    if (g->movement.count == MAX_MOVERS)
        return;
    const Pieces weightless = weightless_pieces(g, seat) | STRUCTURE_PIECES;
    cargo &= loadable(g, seat);
    EACH (piece, distinct_pieces(g, seat, cargo & undeclared_pieces(g, seat)))
        for (int count =
                 least(g->movement.room + has(weightless, piece), undeclared_units(g, seat, piece));
             count > 0; count--)
            if (will_have_piece(g, seat, piece, count))
                offer(g, counted_move(VERB_LOAD, pair_of(piece, seat), count));
}

// Ground forces on the active system's planets can be lifted despite its token (rule 95.3).
static Pieces cargo_at_destination(const Game *g, Seat seat, Pieces kinds) {
    const System destination = g->movement.destination;
    return kinds & undeclared_pieces(g, seat) & pieces_in_system(g, seat, destination) &
           ~pieces_at(g, seat, destination);
}

typedef struct {
    int rolls;
    int cost;
} Leg;

// The safest way to a stop, and then the shortest, from which the ship still arrives.
static Leg leg_to(const Game *g, const Passage *passage, const Routes *routes, System stop,
                  int moves) {
    int nearest = 0;
    while (nearest <= moves && rolls_to_reach(routes, stop, nearest) == NO_ROUTE)
        nearest++;
    if (nearest > moves)
        return (Leg){.rolls = NO_ROUTE};
    Routes onward;
    find_routes(g, passage, stop, moves - nearest, &onward);
    for (int rolls = 0; rolls <= routes->most_rolls; rolls++)
        for (int cost = nearest; cost <= moves; cost++)
            if (has(routes->within[rolls][cost], stop) &&
                rolls_to_reach(&onward, g->movement.destination, moves - cost) != NO_ROUTE)
                return (Leg){rolls, cost};
    return (Leg){.rolls = NO_ROUTE};
}

// The systems on some route where there is something to pick up.
static Set possible_stops(const Game *g, const Passage *passage, const Routes *routes, int moves,
                          Set visited, Pieces kinds) {
    const Seat seat = passage->seat;
    Set stops = 0;
    for (int rolls = 0; rolls <= routes->most_rolls; rolls++)
        stops |= routes->within[rolls][routes->most_rolls ? moves : most(0, moves - 1)];
    stops |= routes->within[0][moves] & (passage->rifts | passage->waystations);
    stops &= passage->passable & g->forces[seat].with_units & ~visited &
             ~only(g->movement.destination) & ~passage->locked;
    if (stops)
        stops &= systems_with(g, seat, kinds & undeclared_pieces(g, seat));
    EACH (stop, stops)
        if (leg_to(g, passage, routes, stop, moves).rolls == NO_ROUTE)
            stops &= ~only(stop);
    return stops;
}

FLATTENED static void offer_ships_from(Game *g, const Passage *passage, Pieces ships,
                                       bool can_boost) {
    const Seat seat = passage->seat;
    const System origin = passage->origin, destination = g->movement.destination;
    if (!ships || !has(passage->enterable, destination) ||
        (origin != destination && has(passage->locked, origin)))
        return;
    ships = distinct_pieces(g, seat, ships);
    int moves_of[PIECE_SLOTS];
    int fastest = 0;
    EACH (ship, ships)
        fastest = most(fastest, moves_of[ship] = ship_move_value(g, passage, ship));
    Routes routes;
    find_routes(g, passage, origin, fastest + can_boost, &routes);

    EACH (ship, ships) {
        const int moves = moves_of[ship];
        const int boosted_rolls = rolls_to_reach(&routes, destination, moves + can_boost);
        if (moves == 0 || boosted_rolls == NO_ROUTE || !will_have_piece(g, seat, ship, 1))
            continue;
        const int rolls = rolls_to_reach(&routes, destination, moves);
        const Pieces kinds = cargo_kinds(g, seat, ship, ship_capacity(g, seat, ship) > 0);
        const Set stops = kinds && (can_boost || origin == destination)
                              ? possible_stops(g, passage, &routes, moves, only(origin), kinds)
                              : 0;
        // Out and back again (rule 58.4e) changes nothing unless it fetches something.
        const bool has_errand = area_of(g, seat, ship) != destination ||
                                (kinds && cargo_at_destination(g, seat, kinds));
        if (rolls != NO_ROUTE && (has_errand || stops))
            offer(g, move_of(VERB_MOVE, pair_of(ship, seat)));
        // A boost is offered where it could make the way safer, or take in another stop.
        const bool could_add_a_stop =
            can_boost && kinds &&
            (size_of(stops) > 1 || (stops && passage->risky_rifts) ||
             stops != possible_stops(g, passage, &routes, moves + 1, only(origin), kinds));
        if (could_add_a_stop || (has_errand && rolls != boosted_rolls))
            offer(g, move_of(VERB_BOOST, pair_of(ship, seat)));
    }
}

// `type` is that of all these ships, or ANY_SHIP for ships that can only be in space.
static void offer_ships(Game *g, Seat seat, Pieces ships, UnitType type, Set origins,
                        bool can_boost) {
    if (!origins)
        return;
    Passage passage = passage_without_cargo(g, seat, first_of(origins), type);
    EACH (origin, origins) {
        if (origin != passage.origin)
            change_origin(g, &passage, origin);
        const Pieces there =
            type == ANY_SHIP ? pieces_at(g, seat, origin) : pieces_in_system(g, seat, origin);
        offer_ships_from(g, &passage, ships & there, can_boost);
    }
}

// The types that may have ways of their own to go, or may set out from a planet.
static unsigned types_apart(const Game *g, Seat seat) {
    unsigned types = 1U << FLAGSHIP | g->forces[seat].ground_types;
    if (listeners_of(g, BLOCKING_SYSTEMS, seat))
        EACH_UNIT_TYPE (type)
            if (has_card(&card_index.listening[BLOCKING_SYSTEMS], unit_card_of(g, seat, type)))
                types |= 1U << type;
    return types;
}

static void ask_for_ship(Game *g, Seat seat) {
    const Movement *movement = &g->movement;
    const Set locked = locked_systems(g, seat) & ~only(movement->destination);
    const bool can_boost = seat_value(g, MOVE_BOOSTS, seat, 0) > movement->boosts_used;
    Pieces mobile = 0;
    EACH_UNIT_TYPE (type)
        if (unit_of(g, seat, type)->move)
            mobile |= pieces_of_type[type];
    mobile &= movement->count < MAX_MOVERS ? undeclared_pieces(g, seat) : 0;
    const Pieces apart = mobile & pieces_of_types(types_apart(g, seat));
    offer_ships(g, seat, mobile & ~apart, ANY_SHIP,
                systems_with(g, seat, mobile & ~apart) & ~locked, can_boost);
    EACH (type, types_among(apart)) {
        const Pieces ships = apart & pieces_of_type[type];
        offer_ships(g, seat, ships, type, systems_with(g, seat, ships), can_boost);
    }
    ask(g, seat, QUESTION_MOVE, NEITHER, OPTIONAL);
}

static Passage passage_of_ship(const Game *g, Seat seat, Piece ship) {
    return passage_of(g, seat, system_of(g, area_of(g, seat, ship)), piece_type[ship]);
}

// The routes that are left to the ship being loaded.
static Passage look_ahead(const Game *g, Seat seat, Routes *routes) {
    const Movement *movement = &g->movement;
    const Passage passage = passage_of_ship(g, seat, movement->movers[movement->ship].piece);
    find_routes(g, &passage, movement->at, movement->moves_left, routes);
    return passage;
}

static void ask_for_cargo(Game *g, Seat seat) {
    const Movement *movement = &g->movement;
    Routes routes;
    const Passage passage = look_ahead(g, seat, &routes);
    const Pieces kinds = loadable(g, seat);
    Pieces cargo = cargo_at_destination(g, seat, kinds);
    if (movement->at != movement->destination)
        cargo |= pieces_in_system(g, seat, movement->at);
    // The ship may have set out on a way that is open to it only while it is empty.
    if (rolls_to_reach(&routes, movement->destination, movement->moves_left) != NO_ROUTE) {
        offer_cargo(g, seat, cargo);
        offer_each(
            g, VERB_VIA,
            possible_stops(g, &passage, &routes, movement->moves_left, movement->stops, kinds));
    }
    ask(g, seat, QUESTION_LOAD, NEITHER, OPTIONAL);
}

static void set_out(Game *g, Seat seat, Piece ship, bool boosted) {
    const Passage passage = passage_of_ship(g, seat, ship);
    declare_ship(g, seat, ship);
    g->movement.moves_left = (uint8_t)(ship_move_value(g, &passage, ship) + boosted);
    g->movement.movers[g->movement.ship].moves = g->movement.moves_left;
    g->movement.boosts_used += boosted;
}

static void go_to_stop(Game *g, Seat seat, System stop) {
    Movement *movement = &g->movement;
    Routes routes;
    const Passage passage = look_ahead(g, seat, &routes);
    const Leg leg = leg_to(g, &passage, &routes, stop, movement->moves_left);
    movement->movers[movement->ship].rifts += (uint8_t)leg.rolls;
    movement->moves_left -= (uint8_t)leg.cost;
    movement->at = stop;
    movement->stops |= only(stop);
}

static void go_to_destination(Game *g, Seat seat) {
    Movement *movement = &g->movement;
    Routes routes;
    if (!g->board.anomalies[GRAVITY_RIFT])
        return;
    const Piece ship = movement->movers[movement->ship].piece;
    const Passage passage =
        movement->ship + 1 < movement->count
            ? passage_of_ship(g, seat, ship)
            : passage_without_cargo(g, seat, system_of(g, area_of(g, seat, ship)),
                                    piece_type[ship]);
    find_routes(g, &passage, movement->at, movement->moves_left, &routes);
    movement->movers[movement->ship].rifts +=
        (uint8_t)rolls_to_reach(&routes, movement->destination, movement->moves_left);
}

PROCEDURE(move_ships) {
    BEGIN;
    g->movement.destination = f->event.system;
    for (;;) {
        ASK(ask_for_ship(g, f->seat));
        if (declined(g))
            break;
        set_out(g, f->seat, chosen(g), chosen_verb(g) == VERB_BOOST);
        while (has_room(g, f->seat)) {
            ASK(ask_for_cargo(g, f->seat));
            if (declined(g))
                break;
            if (chosen_verb(g) == VERB_VIA)
                go_to_stop(g, f->seat, chosen(g));
            else
                declare_cargo(g, g->flow.answer);
        }
        go_to_destination(g, f->seat);
    }
    complete_movement(g, f->seat, BY_MOVEMENT);
    END;
}

void move_ships(Game *g, Seat seat, System destination) {
    CALL(g, move_ships, .seat = seat, .event = {.seat = seat, .system = destination});
}

static void report_retreat(Game *g, Seat seat) {
    Pieces ships = 0;
    for (int i = 0; i < g->movement.count; i++)
        ships |= g->movement.movers[i].is_cargo ? 0 : piece_bit(g->movement.movers[i].piece);
    open_later(g, AFTER_RETREATING, EVENT(.seat = seat, .amount = (int16_t)types_among(ships)));
}

// A fighter may have joined a stack that was there.
static void note_withdrawal(Game *g, Seat seat, Piece piece) {
    const Pieces ships = pieces_at(g, seat, g->movement.destination) & ship_pieces(g, seat);
    g->combat.withdrawn[side_of(g, seat)] |=
        ships & (has(FIGHTER_PIECES, piece) ? FIGHTER_PIECES : piece_bit(piece));
}

// `i` is the mover, `n` the rolls that its ship has made, and `b` whether it was then lost. `a`
// has the types of the ships that arrived.
PROCEDURE(complete_movement) {
    const Mover *movers = g->movement.movers;
    BEGIN;
    AWAIT(open_window(g, BEFORE_ARRIVING, f->event));
    for (f->i = 0; f->i < g->movement.count; f->i++) {
        if (!movers[f->i].is_cargo) {
            for (f->n = 0, f->b = false; f->n < movers[f->i].rifts && !f->b; f->n++) {
                AWAIT(roll_one_die(g, f->seat));
                NOTE(g, LOG_RIFT, .seat = f->seat, .unit = piece_type[movers[f->i].piece],
                     .amount = chosen(g));
                f->b = chosen(g) <=
                       (f->n ? LOST_IN_RIFT
                             : anomaly_effect(g, f->seat, GRAVITY_RIFT, LOST_IN_RIFT, f->i));
            }
        }
        // Cargo that a lost ship had yet to pick up stays where it is.
        if (!f->b)
            transfer_units(g, f->seat, movers[f->i].piece, movers[f->i].count,
                           g->movement.destination);
        else if (!movers[f->i].is_cargo || movers[f->i].rifts < f->n)
            remove_units(g, f->seat, movers[f->i].piece, movers[f->i].count);
        if (!f->b && is_fighting(g, f->seat))
            note_withdrawal(g, f->seat, movers[f->i].piece);
        if (!f->b && !movers[f->i].is_cargo) {
            f->a |= (int16_t)(1 << piece_type[movers[f->i].piece]);
            g->movement.arrived_by_wormhole += movers[f->i].by_wormhole;
        }
    }
    const Set planets = planets_in(g, f->event.system);
    f->event.area = planets ? surface_of(first_of(planets)) : f->event.system;
    f->event.amount = f->a;
    f->event.piece = g->movement.arrived_by_wormhole;
    if (f->a & g->forces[f->seat].ship_types)
        open_later(g, AFTER_ARRIVING, f->event);
    if (f->event.cause == BY_MOVEMENT && is_fighting(g, f->seat))
        report_retreat(g, f->seat);
    memset(&g->movement, 0, sizeof g->movement);
    give_result(g, f->a != 0);
    END;
}

void complete_movement(Game *g, Seat seat, Cause cause) {
    CALL(g, complete_movement, .seat = seat,
         .event = {.seat = seat, .system = g->movement.destination, .cause = cause});
}

// The fewest moves between two systems, or more than any ship has.
static int distance(const Game *g, const Passage *passage, System from, System to, int most_rolls) {
    Routes routes;
    find_routes(g, passage, from, MAX_MOVE_VALUE, &routes);
    for (int moves = 0; moves <= MAX_MOVE_VALUE; moves++)
        if (rolls_to_reach(&routes, to, moves) != NO_ROUTE &&
            rolls_to_reach(&routes, to, moves) <= most_rolls)
            return moves;
    return MAX_MOVE_VALUE + 1;
}

// Where a declared ship starts, stops for cargo and ends.
typedef struct {
    System stops[MAX_MOVERS + 1];
    int legs;
} Voyage;

static Voyage voyage_of(const Game *g, Seat seat, int ship) {
    const Movement *movement = &g->movement;
    Voyage voyage = {.stops = {system_of(g, area_of(g, seat, movement->movers[ship].piece))}};
    for (int i = ship + 1; i < movement->count && movement->movers[i].is_cargo; i++) {
        const System stop = system_of(g, area_of(g, seat, movement->movers[i].piece));
        if (stop != voyage.stops[voyage.legs] && stop != movement->destination)
            voyage.stops[++voyage.legs] = stop;
    }
    voyage.stops[++voyage.legs] = movement->destination;
    return voyage;
}

static int length_of(const Game *g, const Passage *passage, const Voyage *voyage, int most_rolls) {
    int moves = 0;
    for (int leg = 0; leg < voyage->legs; leg++)
        moves += distance(g, passage, voyage->stops[leg], voyage->stops[leg + 1], most_rolls);
    return moves;
}

bool needs_wormholes(const Game *g, Seat seat, int ship, const Set closed[WORMHOLE_COUNT]) {
    const Mover *mover = &g->movement.movers[ship];
    const Voyage voyage = voyage_of(g, seat, ship);
    Passage passage = passage_of_ship(g, seat, mover->piece);
    for (int wormhole = 0; wormhole < WORMHOLE_COUNT; wormhole++)
        passage.wormholes[wormhole] &= ~closed[wormhole];
    return length_of(g, &passage, &voyage, mover->rifts) > mover->moves;
}

int moves_to_spare(const Game *g, Seat seat, int ship) {
    const Mover *mover = &g->movement.movers[ship];
    const Voyage voyage = voyage_of(g, seat, ship);
    const Passage passage = passage_of_ship(g, seat, mover->piece);
    return mover->moves - length_of(g, &passage, &voyage, mover->rifts);
}

bool must_pass_wormhole(const Game *g, Seat seat, int ship, unsigned types) {
    const Mover *mover = &g->movement.movers[ship];
    const Voyage voyage = voyage_of(g, seat, ship);
    Passage passage = passage_of_ship(g, seat, mover->piece);
    EACH (wormhole, types) {
        passage.unlinked |= g->board.wormholes[wormhole];
        passage.wormholes[wormhole] = 0;
    }
    return length_of(g, &passage, &voyage, mover->rifts) > mover->moves &&
           moves_to_spare(g, seat, ship) >= 0;
}

bool could_pass_through(const Game *g, Seat seat, int ship, System system) {
    const Mover *mover = &g->movement.movers[ship];
    const Voyage voyage = voyage_of(g, seat, ship);
    const Passage passage = passage_of_ship(g, seat, mover->piece);
    const int spare_moves = moves_to_spare(g, seat, ship);
    for (int leg = 0; leg < voyage.legs && has(passage.passable, system); leg++) {
        const System from = voyage.stops[leg], to = voyage.stops[leg + 1];
        const Voyage detour = {.stops = {from, system, to}, .legs = 2};
        if (from == system || length_of(g, &passage, &detour, mover->rifts) <=
                                  distance(g, &passage, from, to, mover->rifts) + spare_moves)
            return true;
    }
    return false;
}

// The systems that a wormhole leads to from this one.
static Set far_ends(const Game *g, const Passage *passage, System system) {
    Set ends = MODIFIED_SET(g, ADJACENT_SYSTEMS, passage->seat, 0, .system = system,
                            .cause = BY_MOVEMENT, .amount = 1) &
               wormhole_systems(g);
    for (int wormhole = 0; wormhole < WORMHOLE_COUNT; wormhole++)
        if (has(passage->wormholes[wormhole], system))
            ends |= passage->wormholes[wormhole];
    return ends & ~only(system);
}

static bool could_pass_wormhole(const Game *g, Seat seat, const Mover *mover) {
    const Passage passage = passage_of_ship(g, seat, mover->piece);
    const System to = g->movement.destination;
    EACH (entrance, wormhole_systems(g) & (passage.passable | only(passage.origin))) {
        const int there = entrance == passage.origin
                              ? 0
                              : distance(g, &passage, passage.origin, entrance, mover->rifts);
        const int through = there + !has(passage.rifts, entrance);
        if (through > mover->moves)
            continue;
        EACH (end, far_ends(g, &passage, entrance) & (passage.passable | only(to)))
            if (end == to || through + distance(g, &passage, end, to, mover->rifts) <= mover->moves)
                return true;
    }
    return false;
}

void mark_wormhole_travellers(Game *g, Seat seat) {
    for (Mover *mover = g->movement.movers; mover < g->movement.movers + g->movement.count; mover++)
        mover->by_wormhole = !mover->is_cargo && unit_at(g, seat, mover->piece)->capacity &&
                             could_pass_wormhole(g, seat, mover);
}
