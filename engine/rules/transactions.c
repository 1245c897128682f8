#include "engine/rules/transactions.h"

#include "engine/rules/capture.h"
#include "engine/rules/offers.h"
#include "engine/rules/rules.h"

// Talk must end: a pair may open two negotiations for each transaction that the rules allow them,
// and each has an offer and up to three counter-offers.
enum { MAX_NEGOTIATIONS = 2, MAX_OFFERS = 4 };

Move term_outcome(const Game *g, Move term) {
    Moves outcomes;
    list_outcomes(g, g->vote.card, &outcomes);
    return outcomes.moves[term_subject(term)];
}

static int pair_index(Seat a, Seat b) {
    return most(a, b) * (most(a, b) - 1) / 2 + least(a, b);
}

static bool is_trade_banned(const Game *g, Seat seat) {
    return g->no_deals ||
           (g->phase == PHASE_AGENDA && seat_value(g, CANNOT_TRADE_AT_AGENDAS, seat, 0));
}

// Rules 94.1 and 94.6.
Seats deal_partners(const Game *g, Seat seat) {
    Seats partners = 0;
    if (is_trade_banned(g, seat) || !in_game(g, seat) || g->turn.is_out_of_turn ||
        !has_room_for(g, PROCEDURE_negotiate, 0))
        return 0;
    if (g->phase == PHASE_ACTION)
        partners = other_seats(g, seat) & (seat == g->active ? ALL_SEATS : seat_bit(g->active));
    else if (g->phase == PHASE_AGENDA && g->vote.card)
        partners = other_seats(g, seat);
    EACH (other, partners)
        if (g->deal.negotiations[pair_index(seat, other)] >= MAX_NEGOTIATIONS)
            partners &= (Seats)~seat_bit(other);
    return within_trading_reach(g, seat, partners);
}

void offer_deals(Game *g, Seat seat) {
    offer_each(g, VERB_DEAL, deal_partners(g, seat));
}

void reopen_deals(Game *g) {
    memset(&g->deal, 0, sizeof g->deal);
}

static void clear_terms(Game *g, Seat proposer, Seat partner) {
    memset(g->deal.terms, 0, sizeof g->deal.terms);
    g->deal.term_count = 0;
    g->deal.proposer = proposer;
    g->deal.partner = partner;
}

static Event negotiation(const Game *g) {
    return EVENT(.hook = WHEN_NEGOTIATING, .seat = g->deal.proposer, .other = g->deal.partner);
}

static void ask_for_term(Game *g) {
    if (g->deal.term_count == 0)
        offer_abilities(g, g->deal.proposer, WHEN_NEGOTIATING, negotiation(g));
    if (is_offer_complete(g))
        offer(g, move_of(VERB_PROPOSE, 0));
    offer_terms(g);
    ask(g, g->deal.proposer, QUESTION_DEAL_TERMS, NEITHER, OPTIONAL);
    keep_secret_if_raised_by_hand(g);
}

static void show_offered_cards(Game *g) {
    CardSet unshown = g->players[g->deal.proposer].held;
    for (int i = 0; i < g->deal.term_count; i++) {
        const Move term = g->deal.terms[i];
        if (move_verb(term) != VERB_GIVE || term_item(term) != ITEM_CARD ||
            !is_kept_hidden(cards[term_subject(term)]->kind))
            continue;
        const CardId copy = copy_to_show(g, &unshown, term_subject(term));
        drop_card(&unshown, copy);
        show_card(g, copy, seat_bit(g->deal.partner));
    }
}

static void ask_for_reply(Game *g, bool may_counter) {
    if (can_honor_offer(g))
        offer(g, move_of(VERB_YES, 0));
    if (may_counter)
        offer(g, move_of(VERB_COUNTER, 0));
    ask(g, g->deal.partner, QUESTION_DEAL_REPLY, NEITHER, OPTIONAL);
}

static void hand_over_card(Game *g, Seat giver, CardId card, Seat taker) {
    if (cards[card]->kind == KIND_NOTE)
        give_note(g, card, taker);
    else if (cards[card]->kind == KIND_TECHNOLOGY)
        gain_technology(g, taker, card);
    else if (cards[card]->is_fragment)
        give_fragment(g, giver, card, taker);
    else if (cards[card]->kind != KIND_RELIC) // its effect may wait, so it comes afterwards
        give_action_card(g, giver, card, taker);
}

static void honor(Game *g, Move term) {
    const Seat giver = term_giver(g, term), taker = term_taker(g, term);
    switch (term_item(term)) {
    case ITEM_GOODS:
        hand_over_goods(g, giver, taker, move_count(term), 0);
        break;
    case ITEM_COMMODITIES:
        hand_over_goods(g, giver, taker, 0, move_count(term));
        break;
    case ITEM_CARD:
        hand_over_card(g, giver, term_subject(term), taker);
        break;
    case ITEM_CAPTIVE:
        free_captives(
            g, taker,
            piece_bit(first_of(captives(g, giver, taker) & pieces_of_type[term_subject(term)])));
        break;
    case ITEM_REFRESH:
        g->turn.follow_free |= seat_bit(taker);
        break;
    case ITEM_FEE:
        g->turn.refresh_fees[giver] += move_count(term);
        break;
    case ITEM_VOTE:
        g->vote.pledges[giver] = term_outcome(g, term);
        LOG_ENTRY(g, .type = LOG_PLEDGE, .event.seat = giver, .move = g->vote.pledges[giver],
                  .card_seen_by = ALL_SEATS);
        break;
    case ITEM_PLANET:
        break;
    }
}

