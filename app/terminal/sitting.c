#include "app/terminal/sitting.h"

#include "app/terminal/advice.h"
#include "app/terminal/board.h"
#include "app/terminal/choices.h"
#include "app/terminal/input.h"
#include "app/terminal/report.h"
#include "app/terminal/screen.h"
#include "engine/core/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { HINT_MILLISECONDS = 2000, HINTS_SHOWN = 3, LOG_LINES_SHOWN = 40 };

typedef struct {
    Sitting *sitting;
    SavedGame *game;
    Seat seat;
    const atomic_bool *interrupted;
    SaveSlot copy; // the last file named to "save"
    int lines_shown;
    bool unsaved;
    bool asked;       // the pending choices have been printed
    bool bot_is_lost; // the person has moved since their bot last did
    bool leaving;
} Play;

static const Game *state(const Play *play) {
    return saved_game_state(play->game);
}

static bool complain(const Error *error) {
    fflush(stdout);
    fprintf(stderr, "%s\n", error->message);
    return false;
}

static void print_log(Play *play, int from) {
    play->lines_shown = saved_game_log_length(play->game);
    for (int i = from; i < play->lines_shown; i++)
        print_hanging(2, saved_game_log_line(play->game, i, play->seat));
    fflush(stdout);
}

// ---- Moves

// It differs from every stream of the game's luck, so a bot learns nothing from it.
static uint64_t seed_for_bot(const Play *play, Seat seat) {
    const Luck *luck = saved_game_luck(play->game);
    return random_at(luck ? luck->seed : 0, STREAM_COUNT + 1U + seat,
                     (uint32_t)saved_game_log_length(play->game));
}

static void reset_bots(Play *play) {
    for (Seat seat = 0; seat < state(play)->player_count; seat++)
        bot_reset(play->sitting->bots[seat], seed_for_bot(play, seat));
}

static void make_move(Play *play, Move move) {
    saved_game_play(play->game, move);
    play->asked = false;
    // A game without a file gets none until the person has put something into it.
    play->unsaved |= play->sitting->slot.path[0] != '\0';
    print_log(play, play->lines_shown);
}

static void let_bots_play(Play *play) {
    const Game *g = state(play);
    while (!is_over(g) && !awaits_chance(g) && deciding_seat(g) != play->seat &&
           !*play->interrupted)
        make_move(play, bot_choose(play->sitting->bots[deciding_seat(g)], g,
                                   saved_game_moves(play->game)));
}

// A script that goes on sending moves after the end is not left to run for ever.
static bool has_decision(Play *play) {
    Error error;
    if (!is_over(state(play)))
        return true;
    play->leaving = !isatty(STDIN_FILENO);
    return refuse(&error, "The game is over.") || complain(&error);
}

static bool has_bot_decision(Play *play) {
    Error error;
    refuse(&error, "A die or a card is to be entered.");
    return has_decision(play) && (!awaits_chance(state(play)) || complain(&error));
}

static bool play_typed_move(Play *play, const char *typed) {
    Move move;
    Error error, cause;
    if (!has_decision(play))
        return false;
    if (!read_choice(state(play), saved_game_moves(play->game), typed, &move, &cause)) {
        refuse(&error, "%.340s (\"help\" lists the commands)", cause.message);
        return complain(&error);
    }
    play->unsaved = play->bot_is_lost = true;
    make_move(play, move);
    return true;
}

// ---- Commands. Each takes the rest of its line, and returns whether it worked.

#define ORDER(name) static bool name(MAYBE_UNUSED Play *play, MAYBE_UNUSED const char *rest)

ORDER(let_bot_answer) {
    if (!has_bot_decision(play))
        return false;
    Bot *bot = play->sitting->bots[play->seat];
    if (play->bot_is_lost)
        bot_reset(bot, seed_for_bot(play, play->seat));
    const Move move = bot_choose(bot, state(play), saved_game_moves(play->game));
    PARAGRAPH(text);
    text_add(&text, "The bot chooses: ");
    add_move_notation(&text, state(play), move);
    print_wrapped(0, text.chars);
    play->bot_is_lost = false;
    play->unsaved = true;
    make_move(play, move);
    return true;
}

ORDER(give_hint) {
    enum { MOST_PLAYOUTS = 1000000 };
    Error error;
    char *end;
    const long playouts = strtol(rest, &end, 10);
    if (!has_bot_decision(play))
        return false;
    if (*end || (*rest && (playouts < 1 || playouts > MOST_PLAYOUTS)))
        return refuse(&error, "hint takes a number of playouts up to %d", MOST_PLAYOUTS) ||
               complain(&error);
    const AdviceRequest request = {.playouts = (int)playouts,
                                   .milliseconds = playouts ? 0 : HINT_MILLISECONDS,
                                   .threads = play->sitting->threads,
                                   .seed = seed_for_bot(play, play->seat),
                                   .stop = play->interrupted};
    Advice *advice = allocated(malloc(sizeof *advice));
    const bool advised = advise(state(play), &request, advice, &error);
    resume_after_ctrl_c();
    if (advised)
        print_advice(state(play), advice, HINTS_SHOWN);
    free(advice);
    return advised || complain(&error);
}

ORDER(undo) {
    Error error;
    if (!saved_game_undo(play->game, seat_bit(play->seat), &error))
        return complain(&error);
    reset_bots(play);
    play->lines_shown = saved_game_log_length(play->game);
    play->unsaved = true;
    play->asked = false;
    printf("Your last move is undone.\n");
    return true;
}

static bool save_game(Play *play, Error *error) {
    play->unsaved = !slot_save(&play->sitting->slot, play->game, error);
    return !play->unsaved;
}

ORDER(save) {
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

ORDER(show_board) {
    print_situation(state(play));
    print_board(state(play));
    print_scores(state(play));
    return true;
}

ORDER(show_all) {
    print_game(state(play), play->seat);
    return true;
}

ORDER(show_hand) {
    print_player(state(play), play->seat, play->seat);
    print_hand(state(play), play->seat);
    return true;
}

ORDER(show_objectives) {
    print_scores(state(play));
    print_objectives(state(play));
    return true;
}

ORDER(show_log) {
    print_log(play, most(0, saved_game_log_length(play->game) - LOG_LINES_SHOWN));
    return true;
}

ORDER(show_moves) {
    print_notations(state(play), saved_game_moves(play->game));
    return true;
}

ORDER(quit) {
    play->leaving = true;
    return false;
}

ORDER(show_help);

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
    {"save", "[FILE]", "write a copy; the game itself is saved after every move", save},
    {"help", "", "this list", show_help},
    {"quit", "", "save and leave, as Ctrl-C and Ctrl-D do", quit},
    {"bot", "", NULL, let_bot_answer},
    {"exit", "", NULL, quit},
    {"?", "", NULL, show_help},
};

ORDER(show_help) {
    printf(
        "Answer with a number, or with a move such as \"activate 101\" or just \"101\". Separate\n"
        "several with semicolons. An empty line shows the choices again.\n\n");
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
        print_choices(state(play), saved_game_moves(play->game));
    }
    play->asked = true;
}

bool play_in_terminal(Sitting *sitting, Error *error) {
    Play play = {.sitting = sitting,
                 .game = sitting->game,
                 .seat = sitting->seat,
                 .interrupted = catch_interruptions()};
    Input *input = input_open();
    char line[LINE_SIZE];
    reset_bots(&play);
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
