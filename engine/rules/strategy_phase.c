// Rule 84.
#include "engine/rules/rules.h"

static int cards_each(const Game *g) {
    return g->player_count <= 4 ? 2 : 1; // eliminations do not change it (rule 33.9)
}

static Seats short_of_cards(const Game *g) {
    Seats seats = 0;
    EACH_SEAT (seat, g) {
        const CardSet held = strategy_cards_of(g, seat);
        if (count_cards(&held) < cards_each(g))
            seats |= seat_bit(seat);
    }
    return seats;
}

// `set` has the initiative numbers that the player has been made to put back.
static CardSet cards_on_offer(const Game *g, const Frame *f) {
    CardSet available = strategy_cards_of(g, NOBODY);
    EACH_CARD (card, &available)
        if (has(f->set, cards[card]->initiative) && count_cards(&available) > 1)
            drop_card(&available, card);
    return available;
}

static void ask_for_strategy_card(Game *g, const Frame *f) {
    const CardSet available = cards_on_offer(g, f);
    ask_card(g, f->seat, QUESTION_STRATEGY_CARD, &available, HELPS, REQUIRED);
}

static Seats recipients(const Game *g, Seat seat) {
    const Seats others = short_of_cards(g) & other_seats(g, seat);
    return others && seat_value(g, GIVES_AWAY_STRATEGY_CARD, seat, 0) ? others : seat_bit(seat);
}

PROCEDURE(pick_strategy_card) {
    BEGIN;
    do {
        ASK(ask_for_strategy_card(g, f));
        if (declined(g))
            return;
        f->event = EVENT(.seat = f->seat, .card = chosen_card(g), .amount = 1);
        f->set |= 1U << cards[f->event.card]->initiative;
        ASK(choose_player(g, f->seat, recipients(g, f->seat), NEITHER, REQUIRED));
        f->b = chosen(g);
        NOTE(g, LOG_STRATEGY_CARD, .seat = f->b, .card = f->event.card);
        AWAIT(open_window(g, WHEN_STRATEGY_CARD_CHOSEN, f->event));
    } while (!result(g));
    give_strategy_card(g, f->event.card, f->b);
    gain_goods_from_card(g, f->seat, strategy_card(g, f->event.card)->trade_goods, f->event.card);
    strategy_card(g, f->event.card)->trade_goods = 0;
    settle(g);
    END;
}

PROCEDURE(strategy_phase) {
    BEGIN;
    AWAIT(open_window_for_all(g, STRATEGY_PHASE_START, f->event));
    for (f->i = 0; f->i < cards_each(g) * g->player_count; f->i++) {
        f->seat = seat_after(g, g->speaker, f->i);
        if (in_game(g, f->seat) && !seat_value(g, SKIPS_STRATEGY_PICK, f->seat, 0))
            AWAIT(CALL(g, pick_strategy_card, .seat = f->seat));
    }
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++)
        if (g->strategy_cards[i].holder == NOBODY)
            g->strategy_cards[i].trade_goods++;
    AWAIT(open_window_for_all(g, STRATEGY_PHASE_END, f->event));
    expire(g, UNTIL_STRATEGY_PHASE_ENDS);
    begin_phase(g, PHASE_ACTION);
    END;
}
