// Rule 33.
#include "tests/engine/support/scenario.h"

static void take_blues_home(const char *facts) {
    given(facts);
    given("red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
}

SCENARIO(rule_33_1_ships_alone_do_not_keep_a_player_in_the_game) {
    take_blues_home("blue 101: dreadnought; blue moll_primus: space_dock; blue token 102");
    expect("blue eliminated; blue 101: nothing; not blue token 102; active green");
}

SCENARIO(rule_33_1a_a_ground_force_in_space_does) {
    take_blues_home("blue 101: carrier, infantry");
    expect("not blue eliminated; active blue");
}

SCENARIO(rule_33_1c_so_does_an_empty_planet) {
    take_blues_home("blue controls mecatol_rex");
    expect("not blue eliminated");
}

SCENARIO(rule_33_3_owned_laws_are_discarded_and_common_ones_stay) {
    take_blues_home("law minister_of_policy blue; law fleet_regulations");
    expect("discarded minister_of_policy; not law minister_of_policy; law fleet_regulations");
}

SCENARIO(rule_33_5_action_cards_are_discarded) {
    take_blues_home("blue holds sabotage");
    expect("discarded sabotage; blue hand 0");
}

SCENARIO(rule_33_6_strategy_cards_return_exhausted_or_not) {
    take_blues_home("blue holds trade, imperial; blue exhausted trade");
    expect("not blue holds trade, imperial; not blue exhausted trade");
}

SCENARIO(rule_33_7_secrets_go_back_into_the_deck_scored_or_not) {
    take_blues_home("blue holds seize_an_icon; blue scored threaten_enemies");
    expect("deck seize_an_icon, threaten_enemies");
}

SCENARIO(rule_33_8_the_speaker_token_passes_to_the_left) {
    take_blues_home("speaker blue");
    expect("speaker green");
}

SCENARIO(rule_33_9_five_players_down_to_four_still_pick_one_card_each) {
    given("players red blue green yellow purple; phase strategy; red controls moll_primus");
    play("red: card trade; green: card imperial; yellow: card politics; purple: card warfare");
    expect("phase action");
}

SCENARIO(an_eliminated_player_neither_votes_nor_is_elected) {
    given("phase agenda; red controls moll_primus; deck archived_secret");
    expect_turn("green", QUESTION_VOTE);
    expect_moves("player red; player green; done");
}

SCENARIO(an_eliminated_player_neither_follows_nor_becomes_speaker) {
    given("red holds politics; red controls moll_primus");
    play("play politics");
    expect("speaker green");
    expect_turn("green", QUESTION_FOLLOW);
}

SCENARIO(an_eliminated_player_cannot_win_on_points) {
    given("phase status; revealed 10; blue points 9; green points 1; red controls moll_primus");
    expect("winner green");
}
