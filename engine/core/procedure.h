// Rules as resumable procedures. A procedure reads top to bottom, and can stop wherever somebody
// must choose:
//
//     PROCEDURE(ready_two_planets) {
//         BEGIN;
//         for (f->i = 0; f->i < 2; f->i++) {
//             ASK(choose_planet(g, f->seat, exhausted_planets(g, f->seat), HELPS, OPTIONAL));
//             if (declined(g))
//                 return;
//             ready_planet(g, chosen(g));
//         }
//         END;
//     }
//
// Only the frame survives a wait, so what a procedure must remember goes in `f`. Variables declared
// before BEGIN are computed afresh on each return. ASK and AWAIT cannot stand inside a switch, nor
// two on one line.
#ifndef MECATOL_PROCEDURE_H
#define MECATOL_PROCEDURE_H

#include "engine/core/table.h"

#include <assert.h>

// Defines a procedure and gives it the id PROCEDURE_<name>. It must start a line.
#define PROCEDURE(name)                                                                            \
    Procedure run_##name;                                                                          \
    void run_##name(MAYBE_UNUSED Game *g, MAYBE_UNUSED Frame *f)

// clang-format off
#define BEGIN switch (f->step) { default:
#define END } (void)0
// clang-format on

// Runs a function that may have to wait, and goes on when it has finished. Headers mark such
// functions "Waits". As a procedure's last act, one can be called without AWAIT.
#define AWAIT(call)                                                                                \
    do {                                                                                           \
        f->step = 2 * __LINE__ + 1;                                                                \
        { call; }                                                                                  \
        if (is_waiting(g))                                                                         \
            return;                                                                                \
        __attribute__((fallthrough));                                                              \
    case 2 * __LINE__ + 1:                                                                         \
        f->step = 0;                                                                               \
    } while (0)

// Puts a question, by a function marked "Asks". Listing the legal moves calls it again, so it must
// change nothing.
#define ASK(question)                                                                              \
    do {                                                                                           \
        f->step = 2 * __LINE__;                                                                    \
        __attribute__((fallthrough));                                                              \
    case 2 * __LINE__:                                                                             \
        AWAIT(question);                                                                           \
    } while (0)

// Waits. Starts a procedure; the arguments fill its Frame.
#define CALL(g, name, ...) start(g, &(Frame){.procedure = PROCEDURE_##name, __VA_ARGS__})
void start(Game *g, const Frame *frame);

// Whether the procedure could start some calls further on, and not be skipped for lack of room.
bool has_room_for(const Game *g, int procedure, int calls_between);

// Runs on from an answered question to the next one.
void resume(Game *g);

// Has the top frame put its question again, into the table's move list.
void ask_again(Game *g);

static inline bool is_waiting(const Game *g) {
    return g->flow.question.kind != NO_QUESTION;
}

static inline bool is_over(const Game *g) {
    return g->flow.question.kind == QUESTION_GAME_OVER;
}

static inline const Frame *top_frame(const Game *g) {
    return &g->flow.frames[g->flow.depth - 1];
}

// A set of systems is wider than a frame's `set`, so these keep the rest in `a`.
static inline void keep_systems(Frame *f, Set systems) {
    f->set = (uint64_t)systems;
    f->a = (int16_t)(systems >> 64);
}

static inline Set kept_systems(const Frame *f) {
    return (Set)f->a << 64 | f->set;
}

// ---- Asking: offer each move, then ask.

static inline void offer(Game *g, Move move) {
    Moves *list = &g->table->moves;
    if (list->count < MAX_MOVES)
        list->moves[list->count++] = move;
}

static inline void offer_each(Game *g, Verb verb, Set subjects) {
    EACH (subject, subjects)
        offer(g, move_of(verb, subject));
}

static inline int offered(const Game *g) {
    return g->table->moves.count;
}

typedef enum { REQUIRED, OPTIONAL } Need;

// Asks. A single move is taken without asking, and with none the answer is to decline.
void ask(Game *g, Seat seat, QuestionKind kind, Intent intent, Need need);

// After ask(): the other players must not learn that the question was put.
static inline void keep_question_secret(Game *g) {
    g->flow.question.secret = is_waiting(g) && !is_over(g);
}

// ---- The answer

static inline Verb chosen_verb(const Game *g) {
    return move_verb(g->flow.answer);
}

static inline bool declined(const Game *g) {
    return chosen_verb(g) == VERB_DECLINE;
}

static inline uint8_t chosen(const Game *g) {
    return move_subject(g->flow.answer);
}

static inline uint8_t chosen_second(const Game *g) {
    return move_second(g->flow.answer);
}

static inline CardId chosen_card(const Game *g) {
    return move_card(g->flow.answer);
}

static inline uint8_t chosen_count(const Game *g) {
    return move_count(g->flow.answer);
}

// A procedure hands a number back to the one that waits for it.
static inline void give_result(Game *g, int value) {
    g->flow.answer = (uint16_t)value;
}

static inline int16_t result(const Game *g) {
    return (int16_t)g->flow.answer;
}

#endif
