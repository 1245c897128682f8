// What a person types, turned into the protocol's requests.
#include "app/terminal/advice.h"
#include "app/terminal/choices.h"
#include "app/terminal/input.h"
#include "app/terminal/play.h"
#include "app/terminal/screen.h"
#include "protocol/facts.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { HINT_MILLISECONDS = 2000, HINTS_SHOWN = 3 };

bool complain(const Error *error) {
    fflush(stdout);
    fprintf(stderr, "%s\n", error->message);
    return false;
}

void print_log(Play *play, int from) {
    play->lines_shown = saved_game_log_length(play->game);
    for (int i = from; i < play->lines_shown; i++)
        print_hanging(2, saved_game_log_line(play->game, i, play->seat));
    fflush(stdout);
}

void look_ahead(Play *play) {
    begin_trial(&play->shown, play->game);
    if (play->sitting->follows)
        skip_hidden(&play->shown);
}

// ---- Requests

static cJSON *request_for(const char *cmd) {
    cJSON *request = allocated(cJSON_CreateObject());
    put_string(request, "cmd", cmd);
    return request;
}

static void print_each(const cJSON *list) {
    fflush(stdout);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        fprintf(stderr, "%s\n", item->valuestring);
}

// The person typed no field, so a message does not start with one.
static const char *without_field(const char *message) {
    const size_t length = strspn(message, "abcdefghijklmnopqrstuvwxyz0123456789[]");
    return strncmp(message + length, ": ", 2) == 0 ? message + length + 2 : message;
}

// Deletes the request. Returns the reply, which the caller deletes, or complains and returns NULL.
static cJSON *send_request(Play *play, cJSON *request) {
    const Caller person = {.seat = EVERY_SEAT, .is_host = true};
    cJSON *reply = handler_answer(play->sitting->handler, &person, request);
    const cJSON *fault = cJSON_GetObjectItem(reply, "error");
    cJSON_Delete(request);
    print_each(cJSON_GetObjectItem(reply, "warnings"));
    if (!fault) {
        look_ahead(play);
        return reply;
    }
    if (cJSON_HasObjectItem(fault, "problems"))
        print_each(cJSON_GetObjectItem(fault, "problems"));
    else
        fprintf(stderr, "%s\n", without_field(cJSON_GetObjectItem(fault, "message")->valuestring));
    cJSON_Delete(reply);
    return NULL;
}

// Deletes the reply to a change, and prints what has happened.
static bool report_change(Play *play, cJSON *reply) {
    if (!reply)
        return false;
    cJSON_Delete(reply);
    play->unsaved = true;
    play->asked = false;
    print_log(play, play->lines_shown);
    return true;
}

// ---- Moves

static cJSON *ask_bot(Play *play) {
    cJSON *request = request_for("play");
    put_string(request, "bot", play->sitting->bots[deciding_seat(saved_game_state(play->game))]);
    put_number(request, "threads", play->sitting->threads);
    return send_request(play, request);
}

void let_bots_play(Play *play) {
    const Game *g = saved_game_state(play->game);
    const bool was_unsaved = play->unsaved;
    while (!play->sitting->follows && !is_over(g) && !awaits_chance(g) &&
           deciding_seat(g) != play->seat && !*play->interrupted && !play->leaving)
        play->leaving = !report_change(play, ask_bot(play));
    // A game without a file gets none until the person has put something into it.
    if (!play->sitting->slot.path[0])
        play->unsaved = was_unsaved;
}

// A script that goes on sending moves after the end is not left to run for ever.
static bool has_decision(Play *play) {
    if (!is_over(&play->shown.g))
        return true;
    play->leaving = !isatty(STDIN_FILENO);
    return complain(&(Error){"The game is over."});
}

static bool has_own_decision(Play *play) {
    if (!has_decision(play))
        return false;
    if (awaits_chance(&play->shown.g))
        return complain(&(Error){"A die or a card is to be entered."});
    return deciding_seat(&play->shown.g) == play->seat ||
           complain(
               &(Error){"It is not your decision yet. Enter what the others did, or \"next\"."});
}

// "7 3 0", where 0 is 10 as on the game's dice. At any other question, a lone number is a choice
// unless "dice" comes before it. False if these are not dice.
static bool put_dice(cJSON *moves, const Game *g, const char *typed) {
    const bool is_announced = strncasecmp(typed, "dice ", strlen("dice ")) == 0;
    typed += is_announced ? strlen("dice ") : 0;
    if (typed[strspn(typed, "0123456789 ,")] ||
        !(is_announced || question_kind(g) == QUESTION_DIE || strpbrk(typed, " ,")))
        return false;
    for (char *end; *(typed += strspn(typed, " ,")); typed = end) {
        char move[NOTATION_SIZE];
        const long face = strtol(typed, &end, 10);
        snprintf(move, sizeof move, "die %ld", face ? face : 10);
        put_string(moves, NULL, move);
    }
    return true;
}

static void put_choice(cJSON *moves, const Game *g, Move move) {
    PARAGRAPH(entry);
    text_add(&entry, "%d: ", deciding_seat(g));
    add_move_notation(&entry, g, move);
    put_string(moves, NULL, entry.chars);
}

