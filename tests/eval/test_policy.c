// The policy in positions where a player would know what to do.
#include "tests/engine/support/scenario.h"

#include "engine/rules/units.h"
#include "engine/text/notation.h"
#include "eval/policy.h"
#include "eval/weights_json.h"

#include <math.h>

static Weights weights;
static Policy policy;

static void forget_plans(void) {
    Error error;
    assert_true(weights_parse(&weights, baseline_weights_json, &error));
    policy_reset(&policy, &weights, 1);
}

static const char *next_move(void) {
    static char notation[NOTATION_SIZE];
    Text text = text_in(notation, sizeof notation);
    Moves legal;
    game_moves(game(), &legal);
    add_move_notation(&text, game(), policy_choose(&policy, game(), &legal));
    return notation;
}

static void expect_choice(const char *notation) {
    forget_plans();
    assert_string_equal(next_move(), notation);
}

// Plays on until the next action is to be chosen.
static void finish_action(void) {
    forget_plans();
    do
        play(next_move());
    while (!is_over(game()) && question_kind(game()) != QUESTION_ACTION);
}

SCENARIO(takes_the_custodians) {
    given("tile 201 meer; red controls meer, jord; red goods 2; red 101: carrier, 2 infantry");
    finish_action();
    expect("custodians removed; red points 1; red controls mecatol_rex");
}

SCENARIO(splits_its_infantry_between_two_planets) {
    given("tile 201 arnor; red 301: carrier; red jord: 2 infantry");
    finish_action();
    expect("red controls arnor, lor");
}

SCENARIO(prefers_the_planet_that_an_objective_needs) {
    given("tile 201 lodor; tile 302 wellon; red 301: carrier; red jord: infantry");
    expect_choice("activate 201");
    given("tile 201 lodor; tile 302 wellon; tile 209 thibah; tile 210 tarmann; "
          "red controls thibah, tarmann; objective found_research_outposts; "
          "red 301: carrier; red jord: infantry");
    expect_choice("activate 302");
}

SCENARIO(does_not_attack_a_far_stronger_fleet) {
    given("tile 201 lodor; red 301: carrier; red jord: 2 infantry; blue 201: 3 dreadnought");
    forget_plans();
    assert_string_not_equal(next_move(), "activate 201");
}

SCENARIO(runs_down_an_unguarded_dock_in_space) {
    given("players red saar green; red 301: cruiser; saar 201: space_dock");
    expect_choice("activate 201");
    given("players red saar green; red 301: cruiser; saar 302: space_dock");
    expect_choice("activate 302");
}

SCENARIO(finishes_a_move_that_somebody_else_began) {
    given("tile 201 arnor; red 301: carrier; red jord: 2 infantry");
    play("activate 201; move carrier 301");
    finish_action();
    expect("red controls arnor, lor");
}

SCENARIO(scores_the_objective_worth_most) {
    given("phase status; objective negotiate_trade_routes; objective centralize_galactic_trade; "
          "red goods 10");
    expect_choice("card centralize_galactic_trade");
}

SCENARIO(keeps_what_a_spend_objective_needs) {
    given("round 3; red jord: space_dock; red goods 4");
    play("activate 301");
    finish_action();
    assert_true(spendable_resources(game(), 0) < 8);

    given("round 3; red jord: space_dock; red goods 4; objective erect_a_monument");
    play("activate 301");
    finish_action();
    assert_int_equal(spendable_resources(game(), 0), 8);
}

SCENARIO(loses_a_fighter_before_its_carrier) {
    given("red 301: carrier, cruiser, fighter; blue 201: cruiser");
    dice("1 1 1 10");
    play("activate 201; move cruiser 301; move carrier 301; load 1 fighter 301; red: done");
    expect_turn("red", QUESTION_ASSIGN_HIT);
    expect_choice("pick fighter 201");
}

SCENARIO(retreats_to_where_its_ships_fit) {
    given("active blue; red 201: 2 cruiser; red 301: 3 dreadnought; red 302: destroyer; blue 101: "
          "3 dreadnought");
    dice("1 1 1 1 1");
    play(
        "activate 201; move dreadnought 101; move dreadnought 101; move dreadnought 101; red: yes");
    expect_choice("system 302");
}

SCENARIO(holds_a_card_until_it_helps) {
    given("tile 201 lodor; tile 101 arnor; red 301: carrier; red jord: 2 infantry; "
          "red holds flank_speed");
    play("activate 201");
    expect_choice("done");

    given("tile 201 lodor; tile 101 arnor; red 301: carrier; red jord: 2 infantry; "
          "red holds flank_speed");
    play("activate 101");
    expect_choice("use flank_speed");
}

SCENARIO(does_not_vote_a_rival_their_last_point) {
    given("phase agenda; custodians removed; deck mutiny; blue points 5");
    play("blue: for");
    expect_turn("green", QUESTION_VOTE);
    expect_choice("for");

    given("phase agenda; custodians removed; deck mutiny; blue points 9");
    play("blue: for");
    expect_choice("against");
}

SCENARIO(a_score_is_its_features_times_their_weights) {
    given("tile 201 arnor; red 301: carrier, cruiser; red jord: 2 infantry, space_dock; "
          "blue 302: destroyer; red holds leadership");
    forget_plans();
    Moves legal;
    Choice ranked[16];
    game_moves(game(), &legal);
    const int count = policy_rank(&policy, game(), &legal, ranked, COUNT_OF(ranked));
    assert_true(count >= 5);
    for (int i = 0; i < count; i++) {
        double amounts[WEIGHT_COUNT] = {0};
        double sum = 0;
        policy_features(&policy, game(), &legal, ranked[i], amounts);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            sum += amounts[weight] * weighting_for(&weights, game())->of[weight];
        assert_true(fabs(sum - ranked[i].score) < 1e-9);
    }
}

SCENARIO(picks_up_troops_on_the_way) {
    given("tile 201 meer; tile 101 arnor; red controls meer; red meer: 2 infantry; red holds "
          "gravity_drive; red 301: carrier");
    finish_action();
    expect("red controls arnor, lor");
}

SCENARIO(plans_with_a_movement_card_in_hand) {
    given("tile 101 bereg; red holds flank_speed; red 301: carrier, 2 infantry");
    finish_action();
    expect("red controls bereg, lirta_iv");
}

SCENARIO(a_hero_that_makes_production_free_buys_the_best_ships) {
    given("red holds harrugh_gefhara; red points 6; red jord: space_dock; red exhausted jord");
    play("activate 301");
    finish_action();
    assert_true(pieces_on_board(game(), 0, DREADNOUGHT) != 0);
}

SCENARIO(an_agent_is_not_spent_on_a_rival) {
    given("red holds berekar_berekon; active blue; blue moll_primus: space_dock");
    play("activate 304");
    assert_int_equal(deciding_seat(game()), 0);
    expect_choice("done");
}

SCENARIO(builds_a_second_carrier_before_a_warship) {
    given("red jord: space_dock, 2 infantry; red 201: carrier; red token 201");
    finish_action();
    assert_int_equal(size_of(pieces_on_board(game(), 0, CARRIER)), 2);
}
