#define THIS_FACTION FACTION_EMPYREAN
#include "engine/factions/sheet.h"
#include "engine/map/hex.h"
#include "engine/rules/routes.h"

CARD(DARK_WHISPERS) = {
    FACTION_ABILITY("Dark Whispers", SINCE_POK),
    .summary = "You start with two faction promissory notes.",
};

CARD(VOIDBORN) = {
    FACTION_ABILITY("Voidborn", SINCE_POK),
    .summary = "Nebulae never hinder your ships.",
    .abilities = {{IGNORED_ANOMALIES, .set = add_nebulae}},
};

static Set reached(const Routes *routes, int moves) {
    Set systems = 0;
    for (int rolls = 0; rolls <= routes->most_rolls; rolls++)
        systems |= routes->within[rolls][moves];
    return systems;
}

// Allows for the bonuses that the active player may still add.
CONDITION(stands_in_the_way) {
    const Seat mover = f->event.seat;
    const Set fleets = g->forces[f->seat].with_ships & ~only(f->event.system);
    if (!fleets)
        return false;
    Passage passage = passage_for(g, mover, f->event.system);
    EACH (origin, g->forces[mover].with_ships) {
        change_origin(g, &passage, origin);
        int moves = 0;
        EACH (type, types_among(ships_in(g, mover, origin)))
            moves = most(moves, least(move_value(g, &passage, type, origin) + 2, MAX_MOVE_VALUE));
        passage.passable |= fleets;
        Routes out, back;
        find_routes(g, &passage, origin, moves, &out);
        if (!(fleets & reached(&out, moves)))
            continue;
        find_routes(g, &passage, f->event.system, moves, &back);
        for (int cost = 0; cost <= moves; cost++)
            if (fleets & reached(&out, cost) & reached(&back, moves - cost))
                return true;
    }
    return false;
}

SET_CHANGE(let_them_through) {
    return f->event.seat == g->active ? set & ~g->forces[f->seat].with_ships : set;
}

CARD(AETHERPASSAGE) = {
    FACTION_ABILITY("Aetherpassage", SINCE_POK),
    .summary = "After a rival activates a system, you may let their ships pass through yours.",
    .abilities = {{AFTER_ACTIVATING, OTHERS, .condition = stands_in_the_way, .lasts = THIS_ACTION},
                  {BLOCKING_SYSTEMS, OTHERS, .flags = WHILE_LASTING, .set = let_them_through}},
};

CONDITION(sustained_near_flagship) {
    const System flagship = flagship_system(g, f->seat);
    return flagship != NOWHERE && has(g->forces[f->event.seat].damaged, f->event.piece) &&
           has(only(flagship) | adjacent_to(g, f->seat, flagship), f->event.system);
}

EFFECT(repair_it) {
    g->forces[f->event.seat].damaged &= ~piece_bit(f->event.piece);
}

CARD(DYNAMO) = {
    FACTION_UNIT("Dynamo", SINCE_POK),
    .summary =
        "2 influence repairs any unit that has just sustained damage in its system or next door.",
    FLAGSHIP_UNIT(.move = 1, .capacity = 3, .combat = {5, 2}),
    .abilities = {{AFTER_SUSTAINING, ANYONES, .condition = sustained_near_flagship,
                   .cost.influence = 2, .effect = repair_it}},
};

static Pieces watchers(const Game *g, const Frame *f) {
    Pieces mechs = pieces_on_board(g, f->seat, MECH);
    EACH (mech, mechs) {
        const System system = system_of(g, area_of(g, f->seat, mech));
        if (!((only(system) | adjacent_to(g, f->seat, system)) &
              g->forces[f->event.seat].with_units))
            mechs &= ~piece_bit(mech);
    }
    return mechs;
}

CONDITION(has_watcher) {
    return watchers(g, f) != 0;
}

EFFECT(aim_at_watcher) {
    BEGIN;
    ASK(choose_piece(g, f->seat, f->seat, watchers(g, f), HARMS, REQUIRED));
    END;
}

EFFECT(give_up_watcher) {
    remove_units(g, f->seat, target_of(f), 1);
    cancel_event(g);
}

