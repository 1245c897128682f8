#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "engine/text/text_file.h"

#include <stdio.h>
#include <stdlib.h>

// A suite of one vote, in which the seat has these right answers and this claim.
static void write_suite(const char *accepted, const char *claim) {
    Error error;
    char index[400];
    char *position =
        read_text_file(SOURCE_DIR "/tests/puzzles/break_the_tie.json", 1 << 20, &error);
    write_scratch("tie.json", position);
    free(position);
    snprintf(index, sizeof index,
             "{\"format\":\"mecatol_puzzles\",\"version\":1,\"puzzles\":[{\"name\":\"tie\","
             "\"kind\":\"vote\",\"seat\":\"muaat\",\"certainty\":\"sure\",\"claim\":\"%s\","
             "\"before\":[\"player winnu\",\"player yin\"],\"accepted\":[\"%s\"]}]}",
             claim, accepted);
    write_scratch("index.json", index);
}

#define PUZZLES(...) MECATOL("puzzles", ".", "--seed", "1", "--bot", __VA_ARGS__)

SCENARIO(a_puzzle_needs_the_right_move_and_its_result) {
    write_suite("player winnu", "survive");
    expect_text(expect_success(PUZZLES("baseline")), "baseline solved 1 of 1");
    write_suite("player yin", "survive");
    expect_text(expect_success(PUZZLES("baseline")), "player winnu, not player yin");
    write_suite("player winnu", "win");
    cJSON *lines = json_lines(expect_success(PUZZLES("baseline", "--json")));
    assert_true(cJSON_IsTrue(json_at(lines, "0.puzzles.0.accepted")));
    assert_int_equal(json_at(lines, "0.solved")->valueint, 0);
    cJSON_Delete(lines);
}

SCENARIO(a_bad_suite_is_refused_with_its_field) {
    write_suite("player sol", "survive");
    expect_refusal(PUZZLES("baseline"), "puzzles[0].accepted[0]");
    expect_refusal(PUZZLES("basline"), "--bot");
    expect_refusal(MECATOL("puzzles", "nowhere"), "nowhere/index.json");
}
