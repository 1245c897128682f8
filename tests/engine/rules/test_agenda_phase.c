// Rules 7, 8, 12 and 80.2. Red is the speaker, with 2 votes; blue has 1 and green has 4.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_8_2_voting_starts_on_the_speakers_left_and_ends_with_the_speaker) {
    given("phase agenda; speaker blue; deck mutiny, economic_equality");
    play("green: for; red: against; blue: against");
    expect("green points 1; red points 0");
}

SCENARIO(rule_8_3_planets_stay_exhausted_for_the_second_agenda) {
    given("phase agenda; deck mutiny, economic_equality");
    play("blue: for; green: done; red: done");
    expect("blue exhausted moll_primus");
    expect_turn("green", QUESTION_VOTE);
}

SCENARIO(rule_8_4_after_two_agendas_only_planets_are_readied) {
    given("phase agenda; deck mutiny, economic_equality, archived_secret; red holds bio_stims;"
          "red exhausted bio_stims");
    play("blue: for; done; done; green: for; done");
    expect("phase strategy; round 2; deck archived_secret; red exhausted bio_stims;"
           "not blue exhausted moll_primus; not green exhausted darien");
}

SCENARIO(rule_8_6_a_player_votes_with_the_whole_influence_of_any_planets) {
    given("phase agenda; tile 101 arnor; blue controls arnor, lor, mecatol_rex; deck mutiny");
    play("blue: for; planet mecatol_rex; planet arnor; done");
    assert_int_equal(votes_for(game(), move_of(VERB_FOR, 0)), 7);
    expect("blue exhausted mecatol_rex, arnor; not blue exhausted lor, moll_primus");
}

SCENARIO(a_vote_takes_at_least_one_planet) {
    given("phase agenda; blue controls mecatol_rex; deck mutiny");
    play("blue: for");
    expect_moves("planet mecatol_rex; planet moll_primus; all");
}

SCENARIO(rule_8_8_an_agenda_is_voted_for_or_against_or_not_at_all) {
    given("phase agenda; deck mutiny");
    expect_moves("for; against; done");
}

SCENARIO(rule_8_10_any_player_may_be_elected_the_voter_included) {
    given("phase agenda; deck archived_secret, mutiny, seize_an_icon");
    expect_moves("player red; player blue; player green; done");
    play("blue: player blue; done; done");
    expect("blue holds seize_an_icon");
}

SCENARIO(rule_8_11_only_a_controlled_planet_may_be_elected) {
    given("phase agenda; tile 101 abyz; red controls abyz; deck compensated_disarmament");
    expect_moves("planet jord; planet moll_primus; planet darien; planet abyz; done");
}

SCENARIO(rule_8_13_trade_goods_buy_no_votes) {
    given("phase agenda; blue exhausted moll_primus; blue goods 9; deck mutiny");
    expect_turn("green", QUESTION_VOTE);
}

SCENARIO(rule_8_16_a_player_who_cannot_vote_is_passed_over) {
    given("phase agenda; blue holds imperial_rider; deck mutiny");
    play("blue: use imperial_rider; for");
    expect_turn("green", QUESTION_VOTE);
}

SCENARIO(rule_8_19_the_speaker_picks_among_the_tied_outcomes) {
    given("phase agenda; tile 101 wellon; blue controls wellon; green exhausted darien;"
          "deck archived_secret");
    play("blue: player blue; planet wellon; done; red: player green");
    expect_turn("red", QUESTION_BREAK_TIE);
    expect_moves("player blue; player green");
}

SCENARIO(rule_8_19a_without_votes_the_speaker_decides_and_that_is_no_vote) {
    given("phase agenda; deck mutiny, economic_equality");
    play("done; done; done");
    expect_moves("for; against");
    play("red: for");
    expect("red points 0; discarded mutiny");
}

SCENARIO(rule_8_22b_a_prediction_pays_after_the_outcome) {
    given("phase agenda; red holds imperial_rider; red points 9; green points 9; deck mutiny");
    play("red: use imperial_rider; for; blue: done; green: for");
    expect("winner green; red points 9");
}

SCENARIO(rule_8_22_a_prediction_pays_only_if_right_and_ends_with_its_agenda) {
    given("phase agenda; red holds imperial_rider; deck economic_equality, mutiny");
    play("red: use imperial_rider; against; blue: for; green: done");
    play("green: against; red: done");
    expect("red points 0; phase strategy");
}

SCENARIO(rule_7_3_a_law_that_passes_stays_in_play) {
    given("phase agenda; deck fleet_regulations, mutiny; blue pools 3 6 2");
    play("blue: for; done; done");
    expect("law fleet_regulations; not discarded fleet_regulations; blue pools 3 4 2");
}

SCENARIO(rule_7_4_an_elected_player_owns_the_law) {
    given("phase agenda; deck minister_of_policy, mutiny");
    play("blue: player green; done; done");
    expect("law minister_of_policy green; green holds minister_of_policy;"
           "not blue holds minister_of_policy");
}

SCENARIO(rule_7_5_a_discarded_law_has_no_more_effect) {
    given("phase agenda; law fleet_regulations; deck judicial_abolishment, mutiny");
    play("blue: card fleet_regulations; done; done");
    expect("not law fleet_regulations; discarded fleet_regulations, judicial_abolishment;"
           "not red holds fleet_regulations");
}

SCENARIO(rule_7_6_a_law_voted_down_resolves_its_other_side_and_is_discarded) {
    given("phase agenda; deck fleet_regulations, mutiny");
    play("blue: against; done; done");
    expect("not law fleet_regulations; discarded fleet_regulations; green pools 3 4 2");
}

SCENARIO(rule_7_8_a_directive_resolves_once_and_is_discarded) {
    given("phase agenda; deck economic_equality, mutiny");
    play("blue: for; done; done");
    expect("red goods 5; discarded economic_equality; not law economic_equality");
}

SCENARIO(an_agenda_with_nothing_to_elect_is_replaced_and_does_not_count) {
    given("phase agenda; deck judicial_abolishment, mutiny, economic_equality");
    expect("discarded judicial_abolishment");
    play("blue: for; done; done");
    assert_int_equal(game()->vote.card, card_named("economic_equality"));
}

SCENARIO(rule_12_2_an_attachment_stays_with_its_planet) {
    given("edition base; tile 201 wellon; blue controls wellon;"
          "law terraforming_initiative wellon; red 201: carrier, infantry");
    play("activate 201; land 1 infantry wellon");
    expect("attached terraforming_initiative wellon; red holds terraforming_initiative;"
           "not blue holds terraforming_initiative");
    assert_int_equal(resources_of(game(), game()->players[seat_named("red")].planets), 4 + 2);
}
