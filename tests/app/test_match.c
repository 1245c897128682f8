#include "tests/app/json_lines.h"
#include "tests/app/program.h"

SCENARIO(a_bot_is_at_parity_with_itself_since_it_plays_every_seat) {
    cJSON *result = json_lines(
        expect_success(MECATOL("match", "--bot", "random", "--against", "random", "--seed", "1",
                               "--players", "4", "--games", "12", "--json")));
    assert_int_equal(json_at(result, "0.wins")->valueint, 3);
    assert_float_equal(json_at(result, "0.win_rate")->valuedouble, 0.25, 1e-6);
    assert_float_equal(json_at(result, "0.parity")->valuedouble, 0.25, 1e-6);
    // One win on each of three set-ups: Wilson's interval for 12 / (5 / 7) games.
    assert_float_equal(json_at(result, "0.design_effect")->valuedouble, 5.0F / 7, 1e-5);
    assert_float_equal(json_at(result, "0.ci95.0")->valuedouble, 0.1040, 1e-4);
    assert_float_equal(json_at(result, "0.margin")->valuedouble, 0, 1e-6);
    cJSON_Delete(result);
}

SCENARIO(a_match_that_does_not_share_the_seats_evenly_says_so) {
    const Run run =
        MECATOL("match", "--bot", "random", "--against", "random", "--seed", "1", "--games", "1");
    expect_text(expect_success(run), "too few games");
    expect_text(run.err, "multiple of 6");
}

#define SEQUENTIAL(bot, ...)                                                                       \
    MECATOL("match", "--bot", bot, "--against", "random", "--players", "3", "--seed", "1",         \
            "--sequential", "--lead", "20", __VA_ARGS__)

SCENARIO(a_sequential_match_stops_after_the_set_up_that_decides_it) {
    const char *text = expect_success(SEQUENTIAL("baseline", "--json", "--threads", "1"));
    assert_string_equal(text, expect_success(SEQUENTIAL("baseline", "--json", "--threads", "3")));
    cJSON *result = json_lines(text);
    assert_string_equal(json_at(result, "0.sequential.finding")->valuestring, "stronger");
    assert_int_equal(json_at(result, "0.games")->valueint, 60);
    cJSON_Delete(result);
    expect_text(expect_success(SEQUENTIAL("random", "--games", "300")), "does not lead");
    expect_text(expect_success(SEQUENTIAL("random", "--games", "6")), "undecided");
    expect_refusal(MECATOL("match", "--bot", "random", "--lead", "3"), "needs --sequential");
}

SCENARIO(a_match_needs_its_bots) {
    expect_refusal(MECATOL("match"), "needs --bot");
    expect_refusal(MECATOL("match", "--bot", "random", "--against", "x"), "--against: unknown");
}
