// Rules 21.5, 28 and 94.
#include "tests/engine/support/scenario.h"

#include "engine/core/redeal.h"

#define NEIGHBORS "deals allowed; red 302: cruiser; blue 303: cruiser;"

SCENARIO(commodities_arrive_as_trade_goods) {
    given(NEIGHBORS "red commodities 3; blue commodities 2; blue goods 1");
    play("deal blue; give 3 commodities; ask 2 commodities; ask 1 goods; propose; blue: yes");
    expect("red commodities 0; red goods 3; blue commodities 0; blue goods 3");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(only_neighbors_can_trade_in_the_action_phase) {
    given(NEIGHBORS "red goods 1");
    expect_legal("deal blue");
    expect_illegal("deal green");
}

SCENARIO(a_pair_trades_once_a_turn) {
    given(NEIGHBORS "red goods 2; red holds fleet_logistics");
    play("deal blue; give 1 goods; propose; yes; activate 101; done");
    expect_illegal("deal blue");
    play("red: done");
    expect_legal("deal red");
}

SCENARIO(a_gift_needs_nothing_in_return) {
    given(NEIGHBORS "red goods 14");
    play("deal blue; give 10 goods; give 4 goods");
    expect_illegal("give 1 goods");
    play("propose; yes");
    expect("red goods 0; blue goods 14");
}

SCENARIO(a_refused_offer_changes_nothing_and_talk_ends) {
    given(NEIGHBORS "blue goods 2");
    play("deal blue; ask 2 goods; propose; blue: done; deal blue; ask 1 goods; propose; done");
    expect("blue goods 2; red goods 0");
    expect_illegal("deal blue");
}

SCENARIO(counter_offers_are_bounded) {
    given(NEIGHBORS "red goods 2; blue goods 2");
    play("deal blue; ask 2 goods; propose; blue: counter; blue: ask 2 goods; propose");
    play("red: counter; ask 1 goods; propose; blue: counter; ask 1 goods; propose");
    expect_moves("yes; done");
    play("red: yes");
    expect("red goods 1; blue goods 3");
}

SCENARIO(each_side_gives_one_promissory_note_at_most) {
    given(NEIGHBORS);
    play("deal blue; give ceasefire_red");
    expect_illegal("give trade_agreement_red");
    play("ask trade_agreement_blue");
    expect_illegal("ask ceasefire_blue");
    play("propose; yes");
    expect("blue holds ceasefire_red; red holds trade_agreement_blue; not red holds ceasefire_red");
}

SCENARIO(a_note_in_the_play_area_cannot_be_traded) {
    given(NEIGHBORS "red shows alliance_green");
    play("deal blue");
    expect_illegal("give alliance_green");
}

SCENARIO(a_note_that_the_partner_turns_out_not_to_have_cannot_be_accepted) {
    given(NEIGHBORS "green holds ceasefire_blue");
    play("deal blue; ask ceasefire_blue; propose");
    expect_moves("counter; done");
}

SCENARIO(fragments_can_be_traded_but_not_relics_or_action_cards) {
    given(NEIGHBORS
          "red holds cultural_relic_fragment, cultural_relic_fragment, the_codex, sabotage");
    play("deal blue");
    expect_illegal("give the_codex; give sabotage");
    play("give cultural_relic_fragment; give cultural_relic_fragment; propose; yes");
    assert_int_equal(count_fragments(game(), seat_named("blue")), 2);
    assert_int_equal(count_fragments(game(), seat_named("red")), 0);
}

SCENARIO(a_captured_ship_can_be_returned_to_its_owner) {
    given(NEIGHBORS);
    position()->forces[1].area[first_of(pieces_of_type[DREADNOUGHT])] = CAPTURED_BY + 0;
    play("deal blue; give captured dreadnought; propose; yes");
    assert_int_equal(size_of(spare_pieces(game(), 1, DREADNOUGHT)), 5);
}

SCENARIO(a_new_neighbor_can_be_dealt_with_before_the_turn_ends) {
    given("deals allowed; red 301: cruiser; red goods 1");
    expect_illegal("deal blue");
    play("activate 303; move cruiser 301");
    expect_turn("red", QUESTION_DEAL_CHANCE);
    play("deal blue; give 1 goods; propose; yes");
    expect("blue goods 1; active blue");
}

SCENARIO(a_follower_deals_only_with_the_active_player) {
    given(NEIGHBORS "green 305: cruiser; red holds politics");
    play("play politics; player blue");
    expect_turn("blue", QUESTION_FOLLOW);
    expect_moves("yes; deal red; done");
}

SCENARIO(the_trade_holder_can_sell_a_free_follow) {
    given(NEIGHBORS "red holds trade");
    play("play trade; deal blue; ask 1 fee");
    expect_illegal("propose");
    play("give refresh; propose; blue: yes; red: done; green: done");
    expect("blue commodities 2; blue pools 3 3 2; red goods 4");
}

SCENARIO(anyone_can_trade_once_on_each_agenda) {
    given("deals allowed; phase agenda; custodians removed; deck mutiny, fleet_regulations;"
          "blue goods 2");
    play("blue: deal green; give 1 goods; propose; yes");
    expect_illegal("deal green");
    play("blue: done; green: done; red: done; red: against");
    expect_legal("deal green");
}

SCENARIO(a_vote_that_was_paid_for_is_cast_in_full) {
    given("deals allowed; phase agenda; custodians removed; deck mutiny; blue goods 1");
    play("blue: deal green; give 1 goods; ask vote for; propose; green: yes; blue: done");
    expect("green goods 1; green exhausted darien");
    play("red: done");
    expect("green points 1");
}

SCENARIO(onlookers_learn_whose_note_was_traded_but_not_which) {
    given(NEIGHBORS);
    play("deal blue; give ceasefire_red; propose; yes");
    expect_log("blue", "red gives blue red's Ceasefire");
    expect_log("green", "red gives blue one of red's promissory notes");
    expect_log_lacks("green", "Ceasefire");

    int kept = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Game for_green = *game(), for_red = *game();
        redeal(&for_green, 2, &(Random){.seed = seed});
        redeal(&for_red, 0, &(Random){.seed = seed});
        kept += holds(&for_green, 1, CARD_CEASEFIRE);
        assert_true(holds(&for_red, 1, CARD_CEASEFIRE));
        assert_true(holds(&for_green, 0, CARD_SUPPORT_FOR_THE_THRONE));
        assert_int_equal(hand_size(&for_green, 1, KIND_NOTE), hand_size(game(), 1, KIND_NOTE));
    }
    assert_in_range(kept, 1, 29);
}
