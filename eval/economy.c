// Paying, and command tokens.
#include "eval/decision.h"

#include "eval/progress.h"

#include <stdlib.h>

// What exhausting a planet gives up, in resources.
static double best_use(const Game *g, Planet planet) {
    return greater(g->board.resources[planet], 0.75 * g->board.influence[planet]);
}

FLATTENED void judge_payment(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    if (move_verb(move) == VERB_GOODS) {
        const int goods = move_subject(move);
        TALLY(tally, PAY_GOODS, goods);
        TALLY(tally, PAY_KEPT, g->players[d->seat].trade_goods - goods < outlook->kept_goods);
        TALLY(tally, PAY_GOODS_AT_THE_END, goods * (outlook->actions_left == 0));
        tally_funds(outlook, (Funds){.goods = -goods}, tally);
        return;
    }
    const Planet planet = move_subject(move);
    const bool in_resources = move_verb(move) == VERB_RESOURCES;
    // An ability can let a planet pay in the value that it does not print.
    const int printed = (in_resources ? g->board.resources : g->board.influence)[planet];
    const int value =
        printed ? printed
                : most(1, (in_resources ? g->board.influence : g->board.resources)[planet]);
    const int owed = in_resources ? still_owed(g).resources : still_owed(g).influence;
    const double paid = least(value, owed);
    TALLY(tally, PAY_WASTE, (value - paid) / paid);
    TALLY(tally, PAY_OTHER_USE,
          (in_resources ? g->board.influence : g->board.resources)[planet] / paid);
    if (in_resources) {
        const StrategyCard *leadership = &g->strategy_cards[LEADERSHIP];
        if (leadership->holder != NOBODY && !leadership->exhausted)
            TALLY(tally, PAY_INFLUENCE_FORGONE, g->board.influence[planet] / paid);
    } else if (outlook->actions_left > 0) {
        TALLY(tally, PAY_RESOURCES_FORGONE, g->board.resources[planet] / paid);
    }
    TALLY(tally, PAY_SHARE, paid / owed);
    TALLY(tally, PAY_SPECIALTY, has(specialty_planets(g), planet));
    TALLY(tally, PAY_KEPT, has(outlook->kept_planets, planet));
}

void tally_spending(Decision *d, int resources, Tally *tally) {
    const Outlook *outlook = outlook_of(d);
    tally_funds(outlook, (Funds){.resources = -resources}, tally);
    tally_slice_funds(d, (Funds){.resources = -resources}, tally);
    tally_purchases(outlook, 0, -resources, MEASURE_TECHNOLOGY, tally);
    if (resources > outlook->free_resources)
        TALLY(tally, SPEND_KEPT, greater(outlook->kept_for, 2 * outlook->goods_points));
}

void judge_readying(Decision *d, Move move, Tally *tally) {
    const Planet planet = move_subject(move);
    const double sign = d->g->board.controller[planet] == d->seat ? 1 : -1;
    TALLY(tally, PLANET_READY, sign * (0.1 + best_use(d->g, planet)));
    if (sign > 0 && d->g->phase == PHASE_ACTION)
        tally_funds(outlook_of(d),
                    (Funds){d->g->board.resources[planet], d->g->board.influence[planet]}, tally);
}

void judge_exhausting(Decision *d, Move move, Tally *tally) {
    const Planet planet = move_subject(move);
    TALLY(tally, PLANET_READY,
          (d->g->board.controller[planet] == d->seat ? -1 : 1) * (0.1 + best_use(d->g, planet)));
    TALLY(tally, PAY_KEPT, has(outlook_of(d)->kept_planets, planet));
}

// The resources that go unspent when this much influence is paid from the planets best for it.
static int resources_forgone(const Game *g, Set planets, int influence) {
    const Board *board = &g->board;
    int forgone = 0;
    while (influence > 0 && planets) {
        Planet best = first_of(planets);
        EACH (planet, planets)
            if (board->influence[planet] * (1 + 2 * board->resources[best]) >
                board->influence[best] * (1 + 2 * board->resources[planet]))
                best = planet;
        if (board->influence[best] == 0)
            break;
        planets &= ~only(best);
        influence -= board->influence[best];
        forgone += board->resources[best];
    }
    return forgone + most(0, influence);
}

void tally_token_purchase(Decision *d, int tokens, Tally *tally) {
    const Outlook *outlook = outlook_of(d);
    const uint8_t *pools = d->g->players[d->seat].pools;
    const int in_hand = pools[TACTIC_POOL] + pools[STRATEGY_POOL];
    TALLY(tally, TOKEN_BOUGHT, tokens);
    TALLY(tally, TOKEN_GLUT, tokens * (in_hand + 0.5 * (tokens - 1)));
    TALLY(tally, TOKEN_GOAL, tokens * outlook->token_points);
    const int forgone =
        resources_forgone(d->g, ready_planets(d->g, d->seat) & ~outlook->kept_planets, 3 * tokens);
    const int from_goods = most(0, 3 * tokens - outlook->funds.influence);
    TALLY(tally, TOKEN_RESOURCES_FORGONE, forgone);
    TALLY(tally, TOKEN_RESOURCES_USABLE, forgone && may_still_build(d->g, d->seat) ? forgone : 0);
    TALLY(tally, TOKEN_FROM_GOODS, from_goods);
    TALLY(tally, TOKEN_NONE_LEFT, tokens > 0 && pools[TACTIC_POOL] == 0);
    TALLY(tally, TOKEN_AFTER_PASSING, tokens * has(d->g->passed, d->seat));
    tally_funds(outlook, (Funds){-forgone, from_goods - 3 * tokens, -from_goods, tokens}, tally);
    tally_slice_funds(d, (Funds){-forgone, from_goods - 3 * tokens, -from_goods}, tally);
    tally_actions(outlook, has(d->g->passed, d->seat) ? 0 : tokens, tally);
    tally_purchases(outlook, 0, -forgone - from_goods, MEASURE_EVENT, tally);
    if (3 * tokens > outlook->free_influence)
        TALLY(tally, SPEND_KEPT, greater(outlook->kept_for, 2 * outlook->goods_points));
}

