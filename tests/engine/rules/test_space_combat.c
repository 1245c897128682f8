// Rules 10, 13, 18, 29, 31, 56, 62, 74, 78 and 87.
#include "tests/engine/support/scenario.h"

SCENARIO(a_roll_of_the_combat_value_hits_and_the_attacker_rolls_first) {
    given("red 201: cruiser; blue 101: cruiser");
    dice("7 6");
    play("activate 101; move cruiser 201");
    expect("red 101: cruiser; blue 101: nothing");
}

SCENARIO(the_active_player_attacks_and_bystanders_are_not_opponents) {
    given("tile 101 saudor; active blue; blue 201: cruiser; red 101: cruiser;"
          "green saudor: infantry");
    play("activate 101; move cruiser 201");
    assert_int_equal(game()->combat.seats[ATTACKER], seat_named("blue"));
    assert_int_equal(game()->combat.seats[DEFENDER], seat_named("red"));
    assert_false(is_fighting(game(), seat_named("green")));
}

SCENARIO(rounds_go_on_until_a_side_is_gone) {
    given("red 201: cruiser; blue 101: cruiser");
    dice("1 1  6 6  1 7");
    play("activate 101; move cruiser 201");
    expect("red 101: nothing; blue 101: cruiser");
}

SCENARIO(hits_are_simultaneous) {
    given("red 201: cruiser; blue 101: cruiser");
    dice("10 10");
    play("activate 101; move cruiser 201");
    expect("red 101: nothing; blue 101: nothing");
}

SCENARIO(lower_combat_values_are_rolled_first) {
    given("red 201: carrier, cruiser; blue 101: cruiser");
    dice("7 1  1");
    play("activate 101; move carrier 201; move cruiser 201");
    expect("blue 101: nothing");
}

SCENARIO(a_unit_rolls_a_die_for_each_burst) {
    given("red holds war_sun; red 201: war_sun; blue 101: 3 cruiser");
    dice("3 3 2  1 1 1");
    play("activate 101; move war_sun 201");
    expect("blue 101: cruiser");
}

SCENARIO(a_modifier_changes_the_result_of_a_roll) {
    given("players jolnar blue green; jolnar 201: cruiser; blue 101: cruiser");
    dice("7 1  8 1");
    play("activate 101; move cruiser 201");
    expect("blue 101: nothing");
}

SCENARIO(the_owner_chooses_the_losses_among_ships) {
    given("red 201: cruiser; blue 101: carrier, fighter, infantry");
    dice("7  1 1");
    play("activate 101; move cruiser 201");
    expect_turn("blue", QUESTION_ASSIGN_HIT);
    expect_moves("pick carrier 101; pick fighter 101");
}

SCENARIO(capacity_waits_for_the_end_of_combat) {
    given("red 201: cruiser; blue 101: carrier, 2 fighter, infantry");
    dice("7  1 1 1");
    play("activate 101; move cruiser 201; pick carrier 101");
    expect("blue 101: 2 fighter, infantry");
    dice("1  9 1");
    expect("red 101: nothing; blue 101: nothing");
}

SCENARIO(sustain_damage_cancels_one_hit_once) {
    given("red 201: cruiser; blue 101: dreadnought");
    dice("7 1");
    play("activate 101; move cruiser 201; blue: pick dreadnought 101");
    expect("blue 101: damaged dreadnought");
    dice("7 5");
    expect("blue 101: nothing; red 101: nothing");
}

SCENARIO(sustain_damage_is_optional) {
    given("red 201: cruiser; blue 101: dreadnought, fighter");
    dice("7  1 1");
    play("activate 101; move cruiser 201; blue: done; pick fighter 101");
    expect("blue 101: dreadnought");
}

SCENARIO(a_mech_in_space_neither_rolls_nor_sustains) {
    given("red 201: cruiser; blue 101: carrier, mech");
    dice("7 1");
    play("activate 101; move cruiser 201");
    expect("blue 101: nothing");
}

SCENARIO(damage_is_repaired_in_the_status_phase) {
    given("phase status; red 301: damaged dreadnought");
    while (game()->phase == PHASE_STATUS)
        play("number 3");
    expect("red 301: dreadnought");
}

SCENARIO(barrage_hits_only_fighters_and_cannot_be_sustained) {
    given("red 201: destroyer; blue 101: dreadnought, fighter");
    dice("9 9");
    play("activate 101; move destroyer 201; red: yes");
    expect("blue 101: dreadnought");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(both_sides_use_barrage_in_the_first_round_only) {
    given("red 201: destroyer, carrier, 2 fighter; blue 101: destroyer, carrier, 2 fighter");
    dice("9 8  10 9");
    play("activate 101; move destroyer 201; move carrier 201; load 2 fighter 201;"
         "red: yes; blue: yes");
    expect("red 101: destroyer, carrier; blue 101: destroyer, carrier, fighter");
    dice("1 1  1 1 1");
    expect_turn("red", QUESTION_DIE);
    assert_int_equal(game()->combat.round, 2);
}

SCENARIO(barrage_is_optional) {
    given("red 201: destroyer; blue 101: carrier, fighter");
    dice("1  9 1");
    play("activate 101; move destroyer 201; red: done");
    expect("red 101: nothing; blue 101: carrier, fighter");
}

SCENARIO(barrage_can_end_the_combat) {
    given("tile 101 saudor; red 201: destroyer; blue 101: fighter; blue saudor: space_dock");
    dice("9 1");
    play("activate 101; move destroyer 201; yes");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(combat_modifiers_leave_barrage_alone) {
    given("players jolnar blue green; jolnar 201: destroyer; blue 101: carrier, fighter");
    dice("9 1");
    play("activate 101; move destroyer 201; yes");
    expect("blue 101: carrier");
}

SCENARIO(a_reroll_replaces_the_result_and_is_made_once) {
    given("players jolnar blue green; jolnar holds ta_zern; jolnar 201: destroyer;"
          "blue 101: carrier, 2 fighter");
    dice("9 1");
    play("activate 101; move destroyer 201; yes; use ta_zern; reroll destroyer 9; done");
    dice("2");
    expect("blue 101: carrier, 2 fighter");
    expect_turn("jolnar", QUESTION_DIE);
}
