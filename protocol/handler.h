// Answers the protocol's requests about one game. docs/protocol.md describes them.
//
// Any thread may call these functions. Requests take turns, except that a search works on a copy
// and lets others in meanwhile.
#ifndef MECATOL_HANDLER_H
#define MECATOL_HANDLER_H

#include "protocol/saved_game.h"

#include <stdatomic.h>

typedef struct Handler Handler;
typedef struct RequestType RequestType;

// A member that is left out means the usual value.
typedef struct {
    int most_playouts;
    int most_milliseconds;
    int most_threads;
    int most_samples;        // of a battle
    const char *const *bots; // ends in NULL; if given, `play` takes these bots and no others

    // More requests (see protocol/request.h), tried before the usual ones. Ends in an empty row.
    const RequestType *requests;

    // Called after each request that changed the game, before any other is let in.
    void (*on_change)(void *context, const SavedGame *game);
    void *context; // for both
} HandlerOptions;

// As a Caller's seat: sees every hand and moves for everybody.
enum { EVERY_SEAT = NOBODY + 1 };

typedef struct {
    Seat seat;    // sees what this seat does, and moves only this seat; NOBODY watches
    bool is_host; // may start, save, undo and correct the game, and let a bot play for any seat

    // Optional. It is given each partial result, on any thread, and must not keep it.
    void (*on_partial)(void *context, const cJSON *message);
    void *context;

    atomic_bool *stop; // optional; ends this caller's search, as a `stop` request does
} Caller;

// The options are copied, but not what they point to. They may be NULL.
Handler *handler_create(const HandlerOptions *options);

// No request may be running.
void handler_destroy(Handler *handler);

// Replaces the game with this one, which the handler then owns.
void handler_adopt(Handler *handler, SavedGame *game);

// The game, or NULL, for a program in which no other thread uses the handler. It stays the same
// object until `new`, `load` or handler_adopt().
const SavedGame *handler_game(const Handler *handler);

// Both always give a reply, which the caller deletes. The bytes may be in any encoding that
// decode_text() reads.
cJSON *handler_answer(Handler *handler, const Caller *caller, const cJSON *json);
cJSON *handler_answer_bytes(Handler *handler, const Caller *caller, const void *bytes, size_t size);

// Ends every running search.
void handler_stop_all(Handler *handler);

// The reply to a request that could not even be read.
cJSON *unreadable_request_reply(const Error *error);

#endif
