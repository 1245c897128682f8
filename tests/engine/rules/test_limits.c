// Rules 16, 23, 30, 36, 37, 43, 46, 63, 72, 76, 79, 85 and 96.
#include "tests/engine/support/scenario.h"

SCENARIO(the_owner_chooses_which_excess_ship_to_remove) {
    given("red 101: 3 cruiser; red 201: carrier");
    play("activate 101; move carrier 201");
    expect_turn("red", QUESTION_REMOVE_EXCESS);
    expect_moves("pick carrier 101; pick cruiser 101");
    play("pick cruiser 101");
    expect("red 101: 2 cruiser, carrier");
}

SCENARIO(cargo_takes_no_place_in_the_fleet) {
    given("red pools 3 1 2; red 201: carrier, 2 fighter, 2 infantry");
    play("activate 101; move carrier 201; load 2 fighter 201; load 2 infantry 201");
    expect("red 101: carrier, 2 fighter, 2 infantry");
}

SCENARIO(a_ship_passes_through_a_full_fleet) {
    given("red 301: cruiser; red 201: 3 destroyer");
    play("activate 101; move cruiser 301; done");
    expect("red 101: cruiser; red 201: 3 destroyer");
}

SCENARIO(the_fleet_limit_applies_before_combat) {
    given("red pools 3 1 2; red 201: cruiser; red 102: cruiser; blue 101: cruiser");
    play("activate 101; move cruiser 201; move cruiser 102");
    expect("red 101: cruiser");
}

SCENARIO(capacity_is_shared_in_a_system) {
    given("red 101: carrier, 4 fighter; red 201: dreadnought, fighter");
    play("activate 101; move dreadnought 201; load 1 fighter 201");
    expect("red 101: carrier, dreadnought, 5 fighter");
}

SCENARIO(the_owner_chooses_among_units_left_without_capacity) {
    given("red 201: carrier, dreadnought, fighter, infantry");
    play("activate 101; move carrier 201; done; done");
    expect_moves("pick fighter 201; pick infantry 201");
    play("pick fighter 201");
    expect("red 201: dreadnought, infantry");
}

SCENARIO(ground_forces_on_planets_need_no_capacity) {
    given("red 301: carrier; red jord: 30 infantry");
    play("activate 201; move carrier 301; done");
    expect("red jord: 30 infantry");
}

SCENARIO(a_space_dock_berths_three_fighters_but_no_infantry) {
    given("red 301: carrier, 4 fighter, infantry; red jord: space_dock");
    play("activate 201; move carrier 301; done");
    expect("red 301: 3 fighter");
}

SCENARIO(each_color_has_the_printed_number_of_pieces) {
    static const int printed[UNIT_TYPE_COUNT] = {
        [SPACE_DOCK] = 3,  [PDS] = 6,       [DESTROYER] = 8, [CRUISER] = 8,
        [WAR_SUN] = 2,     [INFANTRY] = 12, [FIGHTER] = 10,  [CARRIER] = 4,
        [DREADNOUGHT] = 5, [FLAGSHIP] = 1,  [MECH] = 4};
    EACH_UNIT_TYPE (type)
        assert_int_equal(size_of(spare_pieces(game(), 0, type)), printed[type]);
}

SCENARIO(tokens_stand_in_for_infantry_beyond_the_plastic) {
    given("red jord: 12 infantry, space_dock");
    play("activate 301; produce 2 infantry jord; done");
    expect("red jord: 14 infantry, space_dock");
}

SCENARIO(tokens_stand_in_for_fighters_beyond_the_plastic) {
    given("red 301: 3 carrier, 10 fighter; red jord: space_dock");
    play("activate 301; produce 2 fighter 301; done");
    expect("red 301: 3 carrier, 12 fighter");
}

SCENARIO(a_unit_is_taken_off_the_board_when_none_is_left) {
    given("red jord: space_dock; red 310: 3 carrier; red 311: carrier; red token 310");
    play("activate 301; produce 1 carrier 301; done");
    expect("red 301: carrier; red 311: nothing; red 310: 3 carrier");
}

SCENARIO(no_unit_is_taken_from_under_a_command_token) {
    given("red jord: space_dock; red 310: 3 carrier; red 301: carrier; red token 310");
    play("activate 301");
    expect_turn("red", QUESTION_PRODUCE);
    expect_illegal("produce 1 carrier 301");
}

SCENARIO(a_unit_taken_off_the_board_comes_back_undamaged) {
    given("red jord: space_dock; red 310: 3 damaged dreadnought; red 311: 2 damaged dreadnought");
    play("activate 301; produce 1 dreadnought 301; pick damaged dreadnought 311");
    expect("red 301: dreadnought; red 311: damaged dreadnought");
}

SCENARIO(only_a_unit_in_the_reinforcements_can_be_deployed) {
    given("tile 101 saudor; red saudor: 3 mech");
    assert_true(can_deploy(game(), 0, MECH, area_named("jord")));
    given("tile 101 saudor; red saudor: 4 mech");
    assert_false(can_deploy(game(), 0, MECH, area_named("jord")));
    assert_true(can_place(game(), 0, MECH, area_named("jord")));
}

SCENARIO(a_planet_holds_two_pds_and_one_space_dock) {
    given("tile 101 saudor; red saudor: pds; red jord: 2 pds, space_dock");
    assert_true(can_place(game(), 0, PDS, area_named("saudor")));
    assert_true(can_place(game(), 0, SPACE_DOCK, area_named("saudor")));
    assert_false(can_place(game(), 0, PDS, area_named("jord")));
    assert_false(can_place(game(), 0, SPACE_DOCK, area_named("jord")));
}
