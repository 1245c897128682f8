#include "tests/engine/cards/agendas/council.h"

#include "engine/core/redeal.h"
#include "engine/text/sentences.h"

SCENARIO(committee_formation_elects_after_riders_and_without_a_vote) {
    given_agenda("minister_of_war", "law committee_formation green; blue holds imperial_rider");
    play("blue: use imperial_rider; player red; green: use committee_formation; player red");
    expect("law minister_of_war red; discarded committee_formation; blue points 1");
}

SCENARIO(committee_formation_is_only_for_electing_a_player) {
    given_agenda("economic_equality", "law committee_formation green");
    expect_turn("blue", QUESTION_VOTE);
}

SCENARIO(committee_formation_tells_a_bot_when_election_harms) {
    given_agenda("public_execution", "law committee_formation green");
    play("green: use committee_formation");
    assert_int_equal(game()->flow.question.intent, HARMS);
}

SCENARIO(committee_formation_can_decide_its_own_revote) {
    given_agenda("miscount_disclosed", "law committee_formation green");
    blue_carries("card committee_formation");
    play("green: use committee_formation; player red");
    expect("law committee_formation red; not discarded committee_formation");
}

SCENARIO(covert_legislation_shows_its_agenda_only_to_the_speaker_until_it_resolves) {
    char chars[1024];
    Text prompt = text_in(chars, sizeof chars);
    given_agenda("covert_legislation, minister_of_war", "");
    expect_moves("player red; player blue; player green; done");
    play("blue: player green; green: done");
    add_prompt(&prompt, game());
    assert_null(strstr(chars, "Minister"));
    expect_log("red", "Minister of War");
    expect_log_lacks("blue", "Minister of War");
    expect_log_lacks("public", "Minister of War");
    play("red: done");
    expect("law minister_of_war green; discarded covert_legislation");
    expect_log("public", "Minister of War is revealed");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
}

SCENARIO(a_redeal_changes_the_hidden_agenda_and_nothing_else_but_keeps_its_ballot) {
    Random random = {.seed = 1};
    Game other;
    int changed = 0;
    given_agenda("covert_legislation, minister_of_war, economic_equality, minister_of_peace", "");
    for (int i = 0; i < 40; i++) {
        Game copy = *game();
        redeal(&copy, seat_named("red"), &random);
        assert_int_equal(hidden_agenda(&copy), CARD_MINISTER_OF_WAR);
        redeal(&copy, seat_named("blue"), &random);
        assert_int_equal(current_ballot(&copy), ELECT_PLAYER);
        if (hidden_agenda(&copy) == CARD_MINISTER_OF_PEACE) {
            other = copy;
            changed++;
        }
    }
    assert_in_range(changed, 1, 39);
    given_agenda("covert_legislation, minister_of_peace, economic_equality, minister_of_war", "");
    assert_true(game_hash(game()) == game_hash(&other));
}

SCENARIO(covert_legislation_is_discarded_with_an_agenda_that_cannot_be_voted_on) {
    given_agenda("covert_legislation, new_constitution", "round 1");
    expect("discarded covert_legislation, new_constitution");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
    assert_int_equal(game()->agendas_resolved, 0);
}

SCENARIO(covert_legislation_takes_riders_and_committee_formation_for_the_hidden_ballot) {
    given_agenda("covert_legislation, public_execution",
                 "law committee_formation green; blue holds imperial_rider");
    play("blue: use imperial_rider; player red; green: use committee_formation");
    assert_int_equal(game()->flow.question.intent, HELPS);
    play("player red");
    expect("speaker blue; blue points 1; discarded covert_legislation, public_execution");
}

SCENARIO(judicial_abolishment_repeals_only_the_law_elected) {
    given_agenda("judicial_abolishment", "law fleet_regulations; law minister_of_war red");
    blue_carries("card minister_of_war");
    expect("discarded minister_of_war; law fleet_regulations; not red holds minister_of_war");
}

SCENARIO(miscount_disclosed_pays_riders_and_then_holds_a_new_vote_on_the_law) {
    given_agenda("miscount_disclosed", "law minister_of_war red; red holds imperial_rider");
    play("red: use imperial_rider; blue: card minister_of_war; green: done");
    expect("red points 1; law minister_of_war red; discarded miscount_disclosed");
    play("green: player blue; red: done");
    expect("law minister_of_war blue; not red holds minister_of_war");
    assert_int_equal(game()->vote.card, CARD_MUTINY);
}

SCENARIO(a_law_stays_in_force_during_its_revote_and_may_fall) {
    given_agenda("miscount_disclosed", "law representative_government");
    blue_carries("card representative_government");
    play("blue: against; green: for; red: against");
    expect("discarded representative_government; not law representative_government");
}

