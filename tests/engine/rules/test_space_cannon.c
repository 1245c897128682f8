// Rules 63 and 77.
#include "tests/engine/support/scenario.h"

SCENARIO(space_cannon_fires_on_ships_that_arrive) {
    given("tile 101 saudor; blue saudor: 2 pds; red 201: 2 cruiser");
    dice("6 5");
    play("activate 101; move cruiser 201; move cruiser 201; blue: yes");
    expect("red 101: cruiser");
}

SCENARIO(space_cannon_is_optional) {
    given("tile 101 saudor; blue saudor: pds; red 201: cruiser");
    play("activate 101; move cruiser 201; blue: done");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(space_cannon_fires_although_nothing_moved) {
    given("tile 101 saudor; blue saudor: pds; red 101: cruiser");
    dice("6");
    play("activate 101; blue: yes");
    expect("red 101: nothing");
}

SCENARIO(the_active_player_fires_without_ships) {
    given("tile 101 saudor; red saudor: pds; blue 101: cruiser");
    dice("6");
    play("activate 101; red: yes");
    expect("blue 101: nothing");
}

SCENARIO(other_players_fire_only_at_the_active_player) {
    given("tile 101 saudor; blue saudor: pds; green 101: cruiser");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_active_player_fires_first_and_the_rest_clockwise) {
    given("tile 101 meer; tile 102 saudor; active blue; blue arinam: pds; red meer: pds;"
          "green holds pds_ii; green saudor: pds; blue 201: cruiser; red 101: cruiser");
    play("activate 101; move cruiser 201; blue: done; green: done");
    expect_turn("red", QUESTION_FIRE);
}

SCENARIO(a_plain_pds_does_not_reach_the_next_system) {
    given("tile 102 saudor; blue saudor: pds; red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(an_upgraded_pds_fires_through_a_wormhole) {
    given("tile 101 alpha; tile 207 lodor; blue holds pds_ii; blue lodor: pds; red 201: cruiser");
    dice("5");
    play("activate 101; move cruiser 201; blue: yes");
    expect("red 101: nothing");
}

SCENARIO(a_ship_can_sustain_a_space_cannon_hit) {
    given("tile 101 saudor; blue saudor: pds; red 201: dreadnought");
    dice("6");
    play("activate 101; move dreadnought 201; blue: yes; red: pick dreadnought 101");
    expect("red 101: damaged dreadnought");
}

SCENARIO(capacity_is_checked_before_the_next_player_fires) {
    given("tile 101 abyz; blue abyz: pds; green fria: pds; red 101: carrier, cruiser, 2 fighter");
    dice("6");
    play("activate 101; blue: yes; pick carrier 101");
    expect_turn("green", QUESTION_FIRE);
    expect("red 101: cruiser");
}

SCENARIO(combat_modifiers_leave_space_cannon_alone) {
    given("players red jolnar green; tile 101 saudor; jolnar saudor: pds; red 101: cruiser");
    dice("6");
    play("activate 101; jolnar: yes");
    expect("red 101: nothing");
}

SCENARIO(space_cannon_defense_fires_on_those_who_land) {
    given("tile 101 saudor; blue saudor: pds; red 101: carrier, 2 infantry");
    dice("6");
    play("activate 101; blue: done; land 1 infantry saudor; done; blue: yes");
    expect("red saudor: nothing; red 101: carrier, infantry; blue saudor: pds;"
           "blue controls saudor");
}

SCENARIO(a_mech_can_sustain_space_cannon_defense) {
    given("tile 101 saudor; blue saudor: pds; red 101: carrier, mech");
    dice("6");
    play("activate 101; blue: done; land 1 mech saudor; blue: yes; pick mech saudor");
    expect("red saudor: damaged mech; blue saudor: nothing");
}

SCENARIO(a_pds_defends_only_its_own_planet) {
    given("tile 101 abyz; blue holds pds_ii; blue abyz: pds; blue controls fria;"
          "red 101: carrier, infantry");
    play("activate 101; blue: done; land 1 infantry fria");
    expect("red controls fria");
}

SCENARIO(the_invader_orders_the_planets_that_fire) {
    given("tile 101 abyz; blue abyz: pds; blue fria: pds; red 101: carrier, 2 infantry");
    dice("6 1");
    play("activate 101; blue: done; land 1 infantry abyz; land 1 infantry fria;"
         "red: planet fria; blue: yes; blue: yes");
    expect("red controls abyz; blue controls fria");
}

SCENARIO(direct_hit_outside_combat_strands_fighters_at_once) {
    given("tile 101 saudor; blue saudor: 2 pds; blue holds direct_hit;"
          "red 101: dreadnought, cruiser, fighter");
    dice("6 6");
    play("activate 101; yes; pick dreadnought 101; use direct_hit");
    expect("red 101: nothing");
}
