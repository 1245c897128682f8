#include "app/terminal/opening.h"
#include "engine/text/labels.h"

#include <stdio.h>

static void announce(const Game *g, const char *path) {
    fprintf(stderr, "Wrote %s. Seats:", path);
    for (Seat seat = 0; seat < g->player_count; seat++)
        fprintf(stderr, "%s %d %s", seat ? "," : "", seat, seat_id(g, seat));
    fprintf(stderr, ".\n");
}

static int run(const Arguments *arguments) {
    const char *path = flag_text(arguments, "out");
    const Overwrite overwrite = flag_given(arguments, "force") ? REPLACE_EXISTING : KEEP_EXISTING;
    Error error;
    if (!path || !path[0]) {
        refuse(&error, "new needs -o FILE, or -o - for standard output");
        return report_bad_input(&error);
    }
    const bool to_file = strcmp(path, "-") != 0;
    if (to_file && overwrite == KEEP_EXISTING && file_exists(path)) {
        refuse(&error, "already exists; choose another name, or replace it with --force");
        blame_file(&error, path);
        return report_bad_input(&error);
    }
    SavedGame *game = new_game(arguments, &error);
    if (!game)
        return report_bad_input(&error);
    const bool written = saved_game_write(game, path, overwrite, &error);
    if (written && to_file)
        announce(saved_game_state(game), path);
    saved_game_free(game);
    return written ? EXIT_SUCCESS : report_failure(&error);
}

COMMAND(new) = {
    .name = "new",
    .usage = "[GAME FLAGS] -o FILE",
    .summary = "Start a saved game",
    .example = "mecatol new --players 4 --factions sol,jolnar,random,random -o game.json",
    .takes_game_flags = true,
    .flags = {{"out", "FILE", "where to write the game; - is standard output", 'o'},
              {"force", NULL, "replace the file if it exists"}},
    .run = run,
};
