#include "app/flags.h"
#include "app/output.h"
#include "app/terminal/opening.h"
#include "protocol/json.h"
#include "selfplay/puzzles.h"

#define USUAL_BOT "mcts:ms=1000"

typedef struct {
    PuzzleSuite suite;
    const char *bot_name;
    BotSpec *solver_spec, *rival_spec;
    int threads;
    uint64_t seed;
} Examination;

static bool read_examination(const Arguments *arguments, Examination *exam, Error *error) {
    exam->bot_name = flag_given(arguments, "bot") ? flag_text(arguments, "bot") : USUAL_BOT;
    exam->solver_spec = bot_spec_parse(exam->bot_name, error);
    if (!exam->solver_spec)
        return blame_flag("bot", error);
    exam->rival_spec = bot_spec_parse("baseline", error);
    return exam->rival_spec && flag_threads(arguments, &exam->threads, error) &&
           puzzles_read(&exam->suite, arguments->operands[0], error) &&
           flag_seed(arguments, &exam->seed, error);
}

static void add_accepted(Text *text, const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->accepted.count; i++) {
        text_add(text, "%s", i ? " or " : "");
        add_move_notation(text, &puzzle->game, puzzle->accepted.moves[i]);
    }
}

// Goes to `rows`, or without them to standard output.
static void report_attempt(cJSON *rows, const Puzzle *puzzle, Attempt attempt) {
    char played[NOTATION_SIZE], accepted[MOVE_TEXT_SIZE];
    Text text = text_in(played, sizeof played);
    add_move_notation(&text, &puzzle->game, attempt.first);
    if (rows) {
        cJSON *row = put_object(rows, NULL);
        put_string(row, "name", puzzle->name);
        put_string(row, "kind", puzzle->kind);
        put_string(row, "move", played);
        put_bool(row, "accepted", attempt.is_accepted);
        put_bool(row, "solved", attempt.is_solved);
        return;
    }
    text = text_in(accepted, sizeof accepted);
    add_accepted(&text, puzzle);
    printf("%-7s %-17s %-30s %s", attempt.is_solved ? "solved" : "FAILED", puzzle->kind,
           puzzle->name, played);
    if (!attempt.is_accepted)
        printf(", not %s", accepted);
    else if (!attempt.is_solved)
        printf(", but went wrong after it");
    printf("\n");
    fflush(stdout);
}

static int examine(const Examination *exam, bool wants_json) {
    Bot *solver = allocated(bot_create(exam->solver_spec, exam->threads));
    Bot *rivals = allocated(bot_create(exam->rival_spec, 1));
    cJSON *rows = wants_json ? allocated(cJSON_CreateArray()) : NULL;
    int solved = 0;
    for (int i = 0; i < exam->suite.count; i++) {
        const Puzzle *puzzle = &exam->suite.puzzles[i];
        bot_reset(solver, exam->seed);
        bot_reset(rivals, ~exam->seed);
        const Attempt attempt = puzzle_attempt(puzzle, solver, rivals);
        solved += attempt.is_solved;
        report_attempt(rows, puzzle, attempt);
    }
    bot_destroy(solver);
    bot_destroy(rivals);
    if (!wants_json) {
        printf("\n%s solved %d of %d (%.0f%%).\n", exam->bot_name, solved, exam->suite.count,
               100.0 * solved / exam->suite.count);
        return EXIT_SUCCESS;
    }
    cJSON *json = allocated(cJSON_CreateObject());
    put_string(json, "bot", exam->bot_name);
    put_number(json, "solved", solved);
    put_number(json, "total", exam->suite.count);
    put(json, "puzzles", rows);
    return finish_with_json(json);
}

static int run(const Arguments *arguments) {
    Examination exam = {0};
    Error error;
    const int status = read_examination(arguments, &exam, &error)
                           ? examine(&exam, flag_given(arguments, "json"))
                           : report_bad_input(&error);
    puzzles_free(&exam.suite);
    bot_spec_free(exam.solver_spec);
    bot_spec_free(exam.rival_spec);
    return status;
}

COMMAND(puzzles) = {
    .name = "puzzles",
    .usage = "DIR [--bot SPEC] [--threads N] [--seed N] [--json]",
    .summary = "Test a bot on positions with one right answer",
    .details =
        "DIR holds index.json and the positions. A puzzle is solved if the bot's first move\n"
        "is right and its play from there achieves what the answer promises.",
    .example = "mecatol puzzles tests/puzzles --bot mcts:playouts=256",
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"bot", "SPEC", "the bot to test (default " USUAL_BOT ")"},
              {"threads", "N", "search threads (default: one for each core)"},
              {"seed", "N", "the bot's seed (default: from the clock, and printed)"},
              {"json", NULL, "print the results as JSON"}},
    .run = run,
};
