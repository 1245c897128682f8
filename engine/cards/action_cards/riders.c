// Action cards that predict an agenda's outcome.
#include "engine/cards/common.h"

EFFECT(gain_a_point) {
    gain_points(g, f->seat, 1, POINTS_ACTION_CARD);
}

CARD(IMPERIAL_RIDER) = {
    ACTION_CARD("Imperial Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess is worth a point.",
    .abilities = {RIDER(gain_a_point)},
};

EFFECT(build_a_dock) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << SPACE_DOCK, g->players[f->seat].planets, 0, REQUIRED));
    place_chosen(g, f->seat, g->flow.answer, 1);
    END;
}

CARD(CONSTRUCTION_RIDER) = {
    ACTION_CARD("Construction Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess builds a space dock.",
    .abilities = {RIDER(build_a_dock)},
};

EFFECT(close_a_system) {
    BEGIN;
    ASK(choose_system(g, f->seat, systems_of(g, own_planets_on_board(g, f->seat)), HELPS,
                      REQUIRED));
    if (!declined(g))
        place_other_players_tokens(g, f->seat, chosen(g));
    END;
}

CARD(DIPLOMACY_RIDER) = {
    ACTION_CARD("Diplomacy Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess closes one of your systems to "
               "the others.",
    .abilities = {RIDER(close_a_system)},
};

EFFECT(gain_three_tokens) {
    gain_tokens(g, f->seat, 3);
}

CARD(LEADERSHIP_RIDER) = {
    ACTION_CARD("Leadership Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess is worth 3 command tokens.",
    .abilities = {RIDER(gain_three_tokens)},
};

EFFECT(take_the_chair) {
    BEGIN;
    AWAIT(draw_action_cards(g, f->seat, 3));
    give_speaker_token(g, f->seat);
    END;
}

CARD(POLITICS_RIDER) = {
    ACTION_CARD("Politics Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess brings 3 action cards and makes "
               "you the speaker.",
    .abilities = {RIDER(take_the_chair)},
};

EFFECT(research_for_free) {
    research(g, f->seat, 0);
}

CARD(TECHNOLOGY_RIDER) = {
    ACTION_CARD("Technology Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess lets you research once.",
    .abilities = {RIDER(research_for_free)},
};

EFFECT(gain_five_goods) {
    gain_trade_goods(g, f->seat, 5);
}

CARD(TRADE_RIDER) = {
    ACTION_CARD("Trade Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess is worth 5 trade goods.",
    .abilities = {RIDER(gain_five_goods)},
};

EFFECT(launch_a_dreadnought) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << DREADNOUGHT, 0, g->forces[f->seat].with_ships, REQUIRED));
    place_chosen(g, f->seat, g->flow.answer, 1);
    END;
}

CARD(WARFARE_RIDER) = {
    ACTION_CARD("Warfare Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess adds a dreadnought to one of "
               "your fleets.",
    .abilities = {RIDER(launch_a_dreadnought)},
};

EFFECT(shrink_the_voters_fleets) {
    EACH (voter, voters_for(g, f->target)) {
        remove_token(g, voter, FLEET_POOL);
        NOTE(g, LOG_TOKENS, .seat = voter);
    }
}

CARD(SANCTION) = {
    ACTION_CARD("Sanction", SINCE_CODEX),
    .summary = "Predict an agenda instead of voting; a right guess costs everyone who voted that "
               "way a fleet token.",
    .abilities = {RIDER(shrink_the_voters_fleets)},
};
