// Rules 9, 11, 41, 59 and 86.
#include "tests/engine/support/scenario.h"

static void expect_cruiser_stuck(const char *activation) {
    play(activation);
    expect("red 301: cruiser");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(wormholes_and_empty_space_are_not_anomalies) {
    given("tile 101 alpha; tile 102 cormund");
    assert_true(anomaly_systems(game()) == only(area_named("102")));
}

SCENARIO(no_ship_enters_or_crosses_an_asteroid_field) {
    given("tile 201 asteroids; red 301: cruiser");
    expect_cruiser_stuck("activate 201");
    given("tile 201 asteroids; red 301: cruiser");
    expect_cruiser_stuck("activate 101");
}

SCENARIO(no_ship_enters_or_crosses_a_supernova) {
    given("tile 201 supernova; red 301: cruiser; red holds antimass_deflectors");
    expect_cruiser_stuck("activate 201");
    given("tile 201 supernova; red 301: cruiser");
    expect_cruiser_stuck("activate 101");
}

SCENARIO(a_ship_in_a_supernova_can_leave) {
    given("tile 201 supernova; red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect("red 101: cruiser");
}

SCENARIO(a_nebula_is_entered_only_as_the_active_system) {
    given("tile 201 nebula; red 301: cruiser");
    expect_cruiser_stuck("activate 101");
    given("tile 101 nebula; red 301: cruiser");
    play("activate 101; move cruiser 301");
    expect("red 101: cruiser");
}

SCENARIO(a_ship_in_a_nebula_has_move_one) {
    given("tile 201 nebula; red 201: cruiser; red 101: carrier");
    play("activate 000");
    expect_moves("move carrier 101; done");
}

SCENARIO(abilities_raise_the_move_value_in_a_nebula) {
    given("tile 201 nebula; red 201: cruiser; red holds gravity_drive");
    play("activate 000");
    expect_moves("boost cruiser 201; done");
}

SCENARIO(a_nebula_helps_only_the_defender) {
    given("tile 101 nebula; red 201: cruiser; blue 101: cruiser");
    dice("6 6");
    play("activate 101; move cruiser 201");
    expect("red 101: nothing; blue 101: cruiser");
}

SCENARIO(a_nebula_does_not_help_barrage) {
    given("tile 101 nebula; red 201: carrier, fighter; blue 101: destroyer");
    dice("8 8");
    play("activate 101; move carrier 201; load 1 fighter 201; blue: yes");
    expect("red 101: carrier, fighter");
}

SCENARIO(a_nebula_does_not_help_space_cannon_or_ground_forces) {
    given("tile 101 everra; red 201: carrier, infantry; blue everra: infantry, pds");
    dice("5  5  8 7");
    play("activate 101; move carrier 201; load 1 infantry 201; blue: yes;"
         "land 1 infantry everra; blue: yes");
    expect("red 101: carrier; red everra: infantry");
}

SCENARIO(entering_a_rift_needs_no_roll_and_gives_no_bonus) {
    given("tile 101 rift; red 201: carrier; red 301: dreadnought");
    play("activate 101");
    expect_moves("move carrier 201; done");
    play("move carrier 201");
    expect("red 101: carrier");
}

SCENARIO(a_rift_adds_one_move_and_removes_a_ship_on_three_or_less) {
    given("tile 201 rift; red 301: carrier, dreadnought");
    dice("3 4");
    play("activate 101; move carrier 301; move dreadnought 301");
    expect("red 101: dreadnought; red 301: nothing");
}

SCENARIO(leaving_a_rift_counts_like_crossing_it) {
    given("tile 201 rift; red 201: carrier");
    dice("4");
    play("activate 000; move carrier 201");
    expect("red 000: carrier");
}

SCENARIO(all_ships_are_declared_before_any_rift_roll) {
    given("tile 201 rift; red 201: 2 cruiser");
    play("activate 101; move cruiser 201");
    expect_turn("red", QUESTION_MOVE);
}

SCENARIO(each_rift_adds_a_move_and_a_roll) {
    given("tile 201 rift; tile 101 rift; red 301: carrier");
    dice("4 4");
    play("activate 000; move carrier 301");
    expect("red 000: carrier");
}

SCENARIO(cargo_makes_no_rift_roll) {
    given("tile 201 rift; red 301: carrier, 2 fighter");
    dice("4");
    play("activate 101; move carrier 301; load 2 fighter 301");
    expect("red 101: carrier, 2 fighter");
}

SCENARIO(cargo_is_removed_with_its_ship_and_not_destroyed) {
    given("tile 201 rift; red 301: carrier; red jord: 3 infantry; red holds infantry_ii");
    dice("3");
    play("activate 101; move carrier 301; load 2 infantry jord; done");
    expect("red 101: nothing; red jord: infantry");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(cargo_beyond_the_rift_stays_when_its_ship_is_lost) {
    given("tile 201 rift; tile 101 saudor; red 201: carrier; red saudor: infantry");
    dice("1");
    play("activate 000; move carrier 201; via 101; load 1 infantry saudor");
    expect("red 000: nothing; red saudor: infantry");
}

SCENARIO(cargo_picked_up_in_the_rift_is_lost_with_its_ship) {
    given("tile 201 cormund; red 301: carrier; red cormund: infantry");
    dice("1");
    play("activate 101; move carrier 301; via 201; load 1 infantry cormund");
    expect("red 101: nothing; red cormund: nothing");
}

SCENARIO(a_ship_lost_in_a_rift_takes_no_place_in_the_fleet) {
    given("tile 201 rift; red 201: cruiser; red 101: 3 destroyer");
    dice("2");
    play("activate 101; move cruiser 201");
    expect("red 101: 3 destroyer");
    expect_turn("blue", QUESTION_ACTION);
}
