#include "engine/cards/common.h"

CONDITION(is_not_sabotage) {
    return f->event.card != f->card;
}

CARD_COPIES(SABOTAGE, 4) = {
    ACTION_CARD("Sabotage", IN_ALL),
    .summary = "Stops another player's action card, unless it is a Sabotage.",
    .abilities = {{WHEN_ACTION_CARD_PLAYED, OTHERS, .condition = is_not_sabotage,
                   .effect = cancel}},
};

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

EFFECT(gain_a_point) {
    gain_points(g, f->seat, 1, POINTS_ACTION_CARD);
}

CARD(IMPERIAL_RIDER) = {
    ACTION_CARD("Imperial Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess is worth a point.",
    .abilities = {RIDER(gain_a_point)},
};

CARD_COPIES(FLANK_SPEED, 4) = {
    ACTION_CARD("Flank Speed", IN_ALL),
    .summary = "After you activate a system, all your ships move 1 further.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {MOVE_VALUE, .flags = WHILE_LASTING, .amount = 1}},
};
