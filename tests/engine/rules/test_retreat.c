// Rules 78.4 and 78.7.
#include "tests/engine/support/scenario.h"

// Red attacks 101 with a cruiser, and has nowhere to retreat to.
static void attack(const char *facts) {
    given("red 201: cruiser");
    given(facts);
    play("activate 101; move cruiser 201");
}

static void expect_no_retreat(void) {
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(a_retreat_follows_the_round_and_places_a_token) {
    attack("blue 101: 2 cruiser; blue 102: carrier");
    play("blue: yes");
    dice("7  1 1");
    expect("blue 102: carrier, cruiser; blue 101: nothing; blue token 102; blue pools 3 3 2");
}

SCENARIO(the_defender_announces_first_and_alone) {
    attack("blue 101: cruiser; blue 102: carrier; red 106: carrier; red token 106");
    play("blue: done");
    expect_turn("red", QUESTION_RETREAT);
    attack("blue 101: cruiser; blue 102: carrier; red 106: carrier; red token 106");
    play("blue: yes");
    expect_no_retreat();
}

SCENARIO(the_attacker_can_retreat_to_a_system_with_its_token) {
    attack("blue 101: cruiser; red 106: carrier; red token 106");
    play("red: yes");
    dice("1 1");
    expect("red 106: carrier, cruiser; red pools 2 3 2");
}

SCENARIO(an_announcement_can_wait_for_a_later_round) {
    attack("blue 101: cruiser; blue 102: carrier");
    play("blue: done");
    dice("1 1");
    expect_turn("blue", QUESTION_RETREAT);
}

SCENARIO(nobody_retreats_from_a_beaten_opponent) {
    attack("blue 101: cruiser; blue 102: carrier");
    play("blue: yes");
    dice("1 7");
    expect("blue 101: cruiser; not blue token 102");
}

SCENARIO(a_retreat_needs_a_unit_or_a_planet_next_door) {
    attack("tile 102 saudor; blue 101: cruiser; blue controls saudor; blue 106: carrier;"
           "blue 104: carrier");
    play("blue: yes");
    dice("1 1");
    expect_moves("system 102; system 106");
}

SCENARIO(no_retreat_to_other_players_ships) {
    attack("tile 102 saudor; blue 101: cruiser; blue saudor: infantry; green 102: carrier");
    expect_no_retreat();
}

SCENARIO(no_retreat_to_a_nebula_supernova_or_asteroid_field) {
    attack("tile 102 nebula; tile 106 asteroids; tile 202 supernova; blue 101: cruiser;"
           "blue 102: carrier; blue 106: carrier; blue 202: carrier");
    expect_no_retreat();
}

SCENARIO(a_retreat_can_use_a_wormhole) {
    attack("tile 101 alpha; tile 207 lodor; blue 101: cruiser; blue controls lodor");
    play("blue: yes");
    dice("1 1");
    expect("blue 207: cruiser");
}

SCENARIO(without_a_spare_token_the_retreat_costs_one_from_the_sheet) {
    attack("blue 101: cruiser; blue 102: carrier; blue pools 8 4 4");
    play("blue: yes");
    dice("1 1");
    play("blue: pool tactic");
    expect("blue token 102; blue pools 7 4 4");
}

SCENARIO(what_cannot_be_carried_is_removed) {
    attack("blue 101: carrier, dreadnought, 2 fighter, infantry; blue 102: carrier");
    play("blue: yes");
    dice("7  1 1 1 1");
    play("done; pick carrier 101");
    expect_moves("load 1 fighter 101; load 1 infantry 101");
    play("load 1 infantry 101");
    expect("blue 102: carrier, dreadnought, infantry; blue 101: nothing");
}

SCENARIO(a_retreat_can_lift_ground_forces) {
    attack("tile 101 saudor; blue 101: carrier; blue saudor: 3 infantry; blue 102: cruiser");
    play("blue: yes");
    dice("1 1");
    play("load 2 infantry saudor; done");
    expect("blue 102: cruiser, carrier, 2 infantry; blue saudor: infantry");
}

SCENARIO(lone_fighters_are_removed_and_place_no_token) {
    attack("tile 101 saudor; blue 101: fighter; blue saudor: space_dock; blue 102: carrier");
    play("blue: yes");
    dice("1 1");
    expect("blue 101: nothing; blue 102: carrier; not blue token 102");
}

SCENARIO(the_fleet_limit_applies_after_a_retreat) {
    attack("blue 101: cruiser; blue 102: 3 carrier");
    play("blue: yes");
    dice("1 1");
    expect_turn("blue", QUESTION_REMOVE_EXCESS);
}

SCENARIO(a_retreat_from_a_rift_rolls_for_each_ship) {
    attack("tile 101 rift; blue 101: 2 cruiser; blue 102: carrier");
    play("blue: yes");
    dice("1  1 1  3 4");
    expect("blue 102: carrier, cruiser; blue token 102");
}

SCENARIO(a_retreat_that_the_rift_swallows_places_no_token) {
    attack("tile 101 rift; blue 101: cruiser; blue 102: carrier");
    play("blue: yes");
    dice("1 1  3");
    expect("blue 102: carrier; blue 101: nothing; not blue token 102");
}

SCENARIO(ground_forces_lifted_in_a_retreat_are_lost_with_their_ship_in_a_rift) {
    given("tile 101 cormund; red 201: cruiser; blue 101: carrier; blue cormund: 2 infantry;"
          "blue 102: cruiser");
    dice("1 1  3");
    play("activate 101; move cruiser 201; blue: yes; load 2 infantry cormund");
    expect("blue 101: nothing; blue cormund: nothing");
}
