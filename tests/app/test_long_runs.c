#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "app/series.h"

#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define WORDS "tournament", "--bots", "random", "--players", "3", "--games", "6"
#define SEED "18446744073709551615"
#define RUN(...) MECATOL(WORDS, "--seed", SEED, "--json", __VA_ARGS__)

static Run unbroken;

static const char *whole_file(void) {
    if (!unbroken.out)
        expect_success(unbroken = RUN("-o", "whole", "--usage", "whole_usage"));
    return scratch_text("whole");
}

static size_t start_of_game(int game) {
    const char *text = whole_file(), *at = text;
    for (int line = 0; line <= game; line++)
        at = strchr(at, '\n') + 1;
    return (size_t)(at - text);
}

static void expect_completed(Run run, const char *name) {
    assert_string_equal(expect_success(run), unbroken.out);
    assert_string_equal(scratch_text(name), whole_file());
}

SCENARIO(a_file_cut_anywhere_is_completed_and_summed_up_whole) {
    const size_t game = start_of_game(3);
    const size_t cuts[] = {0, 9, 90, start_of_game(0), game - 1, game, game + 40, start_of_game(6)};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        write_scratch_bytes("cut", whole_file(), cuts[i]);
        expect_completed(RUN("-o", "cut", "--resume", "--threads", i % 2 ? "1" : "3"), "cut");
    }
    expect_completed(RUN("-o", "missing", "--resume"), "missing");
}

SCENARIO(zeros_after_a_crash_are_dropped_and_the_seed_is_remembered) {
    write_scratch_bytes("zeros", whole_file(), start_of_game(4) + 10);
    assert_int_equal(truncate("zeros", 1000000), 0);
    expect_completed(MECATOL(WORDS, "--json", "-o", "zeros", "--resume"), "zeros");
}

SCENARIO(a_run_that_fills_the_disk_says_how_to_go_on) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const struct rlimit small = {start_of_game(4) + 100, usual.rlim_max};
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &small), 0);
    const pid_t process =
        start_mecatol("", (const char *[]){WORDS, "--seed", SEED, "-o", "full", NULL});
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    const Run run = finish_mecatol(process);
    assert_int_equal(run.status, 1);
    expect_text(run.err, "full: cannot write");
    expect_text(run.err, "--resume");
    expect_completed(RUN("-o", "full", "--resume"), "full");
}

