// Red is the speaker. Blue has 1 vote and green has 4.
#include "tests/engine/support/scenario.h"

#include <stdio.h>

static void predict_rightly(const char *rider, const char *facts) {
    char text[128];
    (void)snprintf(text, sizeof text, "phase agenda; deck archived_secret, mutiny; red holds %s",
                   rider);
    given(text);
    given(facts);
    (void)snprintf(text, sizeof text, "red: use %s; player green", rider);
    play(text);
    play("blue: player blue; green: player green");
}

SCENARIO(imperial_rider_gives_a_point) {
    predict_rightly("imperial_rider", "");
    expect("red points 1; discarded imperial_rider");
}

SCENARIO(construction_rider_builds_on_a_planet_without_a_dock) {
    predict_rightly("construction_rider",
                    "tile 101 arnor; red controls arnor, lor; red jord: space_dock");
    expect_moves("place space_dock arnor; place space_dock lor");
    play("place space_dock lor");
    expect("red lor: space_dock");
}

SCENARIO(diplomacy_rider_may_close_mecatol_rex) {
    predict_rightly("diplomacy_rider", "red controls mecatol_rex");
    expect_moves("system 000; system 301");
    play("system 000");
    expect("blue token 000; green token 000; not red token 000");
}

SCENARIO(leadership_rider_gives_three_tokens) {
    predict_rightly("leadership_rider", "");
    play("red: pool tactic; pool tactic; pool fleet");
    expect("red pools 5 4 2");
}

SCENARIO(politics_rider_gives_three_cards_and_the_speaker_token) {
    given("phase agenda; blue holds politics_rider; deck archived_secret, mutiny;"
          "deck plague, spy, scuttle, uprising");
    play("blue: use politics_rider; player green; green: player green; red: done");
    expect("blue holds plague, spy, scuttle; blue hand 3; speaker blue");
}

SCENARIO(politics_rider_keeps_to_the_hand_limit) {
    predict_rightly("politics_rider", "red holds plague, spy, scuttle, uprising, war_effort;"
                                      "deck direct_hit, flank_speed, ghost_ship, summit");
    play("red: card spy");
    expect("red hand 7; discarded spy");
}

SCENARIO(technology_rider_needs_prerequisites_and_may_use_a_specialty) {
    predict_rightly("technology_rider", "tile 101 wellon; red controls wellon");
    expect_illegal("card gravity_drive");
    play("red: card graviton_laser_system");
    expect("red holds graviton_laser_system; red exhausted wellon");
}

SCENARIO(trade_rider_gives_five_trade_goods) {
    predict_rightly("trade_rider", "");
    expect("red goods 5");
}

SCENARIO(warfare_rider_adds_a_dreadnought_to_a_fleet) {
    predict_rightly("warfare_rider", "red 101: cruiser; red 102: destroyer");
    expect_moves("place dreadnought 101; place dreadnought 102");
    play("place dreadnought 102");
    expect("red 102: destroyer, dreadnought");
}

SCENARIO(warfare_rider_does_nothing_without_ships) {
    predict_rightly("warfare_rider", "");
    expect("red 301: nothing");
    expect_turn("red", QUESTION_VOTE);
}

SCENARIO(sanction_costs_the_winning_voters_a_fleet_token_and_any_ship_over_the_limit) {
    predict_rightly("sanction", "green 307: 3 cruiser");
    expect("green pools 3 2 2; green 307: 2 cruiser; blue pools 3 3 2; red pools 3 3 2");
}

SCENARIO(riders_may_back_different_outcomes_and_pay_after_the_agenda) {
    given("phase agenda; red holds trade_rider, imperial_rider; deck economic_equality, mutiny");
    play("red: use trade_rider; for; red: use imperial_rider; against; blue: for; green: done");
    expect("red goods 10; red points 0");
}

SCENARIO(a_sabotaged_rider_leaves_the_vote_and_pays_nothing) {
    given("phase agenda; red holds imperial_rider; blue holds sabotage;"
          "deck economic_equality, mutiny");
    play("red: use imperial_rider; for; blue: use sabotage; blue: for; green: done; red: for");
    expect("red points 0; discarded economic_equality");
}

SCENARIO(a_rider_cannot_be_sabotaged_when_it_pays) {
    given("phase agenda; red holds imperial_rider; blue holds sabotage;"
          "deck economic_equality, mutiny");
    play("red: use imperial_rider; for; blue: done; blue: for; green: done");
    expect("red points 1; blue holds sabotage");
}
