// Rule 20.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_20_3a_tokens_are_gained_only_while_the_reinforcements_last) {
    given("red holds leadership; red pools 5 5 3; red token 101, 102; red goods 9");
    play("play leadership; pool fleet");
    expect("red pools 5 6 3; red goods 9");
    expect_turn("green", QUESTION_FOLLOW);
}

SCENARIO(rule_20_3a_the_status_phase_gives_no_seventeenth_token) {
    given("phase status; red pools 5 5 5");
    play("number 5; number 5");
    expect("red pools 6 5 5");
}

SCENARIO(rule_20_3b_a_token_taken_from_the_fleet_pool_costs_a_ship) {
    given("red holds diplomacy; blue pools 14 2 0; blue 304: cruiser, destroyer");
    play("play diplomacy");
    expect_moves("pool tactic; pool fleet");
    play("pool fleet; pick destroyer 304");
    expect("blue token 301; blue pools 14 1 0; blue 304: cruiser");
}
