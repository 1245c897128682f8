#define THIS_FACTION FACTION_MUAAT
#include "engine/factions/sheet.h"
#include "engine/rules/movement.h"

static Set war_sun_systems(const Game *g, Seat seat) {
    return systems_with(g, seat, pieces_of_type[WAR_SUN]);
}

CONDITION(can_forge) {
    const Set systems = war_sun_systems(g, f->seat);
    return systems_for(g, f->seat, FIGHTER, systems) || systems_for(g, f->seat, DESTROYER, systems);
}

EFFECT(aim_forge) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << FIGHTER | 1 << DESTROYER, 0, war_sun_systems(g, f->seat),
                         REQUIRED));
    END;
}

EFFECT(forge) {
    BEGIN;
    AWAIT(place_chosen(g, f->seat, f->target, target_of(f) == FIGHTER ? 2 : 1));
    WINDOW(g, AFTER_USING_ABILITY, .seat = f->seat, .card = CARD_STAR_FORGE,
           .system = move_second(f->target));
    END;
}

CARD(STAR_FORGE) = {
    FACTION_ABILITY("Star Forge", IN_ALL),
    .summary = "Action: a strategy token puts 2 fighters or a destroyer with one of your war suns.",
    .abilities = {{ACTION, .condition = can_forge, .aim = aim_forge, .cost.strategy_tokens = 1,
                   .effect = forge}},
};

SET_CHANGE(add_supernovas) {
    return set | only(SUPERNOVA);
}

CARD(GASHLAI_PHYSIOLOGY) = {
    FACTION_ABILITY("Gashlai Physiology", IN_ALL),
    .summary = "Your ships can pass through supernovas.",
    .abilities = {{CROSSABLE_ANOMALIES, .set = add_supernovas}},
};

#define PROTOTYPE(...)                                                                             \
    .unit = {WAR_SUN,                                                                              \
             .capacity = 6,                                                                        \
             .combat = {3, 3},                                                                     \
             .bombardment = {3, 3},                                                                \
             .flags = IS_SHIP | SUSTAINS_DAMAGE | BREAKS_SHIELDS,                                  \
             __VA_ARGS__}

CARD(PROTOTYPE_WAR_SUN_1) = {
    FACTION_UNIT("Prototype War Sun I", IN_ALL),
    .summary = "A slow war sun that needs no research.",
    PROTOTYPE(.cost = 12, .move = 1),
};

CARD(PROTOTYPE_WAR_SUN_2) = {
    FACTION_UPGRADE("Prototype War Sun II", IN_ALL, [WARFARE] = 3, [CYBERNETIC] = 1),
    .summary = "A cheaper, faster war sun.",
    PROTOTYPE(.cost = 10, .move = 3),
};

CONDITION(can_launch_cruiser) {
    return can_place(g, f->seat, CRUISER, flagship_system(g, f->seat));
}

EFFECT(launch_cruiser) {
    place_units(g, f->seat, CRUISER, flagship_system(g, f->seat), 1);
}

CARD(THE_INFERNO) = {
    FACTION_UNIT("The Inferno", IN_ALL),
    .summary = "Action: a strategy token puts a cruiser beside it.",
    FLAGSHIP_UNIT(.move = 1, .capacity = 3, .combat = {5, 2}),
    .abilities = {{ACTION, .condition = can_launch_cruiser, .cost.strategy_tokens = 1,
                   .effect = launch_cruiser}},
};

static Pieces mechs_near_forge(const Game *g, const Frame *f) {
    Pieces near = 0;
    EACH (system, only(f->event.system) | adjacent_to(g, f->seat, f->event.system))
        near |= pieces_in_system(g, f->seat, system);
    return near & pieces_of_type[MECH];
}

CONDITION(follows_star_forge) {
    return f->event.card == CARD_STAR_FORGE && mechs_near_forge(g, f);
}

EFFECT(reinforce_mechs) {
    BEGIN;
    for (f->set = mechs_near_forge(g, f); f->set; f->set &= f->set - 1)
        AWAIT(place_units(g, f->seat, INFANTRY, area_of(g, f->seat, first_of(f->set)), 1));
    END;
}

