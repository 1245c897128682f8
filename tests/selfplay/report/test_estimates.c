#include "tests/engine/support/scenario.h"
#include "tests/selfplay/report/near.h"

#include "engine/factions/factions.h"
#include "selfplay/report/humans.h"
#include "selfplay/report/model.h"

SCENARIO(rank_correlation_is_spearmans_and_shares_tied_ranks) {
    // Squared differences in rank add up to 4, so 1 - 6 * 4 / (5 * 24).
    const double a[] = {1, 2, 3, 4, 50}, b[] = {20, 10, 40, 30, 41}, tied[] = {1, 1, 2, 2, 3};
    expect_near(rank_correlation(a, b, 5).value, 0.8, 1e-6);
    expect_near(rank_correlation(a, tied, 5).value, 9 / sqrt(90), 1e-6);
    assert_true(isnan(rank_correlation(a, b, 4).value) != 0);
}

SCENARIO(chances_agree_with_students_table) {
    expect_near(normal_estimate(9.925, 1, 3).p, 0.01, 1e-4);
    expect_near(normal_estimate(-5.841, 1, 4).p, 0.01, 1e-4);
    expect_near(normal_estimate(3.169, 1, 11).p, 0.01, 1e-4);
    expect_near(normal_estimate(2.576, 1, 100000).p, 0.01, 1e-4);
}

SCENARIO(a_long_table_or_few_setups_need_a_larger_margin) {
    assert_int_equal(verdict_on(normal_estimate(1.9, 1, 5000), 1), NOISE);
    assert_int_equal(verdict_on(normal_estimate(2.5, 1, 5000), 1), ABOVE);
    assert_int_equal(verdict_on(normal_estimate(2.5, 1, 5000), 25), PERHAPS_ABOVE);
    assert_int_equal(verdict_on(normal_estimate(-6, 1, 5000), 25), BELOW);
    assert_int_equal(verdict_on(normal_estimate(-6, 1, 4), 25), PERHAPS_BELOW);
}

SCENARIO(three_wins_in_three_games_get_no_verdict) {
    SetupSample wins = {0};
    for (uint64_t seed = 0; seed < 3; seed++)
        observe(&wins, seed, 1);
    assert_int_equal(verdict_on(rate_estimate(&wins, 1.0 / 6), 1), UNTOLD);
}

// The first of two wins three games in four. Each set-up is played `*context` times, alike.
static bool duel_at(const void *context, size_t index, Contest *contest) {
    const size_t setup = index / *(const size_t *)context;
    *contest = (Contest){setup, 2, setup % 4 == 0, {{0, 2, 2, 2}, {1, 2, 2, 2}}};
    return true;
}

SCENARIO(a_duel_gives_the_log_odds_and_repeats_do_not_narrow_its_interval) {
    enum { SETUPS = 2000 };
    for (size_t repeats = 1; repeats <= 4; repeats += 3) {
        Model model = model_fit(&(Contests){duel_at, &repeats, SETUPS * repeats, 3});
        const Estimate lead = model_lead(&model, 0, 0, 2, (double[]){1, 1});
        expect_near(lead.value, log(3), 1e-3);
        expect_near((lead.ci95.high - lead.value), (Z_95 / sqrt(SETUPS * 3 / 16.0)), 1e-3);
        expect_near(chance_from_lead(lead, 0.5).value, 0.75, 1e-3);
        model_free(&model);
    }
}

SCENARIO(the_human_tables_have_one_winner_in_six_seats) {
    double wins = 0, seats = 0;
    for (FactionId id = 1; id < FACTION_COUNT; id++) {
        const HumanForm form = human_form(HUMANS_POK, factions[id].id);
        wins += form.games ? form.win_rate * form.games : 0;
        seats += form.games;
    }
    expect_near(wins, 500, 1e-3);
    expect_near(seats, 3000, 1e-3);
}
