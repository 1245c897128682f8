#include "tests/engine/support/scenario.h"

// The first player makes a relic from fragments.
static void forge(void) {
    const CardId fragment = card_named("cultural_relic_fragment");
    for (CardId copy = fragment; copy < fragment + 3; copy++)
        keep_faceup(position(), 0, copy);
    play("use cultural_relic_fragment");
}

SCENARIO(the_book_of_latvinia_researches_two_technologies_without_prerequisites) {
    given("tile 101 thibah; red controls thibah; deck book_of_latvinia");
    forge();
    play("card antimass_deflectors");
    expect_illegal("card gravity_drive");
    play("card sarween_tools");
    expect("red holds antimass_deflectors, sarween_tools; active blue");
}

SCENARIO(the_book_of_latvinia_gives_nekro_six_tokens) {
    given("players nekro blue green; deck book_of_latvinia");
    forge();
    for (int i = 0; i < 6; i++)
        play("pool tactic");
    expect("nekro pools 9 3 2; active blue");
}

SCENARIO(the_book_of_latvinia_gives_a_point_for_four_specialties_or_else_the_speaker_token) {
    const char *facts = "tile 101 thibah; tile 102 wellon; tile 103 meer; tile 104 new_albion;"
                        "speaker blue; red holds book_of_latvinia;"
                        "red controls thibah, wellon, meer";
    given(facts);
    play("use book_of_latvinia");
    expect("red points 0; speaker red; not red holds book_of_latvinia");
    given(facts);
    given("red controls new_albion");
    play("use book_of_latvinia");
    expect("red points 1; speaker blue; not red holds book_of_latvinia");
}

SCENARIO(the_circlet_opens_anomalies_even_while_exhausted) {
    given("tile 201 nebula; tile 101 asteroids; tile 102 supernova; red 201: cruiser;"
          "tile 202 none; red holds circlet_of_the_void; red exhausted circlet_of_the_void");
    play("activate 102; move cruiser 201");
    expect("red 102: cruiser");
}

SCENARIO(the_circlet_keeps_a_rifts_bonus_without_the_roll) {
    given("tile 201 rift; red 201: carrier; red holds circlet_of_the_void");
    play("activate 000; move carrier 201");
    expect("red 000: carrier");
}

SCENARIO(the_circlet_explores_a_frontier_without_other_players_ships) {
    given("frontier 101, 102, 103; blue 103: cruiser; red holds circlet_of_the_void;"
          "deck lost_crew");
    play("use circlet_of_the_void");
    expect_moves("system 101; system 102");
    play("system 102");
    expect("not frontier 102; discarded lost_crew; red exhausted circlet_of_the_void");
    given("red holds circlet_of_the_void");
    expect_illegal("use circlet_of_the_void");
}

SCENARIO(the_codex_takes_three_discards_in_the_open) {
    given("red holds the_codex; discarded sabotage, sabotage, direct_hit, flank_speed");
    play("use the_codex; card sabotage; card sabotage; card direct_hit");
    expect("red hand 3; discarded flank_speed; not red holds the_codex");
    expect_log("public", "Direct Hit");
}

SCENARIO(the_dominus_orb_frees_ships_and_cargo_under_tokens) {
    given("red holds dominus_orb; red 301: carrier; red jord: infantry; red token 301");
    play("activate 201; use dominus_orb; move carrier 301; load 1 infantry jord");
    expect("red 201: carrier, infantry; not red holds dominus_orb");
}

SCENARIO(the_dynamis_core_adds_two_commodities_until_it_is_cashed_in) {
    given("players sol blue green; sol holds dynamis_core; sol commodities 6");
    assert_int_equal(commodity_value(game(), seat_named("sol")), 6);
    play("use dynamis_core");
    expect("sol goods 6; sol commodities 4; not sol holds dynamis_core");
}

SCENARIO(the_scepter_pays_for_a_secondary_even_with_an_empty_pool) {
    given("red holds politics; blue holds scepter_of_emelpar; blue pools 3 3 0;"
          "deck sabotage, sabotage, direct_hit, direct_hit");
    play("play politics; player blue; blue: yes");
    expect("blue hand 2; blue pools 3 3 0; blue exhausted scepter_of_emelpar");
}

SCENARIO(the_scepter_takes_from_the_sheet_when_the_reinforcements_are_empty) {
    given("players sol blue green; sol holds scepter_of_emelpar; sol pools 8 6 2");
    play("use orbital_drop; use scepter_of_emelpar");
    expect_moves("pool tactic; pool fleet");
    play("pool tactic");
    expect("sol pools 7 6 2");
}

SCENARIO(the_scepter_pays_towards_an_objective) {
    given("phase status; objective lead_from_the_front; red holds scepter_of_emelpar;"
          "red pools 0 3 2");
    play("card lead_from_the_front; use scepter_of_emelpar");
    expect("red points 1; red pools 0 3 0");
}