CARD(WATCHER) = {
    FACTION_UNIT("Watcher", SINCE_POK),
    .summary = "Can be given up to cancel the action card of a player with units in its system or "
               "next door.",
    USUAL_MECH,
    .abilities = {{WHEN_ACTION_CARD_PLAYED, OTHERS, .condition = has_watcher, .aim = aim_at_watcher,
                   .effect = give_up_watcher}},
};

CONDITION(friend_activates_beside_anomaly) {
    return (adjacent_to(g, f->seat, f->event.system) & anomaly_systems(g)) &&
           g->forces[f->event.seat].with_ships &&
           (f->event.seat == f->seat || has(neighbors(g, f->seat), f->event.seat));
}

CONDITION(is_about_active_player) {
    return f->event.seat == g->active;
}

CARD(AETHERSTREAM) = {
    FACTION_TECHNOLOGY("Aetherstream", SINCE_POK, PROPULSION, [PROPULSION] = 2),
    .summary = "When you or a neighbor activates a system next to an anomaly, you may let those "
               "ships move one further.",
    .abilities = {{AFTER_ACTIVATING, ANYONES, .condition = friend_activates_beside_anomaly,
                   .lasts = THIS_ACTION},
                  {MOVE_VALUE, ANYONES, .flags = WHILE_LASTING, .condition = is_about_active_player,
                   .amount = 1}},
};

// Under Mahact's hero, it is not the ships' owner who moves them.
static Seat mover_of(const Game *g, const Frame *f) {
    return find_lasting(g, g->active, CARD_AIRO_SHIR_AUR) ? g->active : f->event.seat;
}

CONDITION(rival_moved_in) {
    return mover_of(g, f) != f->seat && has_units_there(g, f);
}

EFFECT(demand_a_note) {
    demand_note(g, mover_of(g, f), f->seat);
}

CARD(VOIDWATCH) = {
    FACTION_TECHNOLOGY("Voidwatch", SINCE_POK, BIOTIC, [BIOTIC] = 1),
    .summary = "A rival who moves ships in on your units gives you a promissory note.",
    .abilities = {{AFTER_ARRIVING, OTHERS, .flags = MANDATORY, .condition = rival_moved_in,
                   .effect = demand_a_note}},
};

// Met only when the second of the two has voted, or secret votes are opened.
CONDITION(voted_with_owner) {
    const Seat owner = note_owner(g, f->card);
    const Vote *vote = &g->vote;
    return !g->sealed_votes && (f->event.seat == f->seat || f->event.seat == owner) &&
           vote->votes[f->seat] > 0 && vote->votes[owner] > 0 &&
           vote->cast_for[f->seat] == vote->cast_for[owner] && may_add_votes(g, f->seat);
}

EFFECT(cast_four_more) {
    add_votes(g, f->seat, 4);
}

CARD(BLOOD_PACT) = {
    OF_FACTION("Blood Pact", KIND_NOTE, SINCE_POK),
    .summary = "Action: play it. You have 4 more votes when you vote with its owner, until you "
               "activate a system with their units.",
    .abilities = {{ACTION, .effect = play_faceup},
                  {AFTER_CASTING_VOTES, ANYONES, .flags = FACEUP | MANDATORY,
                   .condition = voted_with_owner, .effect = cast_four_more},
                  {WHEN_VOTES_ARE_OPENED, .flags = FACEUP | MANDATORY,
                   .condition = voted_with_owner, .effect = cast_four_more},
                  RETURNED_BY_ACTIVATION},
};

CONDITION(gave_owner_full_commodities) {
    return f->event.other == note_owner(g, f->card) && f->event.amount > 0 &&
           f->event.amount == commodity_value(g, f->seat);
}

// What changes hands during a replenishing is commodities, under a Trade Agreement.
CONDITION(owner_took_full_commodities) {
    if (!is_about_note_owner(g, f) || f->event.amount != commodity_value(g, f->seat))
        return false;
    for (int i = 0; i < g->flow.depth; i++)
        if (g->flow.frames[i].event.hook == WHEN_REPLENISHING)
            return true;
    return false;
}

