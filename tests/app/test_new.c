#include "tests/app/program.h"

SCENARIO(a_seed_gives_the_same_save_in_a_file_and_on_standard_output) {
    const Run run = MECATOL("new", "--seed", "4", "--factions", "sol,hacan,yin", "-o", "a.json");
    assert_string_equal(expect_success(run), "");
    expect_text(run.err, "Seats: 0 sol, 1 hacan, 2 yin.");
    assert_string_equal(
        expect_success(MECATOL("new", "--seed", "4", "--factions", "sol,hacan,yin", "-o", "-")),
        scratch_text("a.json"));
    expect_text(scratch_text("a.json"), "\"format\": \"mecatol_save\"");
}

SCENARIO(a_file_is_replaced_only_by_force) {
    write_scratch("old.json", "precious");
    expect_refusal(MECATOL("new", "-o", "old.json"), "old.json: already exists");
    expect_refusal(MECATOL("new", "--players", "9", "-o", "old.json", "--force"), "--players");
    assert_string_equal(scratch_text("old.json"), "precious");
    expect_success(MECATOL("new", "-o", "old.json", "--force"));
    expect_text(scratch_text("old.json"), "mecatol_save");
}

SCENARIO(bad_usage_and_a_failed_write_have_their_own_exit_statuses) {
    expect_refusal(MECATOL("new"), "new needs -o FILE");
    const Run run = MECATOL("new", "-o", "nowhere/game.json");
    assert_int_equal(run.status, 1);
    expect_text(run.err, "nowhere/game.json: cannot write it");
}
