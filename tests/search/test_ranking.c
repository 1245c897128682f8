#include "tests/search/toy.h"

#include <math.h>

static int times_chosen(const ToyRules *rules, int move, int playouts, double caution) {
    int times = 0;
    for (int seed = 0; seed < 100; seed++) {
        SearchOptions options = toy_options(playouts, 1, seed);
        options.caution = caution;
        times += toy_search(rules, options).candidates[0].index == move;
    }
    return times;
}

static void pairing_finds_a_small_lead_under_great_shared_luck(void **state) {
    (void)state;
    ToyRules rules = toy_race(8, 0.4, 0.01);
    rules.worth[5] = 0.53;
    assert_int_equal(times_chosen(&rules, 5, 200, 1), 100);
}

static void noise_alone_seldom_overrules_the_policy(void **state) {
    (void)state;
    const ToyRules rules = toy_race(8, 0.1, 0.4);
    assert_in_range(times_chosen(&rules, 0, 64, 0), 0, 25);
    assert_in_range(times_chosen(&rules, 0, 64, 1), 50, 100);
    assert_in_range(times_chosen(&rules, 0, 64, 20), 90, 100);
}

static void clear_evidence_overrules_any_prior(void **state) {
    (void)state;
    ToyRules rules = toy_race(3, 0.1, 0.1);
    rules.priors = (const double[]){NAN, 50, 0};
    rules.worth[2] = 0.8;
    const SearchResult result = toy_search(&rules, toy_options(100, 1, 1));
    assert_int_equal(result.candidates[0].index, 2);
    assert_true(fabs(toy_move(&result, 1)->win - 0.5) < 0.05);
    assert_true(fabs(toy_move(&result, 1)->prior - 1) < 1e-4);
}

static void a_search_ends_early_only_when_there_is_little_left_to_gain(void **state) {
    (void)state;
    SearchOptions options = toy_options(400, 1, 1);
    options.least_gain = 0.002;
    ToyRules rules = toy_race(4, 0.1, 0.45);
    assert_int_equal(toy_search(&rules, options).playouts, 400);

    rules = toy_race(4, 0.1, 0.05);
    rules.worth[3] = 0.8;
    const SearchResult result = toy_search(&rules, options);
    assert_int_equal(result.candidates[0].index, 3);
    assert_in_range(result.playouts, 8, 60);
    const SearchResult threaded = toy_search_from(&rules, (Toy){0}, options, 3);
    assert_same_result(&result, &threaded);
}

static void dropped_candidates_are_measured_on_the_same_scale(void **state) {
    (void)state;
    ToyRules rules = toy_race(8, 0.3, 0);
    for (int move = 0; move < 8; move++)
        rules.worth[move] = 0.3 + 0.05 * move;
    const SearchResult result = toy_search(&rules, toy_options(200, 1, 1));
    assert_true(toy_move(&result, 1)->playouts * 3 < result.candidates[0].playouts);
    for (int place = 0; place < 8; place++) {
        assert_int_equal(result.candidates[place].index, 7 - place);
        assert_true(fabs(result.win[0] - result.candidates[place].win - 0.05 * place) < 0.01);
    }
}

static void intervals_hold_the_truth_and_figures_follow_the_ranking(void **state) {
    (void)state;
    ToyRules rules = toy_race(10, 0.2, 0.15);
    for (int move = 0; move < 10; move++)
        rules.worth[move] = 0.4 + 0.02 * (move * 3 % 10);
    int held = 0;
    for (int seed = 0; seed < 200; seed++) {
        const SearchResult result = toy_search(&rules, toy_options(400, 1, seed));
        assert_true(result.candidates[0].win == result.win[0]);
        for (int i = 0; i < result.count; i++) {
            const RankedCandidate *ranked = &result.candidates[i];
            const double truth = rules.worth[ranked->index];
            held += ranked->low <= truth && truth <= ranked->high;
            assert_true(ranked->low <= ranked->win && ranked->win <= ranked->high);
            assert_true(i == 0 || ranked->win <= ranked[-1].win);
        }
    }
    assert_in_range(held, 1840, 1970);
}

static void an_untried_candidate_claims_nothing(void **state) {
    (void)state;
    const ToyRules rules = toy_race(8, 0.1, 0.1);
    const SearchResult result = toy_search(&rules, toy_options(1, 1, 1));
    for (int place = 0; place < 8; place++)
        assert_int_equal(result.candidates[place].index, place);
    assert_true(result.candidates[7].low == 0 && result.candidates[7].high == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairing_finds_a_small_lead_under_great_shared_luck),
        cmocka_unit_test(noise_alone_seldom_overrules_the_policy),
        cmocka_unit_test(a_search_ends_early_only_when_there_is_little_left_to_gain),
        cmocka_unit_test(clear_evidence_overrules_any_prior),
        cmocka_unit_test(dropped_candidates_are_measured_on_the_same_scale),
        cmocka_unit_test(intervals_hold_the_truth_and_figures_follow_the_ranking),
        cmocka_unit_test(an_untried_candidate_claims_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