void judge_token_purchase(Decision *d, Move move, Tally *tally) {
    tally_token_purchase(d, move_subject(move), tally);
}

static int largest_fleet(Decision *d) {
    if (!d->known.fleets) {
        d->largest_fleet = 0;
        EACH (system, d->g->forces[d->seat].with_ships)
            d->largest_fleet =
                most(d->largest_fleet, count_non_fighter_ships(d->g, d->seat, system));
        d->known.fleets = true;
    }
    return d->largest_fleet;
}

// Of `total` tokens.
static int fleet_tokens_wanted(Decision *d, int total) {
    const Game *g = d->g;
    const int bonus = most(0, fleet_limit(g, d->seat) - g->players[d->seat].pools[FLEET_POOL]);
    const int usual = total <= 5 ? 2 : 3 + (total >= 10) + (total >= 13);
    const int for_goal = fleet_for_goals(outlook_of(d));
    const int for_goals = for_goal - bonus + 3 <= total ? for_goal : 0;
    return most(most(usual, for_goals), least(largest_fleet(d), total - 1 + bonus)) - bonus;
}

// Of the tokens outside the fleet pool.
static int strategy_tokens_wanted(int total) {
    return (total >= 3) + (total >= 5) + (total >= 9);
}

enum { TOKENS_TOLD_APART = FEATURE_POOL_FLEET_1 - FEATURE_POOL_TACTIC_1 };

// The worth of having the token that brings a pool to this count.
static void tally_token(Decision *d, Pool pool, int count, double sign, Tally *tally) {
    const Game *g = d->g;
    TALLY_NTH(tally, POOL_TACTIC_1,
              TOKENS_TOLD_APART * (int)pool + least(count, TOKENS_TOLD_APART) - 1, sign);
    if (pool == TACTIC_POOL && !has(g->passed, d->seat) && count <= outlook_of(d)->actions_wanted)
        TALLY(tally, GOAL_ACTIONS, sign / outlook_of(d)->actions_wanted);
    if (pool != FLEET_POOL) {
        if (g->phase == PHASE_ACTION && !has(g->passed, d->seat) && count <= 2)
            TALLY_NTH(tally, POOL_TACTIC_THIS_ROUND, pool == STRATEGY_POOL, sign / count);
        return;
    }
    const int ships = count + most(0, fleet_limit(g, d->seat) - g->players[d->seat].pools[pool]);
    TALLY(tally, POOL_FLEET_IN_USE, sign * (ships <= largest_fleet(d)));
    TALLY(tally, POOL_FLEET_FOR_GOAL, sign * (ships <= fleet_for_goals(outlook_of(d))));
}

static void tally_pool(Decision *d, Pool pool, int count, Tally *tally) {
    for (; count > 0; count--)
        tally_token(d, pool, count, 1, tally);
}

FLATTENED void judge_redistribution(Decision *d, Move move, Tally *tally) {
    const bool is_fleet = question_kind(d->g) == QUESTION_FLEET_TOKENS;
    const int total = tokens_on_sheet(d->g, d->seat);
    const int count = move_subject(move);
    const int rest = total - (is_fleet ? count : top_frame(d->g)->n);
    const int strategy = is_fleet ? strategy_tokens_wanted(rest) : count;
    const int wanted = is_fleet ? fleet_tokens_wanted(d, total) : strategy_tokens_wanted(rest);
    TALLY(tally, TOKEN_SHORTFALL, -abs(count - wanted));
    tally_pool(d, FLEET_POOL, is_fleet ? count : 0, tally);
    tally_pool(d, STRATEGY_POOL, strategy, tally);
    tally_pool(d, TACTIC_POOL, rest - strategy, tally);
}

FLATTENED void judge_pool(Decision *d, Move move, Tally *tally) {
    const uint8_t *pools = d->g->players[d->seat].pools;
    const bool gaining = question_kind(d->g) == QUESTION_GAIN_TOKEN;
    const int total = tokens_on_sheet(d->g, d->seat) + gaining;
    int wanted[POOL_COUNT];
    wanted[FLEET_POOL] = fleet_tokens_wanted(d, total);
    const int rest = total - most(wanted[FLEET_POOL], pools[FLEET_POOL]);
    wanted[STRATEGY_POOL] = strategy_tokens_wanted(rest + 1);
    wanted[TACTIC_POOL] = rest - wanted[STRATEGY_POOL];
    const Pool pool = move_subject(move);
    const double shortfall = wanted[pool] - pools[pool] + (pool == FLEET_POOL ? 0.5 : 0);
    TALLY(tally, TOKEN_SHORTFALL, gaining ? shortfall : -shortfall - 2);
    tally_token(d, pool, most(1, pools[pool] + gaining), gaining ? 1 : -1, tally);
}
