#include "engine/rules/payment.h"

#include "engine/core/procedure.h"
#include "engine/rules/command_tokens.h"
#include "engine/rules/hands.h"
#include "engine/rules/planets.h"

int spendable_resources(const Game *g, Seat seat) {
    return resources_of(g, ready_planets(g, seat)) + g->players[seat].trade_goods;
}

int spendable_influence(const Game *g, Seat seat) {
    return influence_of(g, ready_planets(g, seat)) + g->players[seat].trade_goods;
}

bool covers(const Game *g, Set planets, int trade_goods, int resources, int influence) {
    if (influence <= 0)
        return resources <= trade_goods || resources_of(g, planets) + trade_goods >= resources;
    if (resources <= 0)
        return influence_of(g, planets) + trade_goods >= influence;

    // given_up[r]: the least influence to give up for at least r resources.
    enum { IMPOSSIBLE = 1000 };
    int given_up[UINT8_MAX + 1];
    given_up[0] = 0;
    for (int r = 1; r <= resources; r++)
        given_up[r] = IMPOSSIBLE;
    EACH (planet, planets)
        for (int r = resources; r > 0; r--)
            given_up[r] = least(given_up[r], given_up[most(0, r - g->board.resources[planet])] +
                                                 g->board.influence[planet]);
    const int all_influence = influence_of(g, planets);
    for (int r = 0; r <= resources; r++)
        if (resources - r + most(0, influence - (all_influence - given_up[r])) <= trade_goods)
            return true;
    return false;
}

static bool is_free(Cost cost) {
    return !(cost.resources | cost.influence | cost.trade_goods | cost.strategy_tokens |
             cost.command_tokens | cost.action_cards);
}

bool can_pay(const Game *g, Seat seat, Cost cost) {
    const Player *player = &g->players[seat];
    if (is_free(cost))
        return true;
    const int tokens = player->pools[TACTIC_POOL] + player->pools[STRATEGY_POOL] +
                       (player->pools[STRATEGY_POOL] == 0 && can_spend_strategy_token(g, seat));
    return player->trade_goods >= cost.trade_goods && tokens >= cost.command_tokens &&
           (!cost.strategy_tokens || can_spend_strategy_token(g, seat)) &&
           (!cost.action_cards || hand_size(g, seat, KIND_ACTION_CARD) >= cost.action_cards) &&
           covers(g, ready_planets(g, seat), player->trade_goods - cost.trade_goods, cost.resources,
                  cost.influence);
}

// The frame owes `i` resources and `n` influence. Trade goods come last, and pay all that is left.
static void ask_how_to_pay(Game *g, const Frame *f) {
    const Set ready = ready_planets(g, f->seat);
    const int goods = g->players[f->seat].trade_goods;
    const bool mixed = f->i > 0 && f->n > 0;
    EACH (planet, ready) {
        const int resources = g->board.resources[planet];
        const int influence = g->board.influence[planet];
        const Set rest = ready & ~only(planet);
        if (f->i > 0 && resources && (!mixed || covers(g, rest, goods, f->i - resources, f->n)))
            offer(g, move_of(VERB_RESOURCES, planet));
        if (f->n > 0 && influence && (!mixed || covers(g, rest, goods, f->i, f->n - influence)))
            offer(g, move_of(VERB_INFLUENCE, planet));
    }
    if (goods >= f->i + f->n)
        offer(g, move_of(VERB_GOODS, f->i + f->n));
    ask(g, f->seat, QUESTION_PAY, NEITHER, REQUIRED);
}

static void pay_with_planet(Game *g, int16_t *owed, const uint8_t *values, Planet planet) {
    exhaust_planets(g, only(planet));
    *owed = (int16_t)most(0, *owed - values[planet]);
}

// Nobody is asked about a planet that every way of paying needs.
static void pay_with_needed_planets(Game *g, Seat seat, int16_t *owed, const uint8_t *values) {
    int slack = g->players[seat].trade_goods - *owed;
    EACH (planet, ready_planets(g, seat))
        slack += values[planet];
    EACH (planet, ready_planets(g, seat))
        if (*owed > 0 && values[planet] > slack)
            pay_with_planet(g, owed, values, planet);
}

PROCEDURE(pay_with_planets) {
    BEGIN;
    while (f->i + f->n > 0) {
        if (f->n == 0)
            pay_with_needed_planets(g, f->seat, &f->i, g->board.resources);
        else if (f->i == 0)
            pay_with_needed_planets(g, f->seat, &f->n, g->board.influence);
        if (f->i + f->n == 0)
            return;
        ASK(ask_how_to_pay(g, f));
        if (chosen_verb(g) == VERB_RESOURCES) {
            pay_with_planet(g, &f->i, g->board.resources, chosen(g));
        } else if (chosen_verb(g) == VERB_INFLUENCE) {
            pay_with_planet(g, &f->n, g->board.influence, chosen(g));
        } else {
            assert(chosen_verb(g) == VERB_GOODS);
            g->players[f->seat].trade_goods -= chosen(g);
            return;
        }
    }
    END;
}

Cost still_owed(const Game *g) {
    return COST(.resources = (uint8_t)top_frame(g)->i, .influence = (uint8_t)top_frame(g)->n);
}

static void ask_for_token(Game *g, Seat seat) {
    if (g->players[seat].pools[TACTIC_POOL] > 0)
        offer(g, move_of(VERB_POOL, TACTIC_POOL));
    if (can_spend_strategy_token(g, seat))
        offer(g, move_of(VERB_POOL, STRATEGY_POOL));
    ask(g, seat, QUESTION_LOSE_TOKEN, HARMS, REQUIRED);
}

// The cost is packed into `set`.
PROCEDURE(pay) {
    Cost cost;
    memcpy(&cost, &f->set, sizeof cost);
    BEGIN;
    g->players[f->seat].trade_goods -= cost.trade_goods;
    AWAIT(CALL(g, pay_with_planets, .seat = f->seat, .i = cost.resources, .n = cost.influence));
    for (f->i = 0; f->i < cost.strategy_tokens; f->i++)
        AWAIT(spend_strategy_token(g, f->seat));
    for (f->i = 0; f->i < cost.command_tokens; f->i++) {
        ASK(ask_for_token(g, f->seat));
        if (chosen(g) == STRATEGY_POOL)
            AWAIT(spend_strategy_token(g, f->seat));
        else
            spend_token(g, f->seat, TACTIC_POOL);
    }
    for (f->i = 0; f->i < cost.action_cards; f->i++)
        AWAIT(discard_one(g, f->seat, KIND_ACTION_CARD));
    END;
}

void pay(Game *g, Seat seat, Cost cost) {
    uint64_t packed = 0;
    if (is_free(cost))
        return;
    memcpy(&packed, &cost, sizeof cost);
    CALL(g, pay, .seat = seat, .set = packed);
}
