#include "tests/engine/support/scenario.h"

#define ARGENT "players argent blue green;"

SCENARIO(zeal_votes_first_with_a_vote_for_each_player) {
    given(ARGENT "phase agenda; custodians removed; deck fleet_regulations");
    play("argent: for; all");
    assert_int_equal(game()->vote.votes[0], influence_of(game(), game()->players[0].planets) + 3);
}

SCENARIO(raid_formation_damages_ships_with_spare_hits) {
    given(ARGENT "argent 102: destroyer; blue 101: 2 dreadnought, fighter");
    dice("9 9");
    play("activate 101; move destroyer 102; yes");
    expect("blue 101: dreadnought, damaged dreadnought");
}

SCENARIO(strike_wing_alpha_ii_strafes_infantry) {
    given(
        ARGENT
        "argent holds strike_wing_alpha_ii; argent 102: destroyer; blue 101: carrier, 3 infantry");
    dice("8 9 10");
    play("activate 101; move destroyer 102");
    expect("blue 101: carrier, infantry");
}

SCENARIO(quetzecoatl_silences_space_cannon) {
    given(ARGENT "tile 101 wellon; blue wellon: pds; argent 201: flagship");
    play("activate 101; move flagship 201");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(aerie_sentinels_ride_a_full_destroyer_but_no_cruiser) {
    given(ARGENT "argent 301: destroyer; argent valk: infantry, mech; argent 104: cruiser, mech");
    expect("argent 104: cruiser");
    play("activate 201; move destroyer 301; load 1 infantry valk; load 1 mech valk");
    expect("argent 201: destroyer, infantry, mech");
}

SCENARIO(aerie_hololattice_stops_even_light_wave_deflector) {
    given("players red argent green; argent holds aerie_hololattice; tile 101 wellon; argent "
          "wellon: pds; red holds light_wave_deflector; red 201: cruiser");
    play("activate 000");
    expect("active argent");
    assert_int_equal(production_in(game(), seat_named("argent"), area_named("101")), 1);
}

SCENARIO(strike_wing_ambuscade_adds_a_die_and_returns) {
    given("players red argent green; red holds strike_wing_ambuscade; tile 101 wellon; red 101: "
          "dreadnought; green wellon: 3 infantry");
    dice("5 5");
    play("activate 101; planet wellon; use strike_wing_ambuscade");
    expect("green wellon: infantry; argent holds strike_wing_ambuscade");
}

SCENARIO(trilossa_sends_new_troops_next_door) {
    given(ARGENT "argent valk: space_dock; tile 201 wellon; argent controls wellon");
    play("activate 301; use trilossa_aun_mirik");
    expect_legal("produce 2 infantry wellon; produce 2 infantry avar");
}

SCENARIO(trrakan_unlocks_with_six_gunners_and_adds_a_die) {
    given(ARGENT "argent 102: destroyer; argent 104: 3 destroyer; argent valk: 2 pds; argent token "
                 "104; blue 101: carrier, 4 fighter");
    dice("9 9 9");
    play("activate 101; move destroyer 102; yes; use trrakan_aun_zulok");
    expect("blue 101: carrier, fighter");
}

SCENARIO(mirik_aun_sissiri_moves_ships_to_command_tokens) {
    given(ARGENT "argent holds mirik_aun_sissiri; argent token 104, 105, 102; tile 105 nebula; "
                 "blue 102: cruiser; argent 301: carrier; argent valk: infantry");
    play("use mirik_aun_sissiri; move carrier 301; load 1 infantry valk");
    expect("argent 104: carrier, infantry; active blue");
}
