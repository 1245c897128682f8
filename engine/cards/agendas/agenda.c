// See agenda.h.
#include "engine/cards/agendas/agenda.h"

int down_to_zero(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f, MAYBE_UNUSED int value) {
    return 0;
}

void discard_this_law(Game *g, Frame *f) {
    discard_law(g, f->card);
}

void gain_an_agenda_point(Game *g, Frame *f) {
    gain_points(g, f->seat, 1, POINTS_AGENDA);
}

// A lasting effect leaves the game with its seat, so it goes to the one furthest from elimination.
void last_for_everyone(Game *g, CardId card, Duration duration) {
    Seat keeper = g->speaker;
    EACH_SEAT (seat, g)
        if (size_of(g->players[seat].planets) > size_of(g->players[keeper].planets))
            keeper = seat;
    add_lasting(g, keeper, card, duration, NO_MOVE);
}

void wait_for_strategy_phase(Game *g, Frame *f) {
    last_for_everyone(g, f->card, UNTIL_STRATEGY_PHASE_ENDS);
}

PROCEDURE(destroy_own_units) {
    BEGIN;
    if (f->n >= count_units(g, f->seat, f->set)) {
        destroy_pieces(g, f->seat, f->set, NOBODY, BY_ABILITY);
        return;
    }
    for (; f->n > 0; f->n--) {
        ASK(choose_piece(g, f->seat, f->seat, f->set & g->forces[f->seat].on_board, HARMS,
                         REQUIRED));
        destroy_units(g, f->seat, chosen(g), 1, NOBODY, BY_ABILITY);
    }
    END;
}

void destroy_own_units(Game *g, Seat seat, Pieces pieces, int count) {
    CALL(g, destroy_own_units, .seat = seat, .set = pieces, .n = (int16_t)count);
}

PROCEDURE(lose_sheet_tokens) {
    BEGIN;
    for (; f->n > 0 && tokens_on_sheet(g, f->seat) > 0; f->n--) {
        ASK(choose_pool_to_lose_from(g, f->seat, ANY_POOL, REQUIRED));
        remove_token(g, f->seat, chosen(g));
    }
    NOTE(g, LOG_TOKENS, .seat = f->seat);
    END;
}

void lose_sheet_tokens(Game *g, Seat seat, int count) {
    CALL(g, lose_sheet_tokens, .seat = seat, .n = (int16_t)count);
}
