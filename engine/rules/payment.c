#include "engine/rules/payment.h"

#include "engine/core/modifiers.h"
#include "engine/core/procedure.h"
#include "engine/rules/command_tokens.h"
#include "engine/rules/hands.h"
#include "engine/rules/planets.h"
#include "engine/rules/settle.h"

// What a player has to pay with, and what each thing is worth to them.
typedef struct {
    const uint8_t *resources, *influence; // by ready planet
    uint8_t changed[2][MAX_PLANETS];
    int goods_value;
} Purse;

static const uint8_t *planet_values(const Game *g, Seat seat, Hook hook, const uint8_t *printed,
                                    uint8_t changed[MAX_PLANETS]) {
    if (!listeners_of(g, hook, seat))
        return printed;
    EACH (planet, ready_planets(g, seat))
        changed[planet] =
            (uint8_t)MODIFIED(g, hook, seat, printed[planet], .area = surface_of(planet));
    return changed;
}

static void open_purse(Purse *purse, const Game *g, Seat seat) {
    purse->resources =
        planet_values(g, seat, PLANET_RESOURCES, g->board.resources, purse->changed[0]);
    purse->influence =
        planet_values(g, seat, PLANET_INFLUENCE, g->board.influence, purse->changed[1]);
    purse->goods_value = seat_value(g, GOODS_VALUE, seat, 1);
}

static int total_of(const uint8_t *values, Set planets) {
    int total = 0;
    EACH (planet, planets)
        total += values[planet];
    return total;
}

int spendable_goods(const Game *g, Seat seat) {
    const Player *player = &g->players[seat];
    return player->trade_goods +
           (seat_value(g, SPENDS_COMMODITIES, seat, 0) ? player->commodities : 0);
}

void spend_goods(Game *g, Seat seat, int count) {
    Player *player = &g->players[seat];
    const int commodities = least(count, spendable_goods(g, seat) - player->trade_goods);
    player->commodities -= (uint8_t)commodities;
    player->trade_goods -= (uint8_t)(count - commodities);
    if (count > 0 && listeners_of(g, AFTER_SPENDING_GOODS, seat))
        open_later(g, AFTER_SPENDING_GOODS, EVENT(.seat = seat));
}

int resources_from(const Game *g, Seat seat, Planet planet) {
    return MODIFIED(g, PLANET_RESOURCES, seat, g->board.resources[planet],
                    .area = surface_of(planet));
}

KEPT_APART static int spendable(const Game *g, Seat seat, Hook hook, const uint8_t *printed) {
    uint8_t changed[MAX_PLANETS];
    return total_of(planet_values(g, seat, hook, printed, changed), ready_planets(g, seat)) +
           seat_value(g, GOODS_VALUE, seat, 1) * spendable_goods(g, seat);
}

int spendable_resources(const Game *g, Seat seat) {
    return spendable(g, seat, PLANET_RESOURCES, g->board.resources);
}

int spendable_influence(const Game *g, Seat seat) {
    return spendable(g, seat, PLANET_INFLUENCE, g->board.influence);
}

static int goods_for(const Purse *purse, int resources, int influence) {
    const int value = purse->goods_value;
    return (most(0, resources) + value - 1) / value + (most(0, influence) + value - 1) / value;
}

static bool purse_covers(const Purse *purse, Set planets, int goods, int resources, int influence) {
    if (goods_for(purse, resources, influence) <= goods)
        return true;
    const int all_influence = total_of(purse->influence, planets);
    if (influence <= 0 || resources <= 0)
        return goods_for(purse, resources - total_of(purse->resources, planets),
                         influence - all_influence) <= goods;

    // given_up[r]: the least influence to give up for at least r resources.
    enum { IMPOSSIBLE = 10000 };
    int given_up[UINT8_MAX + 1];
    given_up[0] = 0;
    for (int r = 1; r <= resources; r++)
        given_up[r] = IMPOSSIBLE;
    EACH (planet, planets)
        for (int r = resources; r > 0; r--)
            given_up[r] = least(given_up[r], given_up[most(0, r - purse->resources[planet])] +
                                                 purse->influence[planet]);
    for (int r = 0; r <= resources; r++)
        if (goods_for(purse, resources - r, influence - (all_influence - given_up[r])) <= goods)
            return true;
    return false;
}

bool covers(const Game *g, Set planets, int trade_goods, int resources, int influence) {
    const Purse printed = {g->board.resources, g->board.influence, .goods_value = 1};
    return purse_covers(&printed, planets, trade_goods, resources, influence);
}

// Two payments in resources, between which no planet can be split.
static bool covers_separately(const Purse *purse, Set planets, int goods, int first, int second) {
    const int total = total_of(purse->resources, planets);
    uint64_t sums = 1;
    EACH (planet, planets)
        sums |= sums << least(purse->resources[planet], 63);
    EACH (sum, sums)
        if (goods_for(purse, first - sum, second - (total - sum)) <= goods)
            return true;
    return false;
}

bool can_pay_separately(const Game *g, Seat seat, int first, int second) {
    Purse purse;
    open_purse(&purse, g, seat);
    return covers_separately(&purse, ready_planets(g, seat), spendable_goods(g, seat), first,
                             second);
}

