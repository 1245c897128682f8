#include "engine/cards/common.h"

bool has_units_there(const Game *g, const Frame *f) {
    return has(g->forces[f->seat].with_units, f->event.system);
}

bool has_ships_there(const Game *g, const Frame *f) {
    return has(g->forces[f->seat].with_ships, f->event.system);
}

bool has_structures_there(const Game *g, const Frame *f) {
    return has_units_there(g, f) &&
           (pieces_in_system(g, f->seat, f->event.system) & STRUCTURE_PIECES);
}

bool won_the_combat(const Game *g, const Frame *f) {
    return g->combat.winner == f->seat;
}

bool can_place_infantry_there(const Game *g, const Frame *f) {
    return can_place(g, f->seat, INFANTRY, f->event.area);
}

void place_infantry_there(Game *g, Frame *f) {
    place_units(g, f->seat, INFANTRY, f->event.area, 1);
}

void draw_an_action_card(Game *g, Frame *f) {
    draw_action_cards(g, f->seat, 1);
}

void draw_two_action_cards(Game *g, Frame *f) {
    draw_action_cards(g, f->seat, 2);
}

void draw_a_secret_objective(Game *g, Frame *f) {
    draw_secrets(g, f->seat, 1);
}

void attach_to_system(Game *g, Frame *f) {
    attach(g, f->card, f->event.system);
}

bool is_about_attached_planet(const Game *g, const Frame *f) {
    return !is_space(f->event.area) && f->event.area == attached_to(g, f->card);
}

void aim_to_help_any_player(Game *g, Frame *f) {
    BEGIN;
    ASK(choose_player(g, f->seat, g->in_game, HELPS, REQUIRED));
    END;
}

Set add_nebulae(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f, Set set) {
    return set | only(NEBULA);
}

Set every_system(const Game *g, MAYBE_UNUSED const Frame *f, MAYBE_UNUSED Set set) {
    return g->board.systems;
}

Set join_alpha_and_beta(const Game *g, const Frame *f, Set set) {
    const Set joined = g->board.wormholes[ALPHA] | g->board.wormholes[BETA];
    return has(joined, f->event.system) ? set | joined : set;
}

bool is_about_note_owner(const Game *g, const Frame *f) {
    return f->event.seat == note_owner(g, f->card);
}

bool note_owner_has_units_there(const Game *g, const Frame *f) {
    return has(g->forces[note_owner(g, f->card)].with_units, f->event.system);
}

void play_faceup(Game *g, Frame *f) {
    play_note_faceup(g, f->card);
}

void gain_a_trade_good(Game *g, Frame *f) {
    gain_trade_goods(g, f->seat, 1);
}

enum { GAIN_A_COMMODITY, CONVERT_A_COMMODITY };

static unsigned spoils(const Game *g, Seat seat) {
    const int commodities = g->players[seat].commodities;
    return (unsigned)(commodities < commodity_limit(g, seat)) << GAIN_A_COMMODITY |
           (unsigned)(commodities > 0) << CONVERT_A_COMMODITY;
}

void gain_or_convert(Game *g, Frame *f) {
    BEGIN;
    ASK(choose_option(g, f->seat, f->card, spoils(g, f->seat), REQUIRED));
    if (chosen_count(g) == CONVERT_A_COMMODITY)
        convert_commodities(g, f->seat, 1);
    else
        gain_commodities(g, f->seat, 1);
    END;
}

void cancel(Game *g, MAYBE_UNUSED Frame *f) {
    cancel_event(g);
}

bool could_coexist(const Game *g, const Frame *f) {
    return f->event.amount && can_choose_to_coexist(g, f->seat, planet_at(f->event.area));
}

void coexist_there(Game *g, Frame *f) {
    choose_to_coexist(g, f->seat, planet_at(f->event.area));
}

bool has_planet_for_infantry(const Game *g, const Frame *f) {
    EACH (planet, g->players[f->seat].planets)
        if (can_place(g, f->seat, INFANTRY, surface_of(planet)))
            return true;
    return false;
}

void aim_infantry_at_own_planet(Game *g, Frame *f) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << INFANTRY, g->players[f->seat].planets, 0, REQUIRED));
    END;
}

bool can_deploy_on_own_planet(const Game *g, const Frame *f) {
    return planets_to_deploy_on(g, f->seat, MECH) != 0;
}

void deploy_on_own_planet(Game *g, Frame *f) {
    BEGIN;
    ASK(choose_placement(g, f->seat, 1 << MECH, planets_to_deploy_on(g, f->seat, MECH), 0,
                         REQUIRED));
    place_chosen(g, f->seat, g->flow.answer, 1);
    END;
}

// The event names the card that was in effect then, which an upgrade may since have covered.
bool is_this_unit(MAYBE_UNUSED const Game *g, const Frame *f) {
    return f->event.card == f->card;
}

PROCEDURE(roll_to_revive) {
    BEGIN;
    AWAIT(roll_one_die(g, f->seat));
    NOTE(g, LOG_DIE, .seat = f->seat, .amount = chosen(g));
    if (chosen(g) >= f->n)
        g->players[f->seat].reviving_infantry++;
    END;
}

void roll_to_revive(Game *g, Seat seat, int revive_on) {
    CALL(g, roll_to_revive, .seat = seat, .n = (int16_t)revive_on);
}

bool has_reviving_infantry(const Game *g, const Frame *f) {
    return g->players[f->seat].reviving_infantry > 0;
}

// With no home planet to go to, they return to the reinforcements.
void return_reviving_infantry(Game *g, Frame *f) {
    Player *player = &g->players[f->seat];
    BEGIN;
    for (; player->reviving_infantry > 0; player->reviving_infantry--) {
        ASK(choose_placement(g, f->seat, 1 << INFANTRY, home_planets(g, f->seat) & player->planets,
                             0, REQUIRED));
        AWAIT(place_chosen(g, f->seat, g->flow.answer, 1));
    }
    END;
}

void aim_at_outcome(Game *g, Frame *f) {
    BEGIN;
    ASK(predict_outcome(g, f->seat));
    END;
}

void give_up_vote(Game *g, Frame *f) {
    g->vote.barred |= seat_bit(f->seat);
}

bool predicted_correctly(const Game *g, const Frame *f) {
    return f->target == g->vote.outcome;
}

void garrison_every_planet(Game *g, Frame *f) {
    BEGIN;
    for (f->b = 0; f->b < MAX_PLANETS; f->b++)
        if (has(g->players[f->seat].planets, f->b))
            AWAIT(place_units(g, f->seat, INFANTRY, surface_of(f->b), 1));
    END;
}
