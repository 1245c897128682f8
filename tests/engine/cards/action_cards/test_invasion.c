#include "tests/engine/support/scenario.h"

SCENARIO(blitz_gives_one_die_to_each_ship_without_bombardment_but_fighters) {
    given("tile 101 saudor; red holds blitz; red 101: carrier, dreadnought, fighter;"
          "blue saudor: 3 infantry");
    dice("5 6");
    play("activate 101; use blitz; planet saudor");
    expect("blue saudor: infantry; active blue");
}

SCENARIO(blitz_misses_on_a_five) {
    given("tile 101 saudor; red holds blitz; red 101: cruiser; blue saudor: infantry");
    dice("5");
    play("activate 101; use blitz; planet saudor");
    expect("blue saudor: infantry");
}

SCENARIO(bunker_lowers_bombardment_of_each_planet_by_four) {
    given("tile 101 abyz; blue holds bunker; red 101: 3 dreadnought; blue abyz: 2 infantry;"
          "blue fria: infantry");
    dice("9 8  8");
    play("activate 101; blue: use bunker; planet abyz; planet abyz; planet fria");
    expect("blue abyz: infantry; blue fria: infantry");
}

SCENARIO(bunker_does_not_cover_another_players_planet) {
    given("tile 101 abyz; blue holds bunker; red 101: dreadnought; blue abyz: infantry;"
          "green fria: infantry");
    dice("5");
    play("activate 101; blue: use bunker; planet fria");
    expect("green fria: nothing");
}

SCENARIO(disable_takes_shield_and_cannon_once_the_ships_have_been_fired_at) {
    given("tile 101 saudor; red holds disable; red 101: dreadnought, infantry;"
          "blue saudor: pds, infantry");
    dice("1  5");
    play("activate 101; blue: yes; red: use disable; planet saudor; land 1 infantry saudor");
    expect("red controls saudor");
}

SCENARIO(disable_needs_a_pds) {
    given("tile 101 saudor; red holds disable; red 101: cruiser; blue saudor: space_dock");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(disable_stops_the_first_magen_defense_grid) {
    given("edition base; tile 101 saudor; red holds disable; red 101: carrier, infantry;"
          "blue holds magen_defense_grid; blue saudor: pds, infantry");
    play("activate 101; blue: done; red: use disable; land 1 infantry saudor");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(parley_sends_back_the_landing_on_one_planet_for_good) {
    given("tile 101 abyz; blue holds parley; blue controls abyz, fria;"
          "red 101: carrier, 2 infantry, mech");
    play("activate 101; land 1 infantry abyz; land 1 mech abyz; land 1 infantry fria;"
         "blue: use parley");
    expect("red 101: carrier, infantry, mech; blue controls abyz; red controls fria; active blue");
}

SCENARIO(parley_leaves_a_hel_titan_on_the_planet) {
    given(
        "players titans blue green; tile 101 saudor; titans 101: carrier, infantry;"
        "blue holds parley; blue controls saudor; blue saudor: infantry; attached sleeper saudor");
    play("activate 101; use awaken; done; land 1 infantry saudor; blue: use parley");
    expect("titans 101: carrier, infantry; titans saudor: pds");
    expect_turn("titans", QUESTION_DIE);
}

SCENARIO(parley_is_not_for_ones_own_landing) {
    given("red holds parley; red 301: carrier, infantry");
    play("activate 301; land 1 infantry jord");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(ghost_squad_meets_a_landing_that_can_no_longer_change) {
    given("tile 101 abyz; blue holds ghost_squad; blue controls abyz; blue fria: 2 infantry, mech;"
          "red 101: carrier, 2 infantry");
    dice("1  6 1");
    play("activate 101; land 1 infantry abyz; done; blue: use ghost_squad; pick infantry fria;"
         "pick mech fria; done");
    expect("blue abyz: infantry, mech; blue fria: infantry; red 101: carrier, infantry;"
           "active blue");
}

SCENARIO(ghost_squad_may_move_nobody) {
    given("tile 101 saudor; blue holds ghost_squad; blue controls saudor;"
          "red 101: carrier, infantry");
    play("activate 101; land 1 infantry saudor; blue: use ghost_squad");
    expect("red controls saudor; discarded ghost_squad");
}

SCENARIO(infiltrate_takes_over_structures_in_time_to_produce) {
    given("tile 101 saudor; red holds infiltrate; red 101: carrier, infantry;"
          "blue saudor: 2 pds, space_dock");
    play("activate 101; blue: done; land 1 infantry saudor; blue: done; red: use infiltrate");
    expect("red saudor: infantry, 2 pds, space_dock; blue saudor: nothing");
    expect_turn("red", QUESTION_PRODUCE);
}

SCENARIO(infiltrate_can_take_a_dock_off_the_board) {
    given("tile 101 saudor; tile 207 abyz; red holds infiltrate; red 101: carrier, infantry;"
          "red jord: space_dock; red abyz: space_dock; red fria: space_dock;"
          "blue saudor: space_dock");
    play("activate 101; land 1 infantry saudor; use infiltrate; pick space_dock fria");
    expect("red saudor: infantry, space_dock; red fria: nothing");
}

static void lose_saudor(const char *facts) {
    given("tile 101 saudor; tile 207 abyz; blue holds reparations; blue controls saudor;"
          "red 101: carrier, infantry");
    given(facts);
    play("activate 101; land 1 infantry saudor");
}

SCENARIO(reparations_exhausts_one_planet_and_readies_another) {
    lose_saudor("red controls abyz; blue controls fria; blue exhausted fria, moll_primus");
    play("blue: use reparations; planet jord; planet fria");
    expect("red exhausted jord; not red exhausted abyz; not blue exhausted fria;"
           "blue exhausted moll_primus");
}

SCENARIO(reparations_needs_only_one_of_its_halves) {
    lose_saudor("red goods 0");
    play("blue: use reparations");
    expect("red exhausted jord");
    lose_saudor("red exhausted jord; blue exhausted moll_primus");
    play("blue: use reparations");
    expect("not blue exhausted moll_primus");
    expect_log("public", "uses Reparations\n");
    lose_saudor("red exhausted jord");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(war_machine_adds_four_units_saves_one_and_does_not_stack) {
    given("red holds war_machine, war_machine; red jord: space_dock");
    play("activate 301; use war_machine");
    for (int i = 0; i < 5; i++)
        play("produce 2 infantry jord");
    expect("red jord: space_dock, 10 infantry; red hand 1; active blue");
}

SCENARIO(war_machine_is_not_for_other_ways_to_produce) {
    given("red holds war_machine, sling_relay; red jord: space_dock");
    play("use sling_relay");
    expect_turn("red", QUESTION_PRODUCE);
}
