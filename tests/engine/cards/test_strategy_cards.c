// The eight strategy cards: rules 24, 32, 45, 52, 66, 91, 92 and 99.
#include "tests/engine/support/scenario.h"

// ---- Leadership

SCENARIO(rule_52_2_leadership_gives_three_tokens_in_any_pools) {
    given("red holds leadership");
    play("play leadership");
    expect_moves("pool tactic; pool fleet; pool strategy");
    play("pool tactic; pool fleet; pool fleet");
    expect("red pools 4 5 2; not red exhausted jord");
}

SCENARIO(rule_52_2_leadership_sells_a_token_for_every_three_influence) {
    given("red holds leadership; red controls mecatol_rex");
    play("play leadership; pool tactic; pool tactic; pool tactic");
    expect_moves("number 0; number 1; number 2");
    play("number 2; pool strategy; pool fleet");
    expect("red pools 6 4 3; red exhausted mecatol_rex; not red exhausted jord");
}

SCENARIO(rule_52_3_following_leadership_takes_no_strategy_token) {
    given("red holds leadership; blue pools 3 3 0; blue goods 2");
    play("play leadership; pool tactic; pool tactic; pool tactic; blue: yes; pool fleet");
    expect("blue pools 3 4 0; blue goods 0; blue exhausted moll_primus");
    play("green: yes; pool tactic");
    expect("green pools 4 3 2; green exhausted darien");
}

// ---- Diplomacy

SCENARIO(rule_32_2_diplomacy_closes_a_system_with_an_own_planet_but_not_mecatol_rex) {
    given("tile 101 wellon; red holds diplomacy; red controls wellon, mecatol_rex;"
          "red 102: cruiser");
    play("play diplomacy");
    expect_moves("system 101; system 301");
    play("system 101");
    expect("blue token 101; green token 101; not red token 101; blue pools 3 3 2");
}

