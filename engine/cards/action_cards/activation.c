// Action cards that are played as a system is activated, or as ships move.
#include "engine/cards/action_cards/targets.h"

CARD_COPIES(FLANK_SPEED, 4) = {
    ACTION_CARD("Flank Speed", IN_ALL),
    .summary = "After you activate a system, all your ships move 1 further.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {MOVE_VALUE, .flags = WHILE_LASTING, .amount = 1}},
};

EFFECT(aim_at_own_fleet) {
    BEGIN;
    ASK(choose_system(g, f->seat, g->forces[f->seat].with_ships, HELPS, REQUIRED));
    END;
}

CONDITION(has_ships) {
    return g->forces[f->seat].with_ships != 0;
}

SET_CHANGE(none_for_that_fleet) {
    return f->event.system == target_of(f) ? 0 : set;
}

CARD(IN_THE_SILENCE_OF_SPACE) = {
    ACTION_CARD("In the Silence of Space", IN_ALL),
    .summary = "After you activate a system, your ships from one system may pass through other "
               "players' ships.",
    .abilities = {{AFTER_ACTIVATING, .condition = has_ships, .aim = aim_at_own_fleet,
                   .lasts = THIS_ACTION},
                  {BLOCKING_SYSTEMS, .flags = WHILE_LASTING, .set = none_for_that_fleet}},
};

CARD(LOST_STAR_CHART) = {
    ACTION_CARD("Lost Star Chart", IN_ALL),
    .summary = "After you activate a system, all alpha and beta wormhole systems are adjacent for "
               "that action.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {ADJACENT_SYSTEMS, ANYONES, .flags = WHILE_LASTING, .set = join_alpha_and_beta}},
};

CONDITION(has_yet_to_arrive) {
    return g->turn.step == STEP_ACTIVATION || g->turn.step == STEP_MOVEMENT;
}

SET_CHANGE(every_anomaly) {
    return all_below(ANOMALY_COUNT);
}

CARD(NAV_SUITE) = {
    ACTION_CARD("Nav Suite", SINCE_POK),
    .summary = "After you activate a system, your ships move as if there were no anomalies.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {IGNORED_ANOMALIES, .flags = WHILE_LASTING, .condition = has_yet_to_arrive,
                   .set = every_anomaly}},
};

CARD(SOLAR_FLARE) = {
    ACTION_CARD("Solar Flare", SINCE_CODEX),
    .summary = "After you activate a system, no space cannon may fire at your ships there.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {IS_SAFE_FROM_ROLL, .during = BY_CANNON_OFFENSE, .flags = WHILE_LASTING,
                   .amount = 1}},
};

CONDITION(is_an_anomaly) {
    return has(anomaly_systems(g), f->event.system);
}

EFFECT(replenish) {
    replenish_commodities(g, f->seat);
}

CARD(HARNESS_ENERGY) = {
    ACTION_CARD("Harness Energy", SINCE_CODEX),
    .summary = "Activating an anomaly refills your commodities.",
    .abilities = {{AFTER_ACTIVATING, .condition = is_an_anomaly, .effect = replenish}},
};

CONDITION(has_other_ships) {
    return rival_at(g, f->seat, f->event.system) != NOBODY;
}

EFFECT(add_two_fleet_tokens) {
    add_tokens(g, f->seat, FLEET_POOL, 2);
}

CARD(RALLY) = {
    ACTION_CARD("Rally", SINCE_CODEX),
    .summary = "Activating a system with another player's ships adds 2 tokens to your fleet pool.",
    .abilities = {{AFTER_ACTIVATING, .condition = has_other_ships, .effect = add_two_fleet_tokens}},
};

static Pieces cruisers_there(const Game *g, const Frame *f) {
    return pieces_at(g, f->seat, f->event.system) & pieces_of_type[CRUISER];
}

CONDITION(can_upgrade_a_cruiser) {
    return cruisers_there(g, f) && can_place(g, f->seat, DREADNOUGHT, f->event.system);
}

EFFECT(aim_at_cruiser) {
    BEGIN;
    ASK(choose_piece(g, f->seat, f->seat, cruisers_there(g, f), HARMS, REQUIRED));
    END;
}

EFFECT(replace_with_dreadnought) {
    replace_unit(g, f->seat, target_of(f), f->seat, DREADNOUGHT);
}

CARD(UPGRADE) = {
    ACTION_CARD("Upgrade", IN_ALL),
    .summary = "One of your cruisers in the system you have just activated becomes a dreadnought.",
    .abilities = {{AFTER_ACTIVATING, .condition = can_upgrade_a_cruiser, .aim = aim_at_cruiser,
                   .effect = replace_with_dreadnought}},
};

CONDITION(has_token_there) {
    return has(g->players[f->seat].command_tokens, f->event.system);
}

EFFECT(take_token_back) {
    recall_token(g, f->seat, f->event.system);
    add_tokens(g, f->seat, TACTIC_POOL, 1);
}

