// A copy of the game on which the deciding seat tries moves. It holds only what that seat knows and
// has no dice, so trying gives nothing away.
#ifndef MECATOL_DISPLAY_SKETCH_H
#define MECATOL_DISPLAY_SKETCH_H

#include "engine/core/game.h"
#include "engine/text/notation.h"

enum { MAX_SKETCH_MOVES = 160 };

typedef struct {
    Game g;
    Table table;
    Seat seat;
    char moves[MAX_SKETCH_MOVES][NOTATION_SIZE]; // that the seat has tried
    int count;
} Sketch;

void begin_sketch(Sketch *sketch, const Game *g);

// Whether the sketch waits for its own seat, and has room for the answer.
bool sketch_is_open(const Sketch *sketch);

static inline bool sketch_asks(const Sketch *sketch, QuestionKind kind) {
    return sketch_is_open(sketch) && question_kind(&sketch->g) == kind;
}

// The first legal move with this verb, or NO_MOVE.
Move sketch_offer(const Sketch *sketch, Verb verb);

// After an activation, everybody is taken to decline their reactions, which are not recorded.
void sketch_play(Sketch *sketch, Move move);

// Plays a move in notation, if it is legal.
bool sketch_try(Sketch *sketch, const char *notation);

#endif
