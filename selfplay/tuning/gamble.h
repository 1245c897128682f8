// Exploring: the learner draws among its best choices, to find out which is really better.
#ifndef MECATOL_GAMBLE_H
#define MECATOL_GAMBLE_H

#include "engine/core/random.h"
#include "eval/policy.h"
#include "selfplay/tuning/lesson.h"

// Fill in the first four fields, and leave the rest zero.
typedef struct {
    const Class *class;
    Lesson *lesson;
    Random random;
    double heats[MAX_PLAYERS];
    int milestone; // the last one passed
    Terms terms;
    double sums[WEIGHT_COUNT]; // all zero between gambles
} Gambler;

// Chooses and commits. If the choice was a gamble, it is added to the lesson.
Move gamble(Gambler *gambler, Policy *policy, const Game *g, const Moves *legal);

#endif
