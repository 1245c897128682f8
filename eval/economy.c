// Paying, and command tokens.
#include "eval/decision.h"

#include <stdlib.h>

// What exhausting a planet gives up, in resources.
static double best_use(const Game *g, Planet planet) {
    return greater(g->board.resources[planet], 0.75 * g->board.influence[planet]);
}

void judge_payment(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    if (move_verb(move) == VERB_GOODS) {
        const int goods = move_subject(move);
        TALLY(tally, PAY_GOODS, goods);
        TALLY(tally, PAY_KEPT, g->players[d->seat].trade_goods - goods < outlook->kept_goods);
        return;
    }
    const Planet planet = move_subject(move);
    const bool in_resources = move_verb(move) == VERB_RESOURCES;
    const int value = (in_resources ? g->board.resources : g->board.influence)[planet];
    const int owed = in_resources ? still_owed(g).resources : still_owed(g).influence;
    const double paid = least(value, owed);
    TALLY(tally, PAY_WASTE, (value - paid) / paid);
    TALLY(tally, PAY_OTHER_USE,
          (in_resources ? g->board.influence : g->board.resources)[planet] / paid);
    TALLY(tally, PAY_SHARE, paid / owed);
    TALLY(tally, PAY_SPECIALTY, has(specialty_planets(g), planet));
    TALLY(tally, PAY_KEPT, has(outlook->kept_planets, planet));
}

void tally_spending(Decision *d, int resources, Tally *tally) {
    const Outlook *outlook = outlook_of(d);
    if (resources > outlook->free_resources)
        TALLY(tally, SPEND_KEPT, greater(outlook->kept_for, 2 * outlook->goods_points));
}

void judge_readying(Decision *d, Move move, Tally *tally) {
    const Planet planet = move_subject(move);
    const double sign = d->g->board.controller[planet] == d->seat ? 1 : -1;
    TALLY(tally, PLANET_READY, sign * (0.1 + best_use(d->g, planet)));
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
    TALLY(
        tally, TOKEN_RESOURCES_FORGONE,
        resources_forgone(d->g, ready_planets(d->g, d->seat) & ~outlook->kept_planets, 3 * tokens));
    if (3 * tokens > outlook->free_influence)
        TALLY(tally, SPEND_KEPT, greater(outlook->kept_for, 2 * outlook->goods_points));
}

void judge_token_purchase(Decision *d, Move move, Tally *tally) {
    tally_token_purchase(d, move_subject(move), tally);
}

static int largest_fleet(const Game *g, Seat seat) {
    int largest = 0;
    EACH (system, g->forces[seat].with_ships)
        largest = most(largest, count_non_fighter_ships(g, seat, system));
    return largest;
}

// Of `total` tokens.
static int fleet_tokens_wanted(Decision *d, int total) {
    const Game *g = d->g;
    const int bonus = most(0, fleet_limit(g, d->seat) - g->players[d->seat].pools[FLEET_POOL]);
    const int usual = total <= 5 ? 2 : 3 + (total >= 10) + (total >= 13);
    const int for_goal = fleet_for_goals(outlook_of(d));
    const int for_goals = for_goal - bonus + 3 <= total ? for_goal : 0;
    return most(most(usual, for_goals), least(largest_fleet(g, d->seat), total - 1 + bonus)) -
           bonus;
}

// Of the tokens outside the fleet pool.
static int strategy_tokens_wanted(int total) {
    return (total >= 3) + (total >= 5) + (total >= 9);
}

void judge_redistribution(Decision *d, Move move, Tally *tally) {
    const Frame *f = top_frame(d->g);
    const int total = tokens_on_sheet(d->g, d->seat);
    const int wanted = question_kind(d->g) == QUESTION_FLEET_TOKENS
                           ? fleet_tokens_wanted(d, total)
                           : strategy_tokens_wanted(total - f->n);
    TALLY(tally, TOKEN_SHORTFALL, -abs(move_subject(move) - wanted));
}

void judge_pool(Decision *d, Move move, Tally *tally) {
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
}
