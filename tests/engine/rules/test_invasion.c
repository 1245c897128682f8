// Rules 25, 27, 42, 49, 54 and 55.
#include "tests/engine/support/scenario.h"

SCENARIO(a_new_planet_comes_exhausted) {
    given("tile 101 abyz; red 101: carrier, 3 infantry");
    play("activate 101; land 1 infantry abyz; land 1 infantry fria; done");
    expect("red controls abyz, fria; red exhausted abyz, fria; red 101: carrier, infantry");
}

SCENARIO(landing_on_ones_own_planet_does_not_exhaust_it) {
    given("red 301: carrier, infantry");
    play("activate 301; land 1 infantry jord");
    expect("red jord: infantry; not red exhausted jord");
}

SCENARIO(ships_alone_take_no_planet) {
    given("tile 101 saudor; blue controls saudor; red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect("blue controls saudor");
}

SCENARIO(conquest_destroys_structures_and_exhausts_the_planet) {
    given("tile 101 saudor; blue saudor: pds, space_dock; red 101: carrier, infantry");
    play("activate 101; blue: done; land 1 infantry saudor; blue: done");
    expect("blue saudor: nothing; red controls saudor; red exhausted saudor");
}

SCENARIO(ground_combat_goes_on_without_retreats) {
    given("tile 101 saudor; blue saudor: 2 infantry; blue 102: carrier;"
          "red 101: carrier, 2 infantry");
    dice("8 7  7 7    1 1  8    8  1");
    play("activate 101; land 2 infantry saudor");
    expect("red saudor: infantry; blue saudor: nothing; red controls saudor");
}

SCENARIO(the_defender_keeps_the_planet_after_a_draw) {
    given("tile 101 saudor; blue saudor: infantry, space_dock; red 101: carrier, infantry");
    dice("8 8");
    play("activate 101; land 1 infantry saudor");
    expect("blue saudor: space_dock; blue controls saudor; not blue exhausted saudor");
}

SCENARIO(a_mech_fights_and_sustains_on_the_ground) {
    given("tile 101 saudor; blue saudor: infantry; red 101: carrier, mech");
    dice("6 8");
    play("activate 101; land 1 mech saudor; red: pick mech saudor");
    expect("red saudor: damaged mech; red controls saudor");
}

SCENARIO(fighters_do_not_land) {
    given("tile 101 saudor; red 101: carrier, fighter, infantry");
    play("activate 101");
    expect_moves("land 1 infantry saudor; done");
}

SCENARIO(control_waits_for_every_combat_in_the_invaders_order) {
    given("tile 101 abyz; blue abyz: infantry; green fria: infantry; red 101: carrier, 2 infantry");
    dice("8 1");
    play("activate 101; land 1 infantry abyz; land 1 infantry fria; red: planet fria");
    expect("green fria: nothing; green controls fria");
    dice("1 8");
    expect("red controls fria; blue controls abyz");
}

SCENARIO(the_custodians_cost_six_influence_and_give_a_point) {
    given("red 000: carrier, 2 infantry; red goods 4");
    play("activate 000; yes");
    expect_moves("land 1 infantry mecatol_rex; land 2 infantry mecatol_rex");
    play("land 1 infantry mecatol_rex; done");
    expect("custodians removed; red points 1; red goods 0; red exhausted jord;"
           "red controls mecatol_rex");
}

SCENARIO(nobody_lands_past_the_custodians) {
    given("red 000: carrier, infantry; red goods 4");
    play("activate 000; red: done");
    expect("red 000: carrier, infantry; not custodians removed");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(five_influence_is_too_little_for_the_custodians) {
    given("red 000: carrier, infantry; red goods 3");
    play("activate 000");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_custodians_stay_for_a_player_who_cannot_land) {
    given("red 000: carrier, fighter; red goods 6");
    play("activate 000");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_custodians_point_can_win_the_game) {
    given("red 000: carrier, infantry; red goods 4; red points 9");
    play("activate 000; yes");
    expect("winner red");
}

SCENARIO(later_landings_on_mecatol_are_free_and_give_no_point) {
    given("custodians removed; red 000: carrier, infantry");
    play("activate 000; land 1 infantry mecatol_rex");
    expect("red controls mecatol_rex; red points 0; not red exhausted jord");
}
