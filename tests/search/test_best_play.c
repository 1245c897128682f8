#include "tests/search/toy.h"

#include <math.h>

enum { SAFE, BOLD };

// Holds for every seed tried, on one thread and on several.
static void assert_best(const ToyRules *rules, int depth, int move, double win) {
    for (int seed = 0; seed < 9; seed++) {
        const SearchResult result =
            toy_search_from(rules, (Toy){0}, toy_options(3000, depth, seed), 1 + seed % 3);
        assert_int_equal(result.candidates[0].index, move);
        assert_true(fabs(result.win[0] - win) < 0.08);
    }
}

static int coin(const Toy *toy) {
    return toy_roll(toy, 0) < 0.5;
}

static uint64_t sees_move(const Toy *toy) {
    return (uint64_t)toy->moves[0];
}

static uint64_t sees_move_and_coin(const Toy *toy) {
    return 2 * sees_move(toy) + (uint64_t)coin(toy);
}

static uint64_t sees_move_and_card(const Toy *toy) {
    return 2 * sees_move(toy) + (uint64_t)toy->card;
}

static uint64_t sees_nothing(const Toy *toy) {
    (void)toy;
    return 0;
}

static void settle(const Toy *toy, double safe, bool bold_wins, double *win) {
    win[0] = toy->moves[0] == SAFE ? safe : bold_wins;
    win[1] = 1 - win[0];
}

static void call_the_coin(const ToyRules *rules, const Toy *toy, double *win) {
    (void)rules;
    settle(toy, 0.7, toy->moves[1] == coin(toy), win);
}

static void a_later_choice_may_depend_on_the_roll(void **state) {
    (void)state;
    const ToyRules rules = {
        .turns = 2, .options = 2, .sight = sees_move_and_coin, .payoff = call_the_coin};
    assert_best(&rules, 1, SAFE, 0.7);
    assert_best(&rules, 2, BOLD, 1);
}

static void name_their_card(const ToyRules *rules, const Toy *toy, double *win) {
    (void)rules;
    settle(toy, 0.7, toy->moves[1] == toy->card, win);
}

static const ToyRules guessing = {
    .turns = 2, .options = 2, .sight = sees_move, .payoff = name_their_card};

// A search that peeked, or that solved each redeal apart, would always name the card.
static void the_searcher_cannot_act_on_a_hidden_card(void **state) {
    (void)state;
    assert_best(&guessing, 2, SAFE, 0.7);
}

static void the_real_card_and_luck_change_nothing(void **state) {
    (void)state;
    for (int depth = 1; depth <= 2; depth++) {
        const SearchOptions options = toy_options(500, depth, 1);
        const SearchResult a = toy_search_from(&guessing, (Toy){.card = 0, .luck = 1}, options, 1);
        const SearchResult b = toy_search_from(&guessing, (Toy){.card = 1, .luck = 2}, options, 1);
        assert_same_result(&a, &b);
    }
}

static void they_name_their_card(const ToyRules *rules, const Toy *toy, double *win) {
    (void)rules;
    settle(toy, 0.3, toy->moves[1] != toy->card, win);
}

static void an_opponent_acts_on_its_own_card(void **state) {
    (void)state;
    const ToyRules rules = {.turns = 2,
                            .options = 2,
                            .second_seat = 1,
                            .sight = sees_move_and_card,
                            .payoff = they_name_their_card};
    assert_best(&rules, 1, BOLD, 0.5);
    assert_best(&rules, 2, SAFE, 0.3);
}

static void they_name_our_move(const ToyRules *rules, const Toy *toy, double *win) {
    (void)rules;
    win[1] = toy->moves[1] == toy->moves[0];
    win[0] = 1 - win[1];
}

static void an_opponent_cannot_act_on_a_secret_move(void **state) {
    (void)state;
    const ToyRules rules = {.turns = 2,
                            .options = 2,
                            .second_seat = 1,
                            .sight = sees_nothing,
                            .payoff = they_name_our_move};
    const SearchResult result = toy_search(&rules, toy_options(2000, 2, 1));
    assert_int_equal(result.nodes, 1);
    assert_true(result.win[0] > 0.4);
}

enum { TRUSTING, SHREWD, FEARFUL };

static void three_seats(const ToyRules *rules, const Toy *toy, double *win) {
    (void)rules;
    static const double shares[3][3][2] = {
        [TRUSTING] = {{0.8, 0.1}, {0.1, 0.8}, {0.3, 0.2}},
        [SHREWD] = {{0.3, 0.1}, {0.0, 0.0}, {0.6, 0.4}},
        [FEARFUL] = {{0.4, 0.3}, {0.4, 0.3}, {0.4, 0.3}},
    };
    win[0] = shares[toy->moves[0]][toy->moves[1]][0];
    win[1] = shares[toy->moves[0]][toy->moves[1]][1];
    win[2] = 1 - win[0] - win[1];
}

// Against the policy the trusting move is best, and against an opponent bent on harm the fearful.
static void each_of_three_seats_plays_for_itself(void **state) {
    (void)state;
    const ToyRules rules = {
        .turns = 2, .options = 3, .second_seat = 1, .sight = sees_move, .payoff = three_seats};
    assert_best(&rules, 1, TRUSTING, 0.8);
    assert_best(&rules, 2, SHREWD, 0.6);
    const SearchResult result = toy_search(&rules, toy_options(3000, SEARCH_MAX_DEPTH, 1));
    assert_true(fabs(result.win[1] - 0.4) < 0.05);
    assert_true(fabs(result.win[0] + result.win[1] + result.win[2] - 1) < 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_choice_may_depend_on_the_roll),
        cmocka_unit_test(the_searcher_cannot_act_on_a_hidden_card),
        cmocka_unit_test(the_real_card_and_luck_change_nothing),
        cmocka_unit_test(an_opponent_acts_on_its_own_card),
        cmocka_unit_test(an_opponent_cannot_act_on_a_secret_move),
        cmocka_unit_test(each_of_three_seats_plays_for_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
