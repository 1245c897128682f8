#include "tests/engine/support/scenario.h"

SCENARIO(sabotage_comes_after_the_target_and_gives_the_action_back) {
    given("tile 101 arnor; red controls arnor; red holds mining_initiative; blue holds sabotage");
    play("use mining_initiative; red: planet jord");
    expect_log("blue", "Mining Initiative (Jord");
    play("blue: use sabotage");
    expect("red goods 0; discarded mining_initiative, sabotage");
    expect_turn("red", QUESTION_ACTION);
    expect_legal("pass");
}

SCENARIO(sabotage_comes_before_costs_research_and_dice) {
    given("red holds focused_research, plague; red goods 4; blue holds sabotage, sabotage;"
          "blue moll_primus: infantry");
    play("use focused_research; blue: use sabotage");
    play("red: use plague; planet moll_primus; blue: use sabotage");
    expect("red goods 4; blue moll_primus: infantry");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(sabotage_cannot_be_sabotaged) {
    given("red holds industrial_initiative, sabotage; blue holds sabotage; green holds sabotage");
    play("use industrial_initiative; blue: use sabotage");
    expect_turn("red", QUESTION_ACTION);
    expect("red hand 1; green hand 1");
}

SCENARIO(sabotage_does_not_answer_ones_own_card) {
    given("red holds industrial_initiative, sabotage");
    play("use industrial_initiative");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(coup_detat_ends_the_turn_and_leaves_the_card_ready) {
    given("red holds trade, fleet_logistics, master_plan; blue holds coup_detat");
    play("play trade; blue: use coup_detat");
    expect("red goods 0; not red exhausted trade; red holds master_plan");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(coup_detat_still_allows_end_of_turn_abilities) {
    given("red holds trade, bio_stims, sling_relay; red exhausted sling_relay;"
          "blue holds coup_detat");
    play("play trade; blue: use coup_detat");
    expect_legal("use bio_stims");
}

SCENARIO(master_plan_gives_a_second_action_which_cannot_be_a_pass) {
    given("red holds master_plan");
    play("activate 101; use master_plan");
    expect_illegal("pass");
    play("red: activate 102");
    expect("red token 101, 102; active blue");
}

SCENARIO(master_plan_needs_no_other_action_after_a_sabotage) {
    given("red holds master_plan, industrial_initiative; blue holds sabotage");
    play("activate 101; use master_plan; blue: done");
    play("red: use industrial_initiative; blue: use sabotage; red: done");
    expect("active blue");
}

SCENARIO(master_plan_adds_to_fleet_logistics) {
    given("red holds master_plan, fleet_logistics");
    play("activate 101; use master_plan; red: activate 102; red: activate 103");
    expect("active blue");
}

SCENARIO(reverse_engineer_takes_a_played_action_in_public) {
    given("red holds industrial_initiative; blue holds reverse_engineer");
    play("use industrial_initiative; blue: use reverse_engineer");
    expect("blue holds industrial_initiative; not discarded industrial_initiative");
    assert_true(has(seen_by(game(), card_named("industrial_initiative")), seat_named("green")));
}

SCENARIO(reverse_engineer_takes_a_cancelled_action) {
    given("red holds industrial_initiative; blue holds sabotage, reverse_engineer");
    play("use industrial_initiative; blue: use sabotage; blue: use reverse_engineer");
    expect("blue holds industrial_initiative");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(reverse_engineer_takes_a_card_discarded_to_the_hand_limit) {
    given("red holds politics, plague, spy, veto, summit, bribery, uprising;"
          "blue holds reverse_engineer; deck scuttle, war_effort, sanction");
    play("play politics; player blue");
    expect_turn("red", QUESTION_DISCARD);
    play("card plague; blue: use reverse_engineer");
    expect("red hand 7; blue holds plague");
}

SCENARIO(reverse_engineer_ignores_other_cards_and_ones_own) {
    given("red holds flank_speed; blue holds reverse_engineer, industrial_initiative");
    play("activate 101; use flank_speed; blue: use industrial_initiative");
    expect_turn("green", QUESTION_ACTION);
}

SCENARIO(every_target_and_price_is_in_the_log_before_sabotage) {
    given("red holds signal_jamming; red 101: cruiser; blue holds sabotage");
    play("use signal_jamming; system 000; player green");
    expect_log("blue", "Signal Jamming (green)");

    given("phase agenda; blue holds bribery; blue goods 5; green holds sabotage; deck mutiny");
    play("blue: for; done; done; blue: use bribery; number 4");
    expect_log("green", "Bribery (4)");
}

SCENARIO(a_card_taken_from_the_discards_is_seen_by_seated_players_only) {
    given("red holds the_codex; discarded sabotage");
    play("use the_codex; card sabotage");
    assert_int_equal(seen_by(game(), card_named("sabotage")), game()->in_game);
}