EFFECT(reward_both) {
    gain_trade_goods(g, f->seat, 1);
    gain_trade_goods(g, note_owner(g, f->card), 1);
}

CARD(DARK_PACT) = {
    OF_FACTION("Dark Pact", KIND_NOTE, SINCE_POK),
    .summary = "Action: play it. Giving its owner your full commodities earns you both a trade "
               "good, until you activate a system with their units.",
    .abilities = {{ACTION, .effect = play_faceup},
                  {AFTER_TRANSACTION, .flags = FACEUP | MANDATORY,
                   .condition = gave_owner_full_commodities, .effect = reward_both},
                  {AFTER_GAINING_GOODS, AGAINST_ME, .flags = FACEUP | MANDATORY,
                   .condition = owner_took_full_commodities, .effect = reward_both},
                  RETURNED_BY_ACTIVATION},
};

CONDITION(arrived_in_empty_space) {
    return is_space(f->event.area) && spare_tokens(g, mover_of(g, f)) > 0;
}

EFFECT(grant_a_token) {
    gain_tokens(g, mover_of(g, f), 1);
}

CARD(ACAMAR) = {
    AGENT("Acamar", SINCE_POK),
    .summary = "Exhaust after ships move into a system without planets: their player gains a "
               "command token.",
    .abilities = {{AFTER_ARRIVING, ANYONES, .flags = EXHAUSTS, .condition = arrived_in_empty_space,
                   .effect = grant_a_token}},
};

static bool neighbors_everyone(const Game *g, Seat seat) {
    return neighbors(g, seat) == other_seats(g, seat);
}

CONDITION(rival_moved_onto_token) {
    return mover_of(g, f) != f->seat && has(g->players[f->seat].command_tokens, f->event.system);
}

EFFECT(recall_that_token) {
    recall_token(g, f->seat, f->event.system);
}

CARD(XUANGE) = {
    COMMANDER("Xuange", SINCE_POK),
    .summary = "Take back your command token from a system that rival ships move into. Unlock: be "
               "everyone's neighbor.",
    .unlocks = neighbors_everyone,
    .abilities = {{AFTER_ARRIVING, ANYONES, .condition = rival_moved_onto_token,
                   .effect = recall_that_token}},
};

static Set frontiers_with_ships(const Game *g, Seat seat) {
    return g->board.frontier_tokens & g->forces[seat].with_ships;
}

// The frame keeps the systems still to explore.
EFFECT(reopen_the_frontier) {
    BEGIN;
    g->board.frontier_tokens |= g->board.systems & ~g->board.with_planets;
    for (keep_systems(f, frontiers_with_ships(g, f->seat)); kept_systems(f);) {
        ASK(choose_system(g, f->seat, kept_systems(f), HELPS, REQUIRED));
        keep_systems(f, kept_systems(f) & ~only(chosen(g)));
        AWAIT(explore_frontier(g, f->seat, chosen(g)));
    }
    END;
}

CARD(CONSERVATOR_PROCYON) = {
    HERO("Conservator Procyon", SINCE_POK),
    .summary = "Action: every system without planets gets a frontier token, and you explore those "
               "with your ships.",
    .abilities = {{ACTION, .flags = PURGES, .effect = reopen_the_frontier}},
};

// ---- Breakthrough

// Each token on the board is a lasting effect, aimed at its border.
enum { TETHER_TOKENS = 2 };

static Move border_between(System a, System b) {
    return move_of(VERB_BORDER, pair_of((System)least(a, b), (System)most(a, b)));
}

static Set sides_of(Move border) {
    return only(move_subject(border)) | only(move_second(border));
}

// Returns how many.
static int list_tethers(const Game *g, Seat seat, Move borders[TETHER_TOKENS]) {
    int count = 0;
    for (int i = 0; i < g->lasting_count && count < TETHER_TOKENS; i++)
        if (g->lasting[i].seat == seat && g->lasting[i].card == CARD_VOID_TETHER_TOKEN)
            borders[count++] = g->lasting[i].target;
    return count;
}

