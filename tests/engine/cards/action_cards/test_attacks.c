#include "tests/engine/support/scenario.h"

SCENARIO(cripple_defenses_destroys_the_pds_of_any_rival_planet) {
    given("red holds cripple_defenses; blue moll_primus: 2 pds, space_dock");
    play("use cripple_defenses");
    expect_moves("planet moll_primus; planet darien");
    play("planet moll_primus");
    expect("blue moll_primus: space_dock");
}

SCENARIO(plague_kills_infantry_on_six_or_more) {
    given("red holds plague; blue moll_primus: 3 infantry, mech");
    dice("5 6 10");
    play("use plague");
    expect_moves("planet moll_primus; planet darien");
    play("planet moll_primus");
    expect("blue moll_primus: infantry, mech");
}

SCENARIO(unstable_planet_exhausts_and_kills_three_infantry) {
    given("tile 101 abyz; red holds unstable_planet; red controls fria; blue abyz: 4 infantry");
    play("use unstable_planet");
    expect("blue abyz: infantry; blue exhausted abyz; not red exhausted fria");
}

SCENARIO(unstable_planet_may_hit_an_exhausted_planet_with_fewer_infantry) {
    given("tile 101 abyz; red holds unstable_planet; blue abyz: 2 infantry, mech;"
          "blue exhausted abyz");
    play("use unstable_planet");
    expect("blue abyz: mech");
}

SCENARIO(uprising_loots_a_ready_planet_outside_the_home_systems) {
    given("tile 101 abyz; red holds uprising; red controls fria; blue controls abyz;"
          "blue exhausted abyz");
    expect_illegal("use uprising");

    given("tile 101 abyz; red holds uprising; blue controls abyz");
    play("use uprising");
    expect("red goods 3; blue exhausted abyz");
}

SCENARIO(tactical_bombardment_exhausts_rival_planets_despite_a_shield) {
    given("red holds tactical_bombardment; red 101: cruiser");
    expect_illegal("use tactical_bombardment");

    given("tile 101 abyz; red holds tactical_bombardment; red 101: dreadnought;"
          "red 102: dreadnought; red controls fria; blue abyz: pds");
    play("use tactical_bombardment");
    expect_moves("system 101; system 102");
    play("system 101");
    expect("blue exhausted abyz; not red exhausted fria");
}

SCENARIO(lucky_shot_destroys_a_rival_ship_over_an_own_planet_outright) {
    given("tile 101 quann; red controls quann; red holds lucky_shot; red 301: cruiser;"
          "blue 101: dreadnought, destroyer, carrier; blue 102: cruiser");
    play("use lucky_shot");
    expect_moves("pick blue dreadnought 101; pick blue destroyer 101");
    play("pick blue dreadnought 101");
    expect("blue 101: destroyer, carrier");

    given("red holds lucky_shot; red 301: cruiser");
    expect_illegal("use lucky_shot");
}

SCENARIO(reactor_meltdown_spares_own_docks_and_every_home_system) {
    given("tile 101 quann; red holds reactor_meltdown; red quann: space_dock;"
          "blue moll_primus: space_dock; blue darien: space_dock; green 102: cruiser");
    expect_illegal("use reactor_meltdown");

    given("tile 101 quann; red holds reactor_meltdown; blue quann: space_dock, pds;"
          "blue 101: 2 fighter");
    play("use reactor_meltdown");
    expect("blue quann: pds; blue 101: nothing");
}

SCENARIO(insubordination_needs_a_tactic_token_to_remove) {
    given("red holds insubordination; blue pools 0 3 2");
    play("use insubordination");
    expect("green pools 2 3 2; red pools 3 3 2");
}

SCENARIO(signal_jamming_places_a_rivals_token_near_a_fleet) {
    given("red holds signal_jamming; red 101: cruiser; red 301: cruiser; blue token 102;"
          "green token 102");
    play("use signal_jamming");
    expect_legal("system 101; system 302");
    expect_illegal("system 301; system 104; system 102");
    play("system 000");
    expect_moves("player blue; player green");
    play("player green");
    expect("green token 000; not blue token 000; green pools 3 3 2");
}

SCENARIO(signal_jamming_takes_from_the_sheet_when_the_reinforcements_are_empty) {
    given("red holds signal_jamming; red 101: cruiser; blue pools 8 4 4");
    play("use signal_jamming; system 101; player blue; blue: pool strategy");
    expect("blue token 101; blue pools 8 4 3");
}

SCENARIO(spy_steals_a_card_unseen_by_the_others) {
    given("red holds spy");
    expect_illegal("use spy");

    given("red holds spy; green holds plague");
    play("use spy");
    expect("red holds plague; green hand 0");
    expect_log_lacks("blue", "Plague");
}

SCENARIO(spy_steals_before_reverse_engineer_can_answer) {
    given("red holds spy; blue holds reverse_engineer");
    play("use spy");
    expect("red holds reverse_engineer; discarded spy");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(seize_artifact_takes_a_chosen_fragment_from_a_neighbor) {
    given("red holds seize_artifact; blue holds cultural_relic_fragment");
    expect_illegal("use seize_artifact");

    given("red holds seize_artifact; red 101: cruiser; blue 102: cruiser;"
          "blue holds cultural_relic_fragment, unknown_relic_fragment");
    play("use seize_artifact; red: card unknown_relic_fragment");
    expect("red holds unknown_relic_fragment; not blue holds unknown_relic_fragment;"
           "blue holds cultural_relic_fragment");
}
