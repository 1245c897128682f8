#include "tests/engine/cards/agendas/council.h"

#include "engine/core/redeal.h"

SCENARIO(mutiny_moves_only_its_supporters) {
    given("phase agenda; deck mutiny; blue points 2; green points 2");
    play("blue: for; green: done; red: done");
    expect("blue points 3; green points 2");

    given("phase agenda; deck mutiny; blue points 2; green points 2");
    play("blue: for; green: against; red: done");
    expect("blue points 1; green points 2");
}

SCENARIO(mutiny_pays_in_speaker_order) {
    given("phase agenda; deck mutiny; speaker green; red points 9; green points 9");
    play("red: for; blue: done; green: for");
    expect("winner green");
}

SCENARIO(seed_of_an_empire_pays_everyone_tied_first_or_last) {
    given_agenda("seed_of_an_empire", "blue points 2; green points 2");
    blue_carries("for");
    expect("red points 0; blue points 3; green points 3");

    given_agenda("seed_of_an_empire", "blue points 2");
    blue_carries("against");
    expect("red points 1; blue points 2; green points 1");
}

SCENARIO(seed_of_an_empire_pays_in_speaker_order) {
    given_agenda("seed_of_an_empire", "speaker green; blue points 9; green points 9");
    play("red: for; done; done");
    expect("winner green");
}

SCENARIO(incentive_program_adds_an_objective_of_either_stage) {
    given_agenda("incentive_program", "deck expand_borders, found_a_golden_age; revealed 3");
    blue_carries("for");
    expect("objective expand_borders; deck found_a_golden_age; revealed 3");

    given_agenda("incentive_program", "deck expand_borders, found_a_golden_age");
    blue_carries("against");
    expect("objective found_a_golden_age; deck expand_borders");
}

SCENARIO(archived_secret_cannot_give_a_fourth_secret) {
    given_agenda("archived_secret", "green scored seize_an_icon, cut_supply_lines, "
                                    "form_a_spy_network; deck gather_a_mighty_fleet");
    blue_carries("player green");
    expect("green secrets 0; deck gather_a_mighty_fleet");
}

SCENARIO(drive_the_debate_is_not_scored_by_the_agenda_that_draws_it) {
    given_agenda("archived_secret", "deck drive_the_debate");
    blue_carries("player green");
    expect("green holds drive_the_debate; green points 0");
    expect_turn("green", QUESTION_VOTE);
}

SCENARIO(classified_document_leaks_makes_a_secret_public_until_it_is_repealed) {
    given_agenda("classified_document_leaks, judicial_abolishment", "red scored seize_an_icon");
    expect_moves("card seize_an_icon; done");
    blue_carries("card seize_an_icon");
    assert_true(scoreboard_of(game(), CARD_SEIZE_AN_ICON)->is_public);
    assert_true(has_scored(game(), seat_named("red"), CARD_SEIZE_AN_ICON));
    assert_int_equal(secrets_scored(game(), seat_named("red")), 0);
    play("green: card classified_document_leaks; done");
    assert_false(scoreboard_of(game(), CARD_SEIZE_AN_ICON)->is_public);
    assert_int_equal(secrets_scored(game(), seat_named("red")), 0);
}

SCENARIO(classified_document_leaks_needs_a_scored_secret) {
    given_agenda("classified_document_leaks", "round 1");
    expect("discarded classified_document_leaks");
}

SCENARIO(search_warrant_draws_two_secrets_and_shows_only_secrets) {
    given_agenda("search_warrant", "deck seize_an_icon, cut_supply_lines; green holds direct_hit");
    blue_carries("player green");
    expect("green secrets 2");
    assert_true(knows_place_of(game(), seat_named("red"), CARD_SEIZE_AN_ICON));
    assert_false(knows_place_of(game(), seat_named("red"), CARD_DIRECT_HIT));
}

SCENARIO(political_censure_lends_a_point_and_bars_action_cards) {
    given_agenda("political_censure, judicial_abolishment", "red holds imperial_rider");
    play("red: done");
    blue_carries("player red");
    expect("red points 1");
    play("green: card political_censure; red: done");
    expect("red points 0; red holds imperial_rider");
}

SCENARIO(shard_of_the_throne_goes_to_whoever_beats_its_owner) {
    given("edition base; law shard_of_the_throne blue; blue points 1; red 201: cruiser; blue 101: "
          "cruiser");
    dice("7 1");
    play("activate 101; move cruiser 201");
    expect("law shard_of_the_throne red; red points 1; blue points 0");
}

SCENARIO(shard_of_the_throne_stays_after_a_draw) {
    given("edition base; law shard_of_the_throne blue; blue points 1; red 201: cruiser; blue 101: "
          "cruiser");
    dice("7 7");
    play("activate 101; move cruiser 201");
    expect("law shard_of_the_throne blue; red points 0; blue points 1");
}

SCENARIO(the_crown_of_emphidia_goes_to_an_invader_of_the_home_system) {
    given("edition base; law the_crown_of_emphidia blue; blue points 1; blue controls mecatol_rex; "
          "red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
    expect("law the_crown_of_emphidia red; red points 1; blue points 0");
}

SCENARIO(the_crown_of_emphidia_is_safe_with_an_owner_who_has_no_home_planet) {
    given("edition base; law the_crown_of_emphidia blue; blue controls mecatol_rex; green controls "
          "moll_primus; red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
    expect("red controls moll_primus; law the_crown_of_emphidia blue");
}

SCENARIO(a_repeal_leaves_the_point_of_the_shard_the_crown_and_the_holy_planet) {
    given_agenda("shard_of_the_throne, judicial_abolishment", "edition base");
    blue_carries("player red");
    play("green: card shard_of_the_throne; done");
    expect("red points 1; discarded shard_of_the_throne");

    given_agenda("the_crown_of_emphidia, judicial_abolishment", "edition base");
    blue_carries("player red");
    play("green: card the_crown_of_emphidia; done");
    expect("red points 1; discarded the_crown_of_emphidia");

    given_agenda("holy_planet_of_ixth, judicial_abolishment",
                 "edition base; tile 101 quann; red controls quann");
    blue_carries("planet quann");
    play("green: card holy_planet_of_ixth; done");
    expect("red points 1; discarded holy_planet_of_ixth; not attached holy_planet_of_ixth quann");
}
