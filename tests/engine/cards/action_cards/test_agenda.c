// Red is the speaker, with 2 votes; blue has 1 and green has 4.
#include "tests/engine/support/scenario.h"

SCENARIO(ancient_burial_sites_exhausts_cultural_planets_before_the_first_agenda) {
    given("phase agenda; tile 101 quann; tile 102 wellon; blue controls quann, wellon;"
          "red holds ancient_burial_sites; deck mutiny");
    play("red: use ancient_burial_sites");
    expect("deck mutiny");
    expect_moves("player blue; player green");
    play("player blue");
    expect("blue exhausted quann; not blue exhausted wellon, moll_primus");
}

SCENARIO(veto_replaces_the_agenda_before_riders_and_two_are_still_voted_on) {
    given("phase agenda; red holds trade_rider; green holds veto;"
          "deck mutiny, economic_equality, archived_secret");
    play("green: use veto");
    expect("discarded mutiny");
    play("red: done; blue: for; green: done; red: done");
    assert_int_equal(game()->vote.card, card_named("archived_secret"));
}

SCENARIO(diplomatic_pressure_takes_the_note_that_its_victim_picks) {
    given("phase agenda; deals allowed; red holds diplomatic_pressure; deck mutiny");
    play("red: use diplomatic_pressure; player blue; blue: card ceasefire_blue");
    expect("red holds ceasefire_blue");
}

SCENARIO(diplomatic_pressure_hits_each_rival_once_an_agenda) {
    given("phase agenda; deals allowed; deck mutiny, economic_equality; red holds "
          "diplomatic_pressure, diplomatic_pressure, diplomatic_pressure; green holds veto");
    play("red: use diplomatic_pressure; player blue; blue: card ceasefire_blue; green: done");
    play("red: use diplomatic_pressure; green: card ceasefire_green; green: done");
    expect_turn("blue", QUESTION_VOTE);
    expect("red hand 1");
}

SCENARIO(diplomatic_pressure_may_be_repeated_by_another_player_or_on_a_later_agenda) {
    given("phase agenda; deals allowed; deck mutiny, economic_equality;"
          "red holds diplomatic_pressure, diplomatic_pressure;"
          "green holds diplomatic_pressure, veto");
    play("red: use diplomatic_pressure; player blue; blue: card ceasefire_blue");
    play("green: use diplomatic_pressure; player blue; blue: card trade_agreement_blue");
    play("red: done; green: use veto; red: use diplomatic_pressure");
    expect_moves("player blue; player green");
}

