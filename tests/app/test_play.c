#include "tests/app/program.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

#define PLAY(input, ...) MECATOL_WITH_INPUT(input, "play", "--bots", "random", __VA_ARGS__)
#define PLAY_NEW(input, ...) PLAY(input, "--seed", "1", "--factions", "sol,hacan,yin", __VA_ARGS__)

static const char *repeated(const char *line, int count) {
    static char lines[1 << 16];
    Text text = text_in(lines, sizeof lines);
    for (int i = 0; i < count; i++)
        text_add(&text, "%s", line);
    return lines;
}

SCENARIO(numbers_and_notation_make_the_same_moves) {
    const char *out = expect_success(PLAY_NEW("moves\n2\n", "numbers.json"));
    char move[100];
    assert_int_equal(sscanf(strstr(out, "2) card "), "2) %99[^\n]", move), 1);
    expect_success(PLAY_NEW(move, "notation.json"));
    expect_success(PLAY_NEW(move + strlen("card "), "short.json"));
    assert_string_equal(scratch_text("numbers.json"), scratch_text("notation.json"));
    assert_string_equal(scratch_text("numbers.json"), scratch_text("short.json"));
    expect_text(scratch_text("numbers.json"), move);
}

SCENARIO(undo_returns_to_the_same_game_even_after_leaving) {
    expect_success(PLAY_NEW("1\n1\n", "undo.json"));
    const char *before = scratch_text("undo.json");
    expect_success(PLAY("1; 1\r\n", "undo.json"));
    assert_string_not_equal(scratch_text("undo.json"), before);
    expect_text(expect_success(PLAY("undo\nUNDO\n", "undo.json")), "undone");
    assert_string_equal(scratch_text("undo.json"), before);
}

SCENARIO(bad_input_is_explained_and_changes_nothing) {
    expect_success(PLAY_NEW("", "calm.json"));
    const Run run = PLAY_NEW("99\nfly away; 1\nundo\nhint lots\n", "clumsy.json");
    expect_success(run);
    expect_text(run.err, "choose a number from 1 to 2");
    expect_text(run.err, "unknown move \"fly away\"");
    expect_text(run.err, "there is no move to undo");
    expect_text(run.err, "hint takes a number");
    assert_string_equal(scratch_text("calm.json"), scratch_text("clumsy.json"));
}

SCENARIO(an_amount_is_its_own_number) {
    const char *out = expect_success(PLAY_NEW(repeated("auto\n", 150), "amounts.json"));
    expect_text(out, "\n  0) 0");
    expect_text(out, "  1) 1");
    expect_text(out, "Activate a system that your ships can reach:");
}

SCENARIO(a_game_without_a_file_gets_a_new_one) {
    write_scratch("mecatol-1.json", "precious");
    expect_success(PLAY_NEW("board\nquit\n", "--seat", "0"));
    assert_null(scratch_text("mecatol-2.json"));
    expect_text(PLAY_NEW("1\n", "--seat", "yin").err, "mecatol play mecatol-2.json");
    assert_string_equal(scratch_text("mecatol-1.json"), "precious");
    expect_text(expect_success(PLAY("", "mecatol-2.json")), "You play Yin, in seat 2");
}

SCENARIO(no_file_is_overwritten_by_accident) {
    write_scratch("taken.json", "precious");
    const Run run = PLAY_NEW("save taken.json\nsave copy.json\n1\nsave copy.json\n", "own.json");
    expect_text(run.err, "taken.json: already exists");
    assert_string_equal(scratch_text("copy.json"), scratch_text("own.json"));
    expect_refusal(PLAY_NEW("", "taken.json"), "taken.json: already holds a game");
    expect_refusal(PLAY("1\n", "taken.json"), "taken.json: is not valid JSON");
    expect_refusal(PLAY("", "mistyped.json"), "mistyped.json: does not exist");
    assert_string_equal(scratch_text("taken.json"), "precious");
}