CARD(EMBER_COLOSSUS) = {
    FACTION_UNIT("Ember Colossus", SINCE_POK),
    .summary = "Gains an infantry when you use Star Forge in its system or next door.",
    USUAL_MECH,
    .abilities = {{AFTER_USING_ABILITY, .condition = follows_star_forge,
                   .effect = reinforce_mechs}},
};

#define ENTERS_SUPERNOVAS                                                                          \
    { IGNORED_ANOMALIES, .set = add_supernovas }

// A war sun that has only just been produced does not count, so this is noted beforehand.
CONDITION(produces_near_a_sun) {
    EACH (other, other_seats(g, f->seat))
        if (has(war_sun_systems(g, other), f->event.system))
            return true;
    return has(war_sun_systems(g, f->seat), f->event.system) ||
           (adjacent_to(g, f->seat, f->event.system) & g->board.anomalies[SUPERNOVA]);
}

EFFECT(collect_reactor_output) {
    end_lasting(g, f->seat, f->card);
    gain_trade_goods(g, f->seat, f->event.amount > 0);
}

CARD(MAGMUS_REACTOR) = {
    FACTION_TECHNOLOGY("Magmus Reactor", BEFORE_CODEX, WARFARE, [WARFARE] = 2),
    .summary = "Your ships can enter supernovas. PRODUCTION with a war sun or next to a supernova "
               "earns a trade good.",
    .abilities = {ENTERS_SUPERNOVAS,
                  {WHEN_USING_PRODUCTION, .flags = AUTOMATIC, .condition = produces_near_a_sun,
                   .lasts = THIS_ACTION},
                  {AFTER_USING_PRODUCTION, .flags = WHILE_LASTING | AUTOMATIC,
                   .effect = collect_reactor_output}},
};

CONDITION(is_occupied_supernova) {
    return is_space(f->event.area) && is_anomaly(g, f->event.system, SUPERNOVA) &&
           has_units_there(g, f);
}

CARD(MAGMUS_REACTOR_OMEGA) = {
    FACTION_TECHNOLOGY("Magmus Reactor", SINCE_CODEX, WARFARE, [WARFARE] = 2),
    .summary = "Your ships can enter supernovas, and those with your units have PRODUCTION 5.",
    .abilities = {ENTERS_SUPERNOVAS,
                  {AREA_PRODUCTION, .condition = is_occupied_supernova, .amount = 5}},
};

static CardId missing_war_sun_upgrade(const Game *g, Seat seat) {
    const CardSet deck = technology_deck(g, seat);
    EACH_CARD_IN_BOTH (card, &deck, &card_index.unit_cards)
        if (cards[card]->unit.type == WAR_SUN)
            return card;
    return NO_CARD;
}

CONDITION(can_learn_war_suns) {
    return g->players[note_owner(g, f->card)].pools[FLEET_POOL] > 0 &&
           missing_war_sun_upgrade(g, f->seat);
}

EFFECT(learn_war_suns) {
    remove_token(g, note_owner(g, f->card), FLEET_POOL);
    gain_technology(g, f->seat, missing_war_sun_upgrade(g, f->seat));
}

CARD(FIRES_OF_THE_GASHLAI) = {
    OF_FACTION("Fires of the Gashlai", KIND_NOTE, IN_ALL),
    .summary = "Action: its owner loses a fleet token, and you gain your war sun technology.",
    .abilities = {{ACTION, .flags = RETURNS, .condition = can_learn_war_suns,
                   .effect = learn_war_suns}},
};

static Production two_cheap_units(const Game *g, Seat seat, System system) {
    Production terms = any_units_in(g, seat, only(system), 2);
    EACH_UNIT_TYPE (type)
        if (unit_of(g, seat, type)->cost > 4)
            terms.types &= (uint16_t) ~(1U << type);
    return terms;
}

static Set shipyards(const Game *g, Seat seat) {
    Set systems = systems_with(g, seat, pieces_of_type[WAR_SUN] | pieces_of_type[FLAGSHIP]);
    EACH (system, systems) {
        const Production terms = two_cheap_units(g, seat, system);
        if (!can_produce(g, seat, system, &terms))
            systems &= ~only(system);
    }
    return systems;
}