SCENARIO(a_revote_takes_the_point_of_political_censure_but_not_of_the_shard) {
    given_agenda("miscount_disclosed", "law political_censure red; red points 1");
    blue_carries("card political_censure");
    play("green: player blue; done");
    expect("red points 0; blue points 1");

    given_agenda("miscount_disclosed", "edition base; law shard_of_the_throne red; red points 1");
    blue_carries("card shard_of_the_throne");
    play("green: player blue; done");
    expect("red points 1; blue points 1");
}

SCENARIO(new_constitution_repeals_every_law_and_exhausts_only_own_home_planets) {
    given_agenda("new_constitution", "law fleet_regulations; law minister_of_war red; green "
                                     "controls mecatol_rex; red controls darien");
    blue_carries("for");
    expect("discarded fleet_regulations, minister_of_war");
    adjourn();
    expect("red exhausted jord; blue exhausted moll_primus; not red exhausted darien; not green "
           "exhausted mecatol_rex");
}

SCENARIO(new_constitution_does_nothing_if_it_fails) {
    given_agenda("new_constitution", "law fleet_regulations");
    blue_carries("against");
    adjourn();
    expect("law fleet_regulations; not red exhausted jord");
}

SCENARIO(public_execution_takes_cards_the_speaker_token_and_the_vote) {
    given_agenda("public_execution", "red holds direct_hit, flank_speed");
    blue_carries("player red");
    expect("red hand 0; speaker blue");
    play("green: done");
    expect_turn("blue", QUESTION_BREAK_TIE);
    play("against");
    assert_true(can_vote(game(), seat_named("red")));
}

SCENARIO(representative_government_gives_one_vote_and_exhausts_nothing) {
    given_agenda("representative_government", "edition base");
    blue_carries("for");
    play("blue: for; green: against; red: for");
    expect("blue points 1; red points 1");
}

SCENARIO(representative_government_holds_only_in_the_agenda_phase) {
    given("law representative_government");
    assert_int_equal(available_votes(game(), seat_named("red")), 2);
    assert_int_equal(seat_value(game(), CANNOT_ADD_VOTES, seat_named("red"), 0), 0);
}

SCENARIO(representative_government_bars_extra_votes_since_the_expansion) {
    given("phase agenda; law representative_government; deck mutiny; blue holds "
          "predictive_intelligence");
    play("blue: for");
    expect_turn("green", QUESTION_VOTE);
    expect("not blue exhausted moll_primus");
}

SCENARIO(representative_government_exhausts_the_cultural_planets_of_those_against) {
    given_agenda("representative_government",
                 "tile 101 quann; tile 102 lodor; blue controls quann; red controls lodor");
    blue_carries("against");
    adjourn();
    expect("blue exhausted quann; not blue exhausted moll_primus; not red exhausted lodor");
}

SCENARIO(checks_and_balances_gives_the_card_away_but_not_its_trade_goods) {
    given("phase strategy; law checks_and_balances");
    strategy_card(position(), CARD_TRADE)->trade_goods = 2;
    play("red: card trade");
    expect_moves("player blue; player green");
    play("player green");
    expect("green holds trade; red goods 2; green goods 0");
}

SCENARIO(checks_and_balances_lets_a_player_keep_a_card_that_nobody_else_can_take) {
    given("phase strategy; law checks_and_balances");
    play("card trade; player blue; card imperial; player red; card politics; player red");
    play("card warfare; player blue; card diplomacy; green: card technology");
    expect("green holds diplomacy, technology; phase action");
}

SCENARIO(checks_and_balances_readies_only_three_planets_if_it_fails) {
    given_agenda("checks_and_balances", "tile 101 arnor; blue controls arnor, lor, mecatol_rex");
    blue_carries("against");
    adjourn();
    play("blue: planet arnor; planet mecatol_rex; planet moll_primus");
    expect("phase strategy; blue exhausted lor; not blue exhausted arnor");
}

SCENARIO(galactic_crisis_pact_is_followed_in_speaker_order_without_tokens) {
    given_agenda("galactic_crisis_pact", "red pools 3 3 0");
    blue_carries("card construction");
    play("red: yes; place pds jord; blue: done; green: yes; place pds darien");
    expect("red jord: pds; red token 301; red pools 3 3 0; green token 307; green pools 3 3 2");
}

SCENARIO(galactic_crisis_pact_does_not_waive_resources) {
    given_agenda("galactic_crisis_pact", "round 1");
    blue_carries("card technology");
    play("red: yes; card sarween_tools");
    expect("red holds sarween_tools; red exhausted jord");
    expect_turn("green", QUESTION_FOLLOW);
}
