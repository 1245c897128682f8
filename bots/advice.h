// What the search makes of a decision, put so that a person can weigh it.
#ifndef MECATOL_ADVICE_H
#define MECATOL_ADVICE_H

#include "engine/core/game.h"
#include "engine/text/notation.h"

#include <stdatomic.h>

enum { MAX_CANDIDATES = 32, MAX_ADVISED_MOVES = 48, MAX_REASONS = 3 };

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

// Gets the advice so far, on the thread that called advise(). It is valid during the call.
typedef void AdviceProgress(void *context, const Advice *so_far);

typedef struct {
    int playouts; // or 0, to go by time
    int milliseconds;
    int threads;
    uint64_t seed;
    const atomic_bool *stop; // optional

    AdviceProgress *progress; // optional
    void *progress_context;
    int progress_milliseconds; // between calls; 0 is after each of the calling thread's playouts
} AdviceRequest;

// Searches the pending decision, whatever it is, with the shipped weights and the whole budget.
bool advise(const Game *g, const AdviceRequest *request, Advice *advice, Error *error);

#endif
