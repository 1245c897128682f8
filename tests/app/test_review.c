#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "engine/text/text_file.h"

#include <stdlib.h>

// Sol passes instead of taking the custodians for its tenth point.
static const char *lost_game(void) {
    Error error;
    char *position =
        read_text_file(SOURCE_DIR "/tests/puzzles/custodians_for_the_tenth.json", 1 << 20, &error);
    write_scratch("game.json", position);
    free(position);
    expect_success(MECATOL_WITH_INPUT("pass\n", "play", "game.json", "--bots", "baseline"));
    return "game.json";
}

#define REVIEW(...) MECATOL("review", lost_game(), "--playouts", "60", "--seed", "1", __VA_ARGS__)

SCENARIO(a_review_is_of_the_seat_that_was_played) {
    const char *out = expect_success(REVIEW("--threads", "2"));
    expect_text(out, "Costliest decisions of Sol");
    expect_text(out, "Played: Pass");
    expect_text(out, "Better: Take Mecatol Rex");
}

SCENARIO(a_review_repeats_for_a_seed) {
    const char *out = expect_success(REVIEW("--threads", "1", "--json"));
    assert_string_equal(expect_success(REVIEW("--threads", "1", "--json")), out);
    cJSON *lines = json_lines(out);
    assert_int_equal(json_at(lines, "0.mistakes.0.round")->valueint, 5);
    cJSON_Delete(lines);
}

SCENARIO(bad_input_is_refused) {
    expect_refusal(REVIEW("--seat", "muaat"), "--seat");
    expect_refusal(MECATOL("review", "missing.json"), "missing.json");
}
