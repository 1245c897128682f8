// Rules 5 and 89.
#include "tests/engine/support/scenario.h"

SCENARIO(a_tactical_action_moves_fights_invades_and_produces) {
    given("tile 201 quann; red 301: carrier, dreadnought; red jord: 3 infantry;"
          "blue 201: destroyer; blue quann: infantry");
    play("activate 201; move carrier 301; load 2 infantry jord; done; move dreadnought 301; done");
    dice("1 1"); // the destroyer's barrage
    play("red: done");
    dice("5 1  1");
    play("red: planet quann");
    dice("4");
    play("land 2 infantry quann");
    dice("8 1  8");
    expect("red 201: carrier, dreadnought; red quann: infantry; blue 201: nothing;"
           "red controls quann; red exhausted quann; red pools 2 3 2; red token 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(a_system_with_ones_own_token_cannot_be_activated) {
    given("red token 201; blue token 202");
    expect_illegal("activate 201");
    expect_legal("activate 202");
}

SCENARIO(activation_needs_a_tactic_token) {
    given("red pools 0 3 2; red holds warfare");
    expect_illegal("activate 201");
}

SCENARIO(a_system_is_active_only_during_its_tactical_action) {
    given("red 301: cruiser");
    play("activate 201");
    assert_int_equal(game()->turn.system, area_named("201"));
    assert_int_equal(game()->turn.step, STEP_MOVEMENT);
    play("done");
    assert_int_equal(game()->turn.step, STEP_NONE);
    expect("red 301: cruiser; red token 201; red pools 2 3 2");
}

SCENARIO(ships_come_from_any_number_of_systems) {
    given("red 201: cruiser; red 102: destroyer");
    play("activate 101; move cruiser 201; move destroyer 102");
    expect("red 101: cruiser, destroyer");
}

SCENARIO(a_conquered_space_dock_produces_nothing) {
    given("tile 101 saudor; red 201: carrier, infantry; blue saudor: space_dock");
    play("activate 101; move carrier 201; load 1 infantry 201; land 1 infantry saudor");
    expect("blue saudor: nothing; red controls saudor");
    expect_turn("blue", QUESTION_ACTION);
}
