// Events about the edge of the galaxy, its anomalies and its wormholes.
#include "engine/cards/events/event.h"
#include "engine/map/hex.h"
#include "engine/rules/movement.h"

// ---- Age of Exploration

VALUE_CHANGE(cheaper_relics) {
    if (cards[f->event.card]->is_fragment)
        return 2;
    // For these two, the figure is whether the fragments must match.
    const bool is_forged =
        f->event.card == CARD_FABRICATION || f->event.card == CARD_BLACK_MARKET_FORGERY;
    return is_forged ? false : value;
}

static Set sites_beside(const Game *g, System system) {
    const Set anchors = g->board.systems & ~g->board.home_systems;
    Set sites = 0;
    EACH (hex, hex_neighbors[system])
        if (g->board.hexes[hex].tile == HEX_EMPTY && size_of(hex_neighbors[hex] & anchors) >= 2)
            sites |= only(hex);
    for (Seat seat = 0; seat < g->player_count; seat++) // a home that was purged keeps its place
        sites &= ~only(g->players[seat].home);
    return sites;
}

static Set outposts(const Game *g, Seat seat) {
    Set systems =
        g->forces[seat].with_ships & g->board.edge & ~g->board.home_systems & all_below(HEX_COUNT);
    EACH (system, systems)
        if (!sites_beside(g, system))
            systems &= ~only(system);
    return systems;
}

// Those whose planets are new to the game, and fit into it.
static Set unused_tiles(const Game *g, TileBack back) {
    const int room = most(0, room_beyond_latecomers(g));
    Set tiles = 0;
    for (int number = 1; number < FIRST_FRACTURE_TILE; number++) {
        const Tile *tile = system_tile(number);
        if (tile && tile->back == back && in_edition(g, tile->editions) &&
            tile_planet_count(tile) <= room &&
            (!tile->planets[0] || find_planet(g, tile->planets[0]) == NOWHERE))
            tiles |= only(number);
    }
    EACH (system, g->board.systems)
        tiles &= ~only(g->board.hexes[system].tile);
    return tiles;
}

// `b` is the TileBack.
PROCEDURE(draw_tile) {
    BEGIN;
    ASK(pick_tile(g, f->seat, unused_tiles(g, f->b)));
    END;
}

CONDITION(can_chart_a_system) {
    return holds(g, f->seat, CARD_DARK_ENERGY_TAP) &&
           !is_exhausted(g, f->seat, CARD_DARK_ENERGY_TAP) && outposts(g, f->seat);
}

EFFECT(aim_from_an_outpost) {
    BEGIN;
    ASK(choose_system(g, f->seat, outposts(g, f->seat), HELPS, REQUIRED));
    END;
}

// `b` is the back of the tile, and then its number.
EFFECT(chart_a_system) {
    enum { LOWEST_BLUE_ROLL = 5 };
    BEGIN;
    set_exhausted(g, f->seat, CARD_DARK_ENERGY_TAP, true);
    AWAIT(roll_one_die(g, f->seat));
    NOTE(g, LOG_DIE, .seat = f->seat, .amount = chosen(g));
    f->b = chosen(g) >= LOWEST_BLUE_ROLL ? BACK_BLUE : BACK_RED;
    if (!unused_tiles(g, f->b))
        return;
    AWAIT(CALL(g, draw_tile, .seat = f->seat, .b = f->b));
    f->b = chosen(g);
    NOTE(g, LOG_DRAW_TILE, .seat = f->seat, .amount = f->b);
    ASK(choose_system(g, f->seat, sites_beside(g, target_of(f)), HELPS, REQUIRED));
    lay_tile(g, chosen(g), (Hex){.tile = f->b});
    recount_board(g);
    g->board.frontier_tokens |= only(chosen(g)) & ~g->board.with_planets;
    g->flow.unsettled |= g->in_game; // there may be new neighbors
    NOTE(g, LOG_NEW_SYSTEM, .seat = f->seat, .system = chosen(g));
    END;
}

