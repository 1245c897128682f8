#include "engine/cards/common.h"
#include "engine/rules/house_rules.h"

#define RELIC(printed_name, in_editions) NAMED(printed_name, KIND_RELIC, in_editions)

EFFECT(research_two_basics) {
    BEGIN;
    for (f->i = 0; f->i < 2; f->i++)
        AWAIT(research_within(g, f->seat, 0, (ResearchLimit){.without_prerequisites = true}));
    END;
}

EFFECT(read_the_book) {
    for (int color = 0; color < COLOR_COUNT; color++)
        if (!(g->players[f->seat].planets & g->board.specialties[color])) {
            give_speaker_token(g, f->seat);
            return;
        }
    gain_points(g, f->seat, 1, POINTS_RELIC);
}

CARD(BOOK_OF_LATVINIA) = {
    RELIC("Book of Latvinia", SINCE_CODEX),
    .summary =
        "Research 2 technologies without prerequisites. Action: purge for a point if you have "
        "all four specialties, or else the speaker token.",
    .abilities = {{WHEN_RECEIVED, .effect = research_two_basics},
                  {ACTION, .flags = PURGES, .effect = read_the_book}},
};

// A rift is not ignored, since it still gives its bonus.
SET_CHANGE(all_but_rifts) {
    return set | (all_below(ANOMALY_COUNT) & ~only(GRAVITY_RIFT));
}

static Set unguarded_frontiers(const Game *g, Seat seat) {
    return g->board.frontier_tokens & ~systems_with_other_ships(g, seat);
}

CONDITION(has_unguarded_frontier) {
    return unguarded_frontiers(g, f->seat) != 0;
}

EFFECT(explore_from_afar) {
    BEGIN;
    ASK(choose_system(g, f->seat, unguarded_frontiers(g, f->seat), HELPS, REQUIRED));
    explore_frontier(g, f->seat, chosen(g));
    END;
}

CARD(CIRCLET_OF_THE_VOID) = {
    RELIC("Circlet of the Void", SINCE_CODEX),
    .summary = "Anomalies never hinder your movement. Action: exhaust to explore a frontier token "
               "away from rival ships.",
    .abilities = {{IGNORED_ANOMALIES, .set = all_but_rifts},
                  {SAFE_RIFTS, .set = every_system},
                  {ACTION, .flags = EXHAUSTS, .condition = has_unguarded_frontier,
                   .effect = explore_from_afar}},
};

EFFECT(recover_three_cards) {
    BEGIN;
    for (f->i = 0; f->i < 3; f->i++) {
        ASK(choose_card(g, f->seat,
                        cards_in_both(&g->discard, &card_index.of_kind[KIND_ACTION_CARD]), HELPS,
                        OPTIONAL));
        if (declined(g))
            break;
        take_from_discard(g, f->seat, chosen_card(g));
    }
    enforce_hand_limit(g, f->seat, KIND_ACTION_CARD);
    END;
}

CARD(THE_CODEX) = {
    RELIC("The Codex", SINCE_POK),
    .summary = "Action: purge to take up to 3 discarded action cards.",
    .abilities = {{ACTION, .flags = PURGES, .effect = recover_three_cards}},
};

CONDITION(has_locked_units) {
    return (g->forces[f->seat].with_units & g->players[f->seat].command_tokens &
            ~only(f->event.system)) != 0;
}

CARD(DOMINUS_ORB) = {
    RELIC("Dominus Orb", SINCE_POK),
    .summary = "Purge before moving: your command tokens hold no units back.",
    .abilities = {{BEFORE_MOVING, .flags = PURGES, .condition = has_locked_units,
                   .lasts = THIS_ACTION},
                  {UNLOCKED_SYSTEMS, .flags = WHILE_LASTING, .set = every_system}},
};

EFFECT(cash_in_the_core) {
    gain_trade_goods(g, f->seat, figure_of(g, f->seat, SHEET_COMMODITIES) + 2);
}

CARD(DYNAMIS_CORE) = {
    RELIC("Dynamis Core", SINCE_CODEX),
    .summary = "Your commodity value is 2 higher. Action: purge for that many trade goods.",
    .abilities = {{COMMODITY_VALUE, .amount = 2},
                  {ACTION, .flags = PURGES, .effect = cash_in_the_core}},
};

