// Action cards of the strategy phase, and about who holds the strategy cards.
#include "engine/cards/action_cards/targets.h"

EFFECT(gain_two_tokens) {
    gain_tokens(g, f->seat, 2);
}

CARD(SUMMIT) = {
    ACTION_CARD("Summit", IN_ALL),
    .summary = "2 command tokens as the strategy phase starts.",
    .abilities = {{STRATEGY_PHASE_START, .effect = gain_two_tokens}},
};

// The target is a tally, with a few bits for the trade goods that go on each strategy card.
enum { INVESTMENTS = 5, FEWEST_CARDS = 3, TALLY_BITS = 2 };
_Static_assert(INVESTMENTS - (FEWEST_CARDS - 1) < 1 << TALLY_BITS, "one card's share must fit");

static uint8_t invested_in(Move tally, int index) {
    return (tally >> (TALLY_BITS * index)) & ((1U << TALLY_BITS) - 1);
}

static CardSet open_to_investment(const Game *g, Move tally, int goods_left) {
    CardSet all = {0}, untouched = {0};
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++) {
        add_card(&all, g->strategy_cards[i].card);
        if (!invested_in(tally, i))
            add_card(&untouched, g->strategy_cards[i].card);
    }
    const int cards_used = STRATEGY_CARD_COUNT - count_cards(&untouched);
    return cards_used + goods_left > FEWEST_CARDS ? all : untouched;
}

EFFECT(plan_investments) {
    BEGIN;
    for (f->n = INVESTMENTS; f->n > 0; f->n--) {
        ASK(choose_card(g, f->seat, open_to_investment(g, f->target, f->n), HELPS, REQUIRED));
        announce_choice(g, f);
        f->target += 1U << (TALLY_BITS * (cards[chosen_card(g)]->initiative - 1));
    }
    g->flow.answer = f->target;
    END;
}

EFFECT(invest) {
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++)
        g->strategy_cards[i].trade_goods += invested_in(f->target, i);
}

CARD(MANIPULATE_INVESTMENTS) = {
    ACTION_CARD("Manipulate Investments", SINCE_POK),
    .summary = "As the strategy phase starts, spread 5 new trade goods over 3 or more strategy "
               "cards.",
    .abilities = {{STRATEGY_PHASE_START, .aim = plan_investments, .effect = invest}},
};

CARD(PUBLIC_DISGRACE) = {
    ACTION_CARD("Public Disgrace", IN_ALL),
    .summary = "A rival puts back the strategy card they picked, and picks another.",
    .abilities = {{WHEN_STRATEGY_CARD_CHOSEN, OTHERS, .effect = cancel}},
};

CONDITION(has_strategy_card) {
    const CardSet held = strategy_cards_of(g, f->seat);
    return count_cards(&held) > 0;
}

CARD(POLITICAL_STABILITY) = {
    ACTION_CARD("Political Stability", IN_ALL),
    .summary = "Keep your strategy cards for another round, instead of picking new ones.",
    .abilities = {{WHEN_RETURNING_STRATEGY_CARDS, .condition = has_strategy_card,
                   .lasts = UNTIL_STRATEGY_PHASE_ENDS, .effect = cancel},
                  {SKIPS_STRATEGY_PICK, .flags = WHILE_LASTING, .amount = 1}},
};
