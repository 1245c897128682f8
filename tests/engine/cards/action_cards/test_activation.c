#include "tests/engine/support/scenario.h"

SCENARIO(flank_speed_moves_every_ship_one_further) {
    given("red holds flank_speed; red 301: 2 carrier");
    play("activate 101; use flank_speed; move carrier 301; move carrier 301");
    expect("red 101: 2 carrier");
}

SCENARIO(flank_speed_ends_with_the_action) {
    given("red holds flank_speed, fleet_logistics; red 301: carrier");
    play("activate 201; use flank_speed; done; activate 101");
    expect("red 301: carrier; active blue");
}

SCENARIO(flank_speed_does_not_move_fighters) {
    given("red holds flank_speed; red jord: space_dock; red 301: fighter, cruiser");
    play("activate 201; use flank_speed");
    expect_moves("move cruiser 301; done");
}

SCENARIO(in_the_silence_of_space_frees_only_the_chosen_fleet) {
    given("red holds in_the_silence_of_space; red 201: cruiser; red 203: cruiser;"
          "blue 101: carrier; blue 102: carrier");
    play("activate 000; use in_the_silence_of_space; system 201");
    expect_moves("move cruiser 201; done");
}

SCENARIO(a_target_is_announced_before_sabotage) {
    given("red holds in_the_silence_of_space; red 201: cruiser; red 203: cruiser;"
          "blue holds sabotage");
    play("activate 000; use in_the_silence_of_space; red: system 201");
    expect_turn("blue", QUESTION_ABILITY);
}

SCENARIO(lost_star_chart_joins_alpha_to_beta) {
    given("tile 201 alpha; tile 207 beta; red holds lost_star_chart; red 201: carrier");
    play("activate 207; use lost_star_chart; move carrier 201");
    expect("red 207: carrier");
    assert_false(has(adjacent_to(game(), seat_named("red"), area_named("207")), area_named("201")));
}

SCENARIO(lost_star_chart_beats_the_travel_ban) {
    given("tile 201 alpha; tile 207 alpha; law enforced_travel_ban; red holds lost_star_chart;"
          "red 201: carrier");
    play("activate 207; use lost_star_chart");
    expect_legal("move carrier 201");
}

SCENARIO(lost_star_chart_serves_other_players_cannons) {
    given("tile 101 beta; tile 207 lodor; red holds lost_star_chart; red 101: carrier;"
          "blue holds pds_ii; blue lodor: pds");
    play("activate 101; use lost_star_chart");
    expect_turn("blue", QUESTION_FIRE);
}

SCENARIO(lost_star_chart_opens_a_retreat_and_makes_neighbors) {
    given("tile 101 beta; tile 207 lodor; red holds lost_star_chart; red 201: cruiser;"
          "blue 101: cruiser; green controls lodor; blue 207: cruiser");
    play("activate 101; use lost_star_chart; move cruiser 201; blue: yes");
    assert_true(has(neighbors(game(), seat_named("red")), seat_named("green")));
    dice("1 1");
    expect("blue 207: 2 cruiser");
}

SCENARIO(nav_suite_enters_and_crosses_every_anomaly) {
    given("tile 201 asteroids; tile 101 supernova; red holds nav_suite; red 301: cruiser");
    play("activate 101; use nav_suite; move cruiser 301");
    expect("red 101: cruiser");
    given("tile 201 nebula; tile 101 nebula; red holds nav_suite; red 201: cruiser");
    play("activate 000; use nav_suite; move cruiser 201");
    expect("red 000: cruiser");
}

SCENARIO(nav_suite_takes_neither_the_risk_nor_the_speed_of_a_rift) {
    given("tile 201 rift; red holds nav_suite; red 201: carrier, cruiser");
    play("activate 000; use nav_suite");
    expect_moves("move cruiser 201; done");
    play("move cruiser 201");
    expect("red 000: cruiser");
}

