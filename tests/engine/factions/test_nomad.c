#include "tests/engine/support/scenario.h"

#define NOMAD "players nomad blue green;"
#define QUIET NOMAD "nomad exhausted artuno_the_betrayer, field_marshal_mercer, the_thundarian;"

SCENARIO(future_sight_pays_for_a_winning_vote) {
    given(QUIET "phase agenda; custodians removed; deck fleet_regulations");
    play("blue: done; green: done; nomad: for");
    expect("nomad goods 1");
}

SCENARIO(only_the_memoria_jumps_to_a_mech) {
    given(QUIET "nomad 301: flagship, cruiser; nomad mecatol_rex: mech");
    play("activate 000");
    expect_moves("move flagship 301; done");
}

SCENARIO(memoria_ii_moves_on_from_a_mech) {
    given(QUIET "nomad holds memoria_ii; nomad 301: flagship; nomad mecatol_rex: mech");
    play("activate 104");
    expect_legal("move flagship 301");
}

SCENARIO(quantum_manipulator_sustains_for_a_ship) {
    given(QUIET "nomad 102: carrier, mech; blue 101: cruiser");
    dice("10 10");
    play("activate 101; move carrier 102; load 1 mech 102; pick mech 101");
    expect("nomad 101: carrier, damaged mech");
}

SCENARIO(the_cavalry_lends_the_flagships_dice_and_armor) {
    given("players red nomad green; nomad exhausted the_thundarian; red holds the_cavalry; red "
          "102: carrier; green 101: 2 cruiser");
    dice("1 1 1 7 7 10 1");
    play("activate 101; move carrier 102; use the_cavalry; pick carrier 101");
    expect("red 101: damaged carrier; green 101: nothing; nomad holds the_cavalry");
}

SCENARIO(artuno_pays_out_when_temporal_command_suite_readies_it) {
    given(NOMAD "nomad holds trade, temporal_command_suite");
    play("play trade; use artuno_the_betrayer; use temporal_command_suite");
    expect("nomad goods 6; not nomad exhausted artuno_the_betrayer");
}

SCENARIO(temporal_command_suite_lets_the_thundarian_act_twice) {
    given(NOMAD "nomad holds temporal_command_suite; nomad 102: cruiser; blue 101: cruiser");
    dice("1 10 1 10 10 1");
    play("activate 101; move cruiser 102; use the_thundarian; use temporal_command_suite;"
         "use the_thundarian");
    expect("nomad 101: cruiser; blue 101: nothing");
}

SCENARIO(field_marshal_mercer_brings_two_ground_forces) {
    given(NOMAD "tile 104 wellon; nomad controls wellon; nomad arcturus: infantry, damaged mech; "
                "nomad token 301");
    play("activate 104; use field_marshal_mercer; pick infantry arcturus; pick damaged mech "
         "arcturus");
    expect("nomad wellon: infantry, damaged mech");
}

SCENARIO(the_thundarian_has_both_sides_roll_again) {
    given(NOMAD "nomad 102: cruiser; blue 101: cruiser");
    dice("1 10 10 1");
    play("activate 101; move cruiser 102; use the_thundarian");
    expect("nomad 101: cruiser; blue 101: nothing");
}

SCENARIO(navarch_feng_makes_the_flagship_free) {
    given(QUIET
          "nomad scored become_a_martyr; nomad arcturus: space_dock; nomad exhausted arcturus");
    play("activate 301; produce 1 flagship 301");
    expect("nomad 301: flagship");
}

SCENARIO(ahk_syl_siven_frees_the_flagship_and_its_cargo) {
    given(QUIET "nomad holds ahk_syl_siven; nomad 301: flagship, cruiser; nomad arcturus: "
                "infantry; nomad token 301; blue passed; green passed");
    play("use ahk_syl_siven; activate 201");
    expect_moves("move flagship 301; done");
    play("move flagship 301; load 1 infantry arcturus");
    expect("nomad 201: flagship, infantry");
}
