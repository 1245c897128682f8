// Rule 2.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_2_4_a_player_draws_everything_and_then_keeps_seven) {
    given("red holds politics, sabotage, sabotage, sabotage, sabotage;"
          "red holds direct_hit, direct_hit, direct_hit;"
          "deck flank_speed, imperial_rider, skilled_retreat");
    play("play politics; player blue");
    expect_moves("card sabotage; card direct_hit; card flank_speed; card imperial_rider");
    play("card flank_speed; card sabotage");
    expect("red hand 7; discarded flank_speed, sabotage");
}

SCENARIO(rule_2_6b_a_second_copy_cannot_be_played_in_the_same_window) {
    given("red holds flank_speed, flank_speed");
    play("activate 101; use flank_speed");
    expect("red hand 1; active blue");
}

SCENARIO(rule_2_6b_a_second_copy_can_follow_a_cancelled_one) {
    given("red holds flank_speed, flank_speed; blue holds sabotage; red 301: carrier");
    play("activate 101; use flank_speed; blue: use sabotage; red: use flank_speed");
    expect_legal("move carrier 301");
}

SCENARIO(rule_2_7_a_played_card_is_discarded) {
    given("red holds flank_speed");
    play("activate 101; use flank_speed");
    expect("red hand 0; discarded flank_speed");
}

SCENARIO(rule_2_8_a_cancelled_card_is_discarded_without_effect) {
    given("red holds flank_speed; blue holds sabotage; red 301: carrier");
    play("activate 101; use flank_speed; blue: use sabotage");
    expect("discarded flank_speed, sabotage; red 301: carrier; active blue");
}

SCENARIO(the_discards_become_the_deck_as_soon_as_it_runs_out) {
    given("tile 101 hopes_end; red controls hopes_end; deck sabotage; discarded direct_hit");
    play("pass; use imperial_arms_vault card");
    expect("red holds sabotage; deck direct_hit; not discarded direct_hit");
}

SCENARIO(a_player_who_passed_may_still_play_a_card_that_is_no_action) {
    given("red holds flank_speed; blue holds sabotage; blue passed");
    play("activate 101; use flank_speed");
    expect_turn("blue", QUESTION_ABILITY);
}
