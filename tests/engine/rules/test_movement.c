// Rules 57, 58 and 95.
#include "tests/engine/support/scenario.h"

SCENARIO(a_ship_enters_no_more_systems_than_its_move_value) {
    given("red 301: carrier, cruiser; red 311: destroyer");
    play("activate 101");
    expect_moves("move cruiser 301; done");
}

SCENARIO(other_players_ships_block_the_way) {
    given("red 301: cruiser; red 102: carrier; blue 201: destroyer");
    play("activate 101");
    expect_moves("move carrier 102; done");
}

SCENARIO(fighters_block_the_way) {
    given("tile 201 saudor; red 301: cruiser; red 102: carrier;"
          "blue saudor: space_dock; blue 201: fighter");
    play("activate 101");
    expect_illegal("move cruiser 301");
}

SCENARIO(units_on_planets_do_not_block_or_fire_on_passing_ships) {
    given("tile 201 saudor; red 301: cruiser; blue saudor: infantry, pds");
    play("activate 101; move cruiser 301");
    expect("red 101: cruiser");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(a_ship_can_go_round_a_blocked_system) {
    given("red 301: cruiser; blue 201: destroyer");
    play("activate 202; move cruiser 301");
    expect("red 202: cruiser");
}

SCENARIO(a_ship_cannot_leave_its_own_command_token) {
    given("red 201: cruiser; red 102: cruiser; red token 201; blue token 102");
    play("activate 101");
    expect_moves("move cruiser 102; done");
}

SCENARIO(a_ship_passes_its_own_command_token) {
    given("red 301: cruiser; red token 201");
    play("activate 101; move cruiser 301");
    expect("red 101: cruiser");
}

SCENARIO(a_ship_can_leave_the_active_system_and_return) {
    given("tile 201 saudor; red holds carrier_ii; red 101: carrier; red saudor: 2 infantry");
    play("activate 101; move carrier 101; via 201; load 2 infantry saudor");
    expect("red 101: carrier, 2 infantry; red saudor: nothing; red controls saudor");
}

SCENARIO(a_ship_that_stays_cannot_lift_ground_forces) {
    given("tile 101 abyz; red 101: carrier; red abyz: infantry");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(ships_arrive_together) {
    given("red 201: 2 cruiser");
    play("activate 101; move cruiser 201");
    expect("red 101: nothing");
    play("move cruiser 201");
    expect("red 101: 2 cruiser");
}

SCENARIO(a_ship_carries_up_to_its_capacity) {
    given("red 301: carrier, 3 fighter; red jord: 5 infantry, mech, space_dock");
    play("activate 201; move carrier 301");
    expect_illegal("load 5 infantry jord");
    play("load 2 fighter 301; load 1 mech jord");
    expect_moves("load 1 fighter 301; load 1 infantry jord; done");
    play("load 1 infantry jord");
    expect("red 201: carrier, 2 fighter, mech, infantry; red 301: fighter");
}

SCENARIO(structures_and_plain_fighters_do_not_move) {
    given("red 301: carrier, fighter; red jord: pds, space_dock");
    play("activate 201");
    expect_moves("move carrier 301; done");
    play("move carrier 301");
    expect_moves("load 1 fighter 301; done");
}

SCENARIO(a_ship_picks_up_on_its_way) {
    given("tile 201 saudor; red holds carrier_ii; red 301: carrier; red saudor: infantry");
    play("activate 101; move carrier 301; via 201; load 1 infantry saudor");
    expect("red 101: carrier, infantry");
}

SCENARIO(nothing_is_picked_up_out_of_range) {
    given("tile 202 saudor; red holds carrier_ii; red 301: carrier; red saudor: infantry");
    play("activate 101; move carrier 301");
    expect("red 101: carrier; red saudor: infantry");
}

SCENARIO(nothing_is_picked_up_under_ones_own_token) {
    given("tile 201 saudor; red holds carrier_ii; red 301: carrier; red saudor: infantry;"
          "red token 201");
    play("activate 101; move carrier 301");
    expect("red 101: carrier; red saudor: infantry");
}

SCENARIO(a_ship_lifts_ground_forces_in_the_active_system) {
    given("tile 101 abyz; red 201: carrier; red abyz: infantry");
    play("activate 101; move carrier 201; load 1 infantry abyz; land 1 infantry fria");
    expect("red fria: infantry; red controls abyz, fria");
}

SCENARIO(two_ships_cannot_carry_the_same_unit) {
    given("red 301: 2 carrier; red jord: 5 infantry");
    play("activate 201; move carrier 301; load 4 infantry jord; move carrier 301");
    expect_moves("load 1 infantry jord; done");
}

SCENARIO(damage_travels_with_a_unit) {
    given("red 301: damaged dreadnought, dreadnought; red jord: damaged mech");
    play("activate 201; move damaged dreadnought 301; load 1 damaged mech jord; done");
    expect("red 201: damaged dreadnought, damaged mech; red 301: dreadnought");
}