// A hyperlane or a wormhole is no border.
static Set systems_to_sever(const Game *g, const Frame *f) {
    const System system = f->event.system;
    Set systems = touching(g, only(system)) &
                  (system < HEX_COUNT ? hex_neighbors[system] : ~all_below(FIRST_FRACTURE_SYSTEM));
    Move borders[TETHER_TOKENS];
    for (int i = list_tethers(g, f->seat, borders); i-- > 0;)
        if (has(sides_of(borders[i]), system))
            systems &= ~sides_of(borders[i]);
    return systems;
}

CONDITION(can_tether) {
    const Set near = only(f->event.system) | adjacent_to(g, f->seat, f->event.system);
    return (near & presence(g, f->seat)) && systems_to_sever(g, f) &&
           g->lasting_count < MAX_LASTING;
}

EFFECT(aim_across_border) {
    BEGIN;
    ASK(choose_system(g, f->seat, systems_to_sever(g, f), HARMS, REQUIRED));
    END;
}

// None is moved while one is spare.
static void ask_for_tether_to_move(Game *g, Seat seat) {
    Move borders[TETHER_TOKENS];
    if (list_tethers(g, seat, borders) == TETHER_TOKENS)
        for (int i = 0; i < TETHER_TOKENS; i++)
            offer(g, borders[i]);
    ask(g, seat, QUESTION_MOVE_TOKEN, HARMS, REQUIRED);
}

static void lay_tether(Game *g, Seat seat, Move border, Move lifted) {
    Move borders[TETHER_TOKENS];
    const int count = list_tethers(g, seat, borders);
    end_lasting(g, seat, CARD_VOID_TETHER_TOKEN);
    for (int i = 0; i < count; i++)
        if (borders[i] != lifted)
            add_lasting(g, seat, CARD_VOID_TETHER_TOKEN, UNTIL_REMOVED, borders[i]);
    add_lasting(g, seat, CARD_VOID_TETHER_TOKEN, UNTIL_REMOVED, border);
    g->flow.unsettled |= g->in_game;
}

EFFECT(tether) {
    BEGIN;
    ASK(ask_for_tether_to_move(g, f->seat));
    lay_tether(g, f->seat, border_between(f->event.system, target_of(f)), g->flow.answer);
    END;
}

CONDITION(activates_near_a_tether) {
    Set near = only(f->event.system) | adjacent_to(g, f->seat, f->event.system);
    near |= adjacent_to_any(g, f->seat, near);
    Move borders[TETHER_TOKENS];
    for (int i = list_tethers(g, f->seat, borders); i-- > 0;)
        if (!(sides_of(borders[i]) & ~near))
            return true;
    return false;
}

CARD(VOID_TETHER) = {
    BREAKTHROUGH("Void Tether", PROPULSION, BIOTIC),
    .summary = "When you activate a system at or next to your units or planets, put one of your 2 "
               "tethers on a border of it. You may let a rival ignore them for an action.",
    .abilities = {{WHEN_ACTIVATING, .label = "place", .condition = can_tether,
                   .aim = aim_across_border, .effect = tether},
                  {AFTER_ACTIVATING, OTHERS, .label = "allow", .condition = activates_near_a_tether,
                   .lasts = THIS_ACTION}},
};

CONDITION(is_not_allowed_across) {
    return f->event.seat != g->active || !find_lasting(g, f->seat, CARD_VOID_TETHER);
}

SET_CHANGE(add_far_side) {
    const Set sides = sides_of(f->target);
    if (f->event.system == NOWHERE)
        return set | sides;
    return has(sides, f->event.system) ? set | (sides & ~only(f->event.system)) : set;
}

CARD(VOID_TETHER_TOKEN) = {
    NAMED("Void Tether Token", KIND_TOKEN, IN_THUNDERS_EDGE),
    .summary = "The systems on either side are adjacent only for its owner.",
    .abilities = {{SEVERED_SYSTEMS, OTHERS, .flags = WHILE_LASTING,
                   .condition = is_not_allowed_across, .set = add_far_side}},
};
