// Agendas about trade goods, command tokens and action cards.
#include "engine/cards/agendas/agenda.h"

EFFECT(lose_all_trade_goods) {
    g->players[f->seat].trade_goods = 0;
}

EFFECT(reset_to_five_trade_goods) {
    lose_all_trade_goods(g, f);
    gain_trade_goods(g, f->seat, 5);
}

CARD(ECONOMIC_EQUALITY) = {
    DIRECTIVE("Economic Equality", IN_ALL, FOR_OR_AGAINST),
    .summary = "Everyone loses their trade goods. For: everyone then gets 5.",
    .abilities = {EACH_IF_FOR(reset_to_five_trade_goods), EACH_IF_AGAINST(lose_all_trade_goods)},
};

VALUE_CHANGE(at_most_four) {
    return least(value, 4);
}

EFFECT(gain_a_fleet_token) {
    add_tokens(g, f->seat, FLEET_POOL, 1);
}

CARD(FLEET_REGULATIONS) = {
    LAW("Fleet Regulations", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: fleet pools hold at most 4 tokens. Against: every fleet pool gains one.",
    .abilities = {{FLEET_POOL_LIMIT, .value = at_most_four}, EACH_IF_AGAINST(gain_a_fleet_token)},
};

// The excess goes back first, since the reinforcements may be short.
EFFECT(standardize_pools) {
    static const uint8_t standard[POOL_COUNT] = {3, 3, 2};
    const uint8_t *pools = g->players[f->seat].pools;
    EACH (pool, ANY_POOL)
        while (pools[pool] > standard[pool])
            remove_token(g, f->seat, pool);
    EACH (pool, ANY_POOL)
        add_tokens(g, f->seat, pool, standard[pool] - pools[pool]);
    NOTE(g, LOG_TOKENS, .seat = f->seat);
}

CARD(ARMED_FORCES_STANDARDIZATION) = {
    DIRECTIVE("Armed Forces Standardization", SINCE_POK, ELECT_PLAYER),
    .summary = "The player elected is reset to 3 tactic, 3 fleet and 2 strategy tokens.",
    .abilities = {{IF_ELECTED, .effect = standardize_pools}},
};

EFFECT(lose_two_tokens) {
    lose_sheet_tokens(g, f->seat, 2);
}

EFFECT(lose_a_fleet_token) {
    remove_token(g, f->seat, FLEET_POOL);
    NOTE(g, LOG_TOKENS, .seat = f->seat);
}

CARD(CLANDESTINE_OPERATIONS) = {
    DIRECTIVE("Clandestine Operations", SINCE_POK, FOR_OR_AGAINST),
    .summary = "For: everyone gives up any 2 command tokens. Against: 1 from the fleet pool.",
    .abilities = {EACH_IF_FOR(lose_two_tokens), EACH_IF_AGAINST(lose_a_fleet_token)},
};

VALUE_CHANGE(three_action_cards) {
    return least(value, 3);
}

EFFECT(discard_down_to_limit) {
    enforce_hand_limit(g, f->seat, KIND_ACTION_CARD);
}

EFFECT(discard_at_random) {
    BEGIN;
    if (hand_size(g, f->seat, KIND_ACTION_CARD) == 0)
        return;
    ASK(pick_from_hand(g, f->seat));
    discard_from_hand(g, f->seat, KIND_ACTION_CARD, chosen_card(g));
    END;
}

CARD(EXECUTIVE_SANCTIONS) = {
    LAW("Executive Sanctions", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: hands hold at most 3 action cards. Against: everyone loses one at random.",
    .abilities = {{HAND_LIMIT, .value = three_action_cards},
                  EACH_IF_FOR(discard_down_to_limit),
                  EACH_IF_AGAINST(discard_at_random)},
};

EFFECT(supporter_draws_two) {
    if (voted(g, f->seat, VERB_FOR))
        draw_action_cards(g, f->seat, 2);
}

EFFECT(supporter_discards_hand) {
    if (voted(g, f->seat, VERB_FOR))
        discard_hand(g, f->seat);
}

CARD(UNCONVENTIONAL_MEASURES) = {
    DIRECTIVE("Unconventional Measures", IN_ALL, FOR_OR_AGAINST),
    .summary = "Those who vote for it draw 2 action cards if it passes, and lose all if it fails.",
    .abilities = {EACH_IF_FOR(supporter_draws_two), EACH_IF_AGAINST(supporter_discards_hand)},
};