// Whether it may answer a question that is not on show.
static bool reaches_ahead(const Play *play, const char *typed) {
    return play->sitting->follows && typed[strspn(typed, "0123456789")];
}

ORDER(play_typed_move) {
    const Game *g = &play->shown.g;
    if (!has_decision(play))
        return false;
    cJSON *request = request_for("play");
    cJSON *moves = put_list(request, "moves");
    put_bool(request, "skip", play->sitting->follows);
    Move move;
    Error error, cause;
    if (!saved_game_luck(play->game) && put_dice(moves, g, rest))
        return report_change(play, send_request(play, request));
    if (!strchr(rest, ':') && read_choice(g, &play->shown.table.moves, rest, &move, &cause)) {
        put_choice(moves, g, move);
    } else if (reaches_ahead(play, rest) || strchr(rest, ':')) {
        put_string(moves, NULL, rest);
    } else {
        cJSON_Delete(request);
        refuse(&error, "%.340s (\"help\" lists the commands)", cause.message);
        return complain(&error);
    }
    return report_change(play, send_request(play, request));
}

ORDER(let_bot_answer) {
    if (play->sitting->follows)
        return complain(&(Error){"No bot plays in a followed game; \"hint\" gives advice."});
    cJSON *reply = has_own_decision(play) ? ask_bot(play) : NULL;
    if (reply) {
        PARAGRAPH(text);
        text_add(&text, "The bot chooses: %s",
                 cJSON_GetObjectItem(reply, "played")->child->valuestring);
        print_wrapped(0, text.chars);
    }
    return report_change(play, reply);
}

ORDER(skip_ahead) {
    if (!play->sitting->follows)
        return complain(&(Error){"\"next\" is for a followed game."});
    return report_change(play, send_request(play, request_for("skip")));
}

ORDER(give_hint) {
    enum { MOST_PLAYOUTS = 1000000 };
    Error error;
    char *end;
    const long playouts = strtol(rest, &end, 10);
    if (!has_own_decision(play))
        return false;
    if (*end || (*rest && (playouts < 1 || playouts > MOST_PLAYOUTS)))
        return refuse(&error, "hint takes a number of playouts up to %d", MOST_PLAYOUTS) ||
               complain(&error);
    const AdviceRequest request = {.playouts = (int)playouts,
                                   .milliseconds = playouts ? 0 : HINT_MILLISECONDS,
                                   .threads = play->sitting->threads,
                                   .seed = saved_game_bot_seed(play->game, play->seat),
                                   .stop = play->interrupted};
    Advice *advice = allocated(malloc(sizeof *advice));
    const bool advised = advise(&play->shown.g, &request, advice, &error);
    resume_after_ctrl_c();
    if (advised)
        print_advice(&play->shown.g, advice, HINTS_SHOWN);
    free(advice);
    return advised || complain(&error);
}

// ---- Going back and putting right

// The log was written anew, so none of it is news.
static bool report_rewrite(Play *play, cJSON *reply) {
    if (reply)
        play->lines_shown = saved_game_log_length(play->game);
    return report_change(play, reply);
}

ORDER(undo) {
    cJSON *request = request_for("undo");
    if (!play->sitting->follows)
        put_number(request, "seat", play->seat);
    if (!report_rewrite(play, send_request(play, request)))
        return false;
    printf("Your last %s is undone.\n", play->sitting->follows ? "entry" : "move");
    return true;
}

static bool send_correction(Play *play, const char *field, const char *text) {
    cJSON *request = request_for("correct");
    put_string(request, field, text);
    cJSON *reply = send_request(play, request);
    if (reply && cJSON_GetObjectItem(reply, "replayed")->valueint > 0)
        printf("Corrected as of the start of this turn, whose moves were then played again.\n");
    else if (reply)
        printf("Corrected.\n");
    return report_rewrite(play, reply);
}

ORDER(set_facts) {
    if (*rest)
        return send_correction(play, "facts", rest);
    for (int i = 0; fact_form(i); i++)
        printf("  set %s\n", fact_form(i));
    return true;
}

static bool check_file_name(const char *typed) {
    return (*typed && !is_standard_stream(typed)) ||
           complain(&(Error){"That needs the name of a file."});
}

ORDER(write_position) {
    cJSON *reply = check_file_name(rest) ? send_request(play, request_for("position")) : NULL;
    if (!reply)
        return false;
    Error error;
    char *text = json_print(cJSON_GetObjectItem(reply, "position"));
    const bool written = write_text_file(rest, text, KEEP_EXISTING, &error);
    free(text);
    cJSON_Delete(reply);
    if (written)
        printf("Wrote the start of this turn. Edit it, then type: correct %s\n", rest);
    return written || complain(&error);
}

ORDER(correct_position) {
    Error error;
    if (!check_file_name(rest))
        return false;
    char *text = read_text_file(rest, MAX_JSON_BYTES, &error);
    const bool corrected = text ? send_correction(play, "position", text) : complain(&error);
    free(text);
    return corrected;
}
