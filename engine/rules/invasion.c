#include "engine/rules/invasion.h"

#include "engine/rules/rules.h"

int custodians_cost(const Game *g, Seat seat) {
    return most(0, seat_value(g, CUSTODIANS_COST, seat, 6));
}

static Pieces landing_party(const Game *g, Seat seat, System system) {
    return ground_forces_at(g, seat, system) & ~STRUCTURE_PIECES;
}

static bool can_land(const Game *g, Seat seat, Piece piece, int count, Planet planet) {
    return is_allowed_at(g, seat, piece_type[piece], surface_of(planet)) &&
           can_move_units(g, seat, piece, count, surface_of(planet));
}

static bool can_remove_custodians(const Game *g, Seat seat, System system) {
    if (g->board.custodians_removed || !has(mecatol_system(g), system) ||
        spendable_influence(g, seat) < custodians_cost(g, seat))
        return false;
    EACH (piece, landing_party(g, seat, system))
        if (can_land(g, seat, piece, units_under(g, seat, piece), g->board.mecatol))
            return true;
    return false;
}

// The result is whether the token was removed.
PROCEDURE(remove_custodians) {
    BEGIN;
    ASK(ask_yes_or_no(g, f->seat, QUESTION_CUSTODIANS, HELPS));
    if (!declined(g)) {
        AWAIT(pay(g, f->seat, COST(.influence = (uint8_t)custodians_cost(g, f->seat))));
        g->board.custodians_removed = true;
        g->custodians_round = g->round;
        NOTE(g, LOG_CUSTODIANS, .seat = f->seat);
        gain_points(g, f->seat, 1, POINTS_CUSTODIANS);
    }
    give_result(g, g->board.custodians_removed);
    END;
}

// `b` says that the player has paid the custodians, and has yet to land on Mecatol Rex.
static void ask_for_landing(Game *g, const Frame *f) {
    Set planets = planets_in(g, f->event.system);
    if (!g->board.custodians_removed)
        planets &= ~mecatol_planet(g);
    if (f->b)
        planets = mecatol_planet(g);
    EACH (piece, distinct_pieces(g, f->seat, landing_party(g, f->seat, f->event.system)))
        EACH (planet, planets)
            for (int count = least(units_under(g, f->seat, piece), 40); count > 0; count--)
                if (can_land(g, f->seat, piece, count, planet))
                    offer(g, counted_move(VERB_LAND, pair_of(piece, planet), count));
    ask(g, f->seat, QUESTION_LAND, NEITHER, f->b ? REQUIRED : OPTIONAL);
}

static void land(Game *g, Seat seat, Piece piece, int count, Planet planet) {
    NOTE(g, LOG_LAND, .seat = seat, .unit = piece_type[piece], .amount = (int16_t)count,
         .area = surface_of(planet));
    move_units(g, seat, piece, count, surface_of(planet));
    g->turn.invaded |= only(planet);
}

static Event landing_on(const Game *g, Seat seat, Planet planet) {
    return EVENT(.seat = seat, .other = g->board.controller[planet],
                 .system = g->board.planet_system[planet], .area = surface_of(planet));
}

static Planet take_next_planet(Game *g, Planet planet) {
    g->turn.unresolved &= ~only(planet);
    return planet;
}

PROCEDURE(commit_ground_forces) {
    Turn *turn = &g->turn;
    BEGIN;
    if (can_remove_custodians(g, f->seat, f->event.system)) {
        AWAIT(CALL(g, remove_custodians, .seat = f->seat));
        f->b = result(g) != 0;
    }
    for (;; f->b = false) {
        ASK(ask_for_landing(g, f));
        if (declined(g))
            break;
        land(g, f->seat, chosen(g), chosen_count(g), chosen_second(g));
    }
    for (turn->unresolved = turn->invaded; turn->unresolved;)
        AWAIT(open_window(g, AFTER_COMMITTING,
                          landing_on(g, f->seat, take_next_planet(g, first_of(turn->unresolved)))));
    END;
}

static bool is_under_fire(const Game *g, Seat seat, Planet planet) {
    EACH (other, other_seats(g, seat))
        if (cannons_bearing_on(g, other, seat, surface_of(planet)))
            return true;
    return false;
}

static bool is_contested(const Game *g, Seat seat, Planet planet) {
    return rival_at(g, seat, surface_of(planet)) != NOBODY;
}

static bool is_won(const Game *g, Seat seat, Planet planet) {
    return g->board.controller[planet] != seat && has(g->turn.invaded, planet) &&
           (pieces_at(g, seat, surface_of(planet)) & g->forces[seat].ground_forces);
}

// The planets in the system where the player has ground forces and the test holds.
static Set landings_where(const Game *g, const Frame *f, bool (*test)(const Game *, Seat, Planet)) {
    Set planets = 0;
    EACH (planet, planets_in(g, f->event.system))
        if (ground_forces_at(g, f->seat, surface_of(planet)) && test(g, f->seat, planet))
            planets |= only(planet);
    return planets;
}

static void ask_for_next_planet(Game *g, Seat seat) {
    ask_among(g, seat, QUESTION_NEXT_PLANET, VERB_PLANET, g->turn.unresolved, NEITHER, REQUIRED);
}

// The order matters only when a planet is to be explored.
static void ask_for_next_conquest(Game *g, Seat seat) {
    const Set planets = g->turn.unresolved;
    ask_among(g, seat, QUESTION_NEXT_PLANET, VERB_PLANET,
              explorable(g, planets & ~controlled_planets(g)) ? planets : only(first_of(planets)),
              NEITHER, REQUIRED);
}

static void fight_if_contested(Game *g, Seat seat, Planet planet) {
    const Area area = surface_of(planet);
    if (is_contested(g, seat, planet) && ground_forces_at(g, seat, area))
        fight(g, seat, rival_at(g, seat, area), area);
}

PROCEDURE(invade) {
    Turn *turn = &g->turn;
    BEGIN;
    turn->step = STEP_BOMBARDMENT;
    AWAIT(open_window(g, INVASION_START, f->event));
    AWAIT(bombardment_step(g, f->seat, f->event.system));
    turn->step = STEP_INVASION;
    AWAIT(CALL(g, commit_ground_forces, .seat = f->seat, .event = f->event));

    for (turn->unresolved = turn->invaded & landings_where(g, f, is_under_fire);
         turn->unresolved;) {
        ASK(ask_for_next_planet(g, f->seat));
        AWAIT(space_cannon_defense(g, f->seat, take_next_planet(g, chosen(g))));
    }
    for (turn->unresolved = landings_where(g, f, is_contested); turn->unresolved;) {
        ASK(ask_for_next_planet(g, f->seat));
        AWAIT(fight_if_contested(g, f->seat, take_next_planet(g, chosen(g))));
    }
    for (turn->unresolved = landings_where(g, f, is_won); turn->unresolved;) {
        ASK(ask_for_next_conquest(g, f->seat));
        AWAIT(gain_control(g, f->seat, take_next_planet(g, chosen(g))));
        AWAIT(settle(g));
    }
    turn->invaded = 0;
    settle(g);
    END;
}

void invade(Game *g, Seat seat, System system) {
    if (has(g->board.with_planets & g->forces[seat].with_units, system))
        CALL(g, invade, .seat = seat, .event = {.seat = seat, .system = system});
}
