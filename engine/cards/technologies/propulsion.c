#include "engine/cards/common.h"

SET_CHANGE(add_asteroid_fields) {
    return set | only(ASTEROID_FIELD);
}

CARD(ANTIMASS_DEFLECTORS) = {
    TECHNOLOGY("Antimass Deflectors", IN_ALL, PROPULSION, NO_PREREQUISITES),
    .summary = "Asteroid fields are open to you, and space cannon rolls against you are 1 lower.",
    .abilities = {{IGNORED_ANOMALIES, .set = add_asteroid_fields},
                  {ROLL_MODIFIER, AGAINST_ME, BY_SPACE_CANNON, .amount = -1}},
};

SET_CHANGE(any_system_without_rivals) {
    return set | ~systems_with_other_units(g, f->seat);
}

CONDITION(has_ships_at_a_frontier) {
    return has(g->board.frontier_tokens, f->event.system) && has_ships_there(g, f);
}

EFFECT(explore_the_frontier) {
    explore_frontier(g, f->seat, f->event.system);
}

CARD(DARK_ENERGY_TAP) = {
    TECHNOLOGY("Dark Energy Tap", SINCE_POK, PROPULSION, NO_PREREQUISITES),
    .exhaustible = true, // for an event
    .summary = "Ships that end a tactical action on a frontier token explore it. You can retreat "
               "to any adjacent system without other players' units.",
    .abilities = {{AFTER_TACTICAL_ACTION, .flags = MANDATORY | FRONTIER,
                   .condition = has_ships_at_a_frontier, .effect = explore_the_frontier},
                  {RETREAT_SYSTEMS, .set = any_system_without_rivals}},
};

CARD(GRAVITY_DRIVE) = {
    TECHNOLOGY("Gravity Drive", IN_ALL, PROPULSION, [PROPULSION] = 1),
    .summary = "One ship moves 1 further in each tactical action.",
    .abilities = {{MOVE_BOOSTS, .amount = 1}},
};

static const Production one_ship = {.types = SHIP_TYPES, .limit = 1, .required = true};

static Set docks_that_can_build(const Game *g, Seat seat) {
    Set systems = systems_with(g, seat, pieces_of_type[SPACE_DOCK]);
    EACH (system, systems)
        if (!can_produce(g, seat, system, &one_ship))
            systems &= ~only(system);
    return systems;
}

CONDITION(can_build_at_a_dock) {
    return docks_that_can_build(g, f->seat) != 0;
}

EFFECT(build_one_ship) {
    BEGIN;
    ASK(choose_system(g, f->seat, docks_that_can_build(g, f->seat), HELPS, REQUIRED));
    produce(g, f->seat, chosen(g), one_ship);
    END;
}

CARD(SLING_RELAY) = {
    TECHNOLOGY("Sling Relay", SINCE_POK, PROPULSION, [PROPULSION] = 1),
    .summary = "Action: exhaust to produce one ship at one of your space docks.",
    .abilities = {{ACTION, .flags = EXHAUSTS, .condition = can_build_at_a_dock,
                   .effect = build_one_ship}},
};

CARD(FLEET_LOGISTICS) = {
    TECHNOLOGY("Fleet Logistics", IN_ALL, PROPULSION, [PROPULSION] = 2),
    .summary = "You may take two actions a turn.",
    .abilities = {{ACTIONS_PER_TURN, .amount = 1}},
};

SET_CHANGE(no_systems) {
    return 0;
}

CARD(LIGHT_WAVE_DEFLECTOR) = {
    TECHNOLOGY("Light/Wave Deflector", IN_ALL, PROPULSION, [PROPULSION] = 3),
    .summary = "Other players' ships do not block yours.",
    .abilities = {{BLOCKING_SYSTEMS, .set = no_systems}},
};
