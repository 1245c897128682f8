#include "app/output.h"
#include "app/terminal/choices.h"
#include "app/terminal/opening.h"
#include "app/terminal/report.h"
#include "protocol/view.h"

static int show(const Arguments *arguments, const SavedGame *game) {
    const Game *g = saved_game_state(game);
    Seat viewer = NOBODY;
    Error error;
    if (!flag_seat(arguments, g, &viewer, &error))
        return report_bad_input(&error);
    if (flag_given(arguments, "json"))
        return finish_with_json(view_json(g, viewer));
    print_game(g, viewer);
    if (is_viewers_decision(g, viewer))
        print_choices(g, saved_game_moves(game));
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    Error error;
    SavedGame *game = open_game(arguments->operands[0], &error);
    const int status = game ? show(arguments, game) : report_bad_input(&error);
    saved_game_free(game);
    return status;
}

COMMAND(show) = {
    .name = "show",
    .usage = "FILE [--seat S] [--json]",
    .summary = "Print a saved game: the public view, or one seat's",
    .example = "mecatol show game.json --seat sol",
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"seat", "S", "add what this seat knows: a number from 0, or a faction"},
              {"json", NULL, "print the view as JSON"}},
    .run = run,
};
