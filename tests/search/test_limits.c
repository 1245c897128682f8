#include "tests/search/toy.h"

#include <limits.h>
#include <math.h>

static void spends_exactly_the_playout_budget(void **state) {
    (void)state;
    static const int counts[] = {1, 2, 3, 7, SEARCH_MAX_CANDIDATES};
    static const int budgets[] = {1, 2, 5, 31, 64, 129, 2500};
    for (size_t c = 0; c < sizeof counts / sizeof *counts; c++) {
        for (size_t b = 0; b < sizeof budgets / sizeof *budgets; b++) {
            atomic_int played = 0;
            ToyRules rules = toy_race(counts[c], 0.2, 0.2);
            rules.playouts = &played;
            const SearchResult result =
                toy_search_from(&rules, (Toy){0}, toy_options(budgets[b], 1, 1), 3);
            int reported = 0;
            for (int i = 0; i < result.count; i++)
                reported += result.candidates[i].playouts;
            assert_int_equal(result.count, counts[c]);
            assert_int_equal(atomic_load(&played), budgets[b]);
            assert_int_equal(result.playouts, budgets[b]);
            assert_int_equal(reported, budgets[b]);
        }
    }
}

static void a_time_budget_ends_the_search(void **state) {
    (void)state;
    const ToyRules rules = toy_race(8, 0.2, 0.2);
    SearchOptions options = search_defaults();
    options.milliseconds = 5;
    assert_in_range(toy_search_from(&rules, (Toy){0}, options, 2).playouts, 1, INT_MAX - 1);
    options.milliseconds = INT_MAX;
    options.playouts = 50;
    assert_int_equal(toy_search(&rules, options).playouts, 50);
}

static void stops_when_asked(void **state) {
    (void)state;
    atomic_int played = 0;
    atomic_bool stop = false;
    ToyRules rules = toy_race(8, 0.1, 0.1);
    rules.worth[3] = 0.8;
    rules.playouts = &played;
    rules.stop = &stop;
    rules.stop_after = 101;
    SearchOptions options = toy_options(INT_MAX, 1, 1);
    options.stop = &stop;

    const SearchResult result = toy_search(&rules, options);
    assert_int_equal(result.playouts, 101);
    assert_int_equal(result.candidates[0].index, 3);
    assert_int_equal(toy_search_from(&rules, (Toy){0}, options, 4).playouts, 1);
}

static void depth_one_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    const ToyRules rules = toy_race(13, 0.2, 0.2);
    const SearchResult alone = toy_search(&rules, toy_options(20000, 1, 7));
    for (int threads = 1; threads <= 8; threads *= 2) {
        const SearchResult result =
            toy_search_from(&rules, (Toy){0}, toy_options(20000, 1, 7), threads);
        assert_int_equal(result.threads, threads);
        assert_same_result(&alone, &result);
    }
    assert_true(toy_search(&rules, toy_options(20000, 1, 8)).win[0] != alone.win[0]);
}

static uint64_t sees_all_luck(const Toy *toy) {
    return toy->luck;
}

// Every deal leads to a node of its own.
static ToyRules sprawling_game(int options) {
    ToyRules rules = toy_race(options, 0.1, 0.1);
    rules.turns = 2;
    rules.sight = sees_all_luck;
    rules.worth[1] = 0.7;
    return rules;
}

static void a_used_searcher_answers_like_a_new_one(void **state) {
    (void)state;
    const ToyRules rules = sprawling_game(4);
    const SearchGame game = toy_game(&rules);
    Searcher *searcher;
    assert_int_equal(searcher_create(&game, 1, 1 << 20, &searcher), SEARCH_OK);
    SearchResult results[3];
    for (int i = 0; i < 3; i++) {
        const SearchOptions options = toy_options(500, 2, i % 2);
        assert_int_equal(searcher_run(searcher, &(Toy){0}, &options, &results[i]), SEARCH_OK);
    }
    assert_true(results[0].nodes > 100 && !results[0].tree_full);
    assert_same_result(&results[0], &results[2]);
    searcher_destroy(searcher);
}

static void a_full_tree_stops_growing_and_the_search_goes_on(void **state) {
    (void)state;
    for (int options = 2; options <= SEARCH_MAX_CANDIDATES; options *= 4) {
        for (size_t bytes = 0; bytes < 6000; bytes = bytes * 4 + 60) {
            const ToyRules rules = sprawling_game(options);
            const SearchGame game = toy_game(&rules);
            const SearchOptions deep = toy_options(2000, 2, 1);
            Searcher *searcher;
            SearchResult result;
            assert_int_equal(searcher_create(&game, 2, bytes, &searcher), SEARCH_OK);
            assert_int_equal(searcher_run(searcher, &(Toy){0}, &deep, &result), SEARCH_OK);
            assert_true(result.tree_full);
            assert_true((size_t)(result.nodes * options) * 16 <= bytes);
            assert_int_equal(result.playouts, 2000);
            assert_int_equal(result.candidates[0].index, 1);
            searcher_destroy(searcher);
        }
    }
}

static void refuses_what_it_cannot_search(void **state) {
    (void)state;
    ToyRules rules = toy_race(2, 0, 0);
    SearchGame game = toy_game(&rules);
    Searcher *searcher;
    assert_int_equal(searcher_create(&game, 0, 0, &searcher), SEARCH_BAD_THREADS);
    assert_int_equal(searcher_create(&game, SEARCH_MAX_THREADS + 1, 0, &searcher),
                     SEARCH_BAD_THREADS);
    assert_int_equal(searcher_create(&game, 1, 0, &searcher), SEARCH_OK);

    const struct {
        SearchOptions options;
        SearchStatus status;
    } cases[] = {
        {toy_options(0, 1, 1), SEARCH_BAD_BUDGET},
        {toy_options(-1, 1, 1), SEARCH_BAD_BUDGET},
        {toy_options(9, 0, 1), SEARCH_BAD_DEPTH},
        {toy_options(9, SEARCH_MAX_DEPTH + 1, 1), SEARCH_BAD_DEPTH},
        {{.playouts = 9, .depth = 1, .caution = NAN, .exploration = 1}, SEARCH_BAD_TUNING},
    };
    SearchResult result;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(searcher_run(searcher, &(Toy){0}, &cases[i].options, &result),
                         cases[i].status);

    const SearchOptions options = toy_options(9, 1, 1);
    const Toy over = {.turn = 1};
    assert_int_equal(searcher_run(searcher, &over, &options, &result), SEARCH_NO_DECISION);
    rules.options = 0;
    assert_int_equal(searcher_run(searcher, &(Toy){0}, &options, &result), SEARCH_NO_DECISION);
    searcher_destroy(searcher);

    game.state_size = SIZE_MAX;
    assert_int_equal(searcher_create(&game, 2, 1000, &searcher), SEARCH_NO_MEMORY);
    assert_null(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spends_exactly_the_playout_budget),
        cmocka_unit_test(a_time_budget_ends_the_search),
        cmocka_unit_test(stops_when_asked),
        cmocka_unit_test(depth_one_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_used_searcher_answers_like_a_new_one),
        cmocka_unit_test(a_full_tree_stops_growing_and_the_search_goes_on),
        cmocka_unit_test(refuses_what_it_cannot_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
