// The natural policy gradient: a regression of what came of each gamble on its slopes.
#ifndef MECATOL_POLICY_FIT_H
#define MECATOL_POLICY_FIT_H

#include "selfplay/tuning/lesson.h"

typedef struct PolicyFit PolicyFit;

// NULL when out of memory. The caller frees it.
PolicyFit *policy_fit_create(void);

void policy_fit_add(PolicyFit *fit, const Lesson *lesson);

// Moves the weights, and forgets the lessons. `shared` is Class.shared.
void policy_fit_step(PolicyFit *fit, double pace, const int *shared, Weights *weights);

#endif
