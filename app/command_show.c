#include "app/output.h"
#include "app/terminal/choices.h"
#include "app/terminal/opening.h"
#include "app/terminal/report.h"
#include "protocol/import/import.h"
#include "protocol/view.h"

static int print_position(const SavedGame *game, Seat viewer) {
    Error error;
    if (saved_game_state(game)->phase == PHASE_SETUP) {
        refuse(&error, "--position: the game is still being set up");
        return report_bad_input(&error);
    }
    cJSON *json = table_position_json(game, viewer);
    char *text = json_print(json);
    const bool written = write_text_file("-", text, KEEP_EXISTING, &error);
    free(text);
    cJSON_Delete(json);
    return written ? EXIT_SUCCESS : report_failure(&error);
}

static int show(const Arguments *arguments, const SavedGame *game) {
    const Game *g = saved_game_state(game);
    Seat viewer = NOBODY;
    Error error;
    if (!flag_seat(arguments, g, &viewer, &error))
        return report_bad_input(&error);
    if (flag_given(arguments, "position"))
        return print_position(game, viewer);
    if (flag_given(arguments, "json"))
        return finish_with_json(view_json(g, viewer));
    print_game(g, viewer);
    if (is_viewers_decision(g, viewer))
        print_choices(g, saved_game_moves(game), viewer);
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
    .usage = "FILE [--seat S] [--json | --position]",
    .summary = "Print a game: the public view, or one seat's",
    .example = "mecatol show game.json --seat sol",
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"seat", "S", "add what this seat knows: a number from 0, or a faction"},
              {"json", NULL, "print the view as JSON"},
              {"position", NULL, "print the start of the turn as a position that you can edit"}},
    .run = run,
};