CARD(AGE_OF_EXPLORATION) = {
    CODEX_EVENT("Age of Exploration"),
    .summary = "Two matching fragments make a relic, and for the Naaz-Rokha any two. Action: "
               "exhaust Dark Energy Tap to add a random tile beside your ships at the edge, blue "
               "on a roll of 5 or more.",
    .abilities = {{CARD_FIGURE, .value = cheaper_relics},
                  {ACTION, .condition = can_chart_a_system, .aim = aim_from_an_outpost,
                   .effect = chart_a_system}},
};

// ---- Call of the Void

CONDITION(has_activated_the_fracture) {
    return g->active == f->seat && g->turn.step != STEP_NONE && is_in_fracture(g->turn.system);
}

CONDITION(has_answered_the_call) {
    return is_active_system(g, f->event.system) && is_in_fracture(f->event.system);
}

EFFECT(gain_a_token) {
    gain_tokens(g, f->seat, 1);
}

CARD(CALL_OF_THE_VOID) = {
    GALACTIC_EVENT("Call of the Void"),
    .summary = "Your ships move 1 further to a system that you activate in the Fracture, and you "
               "gain a command token when they arrive.",
    .abilities = {{MOVE_VALUE, .condition = has_activated_the_fracture, .amount = 1},
                  {AFTER_ARRIVING, .flags = AUTOMATIC, .condition = has_answered_the_call,
                   .effect = gain_a_token}},
};

// ---- Cosmic Phenomenae

// Every ship in a rift has the extra move, and takes the greater risk only if it needs it.
static bool needs_the_slingshot(const Game *g, Seat seat, int mover) {
    const Area origin = area_of(g, seat, g->movement.movers[mover].piece);
    return g->turn.step == STEP_MOVEMENT && g->active == seat &&
           is_anomaly(g, system_of(g, origin), GRAVITY_RIFT) && moves_to_spare(g, seat, mover) == 0;
}

VALUE_CHANGE(wilder_anomaly) {
    if (f->event.amount == NEBULA)
        return 3;
    if (f->event.amount == GRAVITY_RIFT)
        return needs_the_slingshot(g, f->event.seat, f->event.piece) ? 5 : value;
    return true;
}

CONDITION(starts_in_a_rift) {
    return is_anomaly(g, f->event.system, GRAVITY_RIFT) &&
           !has(MODIFIED_SET(g, IGNORED_ANOMALIES, f->seat, 0, .amount = 0), GRAVITY_RIFT);
}

CONDITION(is_near_a_supernova) {
    return g->board.anomalies[SUPERNOVA] &
           (only(f->event.system) | adjacent_to(g, f->seat, f->event.system));
}

SET_CHANGE(join_the_scars) {
    const Set scars = g->board.anomalies[ENTROPIC_SCAR];
    return has(scars, f->event.system) && !f->event.amount ? set | scars : set;
}

CARD(COSMIC_PHENOMENAE) = {
    GALACTIC_EVENT("Cosmic Phenomenae"),
    .summary = "A nebula gives its defender +3. In asteroids, fighters that cannot move do not "
               "fight. PRODUCTION is 1 higher in or beside a supernova. A ship can start from a "
               "rift 1 faster still, but is then lost on a 5 or less. Scars are adjacent.",
    // Neutral units are subject to anomalies too.
    .abilities = {{ANOMALY_EFFECT, ANYONES, .value = wilder_anomaly},
                  {MOVE_VALUE, .condition = starts_in_a_rift, .amount = 1},
                  {PRODUCTION_VALUE, .condition = is_near_a_supernova, .amount = 1},
                  {ADJACENT_SYSTEMS, .set = join_the_scars}},
};

// ---- Weird Wormholes

static const UnitType ladder[] = {FIGHTER, DESTROYER, CRUISER, DREADNOUGHT,
                                  CARRIER, FLAGSHIP,  WAR_SUN};

