#include "eval/goals.h"

#include "engine/rules/rules.h"
#include "eval/odds.h"
#include "eval/rivals.h"
#include "eval/weights.h"

enum { FAR_OFF = 4 };

double nearness(int gap) {
    static const double chances[] = {1, 0.55, 0.3, 0.15, 0.07, 0.03};
    return gap < COUNT_OF(chances) ? chances[most(0, gap)] : 0;
}

// What the step from this gap to the next smaller one is worth, as a share of the objective.
static double share_of_step(int gap) {
    static const double shares[] = {0, 0.9, 0.5, 0.3, 0.17, 0.1, 0.05};
    return gap > 0 && gap < COUNT_OF(shares) ? shares[gap] : 0;
}

bool hopes_to_follow(const Game *g, Seat seat, Strategy strategy) {
    const StrategyCard *card = &g->strategy_cards[strategy];
    return card->holder != NOBODY && card->holder != seat && !card->exhausted &&
           g->players[seat].pools[STRATEGY_POOL] > 0;
}

bool holds_mecatol(const Game *g, Seat seat) {
    return (g->players[seat].planets & mecatol_planet(g)) != 0;
}

bool may_still_build(const Game *g, Seat seat) {
    const Player *player = &g->players[seat];
    return hopes_to_follow(g, seat, WARFARE_CARD) ||
           (g->phase == PHASE_ACTION && !has(g->passed, seat) && player->pools[TACTIC_POOL] > 0 &&
            (systems_with(g, seat, pieces_of_type[SPACE_DOCK]) & ~player->command_tokens));
}

double home_peril(const Game *g, Seat seat) {
    const Set home = only(g->players[seat].home);
    const Set next = home | touching(g, home), near = touching(g, next);
    int invaders = 0, weakest = UINT8_MAX;
    EACH (rival, other_seats(g, seat))
        EACH (system, (near | next) & g->forces[rival].with_ships)
            invaders =
                most(invaders, (1 + has(next, system)) * troops_with_transport(g, rival, system));
    if (invaders == 0)
        return 0;
    EACH (planet, home_planets(g, seat))
        weakest =
            least(weakest, count_units(g, seat, ground_forces_at(g, seat, surface_of(planet))));
    return (double)invaders / (invaders + 2 + 3 * weakest);
}

double rivals_to_act(const Game *g, Seat seat) {
    int count = 0;
    EACH (rival, other_seats(g, seat) & (Seats)~g->passed)
        count += g->players[rival].pools[TACTIC_POOL] > 0;
    return (double)count / (g->player_count - 1);
}

double future_of(const Game *g) {
    int lead = 0;
    EACH_SEAT (seat, g)
        lead = most(lead, g->players[seat].points);
    return greater(0.15, lesser(1, (g->points_to_win - lead - 1) / 8.0));
}

double threat_of(const Game *g, Seat rival) {
    const double run = (double)g->players[rival].points / g->points_to_win;
    return 0.6 / g->player_count + run * run * run * run;
}

// By all the seat's planets, since they will be ready again next round.
static int spending_gap(const Game *g, Seat seat, Cost cost) {
    const Player *player = &g->players[seat];
    if (can_pay(g, seat, cost))
        return 0;
    const int goods = cost.trade_goods +
                      most(0, cost.resources - resources_of(g, player->planets)) +
                      most(0, cost.influence - influence_of(g, player->planets));
    const int tokens = player->pools[TACTIC_POOL] + player->pools[STRATEGY_POOL];
    return 1 + most(0, goods - player->trade_goods) / 2 +
           most(0, cost.command_tokens - tokens) / 2 +
           (cost.action_cards
                ? most(0, cost.action_cards - hand_size(g, seat, KIND_ACTION_CARD) - 1)
                : 0);
}

static int gap_from(const Objective *objective, int progress) {
    const int gap = objective->needed - progress;
    // Totals of resources or influence rise by about two a planet.
    return objective->measure == MEASURE_TERRITORY && objective->needed > 8 ? (gap + 1) / 2 : gap;
}

int objective_gap(const Game *g, Seat seat, CardId card) {
    const Objective *objective = &cards[card]->objective;
    if (objective->measure == MEASURE_EVENT)
        return FAR_OFF;
    if (objective->measure == MEASURE_SPENDING)
        return spending_gap(g, seat, objective->cost);
    return gap_from(objective, objective_progress(g, seat, card));
}

static Set places_taken(const Game *g, Seat seat, const Objective *objective) {
    switch (objective->measure) {
    case MEASURE_PLANETS:
    case MEASURE_TERRITORY:
        return g->players[seat].planets;
    case MEASURE_UNITS_IN:
        return objective->units ? systems_with(g, seat, pieces_of_types(objective->units))
                                : g->forces[seat].with_units;
    case MEASURE_STRUCTURES:
        return planets_with(g, seat, STRUCTURE_PIECES);
    default:
        return g->forces[seat].with_ships;
    }
}

static uint16_t counted_types(const Objective *objective) {
    if (objective->measure == MEASURE_UNITS_IN)
        return objective->units ? objective->units : ALL_TYPES;
    return objective->measure == MEASURE_SHIPS_IN || objective->measure == MEASURE_PRESENCE
               ? SHIP_TYPES
               : 0;
}

