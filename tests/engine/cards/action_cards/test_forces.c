#include "tests/engine/support/scenario.h"

SCENARIO(frontline_deployment_puts_three_infantry_on_one_planet) {
    given("tile 101 arnor; red controls arnor; red holds frontline_deployment");
    play("use frontline_deployment; place infantry arnor");
    expect("red arnor: 3 infantry; red jord: nothing; active blue");
}

SCENARIO(rise_of_a_messiah_reaches_every_planet_that_may_have_units) {
    given("tile 101 arnor; tile 102 quann; red controls arnor, quann; red jord: infantry;"
          "attached demilitarized_zone quann; red holds rise_of_a_messiah");
    play("use rise_of_a_messiah");
    expect("red jord: 2 infantry; red arnor: infantry; red lor: nothing; red quann: nothing");
}

SCENARIO(fighter_conscription_adds_one_fighter_a_system) {
    given("red holds fighter_conscription; red jord: space_dock; red 301: carrier;"
          "red 101: dreadnought; red 102: cruiser; tile 103 quann; red quann: space_dock;"
          "tile 104 lodor; red lodor: space_dock; blue 104: cruiser");
    play("use fighter_conscription");
    expect("red 301: carrier, fighter; red 101: dreadnought, fighter; red 102: cruiser;"
           "red 103: fighter; red 104: nothing");
}

SCENARIO(fighter_conscription_may_overfill_a_ship_and_then_a_unit_goes) {
    given("red holds fighter_conscription; red 101: dreadnought, infantry");
    play("use fighter_conscription; red: pick infantry 101");
    expect("red 101: dreadnought, fighter");
}

SCENARIO(ghost_ship_needs_a_wormhole_free_of_rival_ships) {
    given("red holds ghost_ship; tile 101 alpha; tile 102 beta; blue 102: cruiser");
    play("use ghost_ship");
    expect_moves("system 101; system nexus");
    play("system nexus");
    expect("red nexus: destroyer; nexus active");

    given("edition base; red holds ghost_ship");
    expect_illegal("use ghost_ship");
}

SCENARIO(ghost_ship_stays_out_of_home_systems) {
    given("red holds ghost_ship; tile 101 alpha; attached gamma_relay 304");
    play("use ghost_ship");
    expect_moves("system 101; system nexus");
}

SCENARIO(war_effort_adds_a_cruiser_to_a_fleet) {
    given("red holds war_effort");
    expect_illegal("use war_effort");

    given("red holds war_effort; red 101: destroyer");
    play("use war_effort");
    expect("red 101: destroyer, cruiser");
}

SCENARIO(war_effort_may_take_its_cruiser_off_the_board) {
    given("red holds war_effort; red pools 3 4 2; red 101: 4 cruiser; red 102: 4 cruiser;"
          "red 103: destroyer; red token 101");
    play("use war_effort; system 103");
    expect_moves("pick cruiser 102; done");
    play("pick cruiser 102");
    expect("red 102: 3 cruiser; red 103: destroyer, cruiser");
}

SCENARIO(refit_troops_turns_one_or_two_infantry_into_mechs) {
    given("red holds refit_troops");
    expect_illegal("use refit_troops");

    given("red holds refit_troops; red jord: 3 infantry");
    play("use refit_troops; pick infantry jord");
    expect("red jord: infantry, 2 mech");

    given("red holds refit_troops; red jord: infantry; red 101: dreadnought, infantry");
    play("use refit_troops; pick infantry 101");
    expect_moves("pick infantry jord; done");
    play("done");
    expect("red jord: infantry; red 101: dreadnought, mech");
}

SCENARIO(refit_troops_may_take_a_mech_off_the_board_and_it_comes_back_whole) {
    given("tile 101 quann; red holds refit_troops; red jord: infantry;"
          "red quann: 3 mech, damaged mech");
    play("use refit_troops; pick damaged mech quann");
    expect("red jord: mech; red quann: 3 mech");
}

SCENARIO(scuttle_sells_one_or_two_ships_and_strands_their_cargo) {
    given("red holds scuttle; red jord: space_dock; red 301: fighter");
    expect_illegal("use scuttle");

    given("red holds scuttle; red 101: carrier, fighter; red 102: 2 dreadnought");
    play("use scuttle; pick carrier 101; pick dreadnought 102");
    expect("red goods 7; red 101: nothing; red 102: dreadnought");

    given("red holds scuttle; red 101: 2 cruiser");
    play("use scuttle; done");
    expect("red goods 2; red 101: cruiser");
}

SCENARIO(unexpected_action_returns_a_token_to_the_reinforcements) {
    given("red holds unexpected_action");
    expect_illegal("use unexpected_action");

    given("red holds unexpected_action; red token 101, 102");
    play("use unexpected_action; system 102");
    expect("red token 101; not red token 102; red pools 3 3 2");
}
