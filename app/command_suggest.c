#include "app/flags.h"
#include "app/output.h"
#include "app/terminal/advice.h"
#include "app/terminal/input.h"
#include "app/terminal/opening.h"
#include "app/terminal/screen.h"
#include "engine/text/sentences.h"
#include "protocol/advice_json.h"

enum {
    USUAL_PLAYOUTS = 1000,
    MOST_PLAYOUTS = 100000000,
    MOST_MILLISECONDS = 24 * 60 * 60 * 1000,
    CANDIDATES_SHOWN = 5,
};

// The refusal does not say who is to decide, since that could betray a card.
static bool check_decision(const Arguments *arguments, const Game *g, Error *error) {
    Seat seat = deciding_seat(g);
    if (!flag_seat(arguments, g, &seat, error))
        return false;
    if (is_over(g))
        return refuse(error, "the game is over: %s has won", seat_label(g, g->winner));
    if (seat != deciding_seat(g))
        return refuse(error, "--seat: %s (seat %d) has no decision to make now",
                      seat_label(g, seat), seat);
    return !awaits_chance(g) || refuse(error, "the game is waiting for a die or a card");
}

static bool read_request(const Arguments *arguments, const Game *g, AdviceRequest *request,
                         Error *error) {
    request->move = flag_text(arguments, "move");
    if (request->move && !check_asked_move(g, request->move, error))
        return blame_flag("move", error);
    if (flag_given(arguments, "playouts") && flag_given(arguments, "ms"))
        return refuse(error, "give --playouts or --ms, not both");
    request->playouts = flag_given(arguments, "ms") ? 0 : USUAL_PLAYOUTS;
    return flag_int(arguments, "playouts", 1, MOST_PLAYOUTS, &request->playouts, error) &&
           flag_int(arguments, "ms", 1, MOST_MILLISECONDS, &request->milliseconds, error) &&
           flag_threads(arguments, &request->threads, error) &&
           flag_seed(arguments, &request->seed, error);
}

static int print_result(const Arguments *arguments, const Game *g, const Advice *advice) {
    if (flag_given(arguments, "json"))
        return finish_with_json(advice_json(g, advice));
    PARAGRAPH(prompt);
    add_prompt(&prompt, g);
    print_wrapped(0, prompt.chars);
    printf("\n");
    print_advice(g, advice, CANDIDATES_SHOWN);
    if (advice->count > CANDIDATES_SHOWN)
        printf("--json lists all %d candidates.\n", advice->count);
    return EXIT_SUCCESS;
}

static int suggest(const Arguments *arguments, const Game *g) {
    AdviceRequest request = {0};
    Error error;
    if (!check_decision(arguments, g, &error) || !read_request(arguments, g, &request, &error))
        return report_bad_input(&error);
    request.stop = catch_interruptions();
    Advice *advice = allocated(malloc(sizeof *advice));
    const int status = advise(g, &request, advice, &error) ? print_result(arguments, g, advice)
                                                           : report_failure(&error);
    free(advice);
    return status;
}

static int run(const Arguments *arguments) {
    Error error;
    SavedGame *game = open_game(arguments->operands[0], &error);
    const int status = game ? suggest(arguments, saved_game_state(game)) : report_bad_input(&error);
    saved_game_free(game);
    return status;
}

COMMAND(suggest) = {
    .name = "suggest",
    .usage =
        "FILE [--seat S] [--move MOVES] [--playouts N | --ms N] [--threads N] [--seed N] [--json]",
    .summary = "Rank the moves of a saved game, and say why",
    .details = "The search uses only what the deciding seat can see. Ctrl-C ends it early, with\n"
               "the advice so far.",
    .example = "mecatol suggest game.json --ms 5000",
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"seat", "S", "the seat to advise, which must be the one to decide (the default)"},
              {"move", "MOVES", "also weigh this move of your own, or several with ; between them"},
              {"playouts", "N", "how many games to play out (default 1000)"},
              {"ms", "N", "search for this many milliseconds instead"},
              {"threads", "N", "search threads (default: one for each core)"},
              {"seed", "N", "the search's seed (default: from the clock, and printed)"},
              {"json", NULL, "print the advice as JSON"}},
    .run = run,
};