SCENARIO(rule_32_2_diplomacy_readies_any_two_planets) {
    given("tile 101 abyz; red holds diplomacy; red controls abyz, fria, mecatol_rex;"
          "red exhausted abyz, fria, mecatol_rex");
    play("play diplomacy; system 301; planet abyz; planet mecatol_rex");
    expect("red exhausted fria; not red exhausted abyz, mecatol_rex");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(rule_32_2a_without_reinforcements_the_token_comes_from_the_sheet) {
    given("red holds diplomacy; blue pools 6 5 5");
    play("play diplomacy; blue: pool fleet");
    expect("blue token 301; blue pools 6 4 5");
}

SCENARIO(rule_32_2b_a_player_with_a_token_there_places_none) {
    given("red holds diplomacy; blue pools 5 5 5; blue token 301");
    play("play diplomacy");
    expect("blue token 301; blue pools 5 5 5");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(diplomacy_with_only_mecatol_rex_closes_nothing) {
    given("red holds diplomacy; blue controls jord; red controls mecatol_rex;"
          "red exhausted mecatol_rex");
    play("play diplomacy; planet mecatol_rex");
    expect("not blue token 000; not red exhausted mecatol_rex");
}

SCENARIO(rule_32_3_following_diplomacy_readies_two_own_planets) {
    given("tile 101 abyz; red holds diplomacy; blue controls abyz, fria;"
          "blue exhausted abyz, fria, moll_primus; green exhausted darien");
    play("play diplomacy; blue: yes");
    expect_moves("planet abyz; planet fria; planet moll_primus; done");
    play("planet abyz; planet moll_primus");
    expect("blue pools 3 3 1; blue exhausted fria; not blue exhausted abyz, moll_primus");
    expect_turn("green", QUESTION_FOLLOW);
}

// ---- Politics

SCENARIO(rule_66_2_the_speaker_must_change_and_may_be_the_active_player) {
    given("red holds politics; speaker blue");
    play("play politics");
    expect_moves("player red; player green");
    play("player red");
    expect("speaker red");
}

SCENARIO(rule_66_2_politics_draws_two_cards_and_arranges_two_agendas) {
    given("red holds politics; deck sabotage, direct_hit, mutiny, archived_secret,"
          "economic_equality");
    play("play politics; player blue");
    expect("red holds sabotage, direct_hit; red hand 2");
    expect_moves("top mutiny; bottom mutiny; top archived_secret; bottom archived_secret");
}

static void arrange_agendas_and_reach_the_vote(const char *arrangement) {
    given("red holds politics; custodians removed; blue passed; green passed;"
          "blue pools 3 3 0; green pools 3 3 0");
    given("deck mutiny, archived_secret, economic_equality");
    play("play politics; player blue");
    play(arrangement);
    play("pass; number 3; number 2; number 3; number 2; number 3; number 2");
}

SCENARIO(rule_66_2_agendas_put_on_top_come_up_in_the_chosen_order) {
    arrange_agendas_and_reach_the_vote("top mutiny; top archived_secret");
    assert_int_equal(game()->vote.card, card_named("archived_secret"));
    play("done; done; done; player red");
    assert_int_equal(game()->vote.card, card_named("mutiny"));
}

SCENARIO(rule_66_2_agendas_put_on_the_bottom_come_up_last) {
    arrange_agendas_and_reach_the_vote("bottom archived_secret; bottom mutiny");
    assert_int_equal(game()->vote.card, card_named("economic_equality"));
    play("done; done; done; against");
    assert_int_equal(game()->vote.card, card_named("archived_secret"));
}

SCENARIO(rule_66_3_following_politics_draws_two_cards) {
    given("red holds politics; deck sabotage, sabotage, direct_hit, flank_speed");
    play("play politics; player green; blue: yes");
    expect("blue holds direct_hit, flank_speed; blue pools 3 3 1");
}

// ---- Construction

SCENARIO(rule_24_2_construction_places_a_dock_or_pds_and_then_a_pds) {
    given("tile 101 wellon; red holds construction; red controls wellon; red token 101");
    play("play construction");
    expect_moves("place pds jord; place pds wellon; place space_dock jord;"
                 "place space_dock wellon; done");
    play("place space_dock wellon");
    expect_moves("place pds jord; place pds wellon; done");
    play("place pds wellon");
    expect("red wellon: space_dock, pds");
}

SCENARIO(a_planet_takes_one_dock_and_two_pds) {
    given("red holds construction; red jord: space_dock, pds");
    play("play construction");
    expect_moves("place pds jord; done");
    play("place pds jord");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(rule_24_3_following_construction_puts_the_token_in_the_system) {
    given("red holds construction");
    play("play construction; done; done; blue: yes; place pds moll_primus");
    expect("blue moll_primus: pds; blue token 304; blue pools 3 3 1");
    expect_turn("green", QUESTION_FOLLOW);
}

SCENARIO(rule_24_3_a_follower_may_build_where_a_token_already_lies) {
    given("red holds construction; blue token 304; blue pools 5 5 5");
    play("play construction; done; done; blue: yes; place space_dock moll_primus");
    expect("blue moll_primus: space_dock; blue token 304; blue pools 5 5 4");
}

SCENARIO(rule_24_3_a_follower_may_place_the_token_anywhere_and_build_nothing) {
    given("red holds construction");
    play("play construction; done; done; blue: yes; done; system 101");
    expect("blue token 101; blue pools 3 3 1");
}

SCENARIO(rule_24_4a_a_structure_is_reclaimed_from_a_system_without_a_token) {
    given("tile 101 abyz; red holds construction; red abyz: space_dock; red fria: space_dock;"
          "red mecatol_rex: space_dock; red token 101");
    play("play construction; place space_dock jord");
    expect_moves("pick space_dock mecatol_rex; done");
    play("pick space_dock mecatol_rex");
    expect("red jord: space_dock; red mecatol_rex: nothing");
}

// ---- Trade

SCENARIO(rule_92_2_trade_gives_three_trade_goods_and_full_commodities) {
    given("red holds trade; red goods 1; red commodities 2");
    play("play trade");
    expect("red goods 4; red commodities 3");
    expect_moves("player blue; player green; done");
}

SCENARIO(rule_92_4_a_chosen_player_must_replenish_for_free_in_turn) {
    given("red holds trade; green pools 3 3 0");
    play("play trade; player green; done");
    expect("green commodities 0");
    play("blue: done");
    expect("green commodities 3; green pools 3 3 0; blue commodities 0; active blue");
}

SCENARIO(rule_92_4b_a_chosen_player_cannot_follow_again) {
    given("red holds trade");
    play("play trade; player blue; player green");
    expect("blue commodities 3; blue pools 3 3 2; green pools 3 3 2");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(rule_92_5_following_trade_replenishes_to_the_factions_value) {
    given("players red sol green; red holds trade; sol commodities 1");
    play("play trade; done; sol: yes");
    expect("sol commodities 4; sol goods 0; sol pools 3 3 1");
}

// ---- Warfare

SCENARIO(rule_99_1_warfare_takes_back_one_own_token_and_redistributes) {
    given("red holds warfare; red token 101, 102; blue token 103");
    play("play warfare");
    expect_moves("system 101; system 102");
    play("system 102; number 5; number 4");
    expect("red token 101; not red token 102; red pools 0 5 4");
}

SCENARIO(warfare_without_a_token_on_the_board_gains_none) {
    given("red holds warfare");
    play("play warfare; number 1; number 1");
    expect("red pools 6 1 1");
}

SCENARIO(rule_99_3_following_warfare_produces_at_home_without_a_token_there) {
    given("red holds warfare; blue moll_primus: space_dock");
    play("play warfare; number 3; number 2; blue: yes; produce 1 dreadnought 304");
    expect("blue 304: dreadnought; not blue token 304; blue pools 3 3 1;"
           "blue exhausted moll_primus");
}

SCENARIO(rule_99_3_following_warfare_uses_only_one_dock) {
    given("players red jolnar green; red holds warfare; jolnar jol: space_dock;"
          "jolnar nar: space_dock; jolnar goods 9");
    play("play warfare; number 3; number 2; jolnar: yes");
    expect_moves("pick space_dock jol; pick space_dock nar");
    play("pick space_dock jol");
    assert_int_equal(game()->production.limit, 3);
}

SCENARIO(rule_99_3_a_dock_away_from_home_cannot_follow_warfare) {
    given("red holds warfare; blue mecatol_rex: space_dock");
    play("play warfare; number 3; number 2");
    expect_turn("blue", QUESTION_ACTION);
}

// ---- Technology

SCENARIO(rule_91_2_technology_researches_once_free_and_again_for_six) {
    given("red holds technology; red goods 2");
    play("play technology; card antimass_deflectors");
    expect("red goods 2; not red exhausted jord");
    play("yes; card gravity_drive");
    expect("red holds antimass_deflectors, gravity_drive; red goods 0; red exhausted jord");
}

SCENARIO(rule_91_2_five_resources_buy_no_second_technology) {
    given("red holds technology; red goods 1");
    play("play technology; card sarween_tools");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(rule_91_3_following_technology_costs_a_token_and_four_resources) {
    given("red holds technology; green exhausted darien; green goods 3");
    play("play technology; done; blue: yes; card sarween_tools");
    expect("blue holds sarween_tools; blue pools 3 3 1; blue exhausted moll_primus");
    expect_turn("blue", QUESTION_ACTION);
}

// ---- Imperial

SCENARIO(rule_45_2_imperial_scores_one_public_objective_and_draws_a_secret) {
    given("red holds imperial, seize_an_icon; red controls mallice; red goods 9;"
          "objective negotiate_trade_routes, erect_a_monument; deck cut_supply_lines");
    play("play imperial");
    expect_moves("card negotiate_trade_routes; card erect_a_monument; done");
    play("card negotiate_trade_routes");
    expect("red points 1; red goods 4; red holds cut_supply_lines");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(rule_45_2_mecatol_rex_gives_a_point_in_place_of_the_secret) {
    given("red holds imperial; red controls mecatol_rex; deck cut_supply_lines");
    play("play imperial");
    expect("red points 1; red secrets 0");
}

SCENARIO(without_the_home_system_imperial_gives_only_the_point_for_mecatol_rex) {
    given("red holds imperial; red controls mecatol_rex; blue controls jord; red goods 5;"
          "objective negotiate_trade_routes");
    play("play imperial");
    expect("red points 1; red goods 5");
    expect_turn("blue", QUESTION_FOLLOW);
}

SCENARIO(rule_45_3_following_imperial_draws_a_secret) {
    given("red holds imperial; deck cut_supply_lines, seize_an_icon");
    play("play imperial; blue: yes");
    expect("blue holds seize_an_icon; blue pools 3 3 1");
}

SCENARIO(rule_45_4_a_fourth_secret_sends_an_unscored_one_back) {
    given("red holds imperial, seize_an_icon; red scored threaten_enemies, foster_cohesion;"
          "deck cut_supply_lines");
    play("play imperial");
    expect_moves("card seize_an_icon; card cut_supply_lines");
    play("card seize_an_icon");
    expect("red secrets 1; deck seize_an_icon; not discarded seize_an_icon");
}

SCENARIO(with_three_scored_secrets_a_fourth_goes_straight_back) {
    given("red holds imperial; red scored threaten_enemies, foster_cohesion, seize_an_icon;"
          "deck cut_supply_lines");
    play("play imperial");
    expect("red secrets 0; deck cut_supply_lines");
}
