// Rules 82 and 83.
#include "engine/rules/rules.h"

static const Ability *secondary_of(CardId card) {
    return &cards[card]->abilities[find_ability(card, SECONDARY)];
}

// The frame's event has the card, and in its amount whether a token is due.
static bool follows_with_primary(const Game *g, const Frame *f) {
    return f->event.amount && modified(g, FOLLOWS_WITH_PRIMARY, f->event, 0);
}

static void ask_to_follow(Game *g, const Frame *f) {
    Condition *condition = secondary_of(f->card)->condition;
    if ((!f->event.amount || can_spend_strategy_token(g, f->seat)) &&
        (!condition || condition(g, f) || follows_with_primary(g, f)))
        offer(g, move_of(VERB_YES, 0));
    if (!f->event.amount || can_spend_strategy_token(g, f->seat))
        offer_free_abilities(g, f->seat);
    ask(g, f->seat, QUESTION_FOLLOW, HELPS, OPTIONAL);
    keep_secret_if_raised_by_hand(g);
}

// `b` is the FollowTerms.
PROCEDURE(follow) {
    BEGIN;
    while (f->b != WITHOUT_CHOICE) {
        ASK(ask_to_follow(g, f));
        if (declined(g))
            return;
        if (chosen_verb(g) == VERB_YES)
            break;
        AWAIT(use_free_ability(g, f->seat, g->flow.answer));
    }
    NOTE(g, LOG_FOLLOW, .seat = f->seat, .card = f->card);
    if (f->event.amount)
        AWAIT(spend_strategy_token(g, f->seat));
    AWAIT(settle(g));
    AWAIT(resolve_effect(g, f->seat, f->card,
                         find_ability(f->card, follows_with_primary(g, f) ? PRIMARY : SECONDARY),
                         f->event, NO_MOVE));
    pay_refresh_fee(g, f->seat);
    AWAIT(settle(g));
    open_window(g, AFTER_STRATEGY_ABILITY, f->event);
    END;
}

void follow(Game *g, Seat seat, CardId card, FollowTerms terms) {
    const int tokens = terms == FOR_A_TOKEN ? secondary_of(card)->cost.strategy_tokens : 0;
    if (in_game(g, seat))
        CALL(g, follow, .seat = seat, .card = card, .b = (uint8_t)terms,
             .event = {.seat = seat,
                       .card = card,
                       .amount = (int16_t)MODIFIED(g, FOLLOW_COST, seat, tokens, .card = card)});
}

PROCEDURE(strategic_action) {
    BEGIN;
    AWAIT(open_window(g, WHEN_STRATEGIC_ACTION, f->event));
    if (!result(g))
        return;
    NOTE(g, LOG_STRATEGIC_ACTION, .seat = f->seat, .card = f->card);
    count_usage(g, f->card);
    AWAIT(resolve_effect(g, f->seat, f->card, find_ability(f->card, PRIMARY), f->event, NO_MOVE));
    AWAIT(settle(g));
    AWAIT(open_window(g, AFTER_STRATEGY_ABILITY, f->event));
    for (f->i = 1; f->i < g->player_count; f->i++) {
        f->b = seat_after(g, f->seat, f->i);
        AWAIT(follow(g, f->b, f->card,
                     has(g->turn.follow_free, f->b) ? WITHOUT_CHOICE : FOR_A_TOKEN));
    }
    g->turn.follow_free = 0;
    strategy_card(g, f->card)->exhausted = strategy_card(g, f->card)->holder != NOBODY;
    END;
}

void strategic_action(Game *g, Seat seat, CardId card) {
    CALL(g, strategic_action, .seat = seat, .card = card,
         .event = {.seat = seat, .card = card, .amount = 1});
}
