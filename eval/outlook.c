// Which objectives count this round, and what is kept back to pay for them.
#include "eval/goals.h"

#include "engine/rules/rules.h"
#include "eval/rivals.h"
#include "eval/weights.h"

static void price_last_step(const Game *g, Seat seat, Goal *goal) {
    const Objective *objective = goal->objective;
    const bool is_pieces = objective->measure == MEASURE_PIECES;
    if (objective->measure == MEASURE_TECHNOLOGY) {
        goal->needs_follow = hopes_to_follow(g, seat, TECHNOLOGY_CARD);
        goal->price = goal->needs_follow ? RESEARCH_PRICE : 0;
    } else if (objective->measure == MEASURE_STRUCTURES ||
               (is_pieces && (objective->units & STRUCTURE_TYPES))) {
        goal->needs_follow = hopes_to_follow(g, seat, CONSTRUCTION);
    } else if (is_pieces) {
        goal->price = unit_of(g, seat, first_of(objective->units))->cost;
    }
}

static void add_goal(const Game *g, Seat seat, CardId card, bool is_secret, Outlook *outlook) {
    const Objective *objective = &cards[card]->objective;
    if (objective->measure == MEASURE_EVENT) {
        if (is_secret && objective->places && outlook->deed_count < MAX_COMBAT_SECRETS)
            outlook->deeds[outlook->deed_count++] =
                (CombatSecret){objective->places(g, seat), card};
    } else if (outlook->count < MAX_GOALS) {
        Goal *goal = &outlook->goals[outlook->count++];
        *goal = goal_of(g, seat, card);
        goal->is_secret = is_secret;
        if (goal->gap == 1)
            price_last_step(g, seat, goal);
        outlook->has_purchases |= goal->price || goal->needs_follow;
        outlook->measures |= 1U << objective->measure;
        outlook->wanted_types |= objective->units;
    }
}

// A round has room for one secret objective and one public, or two with Imperial.
typedef struct {
    int best[3]; // the points of the public ones that are met, best first
    int secrets;
} Harvest;

static int yield_of(Harvest harvest, int publics) {
    return (harvest.secrets > 0) + (publics > 0 ? harvest.best[0] : 0) +
           (publics > 1 ? harvest.best[1] : 0);
}

static Harvest with_goal(Harvest harvest, const Goal *goal) {
    int points = objective_points(goal->card);
    harvest.secrets += goal->is_secret;
    for (int i = 0; i < COUNT_OF(harvest.best) && !goal->is_secret; i++) {
        const int displaced = least(points, harvest.best[i]);
        harvest.best[i] = most(points, harvest.best[i]);
        points = displaced;
    }
    return harvest;
}

static Harvest without_goal(Harvest harvest, const Goal *goal) {
    harvest.secrets -= goal->is_secret;
    for (int i = 0; i + 1 < COUNT_OF(harvest.best) && !goal->is_secret; i++)
        if (harvest.best[i] <= objective_points(goal->card))
            harvest.best[i] = harvest.best[i + 1];
    return harvest;
}

static void count_on_goals(const Game *g, Seat seat, bool has_home, Outlook *outlook) {
    const bool imperial = has_to_play(g, seat, IMPERIAL);
    const int publics = has_home * (1 + imperial);
    Harvest harvest = {0};
    EACH_GOAL (goal, outlook)
        if (goal->gap <= 0)
            harvest = with_goal(harvest, goal);
    const int yield = yield_of(harvest, publics);
    const int points_short = outlook->points_short =
        g->points_to_win - g->players[seat].points - yield - (imperial && holds_mecatol(g, seat));
    outlook->danger = danger_when_short_by(points_short);
    for (Goal *goal = outlook->goals; goal < outlook->goals + outlook->count; goal++) {
        const bool is_met = goal->gap <= 0;
        goal->points_now = is_met ? yield - yield_of(without_goal(harvest, goal), publics)
                                  : yield_of(with_goal(harvest, goal), publics) - yield;
        const int short_without = points_short + is_met * goal->points_now;
        goal->wins = short_without > 0 && short_without <= goal->points_now;
        if (!is_met && goal->points_now && (goal->counts_planets || goal->counted_types) &&
            goal->gap <= 3 && (!outlook->actions_wanted || goal->gap < outlook->actions_wanted))
            outlook->actions_wanted = goal->gap;
    }
}

int keep_planets(Set *free, int amount, const uint8_t *use, const uint8_t *other) {
    while (amount > 0) {
        int best = NOWHERE;
        int best_fit = INT16_MIN;
        EACH (planet, *free) {
            const int fit = 2 * least(use[planet], amount) - use[planet] - other[planet];
            if (use[planet] && fit > best_fit) {
                best = planet;
                best_fit = fit;
            }
        }
        if (best == NOWHERE)
            return amount;
        *free &= ~only(best);
        amount -= use[best];
    }
    return 0;
}

static bool is_next_to_custodians(const Game *g, Seat seat) {
    const Player *player = &g->players[seat];
    return !g->board.custodians_removed && mecatol_system(g) && player->pools[TACTIC_POOL] &&
           !has(g->passed, seat) && !(player->command_tokens & mecatol_system(g)) &&
           (adjacent_to(g, seat, first_of(mecatol_system(g))) & g->forces[seat].with_ships &
            ~player->command_tokens) &&
           spendable_influence(g, seat) >= custodians_cost(g, seat);
}