SCENARIO(a_list_of_bots_must_fit_the_table) {
    expect_refusal(MECATOL("play", "--seed", "1", "--bots", "random,random"), "5 other seats");
    expect_refusal(MECATOL("play", "--seed", "1", "--bots", "radom"), "did you mean random?");
}

SCENARIO(a_script_plays_to_the_end_and_the_program_then_leaves) {
    char line[1000];
    snprintf(line, sizeof line, "%.900s\n", repeated("auto;", 100));
    const Run run = PLAY_NEW(repeated(line, 100), "end.json");
    expect_text(expect_success(run), " wins the game");
    assert_null(strstr(strstr(run.err, "The game is over.") + 1, "The game is over."));
}

SCENARIO(ctrl_c_loses_no_move) {
    static char input[1 << 16];
    Text text = text_in(input, sizeof input);
    text_add(&text, "1; save marker.json\n%ssave too_late.json\n", repeated("show\n", 12000));
    const char *words[] = {"play", "stopped.json", "--seed", "1", "--bots", "random", NULL};
    const pid_t process = start_mecatol(input, words);
    for (int waited = 0; waited < 30000 && !scratch_text("marker.json"); waited++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    kill(process, SIGINT);
    const Run run = finish_mecatol(process);
    expect_success(run);
    expect_text(run.err, "The game is saved.");
    expect_text(expect_success(PLAY("undo\n", "stopped.json")), "undone");
    assert_null(scratch_text("too_late.json"));
}

// Sol's table, up to Letnev's first turn.
static const char real_opening[] =
    "set sol speaker\n1;1;1;1;1;1;1;1;1;1;1\n"
    "mine rare metals; produce en masse; produce en masse\nErect a Monument; corner the market\n"
    "trade; letnev: leadership; politics; warfare; technology; imperial\n";

static void open_real_game(const char *file) {
    const Run run = MECATOL_WITH_INPUT(real_opening, "play", file, "--follow", "--seat", "sol",
                                       "--seed", "3", "--factions", "sol,letnev,sardakk");
    expect_text(expect_success(run), "For Letnev. Take an action");
    assert_null(strstr(scratch_text(file), "\"luck\""));
}

SCENARIO(a_real_game_is_followed_with_its_own_dice_and_advised) {
    open_real_game("real.json");
    const Run run = MECATOL_WITH_INPUT("hint\nset letnev units 204: cruiser\n"
                                       "set sardakk unknown_action_cards 2\n"
                                       "activate 304; move cruiser 204\ndice 0\n1 1 1 1 1 1\n",
                                       "play", "real.json");
    expect_text(run.err, "It is not your decision yet");
    expect_text(expect_success(run), "Letnev rolls 10 for combat: 1 hit");
    expect_text(run.out, "combat (in order: 3 fighter, 1 destroyer, 2 carrier)");
    expect_text(run.out, "Sol rolls 1 1 1 1 1 1 for combat: 0 hits");
    expect_text(MECATOL_WITH_INPUT("hint 4\n", "play", "real.json").out, "Best first, for Sol");
}

SCENARIO(a_position_is_written_edited_and_read_back) {
    open_real_game("edit.json");
    const char *before = scratch_text("edit.json");
    expect_success(
        MECATOL_WITH_INPUT("set letnev goods 77\nposition p.json\nundo\n", "play", "edit.json"));
    assert_string_equal(scratch_text("edit.json"), before);
    const Run run = MECATOL_WITH_INPUT("correct p.json\nposition p.json\n", "play", "edit.json");
    expect_text(run.out, "77 in trade");
    expect_text(run.err, "p.json: already exists");
}

SCENARIO(following_needs_a_seat_and_no_bots) {
    expect_refusal(MECATOL("play", "--follow", "--seed", "1"), "--follow needs --seat");
    expect_refusal(PLAY_NEW("", "--follow", "--seat", "0"), "no --bots");
}
