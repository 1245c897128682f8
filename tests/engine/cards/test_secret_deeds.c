// The secret objectives of the action and agenda phases, and rule 61.7.
#include "tests/engine/support/scenario.h"

// Red's cruiser attacks one of blue's in 101.
static void duel(const char *facts, const char *faces) {
    given(facts);
    given("red 201: cruiser; blue 101: cruiser");
    dice(faces);
    play("activate 101; move cruiser 201");
}

static void expect_nothing_to_score(void) {
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(brave_the_void_is_a_win_in_an_anomaly) {
    duel("tile 101 nebula; blue holds brave_the_void", "1 7");
    assert_true(game()->flow.question.secret);
    play("blue: use brave_the_void");
    expect("blue scored brave_the_void; blue points 1");
}

SCENARIO(brave_the_void_takes_neither_a_draw_nor_a_wormhole) {
    duel("tile 101 rift; red holds brave_the_void", "7 7");
    expect_nothing_to_score();
    duel("tile 101 alpha; red holds brave_the_void", "7 1");
    expect_nothing_to_score();
}

SCENARIO(a_secret_that_is_not_scored_stays_out_of_the_log) {
    duel("tile 101 rift; red holds brave_the_void", "7 1");
    play("red: done");
    expect("red holds brave_the_void; red points 0");
    expect_log_lacks("blue", "Brave the Void");
}

SCENARIO(one_objective_is_scored_in_a_combat) {
    duel("tile 101 rift; red holds brave_the_void, spark_a_rebellion", "7 1");
    play("use spark_a_rebellion");
    expect_nothing_to_score();
}

SCENARIO(space_and_ground_combat_each_allow_an_objective) {
    given("tile 101 cormund; red holds brave_the_void, spark_a_rebellion;"
          "red 201: carrier, infantry; blue 101: cruiser; blue cormund: infantry");
    dice("9 1  8 1");
    play("activate 101; move carrier 201; load 1 infantry 201; use spark_a_rebellion;"
         "land 1 infantry cormund; use brave_the_void");
    expect("red points 2");
}

SCENARIO(spark_a_rebellion_needs_an_opponent_with_the_most_points) {
    duel("red holds spark_a_rebellion; blue points 2; green points 2", "7 1");
    expect_legal("use spark_a_rebellion");
    duel("red holds spark_a_rebellion; blue points 2; red points 3", "7 1");
    expect_nothing_to_score();
}

SCENARIO(an_opponents_retreat_is_a_win) {
    duel("red holds spark_a_rebellion; blue 102: carrier", "1 1");
    play("blue: yes; red: use spark_a_rebellion");
    expect("red points 1");
}

SCENARIO(space_cannon_wins_no_combat) {
    given("tile 101 saudor; red holds spark_a_rebellion; red saudor: pds; blue 101: cruiser;"
          "red 201: cruiser");
    dice("6");
    play("activate 101; move cruiser 201; yes");
    expect_nothing_to_score();
}

SCENARIO(darken_the_skies_is_a_win_in_any_other_players_home) {
    given("red holds darken_the_skies; red 205: cruiser; blue 307: cruiser");
    dice("7 1");
    play("activate 307; move cruiser 205; use darken_the_skies");
    expect("red points 1");
    given("red holds darken_the_skies; red 201: cruiser; blue 301: cruiser");
    dice("7 1");
    play("activate 301; move cruiser 201");
    expect_nothing_to_score();
}

SCENARIO(unveil_flagship_needs_the_flagship_to_survive) {
    given(
        "players sol blue green; sol holds unveil_flagship; sol 201: flagship; blue 101: cruiser");
    dice("5 1  1");
    play("activate 101; move flagship 201; use unveil_flagship");
    expect("sol points 1");
    given("players sol blue green; sol holds unveil_flagship; sol 201: damaged flagship, cruiser;"
          "blue 101: cruiser");
    dice("5 1 1  7");
    play("activate 101; move damaged flagship 201; move cruiser 201; pick damaged flagship 101");
    expect_nothing_to_score();
}

SCENARIO(demonstrate_your_power_counts_ships_other_than_fighters) {
    given("blue holds demonstrate_your_power; blue 101: 3 cruiser; red 201: cruiser");
    dice("1  7 1 1");
    play("activate 101; move cruiser 201; blue: use demonstrate_your_power");
    expect("blue points 1");
    given("blue holds demonstrate_your_power; blue 101: 2 carrier, fighter; red 201: cruiser");
    dice("1  9 1 1");
    play("activate 101; move cruiser 201");
    expect_nothing_to_score();
}

SCENARIO(destroy_their_greatest_ship_is_scored_at_once) {
    given("red holds destroy_their_greatest_ship; blue holds war_sun; red 201: cruiser;"
          "blue 101: damaged war_sun, cruiser");
    dice("7  1 1 1 1");
    play("activate 101; move cruiser 201; pick damaged war_sun 101;"
         "red: use destroy_their_greatest_ship");
    expect("red points 1; blue 101: cruiser");
}

SCENARIO(destroy_their_greatest_ship_is_only_for_the_destroyer) {
    given("tile 101 saudor; red holds war_sun; red 101: damaged war_sun; green saudor: pds;"
          "blue holds destroy_their_greatest_ship");
    dice("6");
    play("activate 101; green: yes");
    expect_nothing_to_score();
    given("tile 101 saudor; red holds war_sun; red 101: damaged war_sun; blue saudor: pds;"
          "blue holds destroy_their_greatest_ship");
    dice("6");
    play("activate 101; blue: yes; blue: use destroy_their_greatest_ship");
    expect("blue points 1");
}

static void barrage_two_fighters(const char *edition, const char *faces) {
    given(edition);
    given("red holds fight_with_precision, spark_a_rebellion; red 201: destroyer;"
          "blue 101: carrier, 2 fighter");
    dice(faces);
    play("activate 101; move destroyer 201; yes");
}

SCENARIO(fight_with_precision_needs_the_last_fighter) {
    barrage_two_fighters("edition pok", "9 9");
    expect_legal("use fight_with_precision");
    barrage_two_fighters("edition pok", "9 1");
    expect_turn("red", QUESTION_DIE);
    barrage_two_fighters("edition pok_codex", "9 1");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(fight_with_precision_is_that_combats_objective) {
    barrage_two_fighters("edition pok_codex", "9 9");
    play("use fight_with_precision");
    dice("9 1");
    expect_nothing_to_score();
}

SCENARIO(combat_rolls_do_not_fight_with_precision) {
    barrage_two_fighters("edition pok_codex", "9 1  9 1 1");
    play("pick fighter 101");
    expect_turn("red", QUESTION_DIE);
}

static void bombard_two_infantry(const char *edition, const char *faces) {
    given(edition);
    given("tile 101 saudor; red holds make_an_example_of_their_world; red 101: 2 dreadnought;"
          "blue saudor: 2 infantry, space_dock");
    dice(faces);
    play("activate 101; planet saudor");
}

SCENARIO(make_an_example_needs_the_last_ground_force) {
    bombard_two_infantry("edition base", "5 5");
    expect_legal("use make_an_example_of_their_world");
    bombard_two_infantry("edition pok_codex", "5 5");
    expect_legal("use make_an_example_of_their_world");
    bombard_two_infantry("edition pok_codex", "5 1");
    expect_nothing_to_score();
}

SCENARIO(the_first_x89_makes_no_example) {
    given("edition base; tile 101 saudor; red 101: dreadnought; blue saudor: infantry;"
          "red holds make_an_example_of_their_world, x89_bacterial_weapon");
    play("use x89_bacterial_weapon");
    expect_nothing_to_score();
}

static void shoot_once(const char *facts) {
    given(facts);
    given("tile 101 saudor; red saudor: pds; red holds turn_their_fleets_to_dust");
    dice("6");
    play("activate 101; yes");
}

SCENARIO(the_first_fleets_to_dust_needs_every_ship_shot_down) {
    shoot_once("edition base; blue 101: carrier");
    expect_legal("use turn_their_fleets_to_dust");
    shoot_once("edition base; blue 101: carrier, fighter");
    play("pick carrier 101");
    expect_nothing_to_score();
}

SCENARIO(fleets_to_dust_overlooks_fighters) {
    shoot_once("blue 101: carrier, fighter");
    play("pick carrier 101");
    expect_legal("use turn_their_fleets_to_dust");
    shoot_once("blue holds fighter_ii; blue 101: fighter");
    expect_nothing_to_score();
}

SCENARIO(direct_hit_counts_only_for_the_revised_fleets_to_dust) {
    shoot_once("red holds direct_hit; blue 101: dreadnought");
    play("pick dreadnought 101; use direct_hit");
    expect_legal("use turn_their_fleets_to_dust");
    shoot_once("edition pok; red holds direct_hit; blue 101: dreadnought");
    play("pick dreadnought 101; use direct_hit");
    expect_nothing_to_score();
}

SCENARIO(become_a_martyr_takes_a_planet_in_anybodys_home) {
    given("blue holds become_a_martyr; blue controls darien; green jord: infantry;"
          "red 307: carrier, infantry");
    play("activate 307; land 1 infantry darien; blue: use become_a_martyr");
    expect("blue points 1");
    given("tile 101 saudor; blue holds become_a_martyr; blue controls saudor;"
          "red 101: carrier, infantry");
    play("activate 101; land 1 infantry saudor");
    expect_nothing_to_score();
}

SCENARIO(an_eliminated_player_is_no_martyr) {
    given("blue holds become_a_martyr; red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
    expect("blue eliminated; blue points 0");
    expect_turn("green", QUESTION_ACTION);
}

SCENARIO(prove_endurance_is_for_the_last_to_pass) {
    given("red holds prove_endurance; blue passed; green passed");
    play("pass; use prove_endurance");
    expect("red points 1");
    given("red holds prove_endurance; green passed");
    play("pass");
    expect_nothing_to_score();
}

SCENARIO(dictate_policy_is_scored_as_the_agenda_phase_starts) {
    given("phase agenda; custodians removed; red holds dictate_policy; law fleet_regulations;"
          "law enforced_travel_ban; law minister_of_policy blue");
    play("red: use dictate_policy");
    expect("red points 1");
}

SCENARIO(dictate_policy_is_scored_once_the_third_law_is_enacted) {
    given("phase agenda; custodians removed; red holds dictate_policy; deck fleet_regulations;"
          "law enforced_travel_ban; law minister_of_policy blue");
    play("blue: for; green: done; red: done; red: use dictate_policy");
    expect("red points 1");
}

SCENARIO(drive_the_debate_is_for_an_elected_player) {
    given("phase agenda; custodians removed; red holds drive_the_debate; deck minister_of_policy");
    play("blue: player red; green: done; red: done; red: use drive_the_debate");
    expect("red points 1");
}

SCENARIO(drive_the_debate_is_for_the_owner_of_an_elected_planet) {
    given("phase agenda; custodians removed; tile 101 abyz; red controls abyz, fria;"
          "red holds drive_the_debate; deck compensated_disarmament");
    play("blue: planet abyz; green: done; red: done; red: use drive_the_debate");
    expect("red points 1");
}
