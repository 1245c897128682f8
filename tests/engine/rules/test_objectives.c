// Rules 61 and 98.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_61_3_a_status_phase_secret_is_not_scored_in_the_action_phase) {
    given("red holds threaten_enemies; red 303: cruiser");
    play("pass");
    expect("red points 0; active blue");
}

SCENARIO(rule_61_5_scoring_is_optional) {
    given("phase status; red holds threaten_enemies; red 303: cruiser");
    play("done");
    expect("red points 0; red secrets 1");
}

SCENARIO(rule_61_6_one_public_and_one_secret_objective_in_either_order) {
    const char *facts = "phase status; objective explore_deep_space, populate_the_outer_rim;"
                        "red holds threaten_enemies, foster_cohesion; red 303: cruiser;"
                        "red 305: cruiser; red 306: cruiser";
    given(facts);
    play("card explore_deep_space");
    expect_moves("card threaten_enemies; card foster_cohesion; done");
    play("card foster_cohesion");
    expect_turn("red", QUESTION_FLEET_TOKENS);

    given(facts);
    play("card threaten_enemies");
    expect_moves("card explore_deep_space; card populate_the_outer_rim; done");
    play("card populate_the_outer_rim");
    expect("red points 2; red secrets 1");
    expect_turn("red", QUESTION_FLEET_TOKENS);
}

SCENARIO(rule_61_8_an_objective_is_scored_only_once) {
    given("phase status; red scored negotiate_trade_routes; red goods 5; blue goods 5");
    expect_turn("blue", QUESTION_SCORE);
}

SCENARIO(rule_61_16_public_objectives_need_every_home_planet_but_secrets_do_not) {
    given("players jolnar blue green; phase status; blue controls jol; jolnar goods 5;"
          "objective negotiate_trade_routes; jolnar holds stake_your_claim");
    expect_moves("card stake_your_claim; done");
}

SCENARIO(rule_61_19_another_players_scored_secret_is_not_on_offer) {
    given("phase status; blue scored threaten_enemies; red 303: cruiser");
    expect_turn("red", QUESTION_FLEET_TOKENS);
}

SCENARIO(rule_98_2a_the_long_game_goes_past_ten_points) {
    given("goal 14; red points 9; red holds imperial; red controls mecatol_rex");
    play("play imperial");
    expect_turn("blue", QUESTION_FOLLOW);

    given("goal 14; red points 13; red holds imperial; red controls mecatol_rex");
    play("play imperial");
    expect("winner red");
}

SCENARIO(rule_98_4a_points_stop_at_the_goal) {
    given("phase status; red points 9; red goods 10; objective centralize_galactic_trade");
    play("card centralize_galactic_trade");
    expect("red points 10; winner red");
}

SCENARIO(rule_98_4a_points_do_not_go_below_zero) {
    given("phase agenda; deck mutiny, economic_equality");
    play("blue: for; green: against; red: done");
    expect("blue points 0");
}

SCENARIO(rule_98_5_tied_players_all_have_the_most_or_fewest_points) {
    given("red points 3; green points 3");
    assert_int_equal(most_points(game()),
                     seat_bit(seat_named("red")) | seat_bit(seat_named("green")));
    assert_int_equal(fewest_points(game()), seat_bit(seat_named("blue")));
}

SCENARIO(rule_98_7_the_game_ends_at_once_so_initiative_decides_the_status_phase) {
    given("phase status; objective negotiate_trade_routes; red points 9; green points 9;"
          "red goods 5; green goods 5; green holds leadership; red holds diplomacy");
    play("green: card negotiate_trade_routes");
    expect("winner green; red points 9");
    assert_true(is_over(game()));
}

SCENARIO(rule_98_7_without_strategy_cards_the_nearest_to_the_speaker_wins) {
    given("phase agenda; speaker blue; red points 9; green points 9; deck mutiny");
    play("green: for; red: for; blue: done");
    expect("winner green");
}

SCENARIO(rule_98_8_initiative_breaks_a_tie_when_the_objectives_run_out) {
    given("phase status; revealed 10; red points 7; green points 7; blue points 6;"
          "blue holds leadership; green holds trade; red holds imperial");
    expect("winner green");
}