CARD(COUNTERSTROKE) = {
    ACTION_CARD("Counterstroke", SINCE_CODEX),
    .summary = "Another player's activation sends your token in that system back to your tactic "
               "pool.",
    .abilities = {{AFTER_ACTIVATING, OTHERS, .condition = has_token_there,
                   .effect = take_token_back}},
};

EFFECT(aim_to_help_another_player) {
    BEGIN;
    ASK(choose_player(g, f->seat, other_seats(g, f->seat), HELPS, REQUIRED));
    END;
}

EFFECT(share_supplies) {
    gain_trade_goods(g, f->seat, 3);
    gain_trade_goods(g, target_of(f), 1);
}

CARD(FORWARD_SUPPLY_BASE) = {
    ACTION_CARD("Forward Supply Base", SINCE_CODEX),
    .summary = "When another player has activated a system with your units, you gain 3 trade goods "
               "and a player of your choice gains 1.",
    .abilities = {{AFTER_ACTIVATING, OTHERS, .condition = has_units_there,
                   .aim = aim_to_help_another_player, .effect = share_supplies}},
};

CONDITION(has_structure_and_planet_there) {
    return has_structures_there(g, f) && own_planets_there(g, f);
}

EFFECT(aim_at_own_planet_there) {
    BEGIN;
    ASK(choose_planet(g, f->seat, own_planets_there(g, f), HELPS, REQUIRED));
    END;
}

// They are placed, not moved, so a structure that is a ground force can come too.
static Pieces troops_for(const Game *g, Seat seat, Area area) {
    const Forces *forces = &g->forces[seat];
    Pieces troops = forces->on_board & ground_pieces(g, seat);
    EACH (piece, troops)
        if (area_of(g, seat, piece) == area || !is_allowed_at(g, seat, piece_type[piece], area) ||
            !can_move_units(g, seat, piece, 1, area))
            troops &= ~piece_bit(piece);
    return troops;
}

EFFECT(bring_two_troops) {
    const Area area = surface_of(target_of(f));
    BEGIN;
    for (f->i = 0; f->i < 2; f->i++) {
        ASK(choose_piece(g, f->seat, f->seat, troops_for(g, f->seat, area), NEITHER, OPTIONAL));
        if (declined(g))
            return;
        transfer_units(g, f->seat, chosen(g), 1, area);
    }
    END;
}

CARD(DECOY_OPERATION) = {
    ACTION_CARD("Decoy Operation", SINCE_POK),
    .summary = "When another player has activated a system with your structures, up to 2 of your "
               "ground forces from anywhere join one of your planets there.",
    .abilities = {{AFTER_ACTIVATING, OTHERS, .condition = has_structure_and_planet_there,
                   .aim = aim_at_own_planet_there, .effect = bring_two_troops}},
};

enum { BATTLESTATION_DICE = 3, BATTLESTATION_HITS_ON = 5 };

static Event shot_at_arrivals(const Frame *f) {
    return EVENT(.seat = f->seat, .other = f->event.seat, .system = f->event.system,
                 .area = f->event.system, .unit = SPACE_DOCK, .cause = BY_CANNON_OFFENSE);
}

static Pieces docks_in_range(const Game *g, const Frame *f) {
    const Set systems = only(f->event.system) | adjacent_to(g, f->seat, f->event.system);
    Pieces docks = pieces_on_board(g, f->seat, SPACE_DOCK);
    EACH (dock, docks)
        if (!has(systems, system_of(g, area_of(g, f->seat, dock))))
            docks &= ~piece_bit(dock);
    return docks;
}

// It cannot be played against ships that space cannon may not fire at.
CONDITION(has_dock_that_could_fire) {
    const Event shot = shot_at_arrivals(f);
    return docks_in_range(g, f) && ships_in(g, f->event.seat, f->event.system) &&
           !is_safe_from(g, &shot);
}

EFFECT(aim_at_dock) {
    BEGIN;
    ASK(choose_piece(g, f->seat, f->seat, docks_in_range(g, f), HELPS, REQUIRED));
    END;
}

SET_CHANGE(with_that_dock) {
    return set | (piece_bit(target_of(f)) & g->forces[f->seat].on_board);
}

CONDITION(is_that_dock) {
    return f->event.piece == target_of(f);
}

CARD(EXPERIMENTAL_BATTLESTATION) = {
    ACTION_CARD("Experimental Battlestation", IN_ALL),
    .summary = "One of your space docks fires SPACE CANNON 5 (x3) at a player whose ships have "
               "just moved into its system or an adjacent one.",
    .abilities = {{AFTER_SHIPS_MOVE, OTHERS, .condition = has_dock_that_could_fire,
                   .aim = aim_at_dock, .lasts = THIS_ACTION},
                  {CANNONS_IN_RANGE, .flags = WHILE_LASTING, .set = with_that_dock},
                  {DICE_COUNT, .during = BY_CANNON_OFFENSE, .flags = WHILE_LASTING,
                   .condition = is_that_dock, .amount = BATTLESTATION_DICE},
                  {HITS_ON, .during = BY_CANNON_OFFENSE, .flags = WHILE_LASTING,
                   .condition = is_that_dock, .amount = BATTLESTATION_HITS_ON}},
};
