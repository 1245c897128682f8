// Rules 14, 26, 67, 68 and 79.
#include "tests/engine/support/scenario.h"

SCENARIO(ships_go_to_space_and_ground_forces_to_the_docks_planet) {
    given("tile 101 abyz; red abyz: space_dock; red controls fria; red goods 20");
    play("activate 101");
    expect_moves("produce 1 fighter 101; produce 2 fighter 101; produce 1 destroyer 101;"
                 "produce 1 carrier 101; produce 1 cruiser 101; produce 1 dreadnought 101;"
                 "produce 1 infantry abyz; produce 2 infantry abyz; produce 1 mech abyz; done");
}

SCENARIO(costs_are_added_up_and_the_change_is_lost) {
    given("red jord: space_dock");
    play("activate 301; produce 1 cruiser 301; produce 1 destroyer 301; done");
    expect("red 301: cruiser, destroyer; red exhausted jord; red goods 0");
}

SCENARIO(nothing_is_produced_beyond_ones_means) {
    given("red jord: space_dock; red exhausted jord; red goods 2; red commodities 0");
    play("activate 301");
    expect_legal("produce 1 cruiser 301");
    expect_illegal("produce 1 carrier 301");
}

SCENARIO(each_fighter_and_infantry_counts_against_the_limit) {
    given("tile 101 wellon; red wellon: space_dock");
    play("activate 101; produce 2 infantry wellon");
    expect_illegal("produce 2 fighter 101");
    play("produce 1 fighter 101");
    expect("red wellon: space_dock, 2 infantry; red 101: fighter");
}

SCENARIO(a_lone_fighter_and_a_lone_infantry_each_cost_in_full) {
    given("red jord: space_dock; red exhausted jord; red goods 3");
    play("activate 301; produce 1 fighter 301; produce 1 infantry jord; done");
    expect("red goods 1");
}

SCENARIO(an_exhausted_planet_still_sets_the_production_value) {
    given("red jord: space_dock; red exhausted jord; red goods 9");
    play("activate 301; produce 2 infantry jord; produce 2 infantry jord; produce 2 infantry jord");
    expect("red jord: space_dock, 6 infantry; red goods 6");
}

SCENARIO(docks_pool_their_production_and_place_freely) {
    given("tile 101 abyz; red abyz: space_dock; red fria: space_dock; red goods 9;"
          "red exhausted jord, abyz, fria");
    play("activate 101");
    for (int i = 0; i < 4; i++)
        play("produce 2 infantry fria");
    play("produce 1 infantry fria");
    expect("red fria: space_dock, 9 infantry; red goods 4");
}

SCENARIO(a_pair_can_be_split_between_two_docks) {
    given("tile 101 abyz; red abyz: space_dock; red fria: space_dock; red goods 1;"
          "red exhausted jord, abyz, fria");
    play("activate 101; produce 1 infantry abyz; produce 1 infantry fria");
    expect("red abyz: space_dock, infantry; red fria: space_dock, infantry");
}

SCENARIO(a_blockaded_dock_produces_only_ground_forces) {
    given("red jord: space_dock; blue 301: cruiser");
    play("activate 301");
    expect_moves("produce 1 infantry jord; produce 2 infantry jord; produce 1 mech jord; done");
}

SCENARIO(winning_the_combat_lifts_the_blockade) {
    given("red jord: space_dock; blue 301: cruiser; red 201: cruiser");
    dice("7 1");
    play("activate 301; move cruiser 201");
    expect_legal("produce 1 carrier 301");
}

SCENARIO(only_docks_in_the_active_system_produce) {
    given("red jord: space_dock");
    play("activate 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(ships_beyond_the_fleet_limit_are_produced_and_then_removed) {
    given("red jord: space_dock; red 301: 3 destroyer");
    play("activate 301; produce 1 dreadnought 301; pick destroyer 301");
    expect("red 301: 2 destroyer, dreadnought");
}

SCENARIO(fighters_beyond_capacity_are_removed) {
    given("red jord: space_dock");
    play("activate 301; produce 2 fighter 301; produce 2 fighter 301; done");
    expect("red 301: 3 fighter");
}

SCENARIO(the_base_game_has_no_mechs) {
    given("edition base; red jord: space_dock");
    play("activate 301");
    expect_legal("produce 1 infantry jord");
    expect_illegal("produce 1 mech jord");
}

SCENARIO(no_unit_is_ordered_that_cannot_be_placed) {
    given("active green; green holds warfare; red jord: space_dock; red goods 2; red pools 3 6 2;"
          "red 301: 3 carrier; red 310: carrier");
    play("play warfare; number 3; number 2; red: yes; produce 1 carrier 301");
    expect_illegal("produce 1 carrier 301");
}
