#include "engine/rules/rules.h"

void offer_free_abilities(Game *g, Seat seat) {
    if (g->phase == PHASE_ACTION)
        offer_abilities(g, seat, ANY_TIME, EVENT(.seat = seat));
    offer_deals(g, seat);
}

void use_free_ability(Game *g, Seat seat, Move move) {
    if (move_verb(move) == VERB_DEAL)
        negotiate(g, seat, move_subject(move));
    else
        use_ability(g, seat, move, EVENT(.hook = ANY_TIME, .seat = seat));
}

static bool has_action_left(const Game *g, Seat seat) {
    const Turn *turn = &g->turn;
    if (turn->ended || turn->actions == 0)
        return !turn->ended;
    const int actions = turn->is_out_of_turn ? 1 : seat_value(g, ACTIONS_PER_TURN, seat, 1);
    return turn->actions < actions + turn->extra_actions;
}

Cost activation_toll(const Game *g, Seat seat, System system) {
    return COST(.influence = (uint8_t)MODIFIED(g, ACTIVATION_TOLL, seat, 0, .system = system));
}

static Set affordable_among(const Game *g, Seat seat, Set systems) {
    EACH (keeper, listeners_of(g, ACTIVATION_TOLL, seat))
        EACH (system, systems & g->forces[keeper].with_ships)
            if (!can_pay(g, seat, activation_toll(g, seat, system)))
                systems &= ~only(system);
    return systems;
}

Set affordable_activations(const Game *g, Seat seat) {
    return affordable_among(g, seat, activatable_systems(g, seat));
}

void choose_any_activation(Game *g, Seat seat) {
    const Set systems = MODIFIED_SET(g, ACTIVATABLE_SYSTEMS, seat, g->board.systems, .amount = 0);
    ask_among(g, seat, QUESTION_ACTIVATE, VERB_ACTIVATE, affordable_among(g, seat, systems),
              NEITHER, REQUIRED);
}

// `b` is the player whose turn it is. Whatever would end another player's turn ends only this
// action.
PROCEDURE(act_without_token) {
    BEGIN;
    ASK(choose_system(g, f->seat, affordable_activations(g, f->seat) & ~g->board.home_systems,
                      NEITHER, OPTIONAL));
    if (declined(g))
        return;
    f->event.system = chosen(g);
    f->b = g->active;
    g->active = f->seat;
    AWAIT(pay(g, f->seat, activation_toll(g, f->seat, f->event.system)));
    AWAIT(tactical_action(g, f->seat, f->event.system));
    if (f->b == f->seat)
        return;
    expire(g, THIS_ACTION);
    AWAIT(settle(g));
    f->n = g->turn.extra_actions;
    if (!g->turn.ended)
        AWAIT(WINDOW(g, AFTER_ACTION, .seat = f->seat));
    g->turn.extra_actions = (uint8_t)f->n;
    g->turn.ended = !in_game(g, f->b);
    g->active = f->b;
    END;
}

void tactical_action_without_token(Game *g, Seat seat) {
    CALL(g, act_without_token, .seat = seat);
}

static void ask_for_action(Game *g, Seat seat) {
    const bool must_act = g->turn.actions == 0 && !g->turn.is_out_of_turn;
    bool may_pass = must_act;
    if (g->players[seat].pools[TACTIC_POOL] > 0)
        offer_each(g, VERB_ACTIVATE, affordable_activations(g, seat));
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++)
        if (g->strategy_cards[i].holder == seat && !g->strategy_cards[i].exhausted) {
            offer(g, move_of(VERB_STRATEGIC, g->strategy_cards[i].card));
            may_pass = false; // rule 3.4
        }
    offer_abilities(g, seat, ACTION, EVENT(.seat = seat));
    offer_abilities(g, seat, ANY_TIME, EVENT(.seat = seat));
    offer_each(g, VERB_DEAL, g->turn.offered_deals);
    if (may_pass)
        offer(g, move_of(VERB_PASS, 0));
    ask(g, seat, QUESTION_ACTION, NEITHER, must_act ? REQUIRED : OPTIONAL);
    keep_secret_if_raised_by_hand(g);
}

static bool is_component_action(Move move) {
    return move_verb(move) == VERB_USE && ability_of(move)->on == ACTION;
}

