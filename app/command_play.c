#include "app/flags.h"
#include "app/game_flags.h"
#include "app/terminal/opening.h"
#include "app/terminal/sitting.h"
#include "bots/bot.h"
#include "protocol/import/import.h"

#include <stdio.h>

static const char usual_bot[] = "mcts";

// A missing file starts a game only with a game flag, so that a mistyped name is noticed.
static SavedGame *find_game(const Arguments *arguments, const char *path, Error *error) {
    const char *game_flag = first_game_flag(arguments);
    if (!path)
        return new_game(arguments, error);
    if (strcmp(path, "-") == 0)
        refuse(error, "is where the moves come from, so the game must be in a file");
    else if (file_exists(path) && game_flag)
        refuse(error, "already holds a game; leave out --%s to go on with it", game_flag);
    else if (!file_exists(path) && !game_flag)
        refuse(error, "does not exist; to start a game there, add a game flag such as --players 6");
    else
        return game_flag ? new_game(arguments, error) : open_game(path, error);
    blame_file(error, path);
    return NULL;
}

// In a list of the other seats' bots, the person's own is the usual one.
static const char *bot_for(const List *names, int players, Seat person, Seat seat) {
    if (names->count == 1 || names->count == players)
        return names->items[names->count == 1 ? 0 : seat];
    if (names->count == 0 || seat == person)
        return usual_bot;
    return names->items[seat - (seat > person)];
}

// The names stay in `names`.
static bool seat_bots(const Arguments *arguments, Sitting *sitting, int players, List *names,
                      Error *error) {
    if (!flag_list(arguments, "bots", names, error))
        return false;
    if (names->count > 1 && names->count != players - 1 && names->count != players)
        return refuse(error, "--bots: name one bot for all, or one for each of the %d other seats",
                      players - 1);
    for (Seat seat = 0; seat < players; seat++) {
        sitting->bots[seat] = bot_for(names, players, sitting->seat, seat);
        BotSpec *spec = bot_spec_parse(sitting->bots[seat], error);
        if (!spec)
            return blame_flag("bots", error);
        bot_spec_free(spec);
    }
    return true;
}

static bool take_seat(const Arguments *arguments, SavedGame *game, Sitting *sitting, Error *error) {
    const Seat last = saved_game_human_seat(game);
    if (flag_given(arguments, "follow") && flag_given(arguments, "bots"))
        return refuse(error, "--follow is for a real game, which has no --bots");
    if (flag_given(arguments, "follow") && last == NOBODY && !flag_given(arguments, "seat"))
        return refuse(error, "--follow needs --seat, to know whose cards you can see");
    sitting->seat = last == NOBODY ? 0 : last;
    if (!flag_seat(arguments, saved_game_state(game), &sitting->seat, error))
        return false;
    saved_game_seat_human(game, sitting->seat);
    if (flag_given(arguments, "follow"))
        saved_game_change_luck(game, NULL);
    sitting->follows = !saved_game_luck(game) && !flag_given(arguments, "bots");
    return true;
}

// A position or another tool's file is left as it is, and the game gets a file of its own.
static int play(const Arguments *arguments, Sitting *sitting, const char *path) {
    const SavedGame *game = handler_game(sitting->handler);
    const char *bots = flag_text(arguments, "bots");
    Error error;
    if (path && !file_exists(path) && !saved_game_write(game, path, KEEP_EXISTING, &error))
        return report_failure(&error);
    if (path && !was_imported(game))
        slot_adopt(&sitting->slot, path);
    if (!play_in_terminal(sitting, &error))
        return report_failure(&error);
    fflush(stdout);
    if (sitting->slot.path[0])
        fprintf(stderr, "The game is saved. Go on with: mecatol play %s%s%s\n", sitting->slot.path,
                bots ? " --bots " : "", bots ? bots : "");
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    const char *path = arguments->operand_count ? arguments->operands[0] : NULL;
    Error error;
    List bots;
    SavedGame *game = find_game(arguments, path, &error);
    Sitting sitting = {.handler = handler_create(NULL)};
    const bool ready =
        game && flag_threads(arguments, &sitting.threads, &error) &&
        take_seat(arguments, game, &sitting, &error) &&
        seat_bots(arguments, &sitting, saved_game_state(game)->player_count, &bots, &error);
    handler_adopt(sitting.handler, game);
    const int status = ready ? play(arguments, &sitting, path) : report_bad_input(&error);
    handler_destroy(sitting.handler);
    return status;
}

COMMAND(play) = {
    .name = "play",
    .usage = "[FILE] [GAME FLAGS] [--seat S] [--bots LIST | --follow]",
    .summary = "Play against bots in the terminal, or follow a real game",
    .details = "Goes on with the game in FILE, or starts one from the game flags. The game is\n"
               "saved after each of your moves, in FILE or else in a new mecatol-N.json.\n"
               "Type \"help\" while playing for the commands.",
    .example = "mecatol play game.json --factions sol,random,random,random --bots mcts:ms=500",
    .most_operands = 1,
    .takes_game_flags = true,
    .flags = {{"seat", "S", "your seat, by number or faction (default: as last time, or 0)"},
              {"bots", "LIST", "one bot for all, or one for each other seat (default mcts)"},
              {"follow", NULL, "enter the others' moves and the real dice and cards yourself"},
              {"threads", "N", "search threads for bots and hints (default: one for each core)"}},
    .run = run,
};
