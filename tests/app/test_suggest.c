#include "tests/app/json_lines.h"
#include "tests/app/program.h"

// A game at seat 0's choice of a strategy card.
static const char *saved_game(void) {
    if (!scratch_text("game.json"))
        expect_success(MECATOL_WITH_INPUT("1\n", "play", "game.json", "--seed", "1", "--factions",
                                          "sol,hacan,yin", "--bots", "random"));
    return "game.json";
}

#define SUGGEST(...)                                                                               \
    MECATOL("suggest", saved_game(), "--playouts", "16", "--threads", "1", "--seed", "3",          \
            __VA_ARGS__)

SCENARIO(a_seat_that_is_not_to_decide_is_not_told_who_is) {
    const Run run = SUGGEST("--seat", "hacan");
    expect_refusal(run, "Hacan (seat 1) has no decision to make now");
    assert_null(strstr(run.err, "Sol"));
}

SCENARIO(the_budget_is_playouts_or_time) {
    expect_refusal(SUGGEST("--ms", "10"), "not both");
    expect_refusal(MECATOL("suggest", saved_game(), "--playouts", "0"), "--playouts");
}

SCENARIO(advice_repeats_for_a_seed_and_its_moves_can_be_played) {
    const char *out = expect_success(SUGGEST("--json"));
    assert_string_equal(expect_success(SUGGEST("--json", "--seat", "sol")), out);
    cJSON *lines = json_lines(out);
    assert_int_equal(json_at(lines, "0.seat")->valueint, 0);
    assert_int_equal(json_at(lines, "0.playouts")->valueint, 16);
    assert_int_equal(cJSON_GetArraySize(json_at(lines, "0.win")), 3);

    const char *best = json_at(lines, "0.candidates.0.moves.0")->valuestring;
    expect_text(expect_success(SUGGEST("--seat", "0")), best);
    write_scratch("copy.json", scratch_text("game.json"));
    expect_success(MECATOL_WITH_INPUT(best, "play", "copy.json", "--bots", "random"));
    assert_string_not_equal(scratch_text("copy.json"), scratch_text("game.json"));
    cJSON_Delete(lines);
}

SCENARIO(a_hint_is_advice_in_the_middle_of_play) {
    const Run run = MECATOL_WITH_INPUT("hint 16\n", "play", saved_game(), "--bots", "random");
    expect_text(expect_success(run), "Chances to win, from 16 playouts");
}

SCENARIO(a_move_of_ones_own_is_weighed_or_refused) {
    cJSON *lines = json_lines(expect_success(SUGGEST("--json")));
    const char *move = json_at(lines, "0.candidates.1.moves.0")->valuestring;
    expect_text(expect_success(SUGGEST("--move", move)), "Your move");
    expect_refusal(SUGGEST("--move", "activate 000"), "--move: unknown move");
    cJSON_Delete(lines);
}
