// Agendas about wormholes and nebulae.
#include "engine/cards/agendas/agenda.h"

static Set alpha_and_beta_systems(const Game *g) {
    return g->board.wormholes[ALPHA] | g->board.wormholes[BETA];
}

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
                  EACH_IF_AGAINST(destroy_pds_near_wormholes)},
};

SET_CHANGE(close_the_nexus) {
    return f->event.amount == ALPHA || f->event.amount == BETA ? set & ~only(SYSTEM_NEXUS) : set;
}

CARD(SOVEREIGNTY_WORMHOLE) = {
    NAMED("Sovereignty Wormhole", KIND_TOKEN, SINCE_POK),
    .summary = "The gamma wormhole that Nexus Sovereignty opens at Mecatol Rex.",
    .attached.wormholes = {1 << GAMMA},
};

EFFECT(open_gamma_at_mecatol) {
    if (attached_to(g, CARD_SOVEREIGNTY_WORMHOLE) == NOWHERE)
        EACH (system, mecatol_system(g))
            attach(g, CARD_SOVEREIGNTY_WORMHOLE, system);
}

CARD(NEXUS_SOVEREIGNTY) = {
    LAW("Nexus Sovereignty", SINCE_POK, FOR_OR_AGAINST),
    .summary = "For: nothing moves through the nexus's alpha or beta wormhole. Against: a gamma "
               "wormhole opens at Mecatol Rex.",
    .abilities = {{OPEN_WORMHOLES, .set = close_the_nexus},
                  {IF_AGAINST, .effect = open_gamma_at_mecatol}},
};

EFFECT(lock_home_system) {
    place_token(g, f->seat, g->players[f->seat].home);
}

CARD(SHARED_RESEARCH) = {
    LAW("Shared Research", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: ships can pass through nebulae. Against: everyone puts a command token in "
               "their home system.",
    .abilities = {{CROSSABLE_ANOMALIES, .set = add_nebulae}, EACH_IF_AGAINST(lock_home_system)},
};

EFFECT(lock_ships_at_wormholes) {
    BEGIN;
    for (f->b = 0; f->b < MAX_SYSTEMS; f->b++)
        if (has(g->forces[f->seat].with_ships, f->b) && has(wormhole_systems(g), f->b))
            AWAIT(place_token(g, f->seat, f->b));
    END;
}

CARD(WORMHOLE_RECONSTRUCTION) = {
    LAW("Wormhole Reconstruction", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: alpha and beta wormholes all connect. Against: everyone puts a command token "
               "with each of their fleets at a wormhole.",
    .abilities = {{ADJACENT_SYSTEMS, .set = join_alpha_and_beta},
                  EACH_IF_AGAINST(lock_ships_at_wormholes)},
};

EFFECT(study_wormhole) {
    if (g->forces[f->seat].with_ships & wormhole_systems(g))
        research(g, f->seat, 0);
}

EFFECT(lose_ships_at_alpha_and_beta) {
    EACH (owner, seat_bit(f->seat) | seat_bit(NEUTRAL)) // neutral ships go with the first player's
        EACH (system, alpha_and_beta_systems(g))
            destroy_pieces(g, owner, ships_in(g, owner, system) | landed_ships(g, owner, system),
                           NOBODY, BY_ABILITY);
}

EFFECT(objector_loses_a_token) {
    if (voted(g, f->seat, VERB_AGAINST))
        lose_sheet_tokens(g, f->seat, 1);
}

CARD(WORMHOLE_RESEARCH) = {
    DIRECTIVE("Wormhole Research", IN_ALL, FOR_OR_AGAINST),
    .summary = "For: a ship at a wormhole earns a research, then all ships at alpha and beta "
               "wormholes are lost. Against: those who voted so lose a command token.",
    .abilities = {EACH_IF_FOR(study_wormhole), EACH_IF_FOR(lose_ships_at_alpha_and_beta),
                  EACH_IF_AGAINST(objector_loses_a_token)},
};