Goal goal_of(const Game *g, Seat seat, CardId card) {
    const Objective *objective = &cards[card]->objective;
    Goal goal = {.objective = objective,
                 .card = card,
                 .counted_types = counted_types(objective),
                 .counts_planets = objective->measure == MEASURE_PLANETS ||
                                   objective->measure == MEASURE_TERRITORY};
    if (objective->places) {
        const Set places = objective->places(g, seat);
        goal.held = places & places_taken(g, seat, objective);
        goal.missing = objective->measure == MEASURE_PRESENCE ? places : places & ~goal.held;
    }
    goal.gap = objective->places && !objective->count ? objective->needed - size_of(goal.held)
                                                      : objective_gap(g, seat, card);
    goal.step = objective_points(card) * share_of_step(goal.gap);
    goal.slip = objective_points(card) * share_of_step(goal.gap + 1);
    return goal;
}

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

static bool is_spending(const Goal *goal) {
    return goal->objective->measure == MEASURE_SPENDING;
}

// Sets aside the planets that are best for one use and worst for the other. Returns what is unmet.
static int keep_planets(Set *free, int amount, const uint8_t *use, const uint8_t *other) {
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

void look_out(const Game *g, Seat seat, Outlook *outlook) {
    const Player *player = &g->players[seat];
    const bool has_home = may_score_public_objectives(g, seat);
    outlook->count = outlook->deed_count = outlook->public_points = 0;
    outlook->measures = outlook->wanted_types = 0;
    outlook->has_purchases = false;
    outlook->posts_sentinels = false;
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
    for (int i = 0; i < publics; i++)
        if (objective_points(outlook->goals[i].card) <= outlook->public_points)
            outlook->goals[i].step *= 0.6;
}

bool is_advanced_by(const Goal *goal, Set planets, System system, unsigned types) {
    return goal->step > 0 &&
           (goal->counts_planets ? (goal->missing & planets) != 0
                                 : has(goal->missing, system) && (goal->counted_types & types));
}

double points_for_planet(const Outlook *outlook, Planet planet) {
    double points = 0;
    EACH_GOAL (goal, outlook)
        if (goal->counts_planets)
            points +=
                has(goal->missing, planet) ? goal->step : has(goal->held, planet) * goal->slip;
    return points;
}

double points_for_presence(const Outlook *outlook, System system, unsigned types) {
    double points = 0;
    EACH_GOAL (goal, outlook)
        if (has(goal->missing, system) && (goal->counted_types & types))
            points += goal->step;
    return points;
}

double points_for_leaving(const Outlook *outlook, System system, unsigned leaving,
                          unsigned staying) {
    double points = 0;
    EACH_GOAL (goal, outlook)
        if (has(goal->held, system) && (goal->counted_types & leaving) &&
            !(goal->counted_types & staying))
            points += greater(goal->slip, goal->step);
    return points;
}

double points_for_unit(const Outlook *outlook, UnitType type) {
    double points = 0;
    EACH_GOAL (goal, outlook) {
        const Measure measure = goal->objective->measure;
        if (has(goal->objective->units, type))
            points += measure == MEASURE_PIECES ? goal->step : 0.4 * goal->step;
    }
    return points;
}

double points_for_structure(const Outlook *outlook, UnitType type, Planet planet) {
    double points = points_for_unit(outlook, type);
    EACH_GOAL (goal, outlook)
        if (goal->objective->measure == MEASURE_STRUCTURES)
            points += goal->step * (goal->objective->places ? has(goal->missing, planet)
                                                            : 0.3 * (type == SPACE_DOCK));
    return points;
}

double points_for_fleet(const Outlook *outlook, int ships) {
    double points = 0;
    EACH_GOAL (goal, outlook) {
        const int gap = goal->objective->needed - ships;
        if (goal->objective->measure == MEASURE_FLEET && goal->gap > 0 && gap < goal->gap)
            points += objective_points(goal->card) * (nearness(3 * gap) - nearness(3 * goal->gap));
    }
    return points;
}

double points_for_measure(const Outlook *outlook, Measure measure) {
    double points = 0;
    EACH_GOAL (goal, outlook)
        if (goal->objective->measure == measure)
            points += goal->step;
    return points;
}

Set systems_for_goals(const Outlook *outlook, int gap) {
    Set systems = 0;
    EACH_GOAL (goal, outlook)
        if (goal->step > 0 && goal->gap <= gap && goal->counted_types)
            systems |= goal->missing;
    return systems;
}

int fleet_for_goals(const Outlook *outlook) {
    int ships = 0;
    EACH_GOAL (goal, outlook)
        if (goal->objective->measure == MEASURE_FLEET && goal->gap <= 2)
            ships = most(ships, goal->objective->needed);
    return ships;
}

double goal_standing(const Outlook *outlook, const Game *g, Seat seat) {
    double points =
        outlook->kept_for > 0 && can_pay(g, seat, outlook->kept) ? outlook->kept_for : 0;
    points += outlook->goods_points * g->players[seat].trade_goods;
    EACH_GOAL (goal, outlook)
        if (!is_spending(goal))
            points += objective_points(goal->card) * nearness(objective_gap(g, seat, goal->card));
    return points;
}