SCENARIO(a_killed_run_is_completed) {
#define LONG_RUN "tournament", "--bots", "random", "--players", "3", "--games", "60", "--seed", "1"
    const pid_t process = start_mecatol("", (const char *[]){LONG_RUN, "-o", "killed", NULL});
    for (int waits = 0; waits < 30000; waits++) {
        const char *text = scratch_text("killed");
        if (text && strstr(text, "\"game\":1"))
            break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    kill(process, SIGKILL);
    finish_mecatol(process);
    expect_text(MECATOL(LONG_RUN, "-o", "killed", "--resume").err, "Resuming after");
    assert_string_equal(scratch_text("killed"), expect_success(MECATOL(LONG_RUN, "-o", "-")));
}

SCENARIO(usage_and_saves_are_completed_too) {
    expect_success(RUN("-o", "kept", "--saves", "saves"));
    const char *last = scratch_text("saves/game-000005.json");
    assert_int_equal(remove("saves/game-000005.json"), 0);
    write_scratch_bytes("kept", whole_file(), start_of_game(2));
    write_scratch("usage", "[{\"kind\":\"unit\",\"name\":\"Carrier\",\"fired\":1}]\n");
    expect_completed(RUN("-o", "kept", "--resume", "--saves", "saves", "--usage", "usage"), "kept");
    assert_string_equal(scratch_text("usage"), scratch_text("whole_usage"));
    assert_string_equal(scratch_text("saves/game-000005.json"), last);

    write_scratch("notes", "mine");
    expect_refusal(RUN("-o", "kept", "--resume", "--usage", "notes"), "already exists");
    expect_success(MECATOL(WORDS, "--seed", "2", "--saves", "other"));
    expect_refusal(RUN("-o", "kept", "--resume", "--saves", "other"), "already holds");
}

SCENARIO(different_settings_are_refused_and_the_file_is_left_alone) {
    write_scratch_bytes("part", whole_file(), start_of_game(2) + 5);
    const char *before = scratch_text("part");
    expect_refusal(RUN("-o", "part"), "add --resume");
    expect_refusal(RUN("-o", "part", "--resume", "--points", "14"), "points 10, but");
    expect_refusal(RUN("-o", "part", "--resume", "--rotate", "all"), "rotate none");
    expect_refusal(RUN("-o", "part", "--resume", "--ban", "sol"), "pool none");
    expect_refusal(MECATOL(WORDS, "--seed", "18446744073709551614", "-o", "part", "--resume"),
                   "--seed " SEED);
    expect_refusal(
        MECATOL("tournament", "--players", "3", "--games", "6", "-o", "part", "--resume"),
        "bots [\"random\"");
    expect_refusal(RUN("--resume"), "needs --out");
    assert_string_equal(scratch_text("part"), before);
}

SCENARIO(a_changed_weights_file_is_refused) {
#define WEIGHED                                                                                    \
    "tournament", "--bots", "heuristic:weights=w.json", "--players", "3", "--games", "1", "-o",    \
        "weighed", "--resume"
    write_scratch("w.json", scratch_text(SOURCE_DIR "/weights/baseline.json"));
    expect_success(MECATOL(WEIGHED));
    expect_success(MECATOL(WEIGHED));
    char *changed = strdup(scratch_text("w.json"));
    char *digit = strpbrk(strstr(changed, "\"features\":"), "12345678");
    ++*digit;
    write_scratch("w.json", changed);
    free(changed);
    expect_refusal(MECATOL(WEIGHED), "weights have changed");
}

SCENARIO(other_files_and_damaged_ones_are_refused) {
    write_scratch("letter", "Dear Sol");
    expect_refusal(RUN("-o", "letter", "--resume"), "not a results file");
    assert_string_equal(scratch_text("letter"), "Dear Sol");

    char *gap = strdup(whole_file());
    memset(gap + start_of_game(1), ' ', start_of_game(2) - start_of_game(1) - 1);
    write_scratch("gap", gap);
    free(gap);
    expect_refusal(RUN("-o", "gap", "--resume"), "line 4: should be game 1");
}

// No flag makes a game fail, so every other set-up is given a goal that the engine refuses.
static int play_with_failures(Series *series, bool check) {
    Error error;
    const Recipe sound = {.setup = {.points = 10, .map.players = 3},
                          .layout = find_layout(usual_layout_name(3, EDITION_BASE), &error)};
    *series = (Series){.schedule = {.recipes = {sound, sound}, .recipe_count = 2, .games = 5},
                       .duties.check = check,
                       .threads = 2,
                       .out = tmpfile(),
                       .out_name = "results"};
    series->schedule.recipes[1].setup.points = 11;
    assert_true(add_entrant(series, "bots", "random", &error));
    return play_series(series);
}

SCENARIO(a_game_that_fails_is_recorded_and_the_run_goes_on) {
    for (int check = false; check <= true; check++) {
        static Series series;
        static char text[1 << 16];
        assert_int_equal(play_with_failures(&series, check), check);
        assert_int_equal(series.summary.games, 3);
        rewind(series.out);
        text[fread(text, 1, sizeof text - 1, series.out)] = '\0';
        cJSON *lines = json_lines(text);
        assert_int_equal(json_at(lines, "4.game")->valueint, 3);
        assert_true(json_at(lines, "4.seed")->valuedouble ==
                    (double)schedule_fixture(&series.schedule, 3).seed);
        expect_text(json_at(lines, "4.error")->valuestring, "not 11");
        assert_non_null(json_at(lines, "5.winner"));

        Written written;
        Error error;
        assert_true(
            read_written(series.out, &series.schedule, lines->child, &written, NULL, NULL, &error));
        assert_int_equal(written.games, 5);
        assert_int_equal(written.failures, 2);
        cJSON_Delete(lines);
        (void)fclose(series.out);
        free_series(&series);
    }
}
