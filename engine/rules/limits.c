#include "engine/rules/limits.h"

#include "engine/rules/choices.h"
#include "engine/rules/command_tokens.h"

int fleet_limit(const Game *g, Seat seat) {
    return seat_value(g, FLEET_SIZE_LIMIT, seat, g->players[seat].pools[FLEET_POOL]);
}

int capacity_of(const Game *g, Seat seat, Pieces pieces) {
    int capacity = 0;
    EACH (piece, pieces & ~STACK_PIECES)
        capacity += unit_at(g, seat, piece)->capacity;
    return capacity;
}

int free_fighters(const Game *g, Seat seat, System system) {
    int fighters = 0;
    EACH (dock, pieces_on_board(g, seat, SPACE_DOCK))
        if (system_of(g, area_of(g, seat, dock)) == system)
            fighters += unit_at(g, seat, dock)->free_fighters;
    return fighters;
}

Pieces weightless_pieces(const Game *g, Seat seat) {
    return pieces_of_types((unsigned)seat_value(g, NEEDS_NO_CAPACITY, seat, 0) & ALL_TYPES);
}

static Pieces cargo_among(const Game *g, Seat seat, Pieces in_space) {
    const Pieces weightless = in_space & weightless_pieces(g, seat);
    return in_space & transportable(g, seat) &
           ~(weightless && capacity_of(g, seat, in_space) ? weightless : 0);
}

int spare_capacity(const Game *g, Seat seat, System system) {
    const Pieces in_space = pieces_at(g, seat, system);
    const Pieces cargo = cargo_among(g, seat, in_space);
    return capacity_of(g, seat, in_space) - count_units(g, seat, cargo) +
           least(free_fighters(g, seat, system), count_units(g, seat, cargo & FIGHTER_PIECES));
}

int ship_capacity(const Game *g, Seat seat, Piece ship) {
    if (piece_type[ship] == FIGHTER && unit_of(g, seat, FIGHTER)->move)
        return seat_value(g, FIGHTER_CAPACITY, seat, 0);
    return unit_at(g, seat, ship)->capacity;
}

// Were the other ships full of ground forces.
static int capacity_of_lone_fighters(const Game *g, Seat seat, System system, Pieces cargo) {
    const int lone = count_units(g, seat, cargo & FIGHTER_PIECES) - free_fighters(g, seat, system);
    return lone > 0 ? lone * ship_capacity(g, seat, first_of(FIGHTER_PIECES)) : 0;
}

static Pieces excess_with_cargo(const Game *g, Seat seat, System system, Pieces in_space,
                                Pieces cargo) {
    const Pieces ships = in_space & ship_pieces(g, seat) & ~cargo;
    const int fleet_room = fleet_limit(g, seat) - size_of(ships);
    if (fleet_room < 0)
        return ships;
    if (!cargo || (g->combat.round && g->combat.area == system)) // rule 16.3c
        return 0;

    const Pieces troops = cargo & ~FIGHTER_PIECES;
    const int room = capacity_of(g, seat, in_space) - count_units(g, seat, troops);
    if (room < 0 && room + capacity_of_lone_fighters(g, seat, system, cargo) < 0)
        return troops;
    int stranded = count_units(g, seat, cargo & FIGHTER_PIECES) - most(0, room);
    if (stranded <= 0 || (stranded -= free_fighters(g, seat, system)) <= 0)
        return 0;
    if (unit_of(g, seat, FIGHTER)->move == 0)
        return cargo;
    // Fighters that can fly alone count against the fleet pool instead.
    return stranded > fleet_room * seat_value(g, FIGHTERS_PER_FLEET_TOKEN, seat, 1) ? cargo | ships
                                                                                    : 0;
}

// A ground force that is also a ship counts against whichever limit has room.
Pieces excess_units(const Game *g, Seat seat, System system) {
    const Pieces in_space = pieces_at(g, seat, system);
    const Pieces cargo = cargo_among(g, seat, in_space);
    const Pieces excess = excess_with_cargo(g, seat, system, in_space, cargo);
    const Pieces either = excess ? cargo & ship_pieces(g, seat) & ~FIGHTER_PIECES : 0;
    if (!either)
        return excess;
    const Pieces as_ships = excess_with_cargo(g, seat, system, in_space, cargo & ~either);
    return as_ships ? excess | as_ships : 0;
}

// Most fleets are within their limits even without the rules that excuse some units.
FLATTENED static System first_system_over_limit(const Game *g, Seat seat) {
    const Pieces cargo = transportable(g, seat);
    const Pieces ships = ship_pieces(g, seat) & (~cargo | weightless_pieces(g, seat));
    const int limit = fleet_limit(g, seat);
    Pieces unchecked = pieces_in_space(g, seat) & (ship_pieces(g, seat) | cargo);
    while (unchecked) {
        const System system = area_of(g, seat, first_of(unchecked));
        const Pieces there = pieces_at(g, seat, system);
        const bool is_in_doubt =
            size_of(there & ships) > limit ||
            ((there & cargo) && count_units(g, seat, there & cargo) > capacity_of(g, seat, there));
        if (is_in_doubt && excess_units(g, seat, system))
            return system;
        unchecked &= ~there;
    }
    return NOWHERE;
}

PROCEDURE(remove_excess) {
    BEGIN;
    do {
        ASK(ask_piece(g, f->seat, QUESTION_REMOVE_EXCESS, f->seat,
                      excess_units(g, f->seat, f->event.system), HARMS, REQUIRED));
        remove_units(g, f->seat, chosen(g), 1);
    } while ((f->event.system = first_system_over_limit(g, f->seat)) != NOWHERE);
    END;
}

// A structure in space does not survive a blockade.
static void destroy_blockaded_structures(Game *g) {
    EACH_SEAT (seat, g) {
        Pieces structures = portable_structures(g, seat);
        if (unit_of(g, seat, SPACE_DOCK)->flags & PLACED_IN_SPACE)
            structures |= pieces_on_board(g, seat, SPACE_DOCK);
        else if (structures)
            structures &= pieces_in_space(g, seat);
        EACH (structure, structures) {
            const System system = system_of(g, area_of(g, seat, structure));
            const Seat rival = rival_at(g, seat, system);
            if (rival != NOBODY && !ships_in(g, seat, system))
                destroy_units(g, seat, structure, 1, rival, BY_ABILITY);
        }
    }
}

void destroy_trespassers(Game *g, Seat seat) {
    EACH (system, MODIFIED_SET(g, FATAL_SYSTEMS, seat, 0, .amount = 0))
        EACH (host, other_seats(g, seat))
            if (g->players[host].home == system)
                destroy_pieces(g, seat, pieces_in_system(g, seat, system), host, BY_ABILITY);
}

void enforce_limits(Game *g, Seat seat) {
    destroy_trespassers(g, seat);
    conform_docks(g, seat);
    destroy_blockaded_structures(g);
    trim_fleet_pool(g, seat);
    const System system = first_system_over_limit(g, seat);
    if (system != NOWHERE)
        CALL(g, remove_excess, .seat = seat, .event.system = system);
}
