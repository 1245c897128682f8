// The prompt, and the commands that only look or save.
#include "app/terminal/board.h"
#include "app/terminal/choices.h"
#include "app/terminal/input.h"
#include "app/terminal/play.h"
#include "app/terminal/report.h"
#include "app/terminal/screen.h"
#include "engine/text/labels.h"

#include <stdio.h>
#include <strings.h>

enum { LOG_LINES_SHOWN = 40 };

static const Game *state(const Play *play) {
    return &play->shown.g;
}

// ---- Commands

static bool save_game(Play *play, Error *error) {
    play->unsaved = !slot_save(&play->sitting->slot, play->game, error);
    return !play->unsaved;
}

static ORDER(save) {
    SaveSlot *slot = &play->sitting->slot;
    Error error;
    if (!*rest || slot_owns(slot, rest)) {
        if (!save_game(play, &error))
            return complain(&error);
        printf("Saved in %s.\n", slot->path);
        return true;
    }
    if (strcmp(rest, "-") == 0)
        return refuse(&error, "save needs the name of a file") || complain(&error);
    const Overwrite overwrite = slot_owns(&play->copy, rest) ? REPLACE_EXISTING : KEEP_EXISTING;
    if (!saved_game_write(play->game, rest, overwrite, &error))
        return complain(&error);
    printf(slot->path[0] ? "Saved a copy in %s.\n" : "Saved in %s.\n", rest);
    slot_adopt(slot->path[0] ? &play->copy : slot, rest);
    return true;
}

static ORDER(show_board) {
    print_situation(state(play));
    print_board(state(play));
    print_scores(state(play));
    return true;
}

static ORDER(show_all) {
    print_game(state(play), play->seat);
    return true;
}

static ORDER(show_hand) {
    print_player(state(play), play->seat, play->seat);
    print_hand(state(play), play->seat);
    return true;
}

static ORDER(show_objectives) {
    print_scores(state(play));
    print_objectives(state(play));
    return true;
}

static ORDER(show_log) {
    print_log(play, most(0, saved_game_log_length(play->game) - LOG_LINES_SHOWN));
    return true;
}

static ORDER(show_moves) {
    print_notations(state(play), &play->shown.table.moves);
    return true;
}

static ORDER(quit) {
    play->leaving = true;
    return false;
}

static ORDER(show_help);

static const struct {
    const char *word;
    const char *operand;
    const char *help; // NULL for another name of a command
    bool (*obey)(Play *play, const char *rest);
} orders[] = {
    {"board", "", "the map and the scores", show_board},
    {"hand", "", "your planets, units and cards", show_hand},
    {"objectives", "", "the objectives, and how near each player is", show_objectives},
    {"show", "", "all of those, every player and the laws", show_all},
    {"log", "", "the last lines of the log", show_log},
    {"moves", "", "the choices in notation", show_moves},
    {"hint", "[PLAYOUTS]", "search for the best moves, for two seconds by default", give_hint},
    {"auto", "", "let a bot answer this one decision", let_bot_answer},
    {"undo", "", "take back your last move; the dice and cards will fall the same", undo},
    {"next", "", "in a followed game: the others do nothing more that they need not", skip_ahead},
    {"set", "[FACT]", "correct one thing, such as \"set sol goods 3\"; alone, lists the facts",
     set_facts},
    {"position", "FILE", "write the start of this turn to a file, to edit", write_position},
    {"correct", "FILE", "replace the start of this turn with a position or an export",
     correct_position},
    {"save", "[FILE]", "write a copy; the game itself is saved after every move", save},
    {"help", "", "this list", show_help},
    {"quit", "", "save and leave, as Ctrl-C and Ctrl-D do", quit},
    {"bot", "", NULL, let_bot_answer},
    {"exit", "", NULL, quit},
    {"?", "", NULL, show_help},
};

static ORDER(show_help) {
    printf(
        "Answer with a number, or with a move such as \"activate 101\" or just \"101\". Separate\n"
        "several with semicolons. An empty line shows the choices again.\n\n");
    if (play->sitting->follows)
        printf(
            "Enter what happened, and what lies before it is declined: \"hacan: yes\" says that\n"
            "nobody before Hacan followed, and \"yin: sabotage\" plays a card from an unknown\n"
            "hand. Type dice together, as \"7 3 0\".\n\n");
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i].help)
            printf("  %s %-*s%s\n", orders[i].word, 17 - (int)strlen(orders[i].word),
                   orders[i].operand, orders[i].help);
    return true;
}

// ---- The loop

static char *trimmed(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

static bool obey(Play *play, char *typed) {
    const size_t length = strcspn(typed, " \t");
    const char *rest = trimmed(typed + length);
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (length == strlen(orders[i].word) && strncasecmp(typed, orders[i].word, length) == 0 &&
            (!*rest || orders[i].operand[0]))
            return orders[i].obey(play, rest);
    return play_typed_move(play, typed);
}

// The rest of a line is dropped after a part that fails.
static void obey_line(Play *play, char *line) {
    char *rest;
    if (!*trimmed(line))
        play->asked = false;
    for (char *part = strtok_r(line, ";", &rest); part; part = strtok_r(NULL, ";", &rest)) {
        let_bots_play(play);
        if (*play->interrupted || (*trimmed(part) && !obey(play, trimmed(part))))
            return;
    }
}

static void ask_person(Play *play) {
    if (is_over(state(play))) {
        print_scores(state(play));
        printf("\n%s wins. You can still look around, undo or quit.\n",
               seat_label(state(play), state(play)->winner));
    } else {
        print_choices(state(play), &play->shown.table.moves, play->seat);
    }
    play->asked = true;
}

bool play_in_terminal(Sitting *sitting, Error *error) {
    Play play = {.sitting = sitting,
                 .game = handler_game(sitting->handler),
                 .seat = sitting->seat,
                 .interrupted = catch_interruptions()};
    Input *input = input_open();
    char line[LINE_SIZE];
    look_ahead(&play);
    show_board(&play, "");
    printf("\nYou play %s, in seat %d. \"help\" lists the commands.\n",
           seat_label(state(&play), play.seat), play.seat);
    print_log(&play, saved_game_log_since_move(play.game, play.seat));
    while (!play.leaving) {
        let_bots_play(&play);
        if (*play.interrupted)
            break;
        if (play.unsaved && !save_game(&play, error))
            complain(error);
        if (!play.asked)
            ask_person(&play);
        if (!input_read(input, line))
            break;
        obey_line(&play, line);
    }
    input_close(input);
    return !play.unsaved || save_game(&play, error);
}
