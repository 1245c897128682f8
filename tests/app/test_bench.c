// Only what does not depend on the machine's speed.
#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "selfplay/bench.h"

#include <stdlib.h>

static uint64_t signature_of(int bot_count) {
    uint64_t signature;
    Error error;
    assert_true(
        bench_signature((const char *[]){"random", "baseline"}, bot_count, &signature, &error));
    return signature;
}

SCENARIO(the_signature_is_the_same_in_every_run_and_covers_the_policy) {
    cJSON *figures = json_lines(expect_success(MECATOL("bench", "--ms", "1", "--json")));
    const uint64_t printed = strtoull(json_at(figures, "0.signature")->valuestring, NULL, 16);
    assert_true(printed == signature_of(2));
    assert_true(printed != signature_of(1));
    assert_int_equal(json_at(figures, "0.state_bytes")->valueint, sizeof(Game));
    assert_true(json_at(figures, "0.baseline.decisions_per_game")->valueint > 100);
    assert_true(json_at(figures, "0.battle_odds_ms")->valuedouble > 0);
    cJSON_Delete(figures);
}
