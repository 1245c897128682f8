// Rules 15 and 65.
#include "tests/engine/support/scenario.h"

SCENARIO(bombardment_destroys_ground_forces_and_takes_no_planet) {
    given("tile 101 saudor; red 101: 3 dreadnought; blue saudor: infantry, space_dock");
    dice("5 5 4");
    play("activate 101; planet saudor");
    expect("blue saudor: space_dock; blue controls saudor");
}

SCENARIO(bombardment_is_optional) {
    given("tile 101 saudor; red 101: dreadnought; blue saudor: infantry");
    play("activate 101; red: done");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(every_unit_is_aimed_before_any_die_is_rolled) {
    given("tile 101 abyz; red 101: 2 dreadnought; blue abyz: infantry; blue fria: infantry");
    play("activate 101; planet abyz");
    expect_moves("planet abyz; planet fria");
    play("planet fria");
    dice("4 5");
    expect("blue abyz: infantry; blue fria: nothing");
}

SCENARIO(the_defender_sustains_and_chooses_the_losses) {
    given("tile 101 saudor; red 101: 2 dreadnought; blue saudor: infantry, mech");
    dice("5 5");
    play("activate 101; planet saudor; blue: pick mech saudor; blue: pick infantry saudor");
    expect("blue saudor: damaged mech");
}

SCENARIO(a_player_cannot_bombard_their_own_planet) {
    given("tile 101 abyz; red 101: dreadnought; red abyz: infantry; blue fria: infantry");
    play("activate 101");
    expect_moves("planet fria; done");
}

SCENARIO(combat_modifiers_leave_bombardment_alone) {
    given("players jolnar blue green; tile 101 saudor; jolnar 101: dreadnought;"
          "blue saudor: infantry");
    dice("5");
    play("activate 101; planet saudor");
    expect("blue saudor: nothing");
}

SCENARIO(a_planetary_shield_covers_only_its_planet) {
    given("tile 101 abyz; red 101: dreadnought; blue abyz: infantry, pds; blue fria: infantry");
    play("activate 101; blue: done");
    expect_moves("planet fria; done");
}

SCENARIO(a_war_sun_lifts_the_shield_for_every_ship) {
    given("tile 101 saudor; red holds war_sun; red 101: war_sun, dreadnought;"
          "red token 201; blue saudor: 5 infantry, pds");
    dice("3 3 2 5");
    play("activate 101; blue: done; planet saudor");
    expect("blue saudor: 2 infantry, pds");
}
