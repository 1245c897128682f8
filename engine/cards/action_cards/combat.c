// Action cards that are played in a combat or on a roll.
#include "engine/cards/common.h"

CONDITION(exposes_a_ship) {
    const Event *hit = &f->event;
    return has(ships_in(g, hit->seat, hit->system), hit->piece) &&
           !(unit_of(g, hit->seat, hit->unit)->flags & IMMUNE_TO_DIRECT_HITS);
}

EFFECT(destroy_that_ship) {
    destroy_units(g, f->event.seat, f->event.piece, 1, f->seat, BY_ABILITY);
}

CARD_COPIES(DIRECT_HIT, 4) = {
    ACTION_CARD("Direct Hit", IN_ALL),
    .summary = "Destroys a ship that has just sustained one of your hits.",
    .abilities = {{AFTER_SUSTAINING, AGAINST_ME, .condition = exposes_a_ship,
                   .effect = destroy_that_ship}},
};

CONDITION(can_escape) {
    return escape_systems(g, f->seat, f->event.system) != 0;
}

EFFECT(aim_at_escape) {
    BEGIN;
    ASK(ask_among(g, f->seat, QUESTION_RETREAT_TO, VERB_SYSTEM,
                  escape_systems(g, f->seat, f->event.system), HELPS, REQUIRED));
    END;
}

EFFECT(slip_away) {
    BEGIN;
    g->combat.called_off = true;
    AWAIT(move_fleet(g, f->seat, f->event.system, target_of(f), false));
    place_token(g, f->seat, target_of(f));
    END;
}

CARD_COPIES(SKILLED_RETREAT, 4) = {
    ACTION_CARD("Skilled Retreat", IN_ALL),
    .summary =
        "As a space combat round starts, your fleet slips next door and the fight is a draw. "
        "A command token follows it.",
    .abilities = {{ROUND_START, EITHER_SIDE, BY_SPACE_COMBAT, .condition = can_escape,
                   .aim = aim_at_escape, .effect = slip_away}},
};