SCENARIO(the_crown_of_emphidia_explores_any_own_planet_after_a_tactical_action) {
    given("tile 207 quann; red controls quann; red holds the_crown_of_emphidia; deck dyson_sphere");
    play("activate 101; use the_crown_of_emphidia");
    expect("attached dyson_sphere quann; red exhausted the_crown_of_emphidia");
}

static void finish_status_phase(const char *facts) {
    given("phase status; tile 101 quann; red holds the_crown_of_emphidia");
    given(facts);
    given("attached tomb_of_emphidia quann");
    play("number 3; number 2; number 3; number 2; number 3; number 2");
}

SCENARIO(the_crown_of_emphidia_scores_with_the_tomb) {
    finish_status_phase("red controls quann");
    play("use the_crown_of_emphidia");
    expect("red points 1; not red holds the_crown_of_emphidia");
    finish_status_phase("blue controls quann");
    expect("phase strategy; red points 0");
}

SCENARIO(the_maw_of_worlds_trades_every_planet_for_any_technology) {
    given("phase agenda; custodians removed; red holds maw_of_worlds; deck fleet_regulations");
    play("red: use maw_of_worlds; card war_sun");
    expect("red holds war_sun; red exhausted jord; not red holds maw_of_worlds");
}

SCENARIO(the_nano_forge_makes_an_ordinary_planet_legendary_once) {
    given("tile 101 abyz; tile 102 primor; red controls abyz, fria, primor;"
          "red holds nano_forge, fleet_logistics");
    play("use nano_forge");
    expect_moves("planet abyz; planet fria");
    play("planet abyz");
    expect_illegal("use nano_forge");
    const Planet abyz = planet_at(area_named("abyz"));
    assert_true(has(game()->board.legendary, abyz));
    assert_int_equal(game()->board.resources[abyz], 5);
    assert_int_equal(game()->board.influence[abyz], 2);
}

static void reveal_with_neuraloop(const char *facts) {
    given("phase status; blue holds neuraloop; deck expand_borders, subdue_the_galaxy");
    given(facts);
    play("blue: use neuraloop");
}

SCENARIO(neuraloop_can_purge_itself_and_the_old_objective_goes_back) {
    reveal_with_neuraloop("");
    expect("objective subdue_the_galaxy; not objective expand_borders; deck expand_borders;"
           "not blue holds neuraloop");
}

SCENARIO(neuraloop_can_be_used_again_and_resolves_no_purge_ability) {
    reveal_with_neuraloop("blue holds dynamis_core; blue commodities 5; deck cut_supply_lines");
    play("card dynamis_core; option stage_2; use neuraloop; option secret");
    expect("objective cut_supply_lines; blue goods 0; not blue commodities 5");
}

SCENARIO(neuraloop_takes_the_shards_point_and_the_nano_forges_bonus) {
    given("tile 101 abyz; blue controls abyz; attached nano_forge abyz");
    reveal_with_neuraloop("");
    play("card nano_forge");
    assert_false(has(game()->board.legendary, planet_at(area_named("abyz"))));
    given("blue holds shard_of_the_throne; blue points 1");
    reveal_with_neuraloop("");
    play("card shard_of_the_throne");
    expect("blue points 0");
}

SCENARIO(neuraloop_takes_the_obsidians_extra_secret) {
    reveal_with_neuraloop("blue holds the_obsidian, cut_supply_lines, form_a_spy_network,"
                          "gather_a_mighty_fleet, fuel_the_war_machine");
    play("card the_obsidian; card cut_supply_lines");
    expect("blue secrets 3");
}

SCENARIO(neuraloop_cannot_purge_a_borrowed_relic) {
    given("red holds jr_xs455_o; blue holds dominus_orb, maw_of_worlds");
    lend(position(), seat_named("blue"), card_named("jr_xs455_o"), card_named("dominus_orb"));
    reveal_with_neuraloop("");
    expect_moves("card neuraloop; card dominus_orb; card maw_of_worlds");
}

SCENARIO(the_obsidian_brings_a_fourth_secret) {
    given("red holds form_a_spy_network, gather_a_mighty_fleet, fuel_the_war_machine;"
          "deck the_obsidian, cut_supply_lines");
    forge();
    expect("red secrets 4; active blue");
}

SCENARIO(the_prophets_tears_skip_a_prerequisite_or_draw_a_card) {
    const char *facts = "red holds technology, the_prophets_tears; deck sabotage";
    given(facts);
    play("play technology; card gravity_drive");
    expect("red holds gravity_drive; red exhausted the_prophets_tears; red hand 0");
    given(facts);
    play("play technology; card sarween_tools; use the_prophets_tears");
    expect("red holds sabotage");
}

