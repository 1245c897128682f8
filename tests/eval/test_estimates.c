// Battle odds and the value.
#include "tests/engine/support/scenario.h"

#include "eval/odds.h"
#include "eval/value.h"
#include "eval/weights_json.h"

#include <math.h>

enum { MOST_INFANTRY = 8 };

// The exact chance that `own` infantry destroy `theirs` and survive, counting a draw as half.
static double exact_odds(int own, int theirs) {
    double odds[MOST_INFANTRY + 1][MOST_INFANTRY + 1];
    double hits[MOST_INFANTRY + 1][MOST_INFANTRY + 1] = {{1}}; // by dice, then by hits
    for (int dice = 1; dice <= MOST_INFANTRY; dice++)
        for (int k = 0; k <= dice; k++)
            hits[dice][k] = 0.7 * hits[dice - 1][k] + (k ? 0.3 * hits[dice - 1][k - 1] : 0);
    for (int a = 0; a <= own; a++)
        for (int b = 0; b <= theirs; b++) {
            odds[a][b] = b == 0 ? (a == 0 ? 0.5 : 1) : 0;
            if (a == 0 || b == 0)
                continue;
            double sum = 0;
            for (int made = 0; made <= a; made++)
                for (int taken = !made; taken <= b; taken++)
                    sum += hits[a][made] * hits[b][taken] *
                           odds[most(0, a - taken)][most(0, b - made)];
            odds[a][b] = sum / (1 - hits[a][0] * hits[b][0]);
        }
    return odds[own][theirs];
}

static Force force(CardId unit, int count) {
    Force made = {0};
    add_to_force(&made, &cards[unit]->unit, count, false);
    return made;
}

SCENARIO(infantry_odds_are_within_six_points_of_exact) {
    for (int own = 1; own <= MOST_INFANTRY; own++)
        for (int theirs = 1; theirs <= MOST_INFANTRY; theirs++) {
            const Force attackers = force(CARD_INFANTRY_1, own);
            const Force defenders = force(CARD_INFANTRY_1, theirs);
            assert_true(fabs(battle_odds(&attackers, &defenders).win - exact_odds(own, theirs)) <
                        0.06);
        }
}

SCENARIO(a_fighter_screen_helps_less_against_barrage) {
    Force screened = force(CARD_DREADNOUGHT_1, 1);
    const Force destroyers = force(CARD_DESTROYER_2, 3);
    Force without_barrage = destroyers;
    without_barrage.barrage = 0;
    const double alone = battle_odds(&screened, &without_barrage).win;
    add_to_force(&screened, &cards[CARD_FIGHTER_1]->unit, 3, false);
    assert_true(battle_odds(&screened, &without_barrage).win > alone + 0.2);
    assert_true(battle_odds(&screened, &destroyers).win < alone + 0.1);
}

static double red_chance(const char *facts) {
    Weights weights;
    Error error;
    double win[MAX_PLAYERS];
    given(facts);
    assert_true(weights_parse(&weights, baseline_weights_json, &error));
    win_chances(game(), &weights, win);
    assert_true(fabs(win[0] + win[1] + win[2] - 1) < 1e-9);
    return win[0];
}

SCENARIO(points_raise_the_chance_to_win) {
    const double behind = red_chance("red points 3; blue points 5");
    assert_true(red_chance("red points 6; blue points 5") > behind + 0.2);
}

SCENARIO(initiative_tells_between_two_who_can_finish) {
    const double first =
        red_chance("objective negotiate_trade_routes; red points 9; blue points 9; red goods 5; "
                   "blue goods 5; red holds leadership; blue holds imperial");
    const double last =
        red_chance("objective negotiate_trade_routes; red points 9; blue points 9; red goods 5; "
                   "blue goods 5; red holds imperial; blue holds leadership");
    assert_true(first > last + 0.1);
}
