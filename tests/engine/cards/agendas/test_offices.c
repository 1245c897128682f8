#include "tests/engine/cards/agendas/council.h"

SCENARIO(minister_of_antiquities_gives_a_relic_and_is_discarded) {
    given_agenda("minister_of_antiquities", "deck dominus_orb");
    blue_carries("player green");
    expect("green holds dominus_orb; discarded minister_of_antiquities");
}

SCENARIO(minister_of_commerce_pays_for_each_neighbor) {
    given("law minister_of_commerce red; red holds trade; blue 201: cruiser; green 302: cruiser");
    play("play trade");
    expect("red goods 5");
}

SCENARIO(minister_of_exploration_pays_for_each_planet) {
    given("law minister_of_exploration red; tile 101 abyz; red 101: carrier, 2 infantry");
    play("activate 101; land 1 infantry abyz; land 1 infantry fria");
    while (question_kind(game()) == QUESTION_NEXT_PLANET)
        play("planet abyz");
    expect("red controls abyz, fria; red goods 2");
}

SCENARIO(minister_of_industry_produces_with_every_dock_in_the_system) {
    given("law minister_of_industry red; red holds construction; tile 101 abyz; red abyz: "
          "space_dock; red controls fria; red exhausted abyz, fria");
    play("play construction; place space_dock fria; use minister_of_industry");
    assert_int_equal(game()->production.limit, 5 + 4);
    play("produce 1 dreadnought 101");
    expect("red 101: dreadnought; red exhausted jord");
}

SCENARIO(minister_of_industry_ignores_a_pds) {
    given("law minister_of_industry red; red holds construction; red jord: space_dock");
    play("play construction; place pds jord");
    expect_turn("red", QUESTION_PLACE);
}

SCENARIO(minister_of_peace_ends_a_turn_aimed_at_anyone) {
    given("law minister_of_peace green; red 201: cruiser; blue 101: destroyer");
    play("activate 101; green: use minister_of_peace");
    expect("red 201: cruiser; red token 101; discarded minister_of_peace");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(minister_of_peace_needs_another_players_units) {
    given("law minister_of_peace green; red 201: cruiser; red 101: destroyer");
    play("activate 101");
    expect_turn("red", QUESTION_MOVE);
}

SCENARIO(minister_of_policy_draws_once_more_without_neural_motivator) {
    given("phase status; law minister_of_policy red; red holds neural_motivator; red pools 8 4 4; "
          "deck sabotage, sabotage, sabotage, sabotage, direct_hit, direct_hit, expand_borders");
    while (game()->phase == PHASE_STATUS) {
        const bool gains = question_kind(game()) == QUESTION_GAIN_TOKEN;
        play(gains ? "pool tactic" : "number 2");
    }
    expect("red hand 3; blue hand 1");
}

SCENARIO(minister_of_sciences_pays_nothing_for_either_ability) {
    given("law minister_of_sciences red; red holds technology");
    play("play technology; card antimass_deflectors; yes; card gravity_drive");
    expect("red holds gravity_drive; not red exhausted jord");

    given("law minister_of_sciences blue; red holds technology");
    play("play technology; done; blue: yes; card sarween_tools");
    expect("blue holds sarween_tools; blue pools 3 3 1; not blue exhausted moll_primus");
}

SCENARIO(minister_of_war_lifts_a_token_and_acts_again) {
    given("law minister_of_war red");
    play("activate 101; use minister_of_war");
    expect("not red token 101; red pools 2 3 2; discarded minister_of_war");
    play("red: activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(imperial_arbiter_swaps_cards_but_not_their_trade_goods) {
    given("phase strategy; law imperial_arbiter red");
    strategy_card(position(), CARD_IMPERIAL)->trade_goods = 2;
    play("card trade; card imperial; card politics; card warfare; card diplomacy; card technology");
    play("red: use imperial_arbiter; card imperial; card warfare");
    expect("red holds trade, imperial; blue holds warfare, diplomacy; blue goods 2; red goods 0; "
           "discarded imperial_arbiter; active blue");
}

SCENARIO(prophecy_of_ixth_helps_only_fighters) {
    given("law prophecy_of_ixth red; red 201: carrier, fighter; blue 101: 2 cruiser");
    dice("8 8 1 1");
    play("activate 101; move carrier 201; load 1 fighter 201");
    expect("blue 101: cruiser");
}

SCENARIO(prophecy_of_ixth_is_kept_by_producing_two_fighters) {
    given("law prophecy_of_ixth red; red jord: space_dock");
    play("activate 301; produce 2 fighter 301; done");
    expect("law prophecy_of_ixth red");

    given("law prophecy_of_ixth red; red jord: space_dock");
    play("activate 301; produce 1 fighter 301; done");
    expect("discarded prophecy_of_ixth");
}

SCENARIO(prophecy_of_ixth_ignores_units_produced_by_an_ability) {
    given("law prophecy_of_ixth red; red holds sling_relay; red jord: space_dock");
    play("use sling_relay; produce 1 dreadnought 301");
    expect("red 301: dreadnought; law prophecy_of_ixth red");
}

SCENARIO(the_crown_of_thalnos_rerolls_without_a_bonus_and_destroys_what_misses) {
    given("edition base; law the_crown_of_thalnos red; red 201: cruiser, dreadnought; blue 101: "
          "carrier");
    dice("1 2 5 6 1");
    play("activate 101; move cruiser 201; move dreadnought 201; use the_crown_of_thalnos; reroll "
         "dreadnought 1; reroll cruiser 2");
    expect("red 101: dreadnought; blue 101: nothing");
}
