// Talking to a handler. Requests are written with ' for ".
#ifndef MECATOL_TEST_REQUESTS_H
#define MECATOL_TEST_REQUESTS_H

#include "protocol/handler.h"
#include "tests/protocol/support/games.h"

extern const Caller host;

// The handler that the others talk to. Opening one closes the last.
Handler *open_handler(const HandlerOptions *options);

// A reply lasts until the next request.
const cJSON *reply_to(const Caller *caller, const char *request);

// As the host. The request must succeed.
const cJSON *ask_for(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The request must fail with this code and these words, and leave the game as it was.
void expect_error(const char *request, const char *code, const char *words);

// Parts of the last reply, by a path such as "pending.moves.0.move".
const char *text_at(const char *path);
int number_at(const char *path);
int length_at(const char *path);
bool reply_mentions(const char *words);

#endif
