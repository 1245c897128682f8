// A seat's past decisions, judged on what it knew when it made them.
#ifndef MECATOL_BOTS_REVIEW_H
#define MECATOL_BOTS_REVIEW_H

#include "bots/plan.h"

typedef struct {
    Game game;
    Plan played;
    int move_number;                 // among all the moves and chance outcomes of the game, from 1
    char last_event[MOVE_TEXT_SIZE]; // the line of the log before it, as the seat read it
} Occasion;

// Whether a decision of this kind is weighty enough to be judged.
bool is_worth_judging(const Game *g);

typedef struct {
    const Occasion *occasion;
    Candidate played, better; // the reasons are those for the better one
    Gap cost;
} Mistake;

enum { MAX_SUSPECTS = 12, USUAL_REVIEW_PLAYOUTS = 100 };

typedef struct {
    Mistake mistakes[MAX_SUSPECTS]; // costliest first
    int count;
    int searched; // decisions
    int suspects; // that were tried again on fresh deals
    bool is_complete;
} Judgement;

typedef struct {
    int playouts; // for each decision; a suspect gets five times as many more
    int threads;
    uint64_t seed;
    const atomic_bool *stop; // optional

    // Optional. It is called on the caller's thread after each search.
    void (*progress)(void *context, int done, int total);
    void *progress_context;
} ReviewRequest;

bool judge_decisions(const Occasion *occasions, int count, const Weights *weights,
                     const ReviewRequest *request, Judgement *judgement, Error *error);

// Each seat's chance to win by the value alone, averaged over what the viewer cannot see. The
// viewer may be NOBODY.
void chances_seen_by(const Game *g, Seat viewer, const Weights *weights, uint64_t seed,
                     double win[MAX_PLAYERS]);

#endif
