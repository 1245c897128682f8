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