// Any player may be chosen, so the action is always there.
EFFECT(produce_at_shipyard) {
    const Seat seat = target_of(f);
    BEGIN;
    ASK(choose_system(g, seat, shipyards(g, seat), HELPS, REQUIRED));
    if (!declined(g))
        produce(g, seat, chosen(g), two_cheap_units(g, seat, chosen(g)));
    END;
}

CARD(UMBAT) = {
    AGENT("Umbat", SINCE_POK),
    .summary = "Action: exhaust to let a player produce 2 units of cost 4 or less at their war sun "
               "or flagship.",
    .abilities = {{ACTION, .flags = EXHAUSTS, .aim = aim_to_help_any_player,
                   .effect = produce_at_shipyard}},
};

static bool is_following(const Game *g, Seat seat) {
    for (int i = 0; i < g->flow.depth; i++)
        if (g->flow.frames[i].procedure == PROCEDURE_follow && g->flow.frames[i].seat == seat)
            return true;
    return false;
}

CONDITION(spent_strategy_token) {
    return f->event.amount == STRATEGY_POOL && !is_following(g, f->seat);
}

// That trade good comes too late to pay for the secondary ability.
CONDITION(spent_token_to_follow) {
    return f->event.amount == STRATEGY_POOL && is_following(g, f->seat);
}

// The card lasts for two reasons: while it is locked, and while it owes a trade good.
CONDITION(is_still_locked) {
    return g->players[f->seat].locked_commander == f->card;
}

CONDITION(owes_a_trade_good) {
    return !is_still_locked(g, f);
}

EFFECT(pay_what_is_owed) {
    end_lasting(g, f->seat, f->card);
    gain_trade_goods(g, f->seat, 1);
}

CARD(MAGMUS) = {
    COMMANDER("Magmus", SINCE_POK),
    .summary = "A trade good for each strategy token that you spend. Unlock: produce a war sun.",
    .abilities = {{AFTER_SPENDING_TOKEN, .condition = spent_strategy_token,
                   .effect = gain_a_trade_good},
                  {AFTER_SPENDING_TOKEN, .flags = AUTOMATIC, .condition = spent_token_to_follow,
                   .lasts = THIS_ACTION},
                  {AFTER_STRATEGY_ABILITY, .flags = WHILE_LASTING, .condition = owes_a_trade_good,
                   .effect = pay_what_is_owed},
                  {AFTER_UNITS_PRODUCED, .units = 1 << WAR_SUN, .flags = WHILE_LASTING | AUTOMATIC,
                   .condition = is_still_locked, .effect = unlock_commander}},
};

// Under Mahact's hero, it is not the war sun's owner who moves it.
CONDITION(brought_a_war_sun) {
    return !find_lasting(g, g->active, CARD_AIRO_SHIR_AUR) && has((Set)f->event.amount, WAR_SUN) &&
           has(war_sun_systems(g, f->seat), f->event.system) &&
           (!has(g->board.home_systems | mecatol_system(g), f->event.system) ||
            card_figure(g, f, false));
}

// The player's ground forces are left in space. Structures cannot be.
EFFECT(ignite_the_system) {
    const System system = f->event.system;
    muster_garrisons(g, system);
    EACH (other, other_owners(g, f->seat))
        destroy_pieces(g, other, pieces_in_system(g, other, system), f->seat, BY_ABILITY);
    EACH (planet, planet_cards_in(g, system)) {
        const Pieces pieces = pieces_at(g, f->seat, surface_of(planet));
        remove_pieces(g, f->seat, pieces & STRUCTURE_PIECES);
        EACH (piece, pieces & ~STRUCTURE_PIECES)
            transfer_units(g, f->seat, piece, units_under(g, f->seat, piece), system);
        purge_planet(g, planet);
    }
    clear_tokens(g, system);
    lay_tile(g, system, (Hex){.tile = TILE_MUAAT_SUPERNOVA});
    recount_board(g);
}

CARD(ADJUDICATOR_BAAL) = {
    HERO("Adjudicator Ba'al", SINCE_POK),
    .summary = "After your war sun moves in, a system other than a home or Mecatol Rex becomes a "
               "supernova, and rival units there are destroyed.",
    .abilities = {{AFTER_ARRIVING, .flags = PURGES, .condition = brought_a_war_sun,
                   .effect = ignite_the_system}},
};

