#include "tests/app/json_lines.h"
#include "tests/app/program.h"

SCENARIO(a_bot_is_at_parity_with_itself_since_it_plays_every_seat) {
    cJSON *result = json_lines(
        expect_success(MECATOL("match", "--bot", "random", "--against", "random", "--seed", "1",
                               "--players", "4", "--games", "12", "--json")));
    assert_int_equal(json_at(result, "0.wins")->valueint, 3);
    assert_float_equal(json_at(result, "0.win_rate")->valuedouble, 0.25, 1e-6);
    assert_float_equal(json_at(result, "0.parity")->valuedouble, 0.25, 1e-6);
    assert_float_equal(json_at(result, "0.ci95.0")->valuedouble, 0.0889, 1e-4);
    assert_float_equal(json_at(result, "0.margin")->valuedouble, 0, 1e-6);
    cJSON_Delete(result);
}

SCENARIO(a_match_that_does_not_share_the_seats_evenly_says_so) {
    const Run run =
        MECATOL("match", "--bot", "random", "--against", "random", "--seed", "1", "--games", "1");
    expect_text(expect_success(run), "too few games");
    expect_text(run.err, "multiple of 6");
}

SCENARIO(a_match_needs_its_bots) {
    expect_refusal(MECATOL("match"), "needs --bot");
    expect_refusal(MECATOL("match", "--bot", "random", "--against", "x"), "--against: unknown");
}
