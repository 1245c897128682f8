// What the code behind a request works with. To add one, write a function and give it a row: in a
// table below, or in HandlerOptions.requests.
#ifndef MECATOL_REQUEST_H
#define MECATOL_REQUEST_H

#include "bots/bot.h"
#include "protocol/following.h"
#include "protocol/handler.h"

#include <pthread.h>

typedef struct Request Request;

// A seat's bot is kept between requests, because it plans a whole action and plays it move by move.
typedef struct {
    char *name;
    BotSpec *spec;
    Bot *bot;
    int threads;
    int planned_turn; // the turn that its plans are for, or -1 if they are stale
} SeatedBot;

struct Handler {
    pthread_mutex_t lock;
    HandlerOptions options; // with the usual values filled in
    SavedGame *game;
    SeatedBot bots[MAX_PLAYERS];
    Request *searches; // the requests that are running outside the lock
};

struct Request {
    Handler *handler;
    Caller caller;
    Field fields;     // after a fault in these, the reply is that error
    cJSON *reply;     // for the results; of a request that fails, only "problems" is sent
    const char *code; // of the error
    bool changed;     // set it after changing the game
    atomic_bool own_stop;
    Request *next_search;
};

enum { NEEDS_GAME = 1, NEEDS_HOST = 2, MAX_REQUEST_FIELDS = 16 };

struct RequestType {
    const char *cmd;
    void (*answer)(Request *request); // runs under the lock; if it fails, it must change nothing
    unsigned needs;
    const char *fields[MAX_REQUEST_FIELDS]; // any others get a warning
};

// Each table ends in an empty row.
extern const RequestType game_requests[];       // requests_game.c: starting, saving and looking
extern const RequestType play_requests[];       // requests_play.c: moving
extern const RequestType correction_requests[]; // requests_correct.c
extern const RequestType advice_requests[];     // requests_advice.c: searching
extern const RequestType display_requests[];    // requests_display.c: drawing and drafting

static inline Field field_of(const Request *request, const char *key) {
    return member(request->fields, key);
}

static inline bool request_failed(const Request *request) {
    return has_failed(request->fields);
}

static inline const Game *state_of(const Request *request) {
    return saved_game_state(request->handler->game);
}

static inline bool speaks_for(const Caller *caller, Seat seat) {
    return caller->seat == EVERY_SEAT || (caller->seat == seat && seat < MAX_PLAYERS);
}

// Fails the request, unless it has failed already, and returns false. reject() does the same with
// the code "bad_request".
bool deny(Request *request, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Whether there is a game. If not, the request fails.
bool check_game(Request *request);

// The request's "seat", or the caller's own. Denies a view that is not the caller's to see.
Seat read_viewer(Request *request);

void add_warning(Request *request, const char *text);

// Moves the members of `object` into the reply, and deletes it.
void reply_with(Request *request, cJSON *object);

// These add what the caller may see of `pending` or `result`; and of the log from this line on.
void put_turn(Request *request);
void put_events(Request *request, int first_line);

// Adds `view`, `board` and, if it is the caller's, `decision`.
void put_board_for(Request *request, Seat viewer);

// A number, or digits in quotes. Left out, it comes from the clock.
uint64_t read_seed(Field field);
void put_seed(cJSON *parent, uint64_t seed);

// The game in this field, in any format that `load` takes, or NULL. Its warnings go in the reply.
SavedGame *read_game(Request *request, Field field);

// `threads`, or one for each core, within the handler's limit.
int read_threads(const Request *request);

// Bots' plans hold only while the game goes as they expect.
void forget_plans(Handler *handler, Seats seats);
void dismiss_bot(SeatedBot *seated);

// Plays the first `count` moves of a trial that began at the game as it is.
void play_trial(Request *request, const Trial *trial, int count);

// Between these two, other requests run, so the handler and its game must be left alone. The flag
// is raised by `stop`.
const atomic_bool *begin_search(Request *request);
void end_search(Request *request);

// Sends the caller this partial result, and deletes it.
void send_partial(const Request *request, cJSON *result);

#endif
