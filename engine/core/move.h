// Moves, and the questions that they answer.
#ifndef MECATOL_MOVE_H
#define MECATOL_MOVE_H

#include "engine/core/ids.h"

// A verb, what it acts on, and a count.
typedef uint32_t Move;

typedef enum {
#define VERB(id, ...) VERB_##id,
#include "engine/core/verbs.def"
#undef VERB
    VERB_COUNT,
} Verb;

enum { NO_MOVE = 0 };

static inline Move counted_move(Verb verb, int what, int count) {
    return (Move)verb << 24 | (Move)what << 8 | (Move)count;
}

static inline Move move_of(Verb verb, int what) {
    return counted_move(verb, what, 0);
}

// Some moves name two things: a piece and its owner, or a unit and where it goes.
static inline int pair_of(uint8_t first, uint8_t second) {
    return second << 8 | first;
}

static inline Verb move_verb(Move move) {
    return (Verb)(move >> 24);
}

static inline CardId move_card(Move move) {
    return (CardId)(move >> 8);
}

// The system, planet, seat, piece, unit type, pool or number that a move names.
static inline uint8_t move_subject(Move move) {
    return (uint8_t)(move >> 8);
}

static inline uint8_t move_second(Move move) {
    return (uint8_t)(move >> 16);
}

static inline uint8_t move_count(Move move) {
    return (uint8_t)move;
}

enum { MAX_MOVES = 256 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} Moves;

typedef enum {
    NO_QUESTION,
#define QUESTION(id, ...) QUESTION_##id,
#include "engine/core/questions.def"
#undef QUESTION
    QUESTION_COUNT,
} QuestionKind;

// What a pick does to the thing picked, so that a bot can answer a card it has never seen.
typedef enum { NEITHER, HELPS, HARMS } Intent;

typedef struct {
    uint8_t kind;   // QuestionKind
    Seat seat;      // who decides; for chance, whose die or card it is
    uint8_t intent; // Intent
    bool secret;    // that the seat is asked at all would betray a hidden card
} Question;

#endif
