#define THIS_FACTION FACTION_JOLNAR
#include "engine/factions/sheet.h"

CARD(FRAGILE) = {
    FACTION_ABILITY("Fragile", IN_ALL),
    .summary = "Your combat rolls are 1 lower.",
    .abilities = {{ROLL_MODIFIER, .during = BY_COMBAT, .amount = -1}},
};

CONDITION(follows_technology) {
    return f->event.card == CARD_TECHNOLOGY && f->event.amount > 0;
}

CARD(BRILLIANT) = {
    FACTION_ABILITY("Brilliant", IN_ALL),
    .summary = "Following Technology with a token gives you its primary ability.",
    .abilities = {{FOLLOWS_WITH_PRIMARY, .condition = follows_technology, .amount = 1}},
};

CONDITION(is_not_an_upgrade) {
    return !is_unit_upgrade(cards[f->event.card]);
}

CARD(ANALYTICAL) = {
    FACTION_ABILITY("Analytical", IN_ALL),
    .summary = "Skip one prerequisite of any technology but a unit upgrade.",
    .abilities = {{IGNORED_PREREQUISITES, .condition = is_not_an_upgrade, .amount = 1}},
};

EFFECT(gain_four_trade_goods) {
    gain_trade_goods(g, f->seat, 4);
}

CARD(E_RES_SIPHONS) = {
    FACTION_TECHNOLOGY("E-Res Siphons", IN_ALL, CYBERNETIC, [CYBERNETIC] = 2),
    .summary = "4 trade goods whenever a rival activates a system with your ships.",
    .abilities = {{AFTER_ACTIVATING, OTHERS, .flags = MANDATORY, .condition = has_ships_there,
                   .effect = gain_four_trade_goods}},
};

// The link is there for everyone, so that a rival's deep space cannon can use it too.
SET_CHANGE(link_active_system) {
    const Set linked = g->forces[f->seat].with_units;
    if (f->event.system == g->turn.system)
        return set | linked;
    return has(linked, f->event.system) ? set | only(g->turn.system) : set;
}

CARD(SPATIAL_CONDUIT_CYLINDERS) = {
    FACTION_TECHNOLOGY("Spatial Conduit Cylinders", IN_ALL, PROPULSION, [PROPULSION] = 2),
    .summary = "Exhaust on activating a system with your units: it is next to all your other such "
               "systems.",
    .abilities = {{AFTER_ACTIVATING, .flags = EXHAUSTS, .condition = has_units_there,
                   .lasts = THIS_ACTION},
                  {ADJACENT_SYSTEMS, ANYONES, .flags = WHILE_LASTING, .set = link_active_system}},
};

CONDITION(rolled_nine_or_ten) {
    return f->event.amount >= 9;
}

CARD(JNS_HYLARIM) = {
    FACTION_UNIT("J.N.S. Hylarim", IN_ALL),
    .summary = "Each natural 9 or 10 it rolls in combat is worth 2 more hits.",
    FLAGSHIP_UNIT(.move = 1, .capacity = 3, .combat = {6, 2}),
    .abilities = {{DIE_HITS, .during = BY_COMBAT, .units = 1 << FLAGSHIP,
                   .condition = rolled_nine_or_ten, .amount = 2}},
};

CONDITION(is_beside_a_mech) {
    return !is_space(f->event.area) && count_at(g, f->seat, MECH, f->event.area) > 0;
}

CARD(SHIELD_PALING) = {
    FACTION_UNIT("Shield Paling", SINCE_POK),
    .summary = "Infantry on its planet are not Fragile.",
    USUAL_MECH,
    .abilities = {{ROLL_MODIFIER, .during = BY_COMBAT, .units = 1 << INFANTRY,
                   .condition = is_beside_a_mech, .amount = 1}},
};

CONDITION(researcher_has_infantry) {
    return f->event.amount > 0 && pieces_on_board(g, f->event.seat, INFANTRY);
}

VALUE_CHANGE(less_each_infantry) {
    return value - count_units(g, f->event.seat, pieces_on_board(g, f->event.seat, INFANTRY));
}

// A researcher who could not otherwise pay has to go on.
static void ask_for_test_subject(Game *g, Seat researcher) {
    const bool can_stop = spendable_resources(g, researcher) + research_rebate(g, researcher) >=
                          window_event(g)->amount;
    choose_piece(g, researcher, researcher, pieces_on_board(g, researcher, INFANTRY), HARMS,
                 can_stop ? OPTIONAL : REQUIRED);
}

EFFECT(pay_with_infantry) {
    BEGIN;
    for (; window_event(g)->amount > 0; window_event(g)->amount--) {
        ASK(ask_for_test_subject(g, f->event.seat));
        if (declined(g))
            return;
        remove_units(g, f->event.seat, chosen(g), 1);
    }
    END;
}

CARD(DOCTOR_SUCABAN) = {
    AGENT("Doctor Sucaban", SINCE_POK),
    .summary = "Exhaust when anyone pays to research: they may pay with infantry, 1 resource each.",
    .abilities = {{WHEN_PAYING_FOR_RESEARCH, ANYONES, .flags = EXHAUSTS,
                   .condition = researcher_has_infantry, .value = less_each_infantry,
                   .effect = pay_with_infantry}},
};