// ---- Breakthrough

static Set orbits_among(const Game *g, Set systems) {
    EACH (system, systems)
        if (size_of(planet_cards_in(g, system)) == MAX_SYSTEM_PLANETS)
            systems &= ~only(system);
    return systems & ~g->board.home_systems;
}

// A planet is adjacent to its own system too.
static Set birthplaces(const Game *g, Seat seat) {
    const Set systems = systems_of(g, g->players[seat].planets);
    if (find_planet(g, PLANET_AVERNUS) != NOWHERE || room_for_planets(g) <= 0)
        return 0;
    return orbits_among(g, systems | adjacent_to_any(g, seat, systems));
}

EFFECT(create_avernus) {
    BEGIN;
    ASK(choose_system(g, f->seat, birthplaces(g, f->seat), HELPS, REQUIRED));
    if (declined(g))
        return;
    f->b = add_planet(g, PLANET_AVERNUS, chosen(g));
    recount_board(g);
    NOTE(g, LOG_NEW_PLANET, .seat = f->seat, .system = chosen(g), .area = surface_of(f->b));
    gain_control_readied(g, f->seat, f->b);
    END;
}

static System avernus_system(const Game *g) {
    const Planet avernus = find_planet(g, PLANET_AVERNUS);
    return avernus == NOWHERE ? NOWHERE : g->board.planet_system[avernus];
}

// Only in the movement step do ships follow a route. Under Mahact's hero, another player moves
// them.
CONDITION(war_sun_passes_avernus) {
    const System system = avernus_system(g);
    const bool has_route = g->turn.step == STEP_MOVEMENT && g->active == f->seat;
    if (system == NOWHERE || system == f->event.system ||
        find_lasting(g, g->active, CARD_AIRO_SHIR_AUR))
        return false;
    for (int i = 0; i < g->movement.count; i++) {
        const Piece ship = g->movement.movers[i].piece;
        if (piece_type[ship] == WAR_SUN &&
            (area_of(g, f->seat, ship) == system ||
             (has_route && could_pass_through(g, f->seat, i, system))))
            return true;
    }
    return false;
}

// The lasting effect is aimed at where the last movement could take Avernus.
EFFECT(note_tow) {
    end_lasting(g, f->seat, f->card);
    if (war_sun_passes_avernus(g, f))
        add_lasting(g, f->seat, f->card, THIS_ACTION, move_of(VERB_SYSTEM, f->event.system));
}

CONDITION(tow_changes) {
    return find_lasting(g, f->seat, f->card) || war_sun_passes_avernus(g, f);
}

CONDITION(can_tow_avernus) {
    return target_of(f) == f->event.system && has((Set)f->event.amount, WAR_SUN) &&
           avernus_system(g) != NOWHERE && orbits_among(g, only(f->event.system));
}

EFFECT(tow_avernus) {
    end_lasting(g, f->seat, f->card);
    move_planet(g, find_planet(g, PLANET_AVERNUS), f->event.system);
}

CARD(STELLAR_GENESIS) = {
    BREAKTHROUGH("Stellar Genesis", CYBERNETIC, WARFARE),
    .summary = "Gain Avernus, ready, in a non-home system by one of your planets. A war sun that "
               "leaves or passes it can take it along, to any system but a home.",
    .abilities = {{WHEN_RECEIVED, .effect = create_avernus},
                  {BEFORE_ARRIVING, .flags = AUTOMATIC, .condition = tow_changes,
                   .effect = note_tow},
                  {AFTER_ARRIVING, .flags = WHILE_LASTING, .condition = can_tow_avernus,
                   .effect = tow_avernus}},
};

CARD(THE_NUCLEUS) = {
    NAMED("The Nucleus", KIND_LEGENDARY, IN_THUNDERS_EDGE),
    .summary = "Action: exhaust to put 2 fighters or a destroyer with one of your war suns.",
    .planet = PLANET_AVERNUS,
    .abilities = {{ACTION, .flags = EXHAUSTS, .condition = can_forge, .aim = aim_forge,
                   .effect = forge}},
};