SCENARIO(nav_suite_does_not_help_a_retreat) {
    given("tile 102 nebula; red holds nav_suite; red 201: cruiser; red 102: carrier;"
          "red token 102; blue 101: cruiser");
    play("activate 101; use nav_suite; move cruiser 201");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(solar_flare_silences_cannons_against_ships_but_not_against_landings) {
    given("tile 101 saudor; red holds solar_flare; red 101: carrier, infantry; blue saudor: pds");
    play("activate 101; use solar_flare; red: land 1 infantry saudor");
    expect_turn("blue", QUESTION_FIRE);
}

SCENARIO(solar_flare_silences_a_planet_that_fires_as_a_unit) {
    const char *const facts = "players red titans green; attached ul_the_progenitor elysium;"
                              "red holds solar_flare; red 303: cruiser";
    given(facts);
    play("activate 304; done; move cruiser 303");
    expect_turn("titans", QUESTION_FIRE);
    given(facts);
    play("activate 304; use solar_flare; move cruiser 303");
    expect_turn("titans", QUESTION_ACTION);
}

SCENARIO(solar_flare_leaves_the_players_own_cannons) {
    given("tile 101 saudor; red holds solar_flare; red saudor: pds; blue 101: cruiser");
    play("activate 101; use solar_flare");
    expect_turn("red", QUESTION_FIRE);
}

SCENARIO(solar_flare_bars_the_battlestation) {
    given("tile 102 saudor; red holds solar_flare; red 201: cruiser; blue saudor: space_dock;"
          "blue holds experimental_battlestation");
    play("activate 101; use solar_flare; move cruiser 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(harness_energy_replenishes_at_an_anomaly) {
    given("players sol blue green; tile 101 nebula; sol holds harness_energy");
    play("activate 101; use harness_energy");
    expect("sol commodities 4");
    given("red holds harness_energy");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(harness_energy_can_be_played_with_full_commodities) {
    given("players sol blue green; tile 101 rift; sol holds harness_energy; sol commodities 4");
    play("activate 101; use harness_energy");
    expect_log("public", "replenishes");
}

SCENARIO(rally_adds_two_fleet_tokens_against_ships) {
    given("red holds rally; blue 101: cruiser");
    play("activate 101; use rally");
    expect("red pools 2 5 2");
    given("red holds rally; red 101: cruiser");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(upgrade_turns_a_cruiser_into_a_dreadnought) {
    given("red holds upgrade; red 101: 2 cruiser");
    play("activate 101; use upgrade");
    expect("red 101: cruiser, dreadnought");
}

SCENARIO(upgrade_needs_a_cruiser_that_is_already_there) {
    given("red holds upgrade; red 101: carrier; red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(upgrade_can_take_a_dreadnought_off_the_board_and_repairs_it) {
    given("red holds upgrade; red 101: cruiser; red 207: 3 dreadnought; red token 207;"
          "red 208: dreadnought, damaged dreadnought");
    play("activate 101; use upgrade; pick damaged dreadnought 208");
    expect("red 101: dreadnought; red 208: dreadnought");
}

SCENARIO(counterstroke_returns_the_token_to_the_tactic_pool) {
    given("blue holds counterstroke; blue token 101, 102");
    play("activate 101; blue: use counterstroke");
    expect("blue pools 4 3 2; blue token 102; not blue token 101; red token 101");
}

SCENARIO(counterstroke_does_not_undo_ones_own_activation) {
    given("red holds counterstroke");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(forward_supply_base_pays_its_player_and_one_other) {
    given("blue holds forward_supply_base; blue 101: cruiser");
    play("activate 101; blue: use forward_supply_base");
    expect_moves("player red; player green");
    play("player green");
    expect("blue goods 3; green goods 1; red goods 0");
}

SCENARIO(decoy_operation_brings_two_ground_forces_as_they_are) {
    given("tile 101 abyz; blue holds decoy_operation; blue abyz: space_dock; blue controls fria;"
          "blue 207: carrier, 2 infantry, damaged mech");
    play("activate 101; blue: use decoy_operation; planet fria; pick damaged mech 207;"
         "pick infantry 207");
    expect("blue fria: infantry, damaged mech; blue 207: carrier, infantry; active blue");
}

SCENARIO(decoy_operation_can_bring_a_hel_titan) {
    given("players red titans green; tile 101 saudor; titans holds decoy_operation;"
          "titans saudor: space_dock; titans elysium: pds");
    play("activate 101; titans: use decoy_operation; pick pds elysium");
    expect("titans saudor: space_dock, pds; titans elysium: nothing");
}

SCENARIO(decoy_operation_needs_a_structure) {
    given("tile 101 abyz; blue holds decoy_operation; blue abyz: infantry");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_battlestation_joins_the_space_cannon_roll) {
    given("tile 101 saudor; blue holds experimental_battlestation, plasma_scoring;"
          "blue saudor: space_dock, pds; red 201: 3 cruiser");
    dice("5 4 4 5  5");
    play("activate 101; move cruiser 201; move cruiser 201; move cruiser 201;"
         "blue: use experimental_battlestation; blue: yes");
    expect("red 101: cruiser");
}

SCENARIO(the_battlestation_fires_next_door_at_ships_old_and_new) {
    given("tile 102 saudor; blue holds experimental_battlestation; blue saudor: space_dock;"
          "red 201: cruiser; red 101: destroyer");
    dice("5 4 4");
    play("activate 101; move cruiser 201; blue: use experimental_battlestation;"
         "blue: yes; red: pick destroyer 101");
    expect("red 101: cruiser; active blue");
}

SCENARIO(the_battlestation_next_door_shares_a_roll_with_other_cannons) {
    given("tile 102 saudor; blue holds experimental_battlestation, plasma_scoring, pds_ii;"
          "blue saudor: space_dock, pds; red 201: cruiser");
    dice("4 4 4 4 5");
    play("activate 101; move cruiser 201; blue: use experimental_battlestation; blue: yes");
    expect("red 101: nothing");
}

SCENARIO(the_battlestations_hits_can_be_dodged) {
    given("tile 102 saudor; blue holds experimental_battlestation; blue saudor: space_dock;"
          "red 201: cruiser; red holds maneuvering_jets");
    dice("5 4 4");
    play("activate 101; move cruiser 201; blue: use experimental_battlestation;"
         "blue: yes; red: use maneuvering_jets");
    expect("red 101: cruiser");
}

SCENARIO(the_battlestation_needs_a_ship_to_arrive) {
    given("tile 102 saudor; tile 201 rift; blue holds experimental_battlestation;"
          "blue saudor: space_dock; red 101: cruiser; red 201: cruiser");
    dice("3");
    play("activate 101; move cruiser 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_battlestation_does_not_reach_two_systems) {
    given("tile 104 saudor; blue holds experimental_battlestation; blue saudor: space_dock;"
          "red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect_turn("blue", QUESTION_ACTION);
}