static Warp coming_warp(const Game *g, const Frame *f) {
    Warp warp = {.seat = f->seat};
    for (int i = 0; i < g->movement.count; i++) {
        const Mover *mover = &g->movement.movers[i];
        const UnitType type = piece_type[mover->piece];
        if (mover->is_cargo || !has(SHIP_TYPES, type) || !unit_of(g, f->seat, type)->move ||
            !must_pass_wormhole(g, f->seat, i, 1 << ALPHA | 1 << BETA | 1 << GAMMA))
            continue;
        if (type == FIGHTER)
            warp.fighters += mover->count;
        else
            warp.ships |= 1U << (mover->piece - STACK_COUNT);
    }
    return warp;
}

static bool has_ships(Warp warp) {
    return warp.ships || warp.fighters;
}

// The last record is still there if a rift took all its ships.
CONDITION(warp_changes) {
    return has_ships(g->turn.warp) || has_ships(coming_warp(g, f));
}

EFFECT(watch_the_wormholes) {
    g->turn.warp = coming_warp(g, f);
}

CONDITION(has_warped_ships) {
    return g->turn.warp.seat == f->seat && has_ships(g->turn.warp);
}

// The next type up or down the ladder that the reinforcements have, or else the same.
static UnitType next_rung(const Game *g, Seat seat, UnitType type, System system, int step) {
    int rung = (int)((const UnitType *)memchr(ladder, type, sizeof ladder) - ladder);
    while ((rung += step) >= 0 && rung < COUNT_OF(ladder))
        if (has_piece_for(g, seat, ladder[rung], system) &&
            can_place(g, seat, ladder[rung], system))
            return ladder[rung];
    return type;
}

// The ship is the event's `piece`, and `b` what it turns into.
PROCEDURE(warp_ship) {
    enum { LOWEST_ROLL_UP = 6 };
    const UnitType type = piece_type[f->event.piece];
    BEGIN;
    AWAIT(roll_one_die(g, f->seat));
    NOTE(g, LOG_DIE, .seat = f->seat, .amount = chosen(g));
    f->b = next_rung(g, f->seat, type, f->event.system, chosen(g) >= LOWEST_ROLL_UP ? 1 : -1);
    if (f->b != type)
        replace_unit(g, f->seat, f->event.piece, f->seat, f->b);
    END;
}

static void warp_ship(Game *g, const Frame *f, Pieces among) {
    CALL(g, warp_ship, .seat = f->seat,
         .event = {.seat = f->seat, .system = f->event.system, .piece = first_of(among)});
}

// `n` fighters and the ships in `set` have yet to roll. A rift may have taken some.
EFFECT(warp_the_fleet) {
    const System system = f->event.system;
    BEGIN;
    f->n = (int16_t)least(g->turn.warp.fighters, count_at(g, f->seat, FIGHTER, system));
    f->set = (Pieces)g->turn.warp.ships << STACK_COUNT & pieces_at(g, f->seat, system);
    g->turn.warp = (Warp){0};
    for (; f->n > 0; f->n--)
        AWAIT(warp_ship(g, f, pieces_at(g, f->seat, system) & FIGHTER_PIECES));
    for (; f->set; f->set &= f->set - 1)
        AWAIT(warp_ship(g, f, f->set));
    END;
}

CARD(WEIRD_WORMHOLES) = {
    GALACTIC_EVENT("Weird Wormholes"),
    .summary = "A ship that comes through an alpha, beta or gamma wormhole rolls, and turns into "
               "the next type up on a 6 or more, else down: fighter, destroyer, cruiser, "
               "dreadnought, carrier, flagship, war sun.",
    .abilities = {{BEFORE_ARRIVING, .flags = AUTOMATIC, .condition = warp_changes,
                   .effect = watch_the_wormholes},
                  {AFTER_ARRIVING, .flags = AUTOMATIC, .condition = has_warped_ships,
                   .effect = warp_the_fleet}},
};
