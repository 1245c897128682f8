// Rules 3, 4, 20.4, 22 and 82.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_4_3_turns_go_round_in_initiative_order_without_those_who_passed) {
    given("red holds diplomacy; green holds trade; blue holds imperial; green exhausted trade");
    play("red: activate 101; green: pass; blue: activate 101; red: activate 102");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(rule_3_2_a_player_who_cannot_act_passes) {
    given("red pools 0 3 2");
    expect("red passed; active blue");
}

SCENARIO(rule_3_3b_a_player_who_passed_may_still_follow) {
    given("red holds trade; blue passed");
    play("play trade; done; blue: yes; green: done");
    expect("blue commodities 3; active green");
}

SCENARIO(rule_3_3c_the_last_player_takes_turn_after_turn) {
    given("blue passed; green passed");
    play("red: activate 101; red: activate 102");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(rule_3_4_nobody_passes_with_a_ready_strategy_card) {
    given("red holds trade, imperial; red exhausted trade");
    expect_legal("play imperial");
    expect_illegal("pass; play trade");

    given("red holds trade, imperial; red exhausted trade, imperial");
    expect_legal("pass");
}

SCENARIO(rule_3_5_the_status_phase_follows_the_last_pass) {
    play("pass; pass");
    expect("phase action");
    play("pass");
    expect("phase status");
}

SCENARIO(rule_20_4_a_tactical_action_moves_a_tactic_token_to_the_system) {
    play("activate 101");
    expect("red pools 2 3 2; red token 101");
}

SCENARIO(rule_22_2_a_component_action_is_the_turns_action) {
    given("players sol blue green");
    play("use orbital_drop; done");
    expect("active blue; not sol passed");
}

SCENARIO(rule_22_3_a_component_action_that_cannot_resolve_is_not_offered) {
    given("players sol blue green; blue controls jord; sol 101: carrier, infantry");
    expect_illegal("use orbital_drop");
}

SCENARIO(rule_82_1_the_others_follow_clockwise_whatever_their_initiative) {
    given("active blue; blue holds trade; red holds warfare; green holds imperial");
    play("play trade; done; green: done; red: done");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(rule_82_2_the_card_is_exhausted_once_everybody_could_follow) {
    given("red holds trade");
    play("play trade; done; blue: done");
    expect("not red exhausted trade");
    play("green: done");
    expect("red exhausted trade");
}

SCENARIO(rule_20_5_following_needs_a_token_in_the_strategy_pool) {
    given("red holds trade; blue pools 5 3 0");
    play("play trade; done");
    expect_turn("green", QUESTION_FOLLOW);
}

SCENARIO(rule_83_3_only_the_holder_plays_a_card) {
    given("blue holds trade");
    expect_illegal("play trade; play imperial");
}
