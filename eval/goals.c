#include "eval/goals.h"

#include "engine/rules/rules.h"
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
        return g->board.coexistence ? planets_for_scoring(g, seat) : g->players[seat].planets;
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

// What a swap of secret objectives gives up, against the usual one that it brings.
static double loss_from_swaps(const Outlook *outlook, const Game *g, Seat seat) {
    double loss = 0;
    EACH_GOAL (goal, outlook)
        if (goal->is_secret && has_card(&g->deck, goal->card) && !holds(g, seat, goal->card))
            loss += nearness(goal->gap) - USUAL_SECRET_HOPE;
    return loss;
}

FLATTENED double goal_standing(const Outlook *outlook, const Game *g, Seat seat,
                               unsigned measures) {
    double points =
        outlook->kept_for > 0 && can_pay(g, seat, outlook->kept) ? outlook->kept_for : 0;
    points += outlook->goods_points * g->players[seat].trade_goods;
    if (in_edition(g, IN_THUNDERS_EDGE))
        points -= loss_from_swaps(outlook, g, seat);
    EACH_GOAL (goal, outlook)
        if (!is_spending(goal) && has(measures, (int)goal->objective->measure))
            points += objective_points(goal->card) * nearness(objective_gap(g, seat, goal->card));
    return points;
}
