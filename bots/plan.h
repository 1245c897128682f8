// A choice for the policy to carry out, which a person may have spelled out further.
#ifndef MECATOL_PLAN_H
#define MECATOL_PLAN_H

#include "bots/advice.h"
#include "eval/policy.h"

typedef struct {
    Choice choice;
    char sequel[MAX_ADVISED_MOVES - 1][NOTATION_SIZE]; // the moves that must follow it
    int sequel_length;
} Plan;

// The plan that begins with this legal move, in the style that the policy likes best.
void start_plan(Plan *plan, const Game *g, const Weights *weights, Move move);

// Reads moves with ; between them. Only the first is checked: a rehearsal tries the rest.
bool read_plan(Plan *plan, const Game *g, const Weights *weights, const char *typed, Error *error);

// How far a game has got through a plan.
typedef struct {
    const Plan *plan;
    const Game *start;
    int played; // of the sequel
} Course;

// Whether some of the sequel is left, in the turn or agenda that the plan began in.
bool has_sequel_left(const Course *course, const Game *g);

// Chooses and commits the planning seat's next move.
Move follow_course(Course *course, Policy *policy, const Game *g, const Moves *legal);

bool is_among(const Moves *moves, Move move);

// Whether the seat is asked to begin something new, rather than to go on with what it began.
bool is_fresh_decision(const Game *g);

#endif
