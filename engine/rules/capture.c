#include "engine/rules/capture.h"

#include "engine/core/table.h"

bool blockades(const Game *g, Seat seat, Seat blockaded) {
    return seat != blockaded && (systems_with(g, blockaded, pieces_of_type[SPACE_DOCK]) &
                                 g->forces[seat].with_ships & ~g->forces[blockaded].with_ships);
}

bool capture_unit(Game *g, Seat captor, Seat owner, UnitType type) {
    const Pieces spare = spare_pieces(g, owner, type);
    if (blockades(g, owner, captor))
        return false;
    if (type == FIGHTER || type == INFANTRY)
        g->players[captor].captured_tokens[type]++;
    else if (spare)
        g->forces[owner].area[first_of(spare)] = (Area)(CAPTURED_BY + captor);
    else
        return false;
    NOTE(g, LOG_CAPTURED, .seat = owner, .other = captor, .unit = type, .amount = 1);
    return true;
}

Pieces captives(const Game *g, Seat captor, Seat owner) {
    return pieces_at(g, owner, (Area)(CAPTURED_BY + captor));
}

void free_captives(Game *g, Seat owner, Pieces pieces) {
    EACH (piece, pieces)
        g->forces[owner].area[piece] = REINFORCEMENTS;
}

static void free_if_blockading(Game *g, Seat owner) {
    const Pieces off_board = ~g->forces[owner].on_board & ~piece_bit(NO_PIECE);
    EACH (piece, off_board & ~pieces_at(g, owner, REINFORCEMENTS))
        if (blockades(g, owner, (Seat)(area_of(g, owner, piece) - CAPTURED_BY)))
            free_captives(g, owner, piece_bit(piece));
}

void free_captives_by_blockade(Game *g) {
    EACH_SEAT (owner, g)
        free_if_blockading(g, owner);
}
