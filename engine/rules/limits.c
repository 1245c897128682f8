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

Pieces excess_units(const Game *g, Seat seat, System system) {
    const Pieces in_space = pieces_at(g, seat, system);
    const Pieces cargo = in_space & transportable(g, seat);
    const Pieces ships = in_space & g->forces[seat].ships & ~cargo;
    const int fleet_room = fleet_limit(g, seat) - size_of(ships);
    if (fleet_room < 0)
        return ships;
    if (!cargo || (g->combat.round && g->combat.area == system)) // rule 16.3c
        return 0;

    const Pieces troops = cargo & ~FIGHTER_PIECES;
    const int room = capacity_of(g, seat, in_space) - count_units(g, seat, troops);
    if (room < 0)
        return troops;
    int stranded = count_units(g, seat, cargo & FIGHTER_PIECES) - room;
    if (stranded <= 0 || (stranded -= free_fighters(g, seat, system)) <= 0)
        return 0;
    if (unit_of(g, seat, FIGHTER)->move == 0)
        return cargo;
    // Fighters that can fly alone count against the fleet pool instead.
    return stranded > fleet_room ? cargo | ships : 0;
}

static System first_system_over_limit(const Game *g, Seat seat) {
    const Forces *forces = &g->forces[seat];
    Pieces unchecked = forces->on_board & (forces->ships | transportable(g, seat));
    while (unchecked) {
        const Area area = area_of(g, seat, first_of(unchecked));
        if (is_space(area) && excess_units(g, seat, area))
            return area;
        unchecked &= is_space(area) ? ~pieces_at(g, seat, area) : unchecked - 1;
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

void enforce_limits(Game *g, Seat seat) {
    trim_fleet_pool(g, seat);
    const System system = first_system_over_limit(g, seat);
    if (system != NOWHERE)
        CALL(g, remove_excess, .seat = seat, .event.system = system);
}