static void note_transaction(Game *g, Seat seat, Seat other) {
    Event event = {.seat = seat, .other = other};
    for (int i = 0; i < g->deal.term_count; i++)
        if (term_giver(g, g->deal.terms[i]) == seat &&
            term_item(g->deal.terms[i]) == ITEM_COMMODITIES)
            event.amount += move_count(g->deal.terms[i]);
    open_later(g, AFTER_TRANSACTION, event);
}

// The active player receives first, which settles a race for the last point.
static void exchange_components(Game *g) {
    const Deal *deal = &g->deal;
    const Seat first = deal->partner == g->active ? deal->partner : deal->proposer;
    NOTE(g, LOG_DEAL, .seat = deal->proposer, .other = deal->partner);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < deal->term_count; i++)
            if ((term_taker(g, deal->terms[i]) == first) == (pass == 0))
                honor(g, deal->terms[i]);
    note_transaction(g, deal->proposer, deal->partner);
    note_transaction(g, deal->partner, deal->proposer);
}

PROCEDURE(trade_planet) {
    BEGIN;
    AWAIT(open_window(g, WHEN_TRADING_PLANET, f->event));
    // A guest who was left alone there has taken it by now.
    if (g->board.controller[planet_at(f->event.area)] == f->event.seat)
        gain_control(g, f->event.other, planet_at(f->event.area));
    END;
}

static bool is_relic(Move term) {
    return term_item(term) == ITEM_CARD && cards[term_subject(term)]->kind == KIND_RELIC;
}

PROCEDURE(transact) {
    const Deal *deal = &g->deal;
    BEGIN;
    exchange_components(g);
    for (; f->i < deal->term_count; f->i++)
        if (is_relic(deal->terms[f->i]))
            AWAIT(give_relic(g, term_giver(g, deal->terms[f->i]), term_subject(deal->terms[f->i]),
                             term_taker(g, deal->terms[f->i])));
        else if (term_item(deal->terms[f->i]) == ITEM_PLANET)
            AWAIT(CALL(g, trade_planet,
                       .event = {.seat = term_giver(g, deal->terms[f->i]),
                                 .other = term_taker(g, deal->terms[f->i]),
                                 .area = surface_of((Planet)term_subject(deal->terms[f->i]))}));
    END;
}

// The result is whether an offer was accepted. `i` counts the offers made.
PROCEDURE(haggle) {
    Deal *deal = &g->deal;
    BEGIN;
    for (;;) {
        ASK(ask_for_term(g));
        if (chosen_verb(g) == VERB_USE) {
            AWAIT(use_ability(g, deal->proposer, g->flow.answer, negotiation(g)));
            continue;
        }
        if (chosen_verb(g) == VERB_GIVE || chosen_verb(g) == VERB_ASK) {
            deal->terms[deal->term_count++] = g->flow.answer;
            continue;
        }
        if (declined(g))
            break;
        f->i++;
        show_offered_cards(g);
        ASK(ask_for_reply(g, f->i < MAX_OFFERS));
        if (chosen_verb(g) != VERB_COUNTER)
            break;
        clear_terms(g, deal->partner, deal->proposer);
    }
    if (declined(g) && f->i > 0)
        NOTE(g, LOG_NO_DEAL, .seat = f->seat, .other = f->event.other);
    give_result(g, !declined(g));
    END;
}

PROCEDURE(negotiate) {
    uint8_t *negotiations = &g->deal.negotiations[pair_index(f->seat, f->event.other)];
    BEGIN;
    ++*negotiations;
    clear_terms(g, f->seat, f->event.other);
    AWAIT(CALL(g, haggle, .seat = f->seat, .event = f->event));
    if (result(g)) {
        *negotiations = MAX_NEGOTIATIONS;
        AWAIT(CALL(g, transact, .seat = f->seat));
    }
    clear_terms(g, 0, 0);
    if (g->deal.is_black_market) {
        g->deal.is_black_market = false;
        AWAIT(enforce_hand_limit(g, f->seat, KIND_SECRET));
        AWAIT(enforce_hand_limit(g, f->event.other, KIND_SECRET));
    }
    AWAIT(enforce_hand_limit(g, f->seat, KIND_ACTION_CARD));
    AWAIT(enforce_hand_limit(g, f->event.other, KIND_ACTION_CARD));
    settle(g);
    END;
}

void negotiate(Game *g, Seat seat, Seat partner) {
    CALL(g, negotiate, .seat = seat, .event = {.seat = seat, .other = partner});
}

PROCEDURE(negotiate_once_more) {
    uint8_t *negotiations = &g->deal.negotiations[pair_index(f->seat, f->event.other)];
    BEGIN;
    f->b = *negotiations;
    AWAIT(negotiate(g, f->seat, f->event.other));
    *negotiations = f->b;
    END;
}

void negotiate_once_more(Game *g, Seat seat, Seat partner) {
    if (!is_trade_banned(g, seat) && g->deal.term_count == 0)
        CALL(g, negotiate_once_more, .seat = seat, .event.other = partner);
}

void pay_refresh_fee(Game *g, Seat seat) {
    if (g->turn.refresh_fees[seat])
        hand_over_goods(g, seat, g->active, 0, g->turn.refresh_fees[seat]);
    g->turn.refresh_fees[seat] = 0;
}