// The result is whether an action was used up.
PROCEDURE(act) {
    const Move move = f->target;
    BEGIN;
    if (move_verb(move) == VERB_ACTIVATE) {
        g->players[f->seat].pools[TACTIC_POOL]--;
        g->players[f->seat].command_tokens |= only(move_subject(move));
        AWAIT(pay(g, f->seat, activation_toll(g, f->seat, move_subject(move))));
        AWAIT(WINDOW(g, WHEN_ACTION_STANDS, .seat = f->seat));
        AWAIT(tactical_action_by_token(g, f->seat, move_subject(move)));
    } else if (move_verb(move) == VERB_STRATEGIC) {
        AWAIT(strategic_action(g, f->seat, move_card(move)));
    } else if (is_component_action(move)) {
        AWAIT(use_ability(g, f->seat, move, EVENT(.hook = ACTION, .seat = f->seat)));
        if (!result(g)) // rule 22.4
            return;
        AWAIT(WINDOW(g, WHEN_ACTION_STANDS, .seat = f->seat));
    } else {
        AWAIT(use_free_ability(g, f->seat, move));
        give_result(g, false);
        return;
    }
    give_result(g, true);
    END;
}

// Asked only if the turn has brought a new neighbor, or new commodities.
static void ask_for_last_deal(Game *g, Seat seat) {
    const Seats partners = deal_partners(g, seat);
    ask_among(g, seat, QUESTION_DEAL_CHANCE, VERB_DEAL,
              (partners & ~g->turn.offered_deals) ? partners : 0, NEITHER, OPTIONAL);
}

// `b` says that the turn has come to its end before. An ability there can grant one more action, so
// `n` keeps how many had been granted.
PROCEDURE(take_turn) {
    BEGIN;
    if (!g->turn.is_out_of_turn)
        AWAIT(WINDOW(g, TURN_START, .seat = f->seat));
    for (;; f->b = true) {
        while (has_action_left(g, f->seat)) {
            g->turn.offered_deals = deal_partners(g, f->seat);
            ASK(ask_for_action(g, f->seat));
            if (declined(g))
                break;
            if (chosen_verb(g) == VERB_PASS) {
                g->passed |= seat_bit(f->seat);
                NOTE(g, LOG_PASS, .seat = f->seat);
                AWAIT(
                    WINDOW(g, WHEN_PASSING, .seat = f->seat, .amount = !(g->in_game & ~g->passed)));
                break;
            }
            f->event.card = is_component_action(g->flow.answer) ? chosen_card(g) : NO_CARD;
            AWAIT(CALL(g, act, .seat = f->seat, .target = g->flow.answer));
            if (!result(g))
                continue;
            g->turn.actions++;
            expire(g, THIS_ACTION);
            AWAIT(settle(g));
            if (!g->turn.ended)
                AWAIT(WINDOW(g, AFTER_ACTION, .seat = f->seat, .card = f->event.card));
        }
        if (g->turn.is_out_of_turn)
            break;
        while (!g->turn.ended && !has(g->passed, f->seat)) {
            ASK(ask_for_last_deal(g, f->seat));
            if (declined(g))
                break;
            AWAIT(negotiate(g, f->seat, chosen(g)));
        }
        f->n = g->turn.extra_actions;
        AWAIT((f->b ? reopen_window : open_window)(g, TURN_END, EVENT(.seat = f->seat)));
        if (g->turn.extra_actions == f->n || !in_game(g, f->seat))
            break;
        g->turn.actions = (uint8_t)(seat_value(g, ACTIONS_PER_TURN, f->seat, 1) + f->n);
        g->turn.ended = false;
    }
    AWAIT(WINDOW(g, AFTER_TURN, .seat = f->seat));
    expire(g, THIS_TURN);
    END;
}

void take_turn(Game *g, Seat seat) {
    CALL(g, take_turn, .seat = seat);
}

void act_out_of_turn(Game *g, Seat seat) {
    Turn *turn = &g->turn;
    turn->cutting_in &= (Seats)~seat_bit(seat);
    turn->actions = turn->extra_actions = 0;
    turn->ended = false;
    turn->is_out_of_turn = true;
    g->active = seat;
    take_turn(g, seat);
}
