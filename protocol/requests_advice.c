// The requests that search. Each copies what it needs, and lets other requests run meanwhile.
#include "protocol/advice_json.h"
#include "protocol/ids.h"
#include "protocol/odds_query.h"
#include "protocol/request.h"
#include "protocol/review.h"

#include <stdlib.h>

enum { USUAL_PLAYOUTS = 1000, LEAST_PARTIAL_MS = 10 };

static AdviceRequest read_budget(Request *request, int usual_playouts) {
    const HandlerOptions *limits = &request->handler->options;
    const Field playouts = field_of(request, "playouts"), ms = field_of(request, "ms");
    AdviceRequest budget = {.threads = read_threads(request),
                            .seed = read_seed(field_of(request, "seed"))};
    if (playouts.json && ms.json)
        reject(request->fields, "give \"playouts\" or \"ms\", not both");
    if (ms.json)
        budget.milliseconds = (int)read_integer(ms, 1, limits->most_milliseconds);
    else if (playouts.json)
        budget.playouts = (int)read_integer(playouts, 1, limits->most_playouts);
    else
        budget.playouts = least(usual_playouts, limits->most_playouts);
    return budget;
}

// ---- suggest

// Copies the game to be searched. One that came with the request is the caller's to see in full.
static bool read_question(Request *request, Game *g) {
    const Field given = field_of(request, "game"), seat = field_of(request, "seat");
    SavedGame *game = given.json ? read_game(request, given) : NULL;
    if (given.json ? !game : !check_game(request))
        return false;
    Trial trial;
    begin_trial(&trial, game ? game : request->handler->game);
    if (read_bool(field_of(request, "skip")) && (game || request->caller.seat == EVERY_SEAT))
        skip_hidden(&trial);
    *g = trial.g;
    saved_game_free(game);

    if (is_over(g))
        return deny(request, "game_over", "the game is over");
    if (!given.json && !speaks_for(&request->caller, deciding_seat(g)))
        return deny(request, "not_your_turn", "it is another player's decision");
    if (awaits_chance(g))
        return deny(request, "awaits_chance", "the game is waiting for a die or a card");
    if (seat.json && read_seat(seat, g) != deciding_seat(g))
        return deny(request, "not_your_turn", "seat: that seat has no decision to make now");
    return true;
}

typedef struct {
    const Request *request;
    const Game *g;
} Listener;

static void send_advice_so_far(void *context, const Advice *so_far) {
    const Listener *listener = context;
    send_partial(listener->request, advice_json(listener->g, so_far));
}

// One move, or a list. NULL if there is none.
static const char *read_own_move(Request *request, const Game *g, Text *text) {
    const Field field = field_of(request, "move");
    Error error;
    if (!field.json)
        return NULL;
    if (cJSON_IsString(field.json))
        text_add(text, "%s", read_string(field));
    else
        EACH_ELEMENT (move, field, MAX_ADVISED_MOVES)
            text_add(text, "%s%s", text->length ? ";" : "", read_string(move));
    if (text->length >= text->size - 1)
        reject(field, "is longer than %zu bytes", text->size - 2);
    if (!request_failed(request) && !check_asked_move(g, text->chars, &error))
        deny(request, "illegal_move", "move: %s", error.message);
    return text->chars;
}

static void answer_suggest(Request *request) {
    AdviceRequest asked = read_budget(request, USUAL_PLAYOUTS);
    const Field partial_ms = field_of(request, "partial_ms");
    Game g;
    Listener listener = {request, &g};
    if (partial_ms.json) {
        asked.progress = send_advice_so_far;
        asked.progress_context = &listener;
        asked.progress_milliseconds = (int)read_integer(partial_ms, LEAST_PARTIAL_MS, INT32_MAX);
    }
    if (!read_question(request, &g))
        return;
    char moves[MAX_ADVISED_MOVES * NOTATION_SIZE];
    Text text = text_in(moves, sizeof moves);
    asked.move = read_own_move(request, &g, &text);
    if (request_failed(request))
        return;
    Advice *advice = allocated(malloc(sizeof *advice));
    Error error;
    asked.stop = begin_search(request);
    if (advise(&g, &asked, advice, &error))
        reply_with(request, advice_json(&g, advice));
    else
        deny(request, "failed", "%s", error.message);
    end_search(request);
    free(advice);
}

// ---- review

// A caller who speaks for one seat reviews that seat, and a game that came with the request is the
// caller's to see in full.
static Review *open_review(Request *request) {
    const Field given = field_of(request, "game"), named = field_of(request, "seat");
    SavedGame *own = given.json ? read_game(request, given) : NULL;
    if (given.json ? !own : !check_game(request))
        return NULL;
    const SavedGame *game = own ? own : request->handler->game;
    const bool sees_all = own || request->caller.seat == EVERY_SEAT;
    const Seat usual = sees_all ? saved_game_human_seat(game) : request->caller.seat;
    const Seat seat = named.json ? read_seat(named, saved_game_state(game)) : usual;
    if (!sees_all && seat != usual)
        deny(request, "forbidden", "seat: that is another player's review");
    Error error;
    Review *review = request_failed(request) ? NULL : review_open(game, seat, &error);
    if (!review && !request_failed(request))
        deny(request, "failed", "%s", error.message);
    saved_game_free(own);
    return review;
}

static void send_review_progress(void *request, int done, int total) {
    cJSON *progress = allocated(cJSON_CreateObject());
    put_number(progress, "done", done);
    put_number(progress, "total", total);
    send_partial(request, progress);
}

static void answer_review(Request *request) {
    const Field playouts = field_of(request, "playouts");
    const int limit = least(request->handler->options.most_playouts, MOST_REVIEW_PLAYOUTS);
    ReviewRequest asked = {
        .playouts = playouts.json ? (int)read_integer(playouts, 1, limit)
                                  : least(USUAL_REVIEW_PLAYOUTS, limit),
        .threads = read_threads(request),
        .seed = read_seed(field_of(request, "seed")),
        .progress = read_bool(field_of(request, "progress")) ? send_review_progress : NULL,
        .progress_context = request};
    Review *review = open_review(request);
    if (!review)
        return;
    Error error;
    asked.stop = begin_search(request);
    if (review_judge(review, &asked, &error))
        reply_with(request, review_json(review));
    else
        deny(request, "failed", "%s", error.message);
    end_search(request);
    review_free(review);
}

// ---- odds

static void answer_odds(Request *request) {
    const Field query = required(field_of(request, "query")), sample = member(query, "sample");
    if (sample.json)
        read_integer(sample, 1, request->handler->options.most_samples);
    if (request_failed(request))
        return;
    Error error;
    begin_search(request);
    cJSON *odds = answer_odds_query(query.json, &error);
    end_search(request);
    if (!odds) {
        reject(query, "%s", error.message);
        return;
    }
    cJSON_DeleteItemFromObject(odds, "id"); // the reply has the request's
    reply_with(request, odds);
}

const RequestType advice_requests[] = {
    {"suggest",
     answer_suggest,
     0,
     {"playouts", "ms", "seed", "threads", "seat", "game", "partial_ms", "skip", "move"}},
    {"review", answer_review, 0, {"seat", "playouts", "seed", "threads", "game", "progress"}},
    {"odds", answer_odds, 0, {"query"}},
    {0},
};
