// What is said here follows from the rules, so it holds whatever the weights.
#include "tests/engine/support/scenario.h"

#include "bots/inquiry.h"
#include "engine/core/random.h"

#include <math.h>

static Advice advice;

static const Candidate *ask_about(const char *move, int playouts) {
    Error error;
    const AdviceRequest request = {.playouts = playouts, .threads = 2, .seed = 1, .move = move};
    if (!advise(game(), &request, &advice, &error))
        fail_msg("%s", error.message);
    assert_true(advice.has_asked);
    return &advice.asked;
}

static void expect_reason(const Candidate *candidate, bool is_drawback, const char *words) {
    for (int i = 0; i < candidate->reason_count; i++)
        if (strstr(candidate->reasons[i], words) && candidate->is_drawback[i] == is_drawback)
            return;
    fail_msg("no \"%s\" in: %s / %s / %s", words, candidate->reasons[0], candidate->reasons[1],
             candidate->reasons[2]);
}

static void expect_refused(const char *move, const char *words) {
    Error error;
    assert_false(check_asked_move(game(), move, &error));
    if (!strstr(error.message, words))
        fail_msg("no \"%s\" in: %s", words, error.message);
}

#define A_RACE                                                                                     \
    "red points 9; blue points 9; objective negotiate_trade_routes; blue goods 5; red goods 4; "   \
    "red 101: carrier, 3 infantry; red pools 1 3 0; blue passed; green passed"

SCENARIO(a_losing_move_is_told_who_wins) {
    given(A_RACE);
    const Candidate *asked = ask_about("pass", 200);
    expect_reason(asked, true, "blue wins this round in 100% of playouts (number 1: 0%)");
    assert_true(asked->high < 0.2 && asked->behind.mean > 0.99);
    assert_non_null(strstr(advice.asked_verdict, "worse"));
    assert_int_equal(advice.playouts, 200);
}

SCENARIO(an_asked_sequence_is_what_the_playouts_play) {
    given(A_RACE);
    const Candidate *asked =
        ask_about("activate 000; move carrier 101; load 3 infantry 101; done", 40);
    assert_string_equal(asked->text, "Move to 000 (Mecatol Rex) with a carrier and 3 infantry");
    assert_true(asked->behind.mean > 0.99);

    asked = ask_about("Activate 000;move carrier 101; load 3 infantry 101; yes;", 40);
    expect_reason(asked, false, "Wins the game");
    assert_true(asked->is_close);
}

SCENARIO(a_move_that_cannot_be_played_is_refused_with_its_place) {
    given(A_RACE);
    expect_refused(" ; ", "name a move");
    expect_refused("activat 000", "activate 000");
    expect_refused("activate 000; move cruiser 101", "move 2: unknown move");
    expect_refused("pass; activate 000", "move 2: no decision in this turn");
}

SCENARIO(an_attack_has_its_odds_and_what_it_would_achieve) {
    given("objective intimidate_council; blue points 9; blue 102: destroyer; blue 104: destroyer; "
          "red 101: destroyer; red 105: carrier; red 106: carrier; red scored intimidate_council");
    const Candidate *asked = ask_about("activate 102; move destroyer 101; done", 4);
    assert_string_equal(asked->text, "Attack blue in 102 with a destroyer");
    assert_int_equal(asked->fight_count, 1);
    assert_true(fabs(asked->fights[0].win - 0.16 / 0.36) < 1e-6);
    expect_reason(asked, false,
                  "Keeps blue from qualifying for Intimidate Council, if the dice allow");
}

SCENARIO(objectives_gained_and_given_up_are_named) {
    given("objective intimidate_council; objective lead_from_the_front; red pools 1 3 2; "
          "red 101: destroyer; red 203: carrier");
    const Candidate *asked = ask_about("activate 102; move carrier 203; done", 2);
    expect_reason(asked, false, "Qualifies for Intimidate Council");
    expect_reason(asked, true, "No longer qualifies for Lead From the Front");
}

SCENARIO(the_threat_is_the_rival_who_will_win_and_how) {
    given("green points 9; objective negotiate_trade_routes; green goods 5; blue passed; "
          "green passed; red 301: carrier; red pools 1 3 0");
    ask_about("pass", 100);
    assert_int_equal(advice.threat.rival, seat_named("green"));
    assert_non_null(strstr(advice.threat.text, "scores Negotiate Trade Routes this round in 100%"));

    // Every move loses alike.
    assert_true(advice.count > 1 && advice.is_close);
    assert_non_null(strstr(advice.verdict, "Too close to call"));
}

static void expect_verdicts(double mean, double margin, const char *first, const char *asked) {
    const Candidate second = {.text = "Pass", .behind = {mean, margin, 1000}};
    advice = (Advice){.count = 2, .asked = second};
    advice.candidates[1] = second;
    give_verdict(&advice);
    give_asked_verdict(&advice);
    assert_non_null(strstr(advice.verdict, first));
    assert_non_null(strstr(advice.asked_verdict, asked));
}

SCENARIO(a_lead_too_small_to_matter_is_called_that) {
    expect_verdicts(0.0002, 0.0001, "too small to matter", "too small to matter");
    expect_verdicts(0.003, 0.001, "too small to matter", "too small to matter");
    expect_verdicts(0.0101, 0.01, "the second by up to 2.0 ", "by up to 2.0 ");
    expect_verdicts(0.03, 0.01, "clearly best: it leads the second by 2.0 to 4.0 ",
                    "worse than the first suggestion, by 2.0 to 4.0 ");
}

SCENARIO(an_interval_covers_the_truth_about_95_times_in_100) {
    Random random = {.seed = 1};
    int misses = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Differences differences = {0};
        for (int deal = 0; deal < 12; deal++)
            add_difference(&differences, (random_below(&random, 201) - 100) / 100.0);
        misses += is_clear(gap_of(differences, 0));
    }
    assert_in_range(misses, 70, 140);
}

SCENARIO(a_bombardment_that_may_miss_casts_no_doubt) {
    given("objective achieve_supremacy; red holds war_sun; red 101: war_sun; custodians removed; "
          "blue mecatol_rex: 5 infantry");
    const Candidate *asked = ask_about("activate 000; move war_sun 101", 2);
    assert_string_equal(asked->reasons[0], "Qualifies for Achieve Supremacy");
}
