// What a search adds to single decisions. Each is taken from a game that the policy plays; every
// bot answers it, and the policy plays on from each answer to the end, many times with the same
// luck.
#ifndef MECATOL_CONTINUATIONS_H
#define MECATOL_CONTINUATIONS_H

#include "selfplay/schedule.h"
#include "selfplay/statistics.h"

#include <stdatomic.h>

typedef enum { PICKS, TACTICAL_ACTIONS, FOLLOWS, VOTES, TOPIC_COUNT } Topic;

extern const char *const topic_names[TOPIC_COUNT];

typedef struct {
    const Schedule *schedule; // a decision from each game, played with the first entrant's weights
    unsigned topics;
    int first_round;
    int continuations; // of each different answer
    int threads;
    const atomic_bool *stop; // optional
} Study;

// Of one entrant, by decision.
typedef struct {
    Sample gain;    // in its chance to win, over the policy's answer
    Sample step;    // over the entrant before it
    Sample points;  // in its final margin, over the policy's answer
    Sample differs; // from the policy
    Sample playouts;
    Sample milliseconds; // of the processor
} Showing;

// Adds games `first` to `first + count - 1` of the schedule. One with no such decision is left out.
bool study_decisions(const Study *study, int first, int count, Showing showings[MAX_PLAYERS],
                     Error *error);

#endif