// With empty reinforcements the token comes from another pool of the command sheet.
CONDITION(has_another_token) {
    return spare_tokens(g, f->seat) > 0 ||
           tokens_on_sheet(g, f->seat) > g->players[f->seat].pools[STRATEGY_POOL];
}

EFFECT(spend_another_token) {
    BEGIN;
    if (spare_tokens(g, f->seat) == 0) {
        ASK(choose_pool_to_lose_from(g, f->seat, 1 << TACTIC_POOL | 1 << FLEET_POOL, REQUIRED));
        remove_token(g, f->seat, chosen(g));
    }
    cancel_event(g);
    END;
}

CARD(SCEPTER_OF_EMELPAR) = {
    RELIC("Scepter of Emelpar", SINCE_POK),
    .summary = "Exhaust to pay a strategy token from your reinforcements.",
    .abilities = {{WHEN_SPENDING_STRATEGY_TOKEN, .flags = EXHAUSTS, .condition = has_another_token,
                   .amount = -1, .effect = spend_another_token}},
};

CONDITION(has_planet_to_explore) {
    return explorable(g, own_planets_on_board(g, f->seat)) != 0;
}

EFFECT(explore_own_planet) {
    BEGIN;
    ASK(choose_planet(g, f->seat, explorable(g, own_planets_on_board(g, f->seat)), HELPS,
                      REQUIRED));
    explore_planet(g, f->seat, chosen(g));
    END;
}

CONDITION(holds_the_tomb) {
    return holds(g, f->seat, CARD_TOMB_OF_EMPHIDIA);
}

EFFECT(gain_relic_point) {
    gain_points(g, f->seat, 1, POINTS_RELIC);
}

CARD(THE_CROWN_OF_EMPHIDIA) = {
    RELIC("The Crown of Emphidia", SINCE_POK),
    .summary = "Exhaust after a tactical action to explore a planet of yours. With the Tomb, purge "
               "it as the status phase ends for a point.",
    .abilities = {{AFTER_TACTICAL_ACTION, .flags = EXHAUSTS, .condition = has_planet_to_explore,
                   .effect = explore_own_planet},
                  {STATUS_PHASE_END, .flags = PURGES, .condition = holds_the_tomb,
                   .effect = gain_relic_point}},
};

EFFECT(feed_the_maw) {
    BEGIN;
    exhaust_planets(g, g->players[f->seat].planets);
    ASK(choose_technology(g, f->seat, technology_deck(g, f->seat), REQUIRED));
    if (!declined(g))
        gain_technology(g, f->seat, chosen_card(g));
    END;
}

CARD(MAW_OF_WORLDS) = {
    RELIC("Maw of Worlds", SINCE_POK),
    .summary =
        "As the agenda phase starts, purge it and exhaust all your planets for any technology.",
    .abilities = {{AGENDA_PHASE_START, .flags = PURGES, .effect = feed_the_maw}},
};

static Set ordinary_planets(const Game *g) {
    return g->board.planets & ~g->board.legendary & ~g->board.home_planets;
}

CONDITION(can_be_forged_on) {
    return attached_to(g, f->card) == NOWHERE &&
           (own_planets_on_board(g, f->seat) & ordinary_planets(g));
}

EFFECT(forge_a_legend) {
    BEGIN;
    ASK(choose_planet(g, f->seat, own_planets_on_board(g, f->seat) & ordinary_planets(g), HELPS,
                      REQUIRED));
    attach(g, f->card, surface_of(chosen(g)));
    END;
}

CARD(NANO_FORGE) = {
    RELIC("Nano-Forge", SINCE_CODEX),
    .summary = "Action: an ordinary planet of yours gets +2/+2 and becomes legendary.",
    .attached = {.resources = 2, .influence = 2, .legendary = true},
    .abilities = {{ACTION, .condition = can_be_forged_on, .effect = forge_a_legend}},
};

static const CardKind objective_decks[] = {KIND_STAGE_1, KIND_STAGE_2, KIND_SECRET};