// Only one public objective is scored a round, so nothing is kept when a free one pays as much.
static void choose_what_to_keep(const Game *g, Seat seat, int publics, Outlook *outlook) {
    for (int i = 0; i < publics; i++) {
        const Goal *goal = &outlook->goals[i];
        if (goal->gap <= 0 && !is_spending(goal))
            outlook->public_points = most(outlook->public_points, objective_points(goal->card));
    }
    for (int i = 0; i < publics; i++) {
        const Goal *goal = &outlook->goals[i];
        if (goal->gap <= 0 && objective_points(goal->card) > outlook->public_points) {
            outlook->kept_for =
                objective_points(goal->card) - (outlook->kept_for > 0 ? 0 : outlook->public_points);
            outlook->public_points = objective_points(goal->card);
            outlook->kept = goal->objective->cost;
        }
    }
    if (g->round <= 1 && outlook->kept.command_tokens) // the first tokens are needed to expand
        outlook->kept_for *= 0.2;
    if (outlook->kept_for == 0 && is_next_to_custodians(g, seat)) {
        outlook->kept.influence = (uint8_t)custodians_cost(g, seat);
        outlook->kept_for = 1;
    }
}

static void count_funds(const Game *g, Seat seat, Outlook *outlook) {
    const Board *board = &g->board;
    const int goods = g->players[seat].trade_goods;
    Set free = ready_planets(g, seat);
    outlook->funds =
        (Funds){resources_of(g, free), influence_of(g, free), goods,
                g->players[seat].pools[TACTIC_POOL] + g->players[seat].pools[STRATEGY_POOL]};
    int kept_goods = outlook->kept.trade_goods;
    kept_goods += keep_planets(&free, outlook->kept.influence, board->influence, board->resources);
    kept_goods += keep_planets(&free, outlook->kept.resources, board->resources, board->influence);
    for (int i = 0; i < outlook->count; i++) {
        const Goal *goal = &outlook->goals[i];
        if (!is_spending(goal))
            continue;
        const Cost cost = goal->objective->cost;
        const double worth = objective_points(goal->card) * nearness(goal->gap - 1);
        if (cost.trade_goods ||
            (goal->gap > 1 && goal->gap <= 3 && cost.resources + cost.influence))
            kept_goods = most(kept_goods, cost.trade_goods ? cost.trade_goods : goods);
        if (goal->gap > 0 && cost.command_tokens)
            outlook->token_points += worth / cost.command_tokens;
        else if (goal->gap > 0 && !cost.action_cards)
            outlook->goods_points += cost.trade_goods ? greater(worth, 0.6) / 4 : worth / 10;
    }
    outlook->kept_planets = ready_planets(g, seat) & ~free;
    outlook->kept_goods = least(goods, kept_goods);
    outlook->free_resources = resources_of(g, free) + goods - outlook->kept_goods;
    outlook->free_influence = influence_of(g, free) + goods - outlook->kept_goods;
}

KEPT_APART FLATTENED void look_out(const Game *g, Seat seat, Outlook *outlook) {
    const Player *player = &g->players[seat];
    const bool has_home = may_score_public_objectives(g, seat);
    outlook->count = outlook->deed_count = outlook->public_points = 0;
    outlook->measures = outlook->wanted_types = 0;
    outlook->has_home = has_home;
    outlook->has_purchases = false;
    outlook->posts_sentinels = outlook->ferries = outlook->is_wary = false;
    outlook->outside_fleet = 0;
    outlook->actions_wanted = 0;
    outlook->actions_left = has(g->passed, seat) ? 0 : player->pools[TACTIC_POOL];
    outlook->kept = (Cost){0};
    outlook->kept_for = outlook->goods_points = outlook->token_points = 0;
    outlook->future = future_of(g);
    for (int i = 0; i < g->objective_count; i++)
        if (g->objectives[i].is_public && !has(g->objectives[i].scored_by, seat))
            add_goal(g, seat, g->objectives[i].card, false, outlook);
    const int publics = has_home ? outlook->count : 0;
    const CardSet secrets = hand_of(g, seat, KIND_SECRET);
    EACH_CARD (card, &secrets)
        add_goal(g, seat, card, true, outlook);
    count_on_goals(g, seat, has_home, outlook);
    choose_what_to_keep(g, seat, publics, outlook);
    count_funds(g, seat, outlook);
    outlook->building_funds = outlook->free_resources;
    outlook->lacks_transport =
        outlook->future > 0.7 &&
        size_of(pieces_on_board(g, seat, CARRIER) | pieces_on_board(g, seat, WAR_SUN)) < 2;
    if (outlook->free_resources >=
            RESEARCH_PRICE + (outlook->lacks_transport ? TRANSPORT_PRICE : 0) &&
        hopes_to_follow(g, seat, TECHNOLOGY_CARD) &&
        (outlook->future > 0.6 || points_for_measure(outlook, MEASURE_TECHNOLOGY) > 0.2))
        outlook->building_funds -= RESEARCH_PRICE;

    // With a public objective in hand for this round, the others can wait.
    int near = 0;
    for (int i = 0; i < publics; i++) {
        near += outlook->goals[i].gap <= 1;
        if (objective_points(outlook->goals[i].card) <= outlook->public_points)
            outlook->goals[i].step *= 0.6;
    }
    outlook->backlog = most(0, least(2, near - 1));
}
