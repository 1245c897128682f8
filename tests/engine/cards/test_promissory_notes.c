// Rule 69, and the five generic notes.
#include "tests/engine/support/scenario.h"

#define NEIGHBORS "deals allowed; red 302: cruiser; blue 303: cruiser;"

SCENARIO(nobody_plays_their_own_note) {
    given("red holds ceasefire_red, political_secret_red; phase agenda; deck mutiny");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(ceasefire_stops_movement_and_goes_home) {
    given("blue holds ceasefire_red; red 301: cruiser; blue 201: destroyer");
    play("activate 201; blue: use ceasefire_red");
    expect("red 301: cruiser; red holds ceasefire_red; not blue holds ceasefire_red; active blue");
}

SCENARIO(ceasefire_can_be_played_for_ground_forces_alone_and_only_against_its_owner) {
    given("tile 201 quann; blue quann: infantry; blue holds ceasefire_red, ceasefire_green");
    play("activate 201");
    expect_moves("use ceasefire_red; done");
}

SCENARIO(ceasefire_leaves_production_and_space_cannon) {
    given("tile 201 new_albion; red new_albion: space_dock, pds; blue 201: destroyer;"
          "blue holds ceasefire_red");
    play("activate 201; blue: use ceasefire_red; red: yes");
    dice("6");
    expect("blue 201: nothing");
    expect_turn("red", QUESTION_PRODUCE);
}

SCENARIO(trade_agreement_takes_the_commodities_even_if_none_were_added) {
    given("red holds trade; red commodities 3; green holds trade_agreement_red");
    play("play trade; green: use trade_agreement_red");
    expect("red commodities 0; green goods 3; red holds trade_agreement_red");
}

SCENARIO(trade_agreement_ignores_commodities_that_are_only_gained) {
    given("tile 201 wellon; red 301: carrier, infantry; deck abandoned_warehouses;"
          "green holds trade_agreement_red");
    play("activate 201; move carrier 301; load 1 infantry 301; land 1 infantry wellon;"
         "option gain_2_commodities");
    expect("red commodities 2; active blue");
}

SCENARIO(political_secret_bars_votes_and_action_cards_for_one_agenda) {
    given("phase agenda; deck mutiny, fleet_regulations; red holds political_secret_blue;"
          "blue holds imperial_rider");
    play("red: use political_secret_blue; green: against; red: done");
    expect("blue holds political_secret_blue");
    expect_turn("blue", QUESTION_ABILITY);
    play("done");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(political_secret_stops_chosen_faction_abilities_but_not_passive_ones) {
    given("players red nekro green; phase agenda; deck mutiny; red holds political_secret_nekro");
    play("red: use political_secret_nekro");
    expect_turn("green", QUESTION_VOTE);
    assert_int_equal(seat_value(game(), CANNOT_RESEARCH, 1, 0), 1);
}

SCENARIO(support_is_a_point_until_its_owners_units_are_activated) {
    given(NEIGHBORS "blue moll_primus: pds");
    play("deal blue; ask support_for_the_throne_blue; propose; yes");
    expect("red points 1; red shows support_for_the_throne_blue");
    play("activate 304");
    expect("red points 0; blue holds support_for_the_throne_blue;"
           "not blue shows support_for_the_throne_blue");
}

SCENARIO(support_stays_when_a_token_is_placed_without_activating) {
    given("red shows support_for_the_throne_blue; red points 1; blue moll_primus: infantry;"
          "blue holds diplomacy; active blue");
    play("play diplomacy");
    expect("red token 304; red points 1; red shows support_for_the_throne_blue");
}

SCENARIO(in_a_support_swap_the_active_player_scores_first) {
    given(NEIGHBORS "red points 9; blue points 9");
    play("deal blue; ask ceasefire_blue; propose; counter;"
         "ask support_for_the_throne_red; give support_for_the_throne_blue; propose; red: yes");
    expect("winner red; blue points 9");
}

SCENARIO(support_is_lost_with_its_eliminated_owner) {
    given("deals allowed; green shows support_for_the_throne_blue; green points 1;"
          "blue holds ceasefire_green; red 303: carrier, infantry");
    play("activate 304; move carrier 303; load 1 infantry 303; land 1 infantry moll_primus");
    expect("blue eliminated; green points 0; not green holds support_for_the_throne_blue;"
           "green holds ceasefire_green");
}

SCENARIO(alliance_shares_a_commander_from_the_moment_it_unlocks) {
    given("players red sol green; tile 201 abyz; tile 202 bereg; red shows alliance_sol;"
          "sol controls abyz, fria, lirta_iv; sol 202: carrier, infantry; active sol");
    expect("not red holds claire_gibson");
    play("activate 202; land 1 infantry bereg");
    expect("sol holds claire_gibson; red holds claire_gibson");
}

SCENARIO(alliance_ends_when_its_owners_units_are_activated) {
    given("players red sol green; deals allowed; red 302: cruiser; sol 303: cruiser;"
          "sol holds claire_gibson");
    play("deal sol; ask alliance_sol; propose; yes");
    expect("red holds claire_gibson");
    play("activate 303");
    expect("not red holds claire_gibson; sol holds claire_gibson, alliance_sol");
}

SCENARIO(strengthen_bonds_needs_a_note_in_the_play_area) {
    given("phase status; red holds strengthen_bonds, ceasefire_blue");
    expect_illegal("card strengthen_bonds");
    given("phase status; red holds strengthen_bonds; red shows alliance_blue");
    play("card strengthen_bonds");
    expect("red points 1");
}

SCENARIO(betray_a_friend_remembers_the_note_that_the_activation_returned) {
    given(
        "red holds betray_a_friend; red shows alliance_blue; red 301: cruiser; blue 201: carrier");
    play("activate 201; move cruiser 301; red: done");
    dice("7 1");
    play("use betray_a_friend");
    expect("red points 1; blue holds alliance_blue");
}

SCENARIO(the_defender_cannot_betray_a_friend) {
    given(
        "blue holds betray_a_friend; blue shows alliance_red; red 301: cruiser; blue 201: carrier");
    play("activate 201; move cruiser 301; red: done");
    dice("1 9");
    expect("blue points 0; active blue");
}

SCENARIO(destroy_heretical_works_purges_two_fragments_for_no_relic) {
    given(
        "phase status; deck the_codex; red holds destroy_heretical_works, cultural_relic_fragment");
    expect_illegal("card destroy_heretical_works");
    given("phase status; deck the_codex;"
          "red holds destroy_heretical_works, cultural_relic_fragment, unknown_relic_fragment");
    play("card destroy_heretical_works; card cultural_relic_fragment");
    expect("red points 1; not red holds unknown_relic_fragment, the_codex");
}

SCENARIO(the_outposts_objectives_count_planets_not_attachments) {
    given("tile 201 quann; tile 202 lodor; red controls quann, lodor; attached rich_world quann;"
          "attached mining_world quann");
    assert_false(fulfils(position(), 0, CARD_DISCOVER_LOST_OUTPOSTS));
    given("attached dyson_sphere lodor");
    assert_true(fulfils(position(), 0, CARD_DISCOVER_LOST_OUTPOSTS));
    assert_false(fulfils(position(), 0, CARD_RECLAIM_ANCIENT_MONUMENTS));
    given("attached paradise_world jord");
    assert_true(fulfils(position(), 0, CARD_RECLAIM_ANCIENT_MONUMENTS));
}

SCENARIO(political_secret_goes_home_only_when_the_agenda_is_done_or_vetoed) {
    given("phase agenda; deck mutiny, fleet_regulations; red holds political_secret_blue; green "
          "holds veto");
    play("red: use political_secret_blue");
    expect("not blue holds political_secret_blue");
    play("green: use veto");
    expect("blue holds political_secret_blue");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(under_a_ceasefire_ships_already_there_can_ferry_ground_forces) {
    given("tile 201 abyz; red 201: carrier; red abyz: infantry; blue fria: pds; blue holds "
          "ceasefire_red");
    dice("1  1");
    play("activate 201; blue: use ceasefire_red; red: pick infantry abyz; blue: yes; land 1 "
         "infantry fria; blue: yes");
    expect("red controls fria");
}