static bool owns_eight_technologies(const Game *g, Seat seat) {
    return count_technologies(g, seat) >= 8;
}

EFFECT(reroll_any_dice) {
    reroll_any(g, f->event, 0);
}

CARD(TA_ZERN) = {
    COMMANDER("Ta Zern", SINCE_POK),
    .summary = "Reroll any of your barrage, bombardment and space cannon dice. Unlock: 8 "
               "technologies.",
    .unlocks = owns_eight_technologies,
    .abilities = {{AFTER_ROLL, .during = BY_UNIT_ABILITY, .effect = reroll_any_dice}},
};

// The swaps are simultaneous, so a card takes part in one at most. `set` marks those that have, by
// their place among the faction's coloured technologies.
static int place_among_colored(const Game *g, Seat seat, CardId card) {
    CardSet all = technology_deck(g, seat);
    add_cards(&all, &g->players[seat].held);
    int place = 0;
    EACH_CARD_IN_FIXED (other, &all, &card_index.technologies)
        place += other < card;
    return place;
}

static CardSet not_yet_swapped(const Game *g, const Frame *f, CardSet among) {
    EACH_CARD (card, &among)
        if (has(f->set, place_among_colored(g, f->seat, card)))
            drop_card(&among, card);
    return among;
}

static CardSet replacements(const Game *g, const Frame *f, int color) {
    const CardSet deck = technology_deck(g, f->seat);
    return not_yet_swapped(g, f, cards_in_both(&deck, &card_index.of_color[color]));
}

static CardSet replaceable(const Game *g, const Frame *f) {
    CardSet owned = {0};
    for (int color = 0; color < COLOR_COUNT; color++) {
        const CardSet options = replacements(g, f, color);
        if (count_cards(&options) > 0)
            add_cards(&owned, &card_index.of_color[color]);
    }
    return not_yet_swapped(g, f, cards_in_both(&owned, &g->players[f->seat].held));
}

EFFECT(swap_technologies) {
    BEGIN;
    for (;;) {
        ASK(choose_card(g, f->seat, replaceable(g, f), HARMS, OPTIONAL));
        if (declined(g))
            return;
        f->a = (int16_t)chosen_card(g);
        ASK(choose_technology(g, f->seat, replacements(g, f, cards[f->a]->technology.color),
                              REQUIRED));
        f->set |= 1ULL << place_among_colored(g, f->seat, (CardId)f->a) |
                  1ULL << place_among_colored(g, f->seat, chosen_card(g));
        give_up_card(g, f->seat, (CardId)f->a);
        gain_technology(g, f->seat, chosen_card(g));
    }
    END;
}

CARD(RIN) = {
    HERO("Rin, the Master's Legacy", SINCE_POK),
    .summary = "Action: trade any of your technologies for others of the same color.",
    .abilities = {{ACTION, .flags = PURGES, .effect = swap_technologies}},
};

CONDITION(owner_researched_what_i_lack) {
    const CardSet deck = technology_deck(g, f->seat);
    return is_about_note_owner(g, f) && has_card(&deck, f->event.card);
}

EFFECT(gain_it_too) {
    gain_technology(g, f->seat, f->event.card);
}

CARD(RESEARCH_AGREEMENT) = {
    OF_FACTION("Research Agreement", KIND_NOTE, IN_ALL),
    .summary = "Gain a generic technology that Jol-Nar has just researched.",
    .abilities = {{AFTER_RESEARCH, OTHERS, .flags = RETURNS,
                   .condition = owner_researched_what_i_lack, .effect = gain_it_too}},
};

// ---- Breakthrough

static ResearchLimit colors_of(const Game *g, Planet planet) {
    ResearchLimit limit = {0};
    for (int color = 0; color < COLOR_COUNT; color++)
        limit.colors |= (uint8_t)(has(g->board.specialties[color], planet) << color);
    return limit;
}

// The planet that pays cannot also meet a prerequisite, so each is tried exhausted.
static Set laboratories(const Game *g, Seat seat) {
    Set planets = ready_planets(g, seat) & specialty_planets(g);
    EACH (planet, planets) {
        Game paid = *g;
        exhaust_planets(&paid, only(planet));
        const CardSet options = within_limit(researchable(&paid, seat, 0), colors_of(g, planet));
        if (count_cards(&options) == 0)
            planets &= ~only(planet);
    }
    return planets;
}

CONDITION(has_laboratory) {
    return laboratories(g, f->seat) != 0;
}

EFFECT(aim_at_laboratory) {
    BEGIN;
    ASK(choose_planet(g, f->seat, laboratories(g, f->seat), NEITHER, REQUIRED));
    END;
}

EFFECT(research_its_color) {
    cancel_event(g);
    exhaust_planets(g, only(target_of(f)));
    research_within(g, f->seat, 0, colors_of(g, target_of(f)));
}

CARD(SPECIALIZED_COMPOUNDS) = {
    BREAKTHROUGH("Specialized Compounds", BIOTIC, CYBERNETIC),
    .summary = "With the Technology card, exhausting a specialty planet pays for a technology of "
               "its color.",
    .abilities = {{WHEN_BUYING_RESEARCH, .condition = has_laboratory, .aim = aim_at_laboratory,
                   .amount = -1, .effect = research_its_color}},
};
