// Players that choose moves, and the advice that the search gives.
#ifndef MECATOL_BOT_H
#define MECATOL_BOT_H

#include "engine/core/game.h"
#include "engine/text/notation.h"

#include <stdatomic.h>

// A parsed NAME[:KEY=VALUE...], with its weights loaded. Threads may share one.
typedef struct BotSpec BotSpec;

// NULL on an error.
BotSpec *bot_spec_parse(const char *text, Error *error);
void bot_spec_free(BotSpec *spec);

// One seat's player, with its own plans and search memory. It keeps a pointer to the spec.
typedef struct Bot Bot;

// A searching bot uses `threads` threads. NULL when out of memory.
Bot *bot_create(const BotSpec *spec, int threads);
void bot_destroy(Bot *bot);

// Forgets every plan: for a new game, or after an undo. The seed must not be the game's own.
void bot_reset(Bot *bot, uint64_t seed);

// Answers the pending decision with one of the legal moves. It uses only what the deciding seat can
// see, and allocates nothing.
Move bot_choose(Bot *bot, const Game *g, const Moves *legal);

enum { MAX_CANDIDATES = 32, MAX_ADVISED_MOVES = 48, MAX_REASONS = 3 };

typedef struct {
    int playouts; // or 0, to go by time
    int milliseconds;
    int threads;
    uint64_t seed;
    const atomic_bool *stop; // optional
} AdviceRequest;

typedef struct {
    // In notation, up to the first roll, draw or other player's choice.
    char moves[MAX_ADVISED_MOVES][NOTATION_SIZE];
    int move_count;
    char text[MOVE_TEXT_SIZE];
    char reasons[MAX_REASONS][120];
    int reason_count;
    double win, low, high; // the chance to win, and its 95% interval
    double prior;
    int playouts;
} Candidate;

typedef struct {
    Seat seat;
    int playouts;
    double win[MAX_PLAYERS];
    Candidate candidates[MAX_CANDIDATES]; // best first
    int count;
} Advice;

// Searches the pending decision, whatever it is, with the shipped weights and the whole budget.
bool advise(const Game *g, const AdviceRequest *request, Advice *advice, Error *error);

#endif