SCENARIO(the_prophets_tears_do_not_answer_a_technology_that_is_only_gained) {
    given("phase agenda; custodians removed; red holds maw_of_worlds, the_prophets_tears;"
          "deck fleet_regulations, sabotage");
    play("red: use maw_of_worlds; card war_sun");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(the_prophets_tears_draw_for_nekro) {
    given("players nekro blue green; nekro holds technology, the_prophets_tears; deck sabotage");
    play("play technology; use the_prophets_tears");
    expect("nekro holds sabotage");
}

SCENARIO(the_shard_is_worth_a_point) {
    given("deck shard_of_the_throne");
    forge();
    expect("red points 1");
}

static void attack_the_shards_owner(const char *facts, const char *moves) {
    given("tile 207 quann; blue controls quann; blue holds shard_of_the_throne; blue points 1");
    given(facts);
    play(moves);
}

SCENARIO(the_shard_goes_with_a_home_or_legendary_planet) {
    attack_the_shards_owner("red 304: carrier, infantry",
                            "activate 304; land 1 infantry moll_primus");
    expect("red shows shard_of_the_throne; red points 1; blue points 0");
    attack_the_shards_owner("attached nano_forge quann; red 207: carrier, infantry",
                            "activate 207; land 1 infantry quann");
    expect("red shows shard_of_the_throne; red points 1; blue points 0");
}

SCENARIO(the_shard_stays_when_another_planet_falls) {
    attack_the_shards_owner("red 207: carrier, infantry", "activate 207; land 1 infantry quann");
    expect("blue shows shard_of_the_throne; blue points 1");
    attack_the_shards_owner("green controls quann; blue controls darien;"
                            "red 307: carrier, infantry",
                            "activate 307; land 1 infantry darien");
    expect("blue shows shard_of_the_throne");
}

SCENARIO(the_shard_changes_hands_before_its_owner_is_eliminated) {
    given("blue holds shard_of_the_throne; blue points 1; red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
    expect("blue eliminated; red shows shard_of_the_throne; red points 1");
}

SCENARIO(the_stellar_converter_destroys_an_ordinary_planet_next_door) {
    given("tile 101 saudor; tile 102 quann; tile 106 primor; tile 201 wellon; tile 202 lodor;"
          "red holds stellar_converter; red 101: dreadnought; red controls wellon;"
          "blue quann: pds, mech; attached dyson_sphere quann");
    play("use stellar_converter");
    expect_moves("planet quann; planet lodor");
    play("planet quann");
    expect("not red holds stellar_converter; not blue holds dyson_sphere;"
           "not discarded dyson_sphere");
    assert_false(has(game()->board.with_planets, area_named("102")));
    assert_int_equal(game()->forces[seat_named("blue")].on_board, 0);
}

SCENARIO(the_stellar_converter_needs_bombardment) {
    given("tile 102 quann; red holds stellar_converter; red 101: cruiser");
    expect_illegal("use stellar_converter");
}

SCENARIO(the_crown_of_thalnos_adds_one_and_destroys_what_misses_again) {
    given("red holds the_crown_of_thalnos; red 201: cruiser, dreadnought; blue 101: 2 carrier");
    dice("1 2  3 6  1 1");
    play("activate 101; move cruiser 201; move dreadnought 201; use the_crown_of_thalnos;"
         "reroll dreadnought 1; reroll cruiser 2");
    expect("red 101: cruiser; blue 101: carrier");
}

SCENARIO(the_crown_of_thalnos_spares_a_unit_with_another_hit) {
    given("red holds the_crown_of_thalnos, war_sun; red 201: war_sun; blue 101: carrier");
    dice("3 1 2  1  1");
    play("activate 101; move war_sun 201; use the_crown_of_thalnos; reroll war_sun 1; done");
    expect("red 101: war_sun; blue 101: nothing");
}

SCENARIO(the_crown_of_thalnos_destroys_only_the_infantry_that_it_rerolled) {
    given("tile 101 saudor; red holds the_crown_of_thalnos, fire_team;"
          "red 101: carrier, 4 infantry; blue saudor: infantry");
    dice("8 1 2 3  4  5  1");
    play("activate 101; land 4 infantry saudor; use fire_team; reroll infantry 1; done;"
         "use the_crown_of_thalnos; reroll infantry 2; done");
    expect("red saudor: 3 infantry");
}

SCENARIO(the_crown_of_thalnos_leaves_barrage_alone) {
    given("red holds the_crown_of_thalnos; red 201: destroyer; blue 101: carrier, fighter");
    dice("1 1");
    play("activate 101; move destroyer 201; red: yes");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(jr_lets_a_player_buy_a_structure_or_else_gain_a_trade_good) {
    given("red holds jr_xs455_o");
    play("use jr_xs455_o; player blue; blue: place pds moll_primus");
    expect("blue moll_primus: pds; blue exhausted moll_primus; blue goods 0;"
           "red exhausted jr_xs455_o");
    given("red holds jr_xs455_o; red exhausted jord");
    play("use jr_xs455_o; player red");
    expect("red goods 1");
}