static unsigned decks_with_cards(const Game *g) {
    unsigned decks = 0;
    for (int i = 0; i < COUNT_OF(objective_decks); i++)
        decks |= (unsigned)(cards_left(g, objective_decks[i]) > 0) << i;
    return decks;
}

CONDITION(has_objectives_to_draw) {
    return decks_with_cards(g) != 0;
}

// A relic that is an agent can be borrowed, which does not make it the borrower's to purge.
static CardSet owned_relics(const Game *g, Seat seat) {
    CardSet relics = held_of_kind(g, seat, KIND_RELIC);
    EACH_CARD (relic, &relics)
        if (!owns(g, seat, relic))
            drop_card(&relics, relic);
    return relics;
}

EFFECT(loop_the_objective) {
    BEGIN;
    ASK(choose_card(g, f->seat, owned_relics(g, f->seat), HARMS, REQUIRED));
    purge(g, f->seat, chosen_card(g));
    ASK(choose_option(g, f->seat, f->card, decks_with_cards(g), REQUIRED));
    AWAIT(reveal_card(g, objective_decks[chosen_count(g)]));
    replace_objective(g, f->event.card, (CardId)result(g));
    window_event(g)->card = (CardId)result(g);
    enforce_hand_limit(g, f->seat, KIND_SECRET);
    END;
}

CARD(NEURALOOP) = {
    RELIC("Neuraloop", SINCE_CODEX),
    .summary = "Purge any of your relics to replace a newly revealed objective with one from any "
               "objective deck.",
    .options = {"stage 1", "stage 2", "secret"},
    .abilities = {{WHEN_OBJECTIVE_REVEALED, .flags = REPEATABLE,
                   .condition = has_objectives_to_draw, .effect = loop_the_objective}},
};

CARD(THE_OBSIDIAN) = {
    RELIC("The Obsidian", SINCE_POK),
    .summary = "A secret objective, and room for one more.",
    .abilities = {{WHEN_RECEIVED, .effect = draw_a_secret_objective}, {SECRET_LIMIT, .amount = 1}},
};

CARD(THE_PROPHETS_TEARS) = {
    RELIC("The Prophet's Tears", SINCE_POK),
    .summary = "Exhaust when you research to skip a prerequisite or draw an action card.",
    .abilities = {{WAIVING_PREREQUISITES, .flags = EXHAUSTS, .amount = 1},
                  {AFTER_RESEARCH, .flags = EXHAUSTS, .effect = draw_an_action_card},
                  {INSTEAD_OF_RESEARCH, .flags = EXHAUSTS, .effect = draw_an_action_card}},
};

EFFECT(lose_relic_point) {
    gain_points(g, f->seat, -1, POINTS_RELIC);
}

CONDITION(lost_a_throne_world) {
    return has(g->board.legendary | home_planets(g, f->seat), planet_at(f->event.area));
}

EFFECT(surrender_the_shard) {
    lose_relic_point(g, f);
    give_up_card(g, f->seat, f->card);
    keep_faceup(g, f->event.seat, f->card);
    NOTE(g, LOG_GAIN_CARD, .seat = f->event.seat, .card = f->card);
    gain_points(g, f->event.seat, 1, POINTS_RELIC);
}

CARD(SHARD_OF_THE_THRONE) = {
    RELIC("Shard of the Throne", SINCE_POK),
    .summary = "Worth a point. Whoever takes a legendary or home planet from you takes it too.",
    .abilities = {{WHEN_RECEIVED, .effect = gain_relic_point},
                  {WHEN_LOST, .effect = lose_relic_point},
                  {WHEN_GAINING_CONTROL, AGAINST_ME, .flags = AUTOMATIC,
                   .condition = lost_a_throne_world, .effect = surrender_the_shard}},
};

static Set planets_in_range(const Game *g, const Frame *f) {
    const Seat seat = f->seat;
    Set firing_from = 0;
    EACH (system, g->forces[seat].with_units)
        if (bombarders_in(g, seat, system))
            firing_from |= only(system);
    const Set open =
        card_figure(g, f, false) ? g->board.planets : ordinary_planets(g) & ~mecatol_planet(g);
    return planets_in_any(g, adjacent_to_any(g, seat, firing_from)) & open &
           ~g->players[seat].planets;
}