int single_influence_payments(const Game *g, Seat seat) {
    Purse purse;
    open_purse(&purse, g, seat);
    int payments = spendable_goods(g, seat);
    EACH (planet, ready_planets(g, seat))
        payments += purse.influence[planet] > 0;
    return payments;
}

static bool is_free(Cost cost) {
    return !(cost.resources | cost.influence | cost.trade_goods | cost.strategy_tokens |
             cost.command_tokens | cost.action_cards);
}

static bool can_spend(const Game *g, Seat seat, int goods, Cost cost) {
    Purse purse;
    open_purse(&purse, g, seat);
    return purse_covers(&purse, ready_planets(g, seat), goods, cost.resources, cost.influence);
}

KEPT_APART FLATTENED bool can_pay(const Game *g, Seat seat, Cost cost) {
    const Player *player = &g->players[seat];
    if (is_free(cost))
        return true;
    const int goods = spendable_goods(g, seat) - cost.trade_goods;
    return goods >= 0 &&
           (!cost.command_tokens ||
            player->pools[TACTIC_POOL] + spendable_strategy_tokens(g, seat) >=
                cost.command_tokens) &&
           (!cost.strategy_tokens || spendable_strategy_tokens(g, seat) >= cost.strategy_tokens) &&
           (!cost.action_cards || hand_size(g, seat, KIND_ACTION_CARD) >= cost.action_cards) &&
           (!(cost.resources | cost.influence) || can_spend(g, seat, goods, cost));
}

// The frame owes `i` resources and `n` influence, and must keep `a` resources for a later payment.
// Trade goods come last, and pay all that is left.
static void ask_how_to_pay(Game *g, const Frame *f, const Purse *purse) {
    const Set ready = ready_planets(g, f->seat);
    const int goods = spendable_goods(g, f->seat);
    const bool mixed = f->i > 0 && f->n > 0;
    EACH (planet, ready) {
        const int resources = purse->resources[planet];
        const int influence = purse->influence[planet];
        const Set rest = ready & ~only(planet);
        if (f->i > 0 && resources &&
            (!f->a || covers_separately(purse, rest, goods, f->i - resources, f->a)) &&
            (!mixed || purse_covers(purse, rest, goods, f->i - resources, f->n)))
            offer(g, move_of(VERB_RESOURCES, planet));
        if (f->n > 0 && influence &&
            (!mixed || purse_covers(purse, rest, goods, f->i, f->n - influence)))
            offer(g, move_of(VERB_INFLUENCE, planet));
    }
    const int goods_left = goods - goods_for(purse, f->i, f->n);
    if (goods_left >= 0 && purse_covers(purse, ready, goods_left, f->a, 0))
        offer(g, move_of(VERB_GOODS, goods_for(purse, f->i, f->n)));
    ask(g, f->seat, QUESTION_PAY, NEITHER, REQUIRED);
}

static void pay_with_planet(Game *g, int16_t *owed, const uint8_t *values, Planet planet) {
    exhaust_planets(g, only(planet));
    if (planet == g->board.relic_planet)
        count_usage(g, relic_spent_as_planet(g));
    *owed = (int16_t)most(0, *owed - values[planet]);
}

// Nobody is asked about a planet that every way of paying needs.
static void pay_with_needed_planets(Game *g, Frame *f, const Purse *purse) {
    int16_t *owed = f->i > 0 ? &f->i : &f->n;
    const uint8_t *values = f->i > 0 ? purse->resources : purse->influence;
    const Set ready = ready_planets(g, f->seat);
    const int slack =
        total_of(values, ready) + purse->goods_value * spendable_goods(g, f->seat) - *owed;
    EACH (planet, ready)
        if (*owed > 0 && values[planet] > slack)
            pay_with_planet(g, owed, values, planet);
}

PROCEDURE(pay_with_planets) {
    Purse purse;
    open_purse(&purse, g, f->seat);
    BEGIN;
    while (f->i + f->n > 0) {
        if (f->i == 0 || f->n == 0)
            pay_with_needed_planets(g, f, &purse);
        if (f->i + f->n == 0)
            return;
        ASK(ask_how_to_pay(g, f, &purse));
        if (chosen_verb(g) == VERB_RESOURCES) {
            pay_with_planet(g, &f->i, purse.resources, chosen(g));
        } else if (chosen_verb(g) == VERB_INFLUENCE) {
            pay_with_planet(g, &f->n, purse.influence, chosen(g));
        } else {
            assert(chosen_verb(g) == VERB_GOODS);
            spend_goods(g, f->seat, chosen(g));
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
    spend_goods(g, f->seat, cost.trade_goods);
    AWAIT(CALL(g, pay_with_planets, .seat = f->seat, .i = cost.resources, .n = cost.influence,
               .a = f->a));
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

void pay_keeping(Game *g, Seat seat, Cost cost, int resources) {
    uint64_t packed = 0;
    if (is_free(cost))
        return;
    memcpy(&packed, &cost, sizeof cost);
    CALL(g, pay, .seat = seat, .set = packed, .a = (int16_t)resources);
}

void pay(Game *g, Seat seat, Cost cost) {
    pay_keeping(g, seat, cost, 0);
}