SCENARIO(assassinate_representative_takes_the_vote_but_not_the_riders) {
    given("phase agenda; red holds assassinate_representative; blue holds trade_rider;"
          "deck mutiny, economic_equality");
    play("red: use assassinate_representative; player blue");
    expect_legal("use trade_rider");
    play("blue: done; green: for; red: done; blue: done");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(hack_election_reverses_one_vote_with_the_speaker_last) {
    given("phase agenda; blue holds hack_election; deck mutiny, economic_equality");
    play("blue: use hack_election; green: for; blue: done; red: done");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(insider_information_shows_one_player_the_next_agenda) {
    given("phase agenda; blue holds insider_information;"
          "deck mutiny, economic_equality, archived_secret");
    play("blue: use insider_information");
    expect_log("blue", "Economic Equality");
    expect_log_lacks("red", "Economic Equality");
    play("blue: for; green: done; red: done");
    assert_int_equal(game()->vote.card, card_named("economic_equality"));
}

SCENARIO(insider_information_takes_no_knowledge_from_the_others) {
    given("phase agenda; blue holds insider_information");
    put_agenda_on_top(position(), card_named("archived_secret"));
    put_agenda_on_top(position(), card_named("mutiny"));
    show_card(position(), card_named("archived_secret"), seat_bit(seat_named("green")));
    play("blue: use insider_information");
    assert_int_equal(seen_by(game(), card_named("archived_secret")),
                     seat_bit(seat_named("green")) | seat_bit(seat_named("blue")));
}

SCENARIO(distinguished_councilor_adds_five_votes) {
    given("phase agenda; blue holds distinguished_councilor; deck mutiny");
    play("blue: for; blue: use distinguished_councilor");
    assert_int_equal(votes_for(game(), move_of(VERB_FOR, 0)), 6);
}

SCENARIO(a_player_who_abstained_cannot_add_votes) {
    given("phase agenda; blue holds distinguished_councilor, bribery; blue goods 9;"
          "deck mutiny, economic_equality");
    play("blue: done; green: for; red: done");
    expect("green points 1");
}

SCENARIO(bribery_buys_votes_even_after_the_speaker_abstains) {
    given("phase agenda; blue holds bribery; blue goods 5; deck mutiny, economic_equality");
    play("blue: for; green: against; red: done; blue: use bribery");
    expect_moves("number 0; number 1; number 2; number 3; number 4; number 5");
    play("number 4");
    expect("blue goods 1; blue points 1");
}

SCENARIO(bribery_names_its_price_before_sabotage_and_then_pays_nothing) {
    given("phase agenda; blue holds bribery; blue goods 5; green holds sabotage;"
          "deck mutiny, economic_equality");
    play("blue: for; green: against; red: done; blue: use bribery; number 4; green: use sabotage");
    expect("blue goods 5; blue points 0; discarded mutiny");
}

SCENARIO(only_the_speaker_may_answer_bribery_with_distinguished_councilor) {
    given("phase agenda; blue holds bribery; blue goods 5; red holds distinguished_councilor;"
          "deck mutiny, economic_equality");
    play("blue: against; green: done; red: for; red: done; blue: use bribery; number 5");
    play("red: use distinguished_councilor");
    expect("red points 1");

    given("phase agenda; blue holds bribery, distinguished_councilor; blue goods 5;"
          "deck mutiny, economic_equality");
    play("blue: for; blue: done; green: done; red: done; blue: use bribery; number 1");
    expect("blue points 1; blue holds distinguished_councilor");
}

SCENARIO(confusing_legal_text_passes_on_the_election_and_riders_follow) {
    given("phase agenda; green holds confusing_legal_text; red holds imperial_rider;"
          "deck minister_of_policy, mutiny");
    play("red: use imperial_rider; player blue; blue: done; green: player green");
    play("green: use confusing_legal_text; player blue");
    expect("law minister_of_policy blue; red points 1");
}

SCENARIO(confounding_legal_text_takes_the_election) {
    given("phase agenda; blue holds confounding_legal_text; deck minister_of_policy, mutiny");
    play("blue: done; green: player green; red: done; blue: use confounding_legal_text");
    expect("law minister_of_policy blue");
}

SCENARIO(the_legal_texts_answer_each_other) {
    given("phase agenda; blue holds confusing_legal_text; green holds confounding_legal_text;"
          "deck minister_of_policy, mutiny");
    play("blue: player blue; done; done; blue: use confusing_legal_text; player red");
    play("green: use confounding_legal_text");
    expect("law minister_of_policy green");

    given("phase agenda; blue holds confusing_legal_text, confounding_legal_text;"
          "deck minister_of_policy, mutiny");
    play("blue: player green; done; done");
    expect_moves("use confounding_legal_text; done");
    play("use confounding_legal_text; blue: use confusing_legal_text; player red");
    expect("law minister_of_policy red");
}

SCENARIO(deadly_plot_voids_the_agenda_and_its_riders_without_a_replacement) {
    given("phase agenda; tile 101 abyz; blue controls abyz; blue holds deadly_plot;"
          "red holds imperial_rider; deck mutiny, economic_equality, archived_secret");
    play("red: use imperial_rider; for; blue: against; green: for; blue: use deadly_plot");
    expect("discarded mutiny; green points 0; red points 0; blue exhausted abyz");
    play("red: for");
    expect("phase strategy; deck archived_secret");
}

SCENARIO(deadly_plot_needs_a_losing_vote_or_prediction) {
    given("phase agenda; blue holds deadly_plot; deck mutiny, economic_equality");
    play("blue: for; green: for; red: done");
    expect("blue points 1");

    given("phase agenda; blue holds deadly_plot; deck mutiny, economic_equality");
    play("blue: done; green: for; red: done");
    expect("green points 1");

    given("phase agenda; blue holds deadly_plot, trade_rider, imperial_rider; deck mutiny");
    play("blue: use trade_rider; for; use imperial_rider; against; green: for; red: done");
    expect_moves("use deadly_plot; done");
}

SCENARIO(deadly_plot_looks_at_the_outcome_as_the_legal_texts_left_it) {
    given("phase agenda; blue holds deadly_plot; red holds confounding_legal_text;"
          "deck minister_of_policy, mutiny");
    play("blue: player blue; done; done; red: use confounding_legal_text; blue: use deadly_plot");
    expect("discarded minister_of_policy");
}

SCENARIO(repeal_law_needs_a_law_and_discards_it) {
    given("red holds repeal_law");
    expect_illegal("use repeal_law");

    given("red holds repeal_law; law fleet_regulations; law minister_of_policy blue");
    play("use repeal_law; card minister_of_policy");
    expect(
        "law fleet_regulations; discarded minister_of_policy; not blue holds minister_of_policy");
}
