#include "engine/cards/common.h"

#define LAW(printed_name, in_editions, ...)                                                        \
    NAMED(printed_name, KIND_AGENDA, in_editions), .agenda = {.is_law = true, .ballot = __VA_ARGS__}

VALUE_CHANGE(at_most_four) {
    return least(value, 4);
}

EFFECT(gain_a_fleet_token) {
    add_tokens(g, f->seat, FLEET_POOL, 1);
}

CARD(FLEET_REGULATIONS) = {
    LAW("Fleet Regulations", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: fleet pools hold at most 4 tokens. Against: every fleet pool gains one.",
    .abilities = {{FLEET_POOL_LIMIT, .value = at_most_four},
                  {IF_AGAINST, .flags = EACH_PLAYER, .effect = gain_a_fleet_token}},
};

SET_CHANGE(close_alpha_and_beta) {
    return f->event.amount == ALPHA || f->event.amount == BETA ? 0 : set;
}

EFFECT(destroy_pds_near_wormholes) {
    const Set near = wormhole_systems(g) | adjacent_to_any(g, f->seat, wormhole_systems(g));
    EACH (pds, pieces_on_board(g, f->seat, PDS))
        if (has(near, system_of(g, area_of(g, f->seat, pds))))
            destroy_units(g, f->seat, pds, 1, NOBODY, BY_ABILITY);
}

CARD(ENFORCED_TRAVEL_BAN) = {
    LAW("Enforced Travel Ban", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: nothing moves through alpha or beta wormholes. Against: every PDS at or next "
               "to a wormhole is destroyed.",
    .abilities = {{OPEN_WORMHOLES, .set = close_alpha_and_beta},
                  {IF_AGAINST, .flags = EACH_PLAYER, .effect = destroy_pds_near_wormholes}},
};

CARD(MINISTER_OF_POLICY) = {
    LAW("Minister of Policy", IN_ALL, ELECT_PLAYER),
    .summary = "Its owner draws an action card as each status phase ends.",
    .abilities = {{STATUS_PHASE_END, .flags = MANDATORY, .effect = draw_an_action_card}},
};

static void set_public(Game *g, CardId secret, bool is_public) {
    Scoreboard *scoreboard = &g->objectives[scoreboard_of(g, secret) - g->objectives];
    scoreboard->is_leaked = true;
    scoreboard->is_public = is_public;
}

// A secret that is scored by its ability needs to be held to be heard.
EFFECT(leak_secret) {
    set_public(g, move_card(f->target), true);
    EACH_SEAT (seat, g)
        lend(g, seat, move_card(f->target), f->card);
}

EFFECT(withdraw_secret) {
    set_public(g, move_card(f->target), false);
    EACH_SEAT (seat, g)
        end_loans(g, seat, f->card);
}

CARD(CLASSIFIED_DOCUMENT_LEAKS) = {
    LAW("Classified Document Leaks", IN_ALL, ELECT_SCORED_SECRET),
    .summary = "A scored secret objective becomes public.",
    .abilities = {{IF_ELECTED, .effect = leak_secret}, {WHEN_LOST, .effect = withdraw_secret}},
};

CARD(TERRAFORMING_INITIATIVE) = {
    LAW("Terraforming Initiative", IN_BASE, ELECT_PLANET),
    .summary = "The planet is worth 1 more resource and 1 more influence.",
    .attached = {.resources = 1, .influence = 1},
};