CONDITION(has_planet_in_range) {
    return planets_in_range(g, f) != 0;
}

EFFECT(convert_a_planet) {
    BEGIN;
    ASK(choose_planet(g, f->seat, planets_in_range(g, f), HARMS, REQUIRED));
    f->b = chosen(g);
    muster_garrisons(g, g->board.planet_system[f->b]);
    EACH (owner, unit_owners(g))
        destroy_pieces(g, owner, pieces_at(g, owner, surface_of(f->b)), f->seat, BY_ABILITY);
    purge_planet(g, f->b);
    END;
}

CARD(STELLAR_CONVERTER) = {
    RELIC("Stellar Converter", SINCE_POK),
    .summary =
        "Action: purge to wipe out an ordinary planet next to a unit of yours that can bombard.",
    .abilities = {{ACTION, .flags = PURGES, .condition = has_planet_in_range,
                   .effect = convert_a_planet}},
};

// The dice of a galvanized stack go by twos.
static int pairs_that_missed(const Game *g, const Frame *f, Piece stack) {
    int missed = 0;
    const Die *first = NULL;
    for (const Die *die = g->roll.dice; die < g->roll.dice + g->roll.count; die++) {
        if (die->piece != stack)
            continue;
        missed += first && (first->to_reroll || die->to_reroll) &&
                  !hits_of_die(g, &f->event, first) && !hits_of_die(g, &f->event, die);
        first = first ? NULL : die;
    }
    return missed;
}

// Each die of another stack is one unit. Any other unit survives if one of its dice hit.
static void destroy_those_that_missed(Game *g, const Frame *f) {
    int missed[PIECE_SLOTS] = {0};
    Pieces hit = 0;
    for (int i = 0; i < g->roll.count; i++) {
        const Die *die = &g->roll.dice[i];
        if (hits_of_die(g, &f->event, die) > 0)
            hit |= piece_bit(die->piece);
        else
            missed[die->piece] += die->to_reroll;
    }
    EACH (stack, galvanized_among(g, f->seat, STACK_PIECES))
        missed[stack] = pairs_that_missed(g, f, stack);
    EACH (piece, combatants(g, f->seat) & ~(hit & ~STACK_PIECES))
        destroy_units(g, f->seat, piece, missed[piece], f->seat, BY_ABILITY);
}

EFFECT(gamble_on_rerolls) {
    BEGIN;
    AWAIT(reroll_any(g, f->event, 1));
    destroy_those_that_missed(g, f);
    END;
}

CARD(THE_CROWN_OF_THALNOS) = {
    RELIC("The Crown of Thalnos", SINCE_POK),
    .summary = "Reroll any combat dice at +1; a unit that rerolls and still misses is destroyed.",
    .abilities = {{AFTER_ROLL, .during = BY_COMBAT, .effect = gamble_on_rerolls}},
};

static void ask_for_structure(Game *g, Seat seat) {
    choose_placement(g, seat, can_pay(g, seat, COST(.resources = 3)) ? STRUCTURE_TYPES : 0,
                     g->players[seat].planets, 0, OPTIONAL);
}

EFFECT(offer_to_build) {
    const Seat builder = target_of(f);
    BEGIN;
    ASK(ask_for_structure(g, builder));
    if (declined(g)) {
        gain_trade_goods(g, builder, 1);
        return;
    }
    f->set = g->flow.answer;
    AWAIT(pay(g, builder, COST(.resources = 3)));
    place_chosen(g, builder, (Move)f->set, 1);
    END;
}

CARD(JR_XS455_O) = {
    RELIC("JR-XS455-O", SINCE_CODEX),
    .summary =
        "An agent. Action: exhaust to let a player build a structure for 3 resources, or else "
        "take a trade good.",
    .is_agent = true,
    .abilities = {{ACTION, .flags = EXHAUSTS, .aim = aim_to_help_any_player,
                   .effect = offer_to_build}},
};
