#include "eval/rivals.h"

#include "engine/rules/rules.h"
#include "eval/goals.h"

enum { MOST_POINTS_IN_A_ROUND = 5 };

double danger_when_short_by(int points) {
    static const double dangers[] = {1, 0.4, 0.12};
    return points < COUNT_OF(dangers) ? dangers[most(0, points)] : 0;
}

// Of two objectives worth the same, they would lose nothing with one.
Rival size_up(const Game *g, Seat rival) {
    const int to_go = g->points_to_win - g->players[rival].points;
    Rival sized = {0};
    if (to_go > MOST_POINTS_IN_A_ROUND)
        return sized;
    CardId best = NO_CARD;
    int first = 0, second = 0;
    const int count = may_score_public_objectives(g, rival) ? g->objective_count : 0;
    for (const Scoreboard *open = g->objectives; open < g->objectives + count; open++)
        if (open->is_public && !has(open->scored_by, rival) && fulfils(g, rival, open->card)) {
            best = objective_points(open->card) > first ? open->card : best;
            keep_best_two(objective_points(open->card), &first, &second);
        }
    const bool imperial = has_to_play(g, rival, IMPERIAL);
    sized.danger =
        danger_when_short_by(to_go - first - imperial * (second + holds_mecatol(g, rival)));
    sized.needs_home = first > 0;
    if (first == 0 || (second == first && !imperial))
        return sized;
    const Goal goal = goal_of(g, rival, best);
    if (goal.gap == 0)
        *(goal.counts_planets ? &sized.planets : &sized.systems) =
            goal.counts_planets || goal.counted_types ? goal.held : 0;
    return sized;
}
