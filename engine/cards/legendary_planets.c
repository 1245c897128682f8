// Legendary planet abilities (rule 53). Each is used by exhausting it at the end of a turn.
#include "engine/cards/common.h"

#define LEGENDARY(printed_name, its_planet)                                                        \
    NAMED(printed_name, KIND_LEGENDARY, SINCE_POK), .planet = (its_planet)

CONDITION(has_planet_for_a_mech) {
    return planets_for(g, f->seat, MECH, g->players[f->seat].planets) != 0;
}

EFFECT(place_a_mech) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << MECH, g->players[f->seat].planets, 0, REQUIRED));
    place_chosen(g, f->seat, g->flow.answer, 1);
    END;
}

CARD(IMPERIAL_ARMS_VAULT) = {
    LEGENDARY("Imperial Arms Vault", PLANET_HOPES_END),
    .summary = "Exhaust as your turn ends for a mech on one of your planets, or an action card.",
    .abilities = {{TURN_END, .label = "mech", .flags = EXHAUSTS, .condition = has_planet_for_a_mech,
                   .effect = place_a_mech},
                  {TURN_END, .label = "card", .flags = EXHAUSTS, .effect = draw_an_action_card}},
};

EFFECT(place_two) {
    place_chosen(g, f->seat, f->target, 2);
}

CARD(THE_ATRAMENT) = {
    LEGENDARY("The Atrament", PLANET_PRIMOR),
    .summary = "Exhaust as your turn ends for 2 infantry on one of your planets.",
    .abilities = {{TURN_END, .flags = EXHAUSTS, .condition = has_planet_for_infantry,
                   .aim = aim_infantry_at_own_planet, .effect = place_two}},
};

CONDITION(has_fleet_for_fighters) {
    return systems_for(g, f->seat, FIGHTER, g->forces[f->seat].with_ships) != 0;
}

EFFECT(aim_fighters_at_a_fleet) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << FIGHTER, 0, g->forces[f->seat].with_ships, REQUIRED));
    END;
}

CARD(MIRAGE_FLIGHT_ACADEMY) = {
    LEGENDARY("Mirage Flight Academy", PLANET_MIRAGE),
    .summary = "Exhaust as your turn ends for 2 fighters with any of your ships.",
    .abilities = {{TURN_END, .flags = EXHAUSTS, .condition = has_fleet_for_fighters,
                   .aim = aim_fighters_at_a_fleet, .effect = place_two}},
};

EFFECT(gain_two_trade_goods) {
    gain_trade_goods(g, f->seat, 2);
}

CONDITION(has_commodities) {
    return g->players[f->seat].commodities > 0;
}

EFFECT(convert_all_commodities) {
    convert_commodities(g, f->seat, g->players[f->seat].commodities);
}

CARD(EXTERRIX_HEADQUARTERS) = {
    LEGENDARY("Exterrix Headquarters", PLANET_MALLICE),
    .summary =
        "Exhaust as your turn ends for 2 trade goods, or to turn your commodities into them.",
    .abilities = {{TURN_END, .label = "goods", .flags = EXHAUSTS, .effect = gain_two_trade_goods},
                  {TURN_END, .label = "convert", .flags = EXHAUSTS, .condition = has_commodities,
                   .effect = convert_all_commodities}},
};
