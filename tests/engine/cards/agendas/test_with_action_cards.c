// Rulings on how agendas meet action cards.
#include "tests/engine/cards/agendas/council.h"

SCENARIO(a_veto_discards_covert_legislation_and_its_hidden_agenda) {
    given_agenda("covert_legislation, minister_of_war", "green holds veto");
    play("green: use veto");
    expect("discarded covert_legislation, minister_of_war");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
}

SCENARIO(insider_information_sees_past_the_hidden_agenda_and_leaves_it_in_place) {
    given_agenda("covert_legislation, minister_of_war", "green holds insider_information");
    play("green: use insider_information");
    expect_log("green", "Mutiny");
    expect_log_lacks("green", "Minister of War");
    expect_log_lacks("red", "Mutiny");
    blue_carries("player green");
    expect("law minister_of_war green");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
}

SCENARIO(a_legal_text_is_played_before_the_hidden_agenda_is_revealed) {
    given_agenda("covert_legislation, minister_of_war", "green holds confusing_legal_text");
    blue_carries("player green");
    expect_log_lacks("green", "Minister of War");
    play("green: use confusing_legal_text; player blue");
    expect("law minister_of_war blue");
}

SCENARIO(a_legal_text_overrules_committee_formation) {
    given_agenda("minister_of_war",
                 "law committee_formation green; red holds confounding_legal_text");
    play("green: use committee_formation; player green; red: use confounding_legal_text");
    expect("law minister_of_war red; discarded committee_formation");
}

SCENARIO(political_censure_can_be_passed_on_before_it_resolves) {
    given_agenda("political_censure", "green holds confusing_legal_text");
    blue_carries("player green");
    play("green: use confusing_legal_text; player red");
    expect("law political_censure red; red points 1; green points 0");
}

SCENARIO(deadly_plot_on_miscount_disclosed_leaves_the_law) {
    given_agenda("miscount_disclosed",
                 "law minister_of_war red; law fleet_regulations; blue holds deadly_plot");
    play("blue: card fleet_regulations; green: card minister_of_war; done; blue: use deadly_plot");
    expect("law minister_of_war red");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
}

SCENARIO(deadly_plot_on_the_revote_discards_the_law) {
    given_agenda("miscount_disclosed", "law minister_of_war red; blue holds deadly_plot");
    play("blue: done; green: done; red: card minister_of_war");
    play("blue: player blue; green: player green; blue: use deadly_plot");
    expect("discarded minister_of_war; not red holds minister_of_war");
}

SCENARIO(public_disgrace_waits_for_the_recipient_under_checks_and_balances) {
    given("phase strategy; law checks_and_balances; blue holds public_disgrace");
    play(
        "red: card trade; player green; blue: use public_disgrace; red: card warfare; player blue");
    expect("blue holds warfare; not green holds trade");
}

SCENARIO(infiltrate_sets_off_the_minister_of_industry) {
    given("tile 101 saudor; law minister_of_industry red; red holds infiltrate;"
          "red 101: carrier, infantry; blue saudor: space_dock");
    play("activate 101; land 1 infantry saudor; use infiltrate");
    expect_legal("use minister_of_industry");
}

SCENARIO(conventions_of_war_does_not_stop_tactical_bombardment) {
    given("tile 101 quann; law conventions_of_war; red holds tactical_bombardment;"
          "red 101: dreadnought; blue quann: infantry");
    play("use tactical_bombardment");
    expect("blue exhausted quann");
}
