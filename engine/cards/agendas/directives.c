#include "engine/cards/common.h"

#define DIRECTIVE(printed_name, in_editions, ...)                                                  \
    NAMED(printed_name, KIND_AGENDA, in_editions), .agenda = {.ballot = __VA_ARGS__}

static bool voted_for(const Game *g, Seat seat) {
    return has(voters_for(g, move_of(VERB_FOR, 0)), seat);
}

EFFECT(reward_mutineer) {
    gain_points(g, f->seat, voted_for(g, f->seat), POINTS_AGENDA);
}

EFFECT(punish_mutineer) {
    gain_points(g, f->seat, -voted_for(g, f->seat), POINTS_AGENDA);
}

CARD(MUTINY) = {
    DIRECTIVE("Mutiny", IN_ALL, FOR_OR_AGAINST),
    .summary = "Those who vote for it gain a point if it passes, and lose one if it fails.",
    .abilities = {{IF_FOR, .flags = EACH_PLAYER, .effect = reward_mutineer},
                  {IF_AGAINST, .flags = EACH_PLAYER, .effect = punish_mutineer}},
};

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
    .abilities = {{IF_FOR, .flags = EACH_PLAYER, .effect = reset_to_five_trade_goods},
                  {IF_AGAINST, .flags = EACH_PLAYER, .effect = lose_all_trade_goods}},
};

CARD(ARCHIVED_SECRET) = {
    DIRECTIVE("Archived Secret", IN_ALL, ELECT_PLAYER),
    .summary = "A secret objective for the player elected.",
    .abilities = {{IF_ELECTED, .effect = draw_a_secret_objective}},
};

EFFECT(disarm_planet) {
    const Seat owner = g->board.controller[target_of(f)];
    const Pieces troops = ground_forces_at(g, owner, surface_of(target_of(f)));
    const int count = count_units(g, owner, troops);
    destroy_pieces(g, owner, troops, NOBODY, BY_ABILITY);
    gain_trade_goods(g, owner, count);
}

CARD(COMPENSATED_DISARMAMENT) = {
    DIRECTIVE("Compensated Disarmament", IN_ALL, ELECT_PLANET),
    .summary = "The planet's ground forces die, and its owner gets a trade good for each.",
    .abilities = {{IF_ELECTED, .effect = disarm_planet}},
};

EFFECT(abolish_law) {
    discard_law(g, move_card(f->target));
}

CARD(JUDICIAL_ABOLISHMENT) = {
    DIRECTIVE("Judicial Abolishment", IN_ALL, ELECT_LAW),
    .summary = "The law elected is repealed.",
    .abilities = {{IF_ELECTED, .effect = abolish_law}},
};

EFFECT(follow_for_free) {
    follow(g, f->seat, move_card(f->target), FOR_FREE);
}

CARD(GALACTIC_CRISIS_PACT) = {
    DIRECTIVE("Galactic Crisis Pact", SINCE_POK, ELECT_STRATEGY_CARD),
    .summary = "Everyone may follow the strategy card elected, without a token.",
    .abilities = {{IF_ELECTED, .flags = EACH_PLAYER, .effect = follow_for_free}},
};
