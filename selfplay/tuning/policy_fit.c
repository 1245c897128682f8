#include "selfplay/tuning/policy_fit.h"

#include <stdlib.h>

// A choice that gains one point becomes e^STEP times as likely.
static const double STEP = 5;

// A weight moves as if it had also been in this many telling gambles that gained nothing. It takes
// more to part one period from the others.
static const double DOUBT = 150, DOUBT_OF_PERIODS = 1200;

enum { SOLVER_ROUNDS = 40 };

// A change to the weights: a row for each period, and one that they all share.
enum { ALL_PERIODS = PERIOD_COUNT, ROWS };
typedef struct {
    double of[ROWS][WEIGHT_COUNT];
} Shift;

typedef struct {
    double gain, spread; // the sums of boldness times advantage, and times itself
    double slopes[PERIOD_COUNT][WEIGHT_COUNT]; // times boldness
} Boldness;

struct PolicyFit {
    double products[PERIOD_COUNT][WEIGHT_COUNT][WEIGHT_COUNT]; // of slopes; the lower half
    double gains[PERIOD_COUNT][WEIGHT_COUNT];
    double fourth_powers[WEIGHT_COUNT];
    Boldness boldness[QUESTION_COUNT];

    // The solver's.
    int used[PERIOD_COUNT][WEIGHT_COUNT], used_count[PERIOD_COUNT];
    Shift doubts, diagonal, change, residual, direction, effect;
};

PolicyFit *policy_fit_create(void) {
    return calloc(1, sizeof(PolicyFit));
}

void policy_fit_add(PolicyFit *fit, const Lesson *lesson) {
    for (const Gamble *made = lesson->gambles; made < lesson->gambles + lesson->gamble_count;
         made++) {
        const Slope *first = &lesson->slopes[made->first_slope];
        Boldness *boldness = &fit->boldness[made->kind];
        boldness->gain += made->boldness * made->advantage;
        boldness->spread += made->boldness * made->boldness;
        for (const Slope *a = first; a < &lesson->slopes[made->end_slope]; a++) {
            const double square = a->amount * a->amount;
            fit->gains[made->period][a->weight] += a->amount * made->advantage;
            fit->fourth_powers[a->weight] += square * square;
            boldness->slopes[made->period][a->weight] += a->amount * made->boldness;
            for (const Slope *b = first; b <= a; b++)
                fit->products[made->period][most(a->weight, b->weight)]
                             [least(a->weight, b->weight)] += a->amount * b->amount;
        }
    }
}

// That the better-scoring choice does better is no news. Learning it would only scale the weights
// up, which ends the exploring and puts one question's scores out of step with another's.
static void discount_boldness(PolicyFit *fit) {
    for (const Boldness *kind = fit->boldness; kind < fit->boldness + QUESTION_COUNT; kind++)
        for (int period = 0; period < PERIOD_COUNT && kind->gain > 0; period++)
            for (int i = 0; i < WEIGHT_COUNT; i++)
                fit->gains[period][i] -= kind->slopes[period][i] * kind->gain / kind->spread;
}

#define EACH_ENTRY(row, i)                                                                         \
    for (int row = 0; row < ROWS; row++)                                                           \
        for (int i = 0; i < WEIGHT_COUNT; i++)

// A telling gamble is one whose slope is of the size that makes up most of the weight's evidence.
static void set_up_equations(PolicyFit *fit) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        double squares = 0;
        for (int period = 0; period < PERIOD_COUNT; period++) {
            squares += fit->diagonal.of[period][i] = fit->products[period][i][i];
            fit->residual.of[ALL_PERIODS][i] += fit->residual.of[period][i] = fit->gains[period][i];
            if (fit->products[period][i][i] > 0)
                fit->used[period][fit->used_count[period]++] = i;
        }
        fit->diagonal.of[ALL_PERIODS][i] = squares;
        const double telling = squares > 0 ? greater(0.01, fit->fourth_powers[i] / squares) : 1;
        for (int row = 0; row < ROWS; row++)
            fit->diagonal.of[row][i] += fit->doubts.of[row][i] =
                telling * (row == ALL_PERIODS ? DOUBT : DOUBT_OF_PERIODS);
    }
}

// The left side of the equations, for the present direction.
static void find_effect(PolicyFit *fit) {
    EACH_ENTRY (row, i)
        fit->effect.of[row][i] = fit->doubts.of[row][i] * fit->direction.of[row][i];
    for (int period = 0; period < PERIOD_COUNT; period++) {
        const int *used = fit->used[period];
        double moved[WEIGHT_COUNT], effect[WEIGHT_COUNT];
        for (int a = 0; a < fit->used_count[period]; a++) {
            const double *products = fit->products[period][used[a]];
            moved[a] = fit->direction.of[period][used[a]] + fit->direction.of[ALL_PERIODS][used[a]];
            double sum = products[used[a]] * moved[a];
            for (int b = 0; b < a; b++) {
                sum += products[used[b]] * moved[b];
                effect[b] += products[used[b]] * moved[a];
            }
            effect[a] = sum;
        }
        for (int a = 0; a < fit->used_count[period]; a++) {
            fit->effect.of[period][used[a]] += effect[a];
            fit->effect.of[ALL_PERIODS][used[a]] += effect[a];
        }
    }
}

// By conjugate gradients, preconditioned with the diagonal.
static void solve(PolicyFit *fit) {
    double last_size = 1;
    for (int round = 0; round < SOLVER_ROUNDS; round++) {
        double size = 0, curvature = 0;
        EACH_ENTRY (row, i)
            size += fit->residual.of[row][i] * fit->residual.of[row][i] / fit->diagonal.of[row][i];
        if (size < 1e-12)
            return;
        EACH_ENTRY (row, i)
            fit->direction.of[row][i] = fit->residual.of[row][i] / fit->diagonal.of[row][i] +
                                        size / last_size * fit->direction.of[row][i];
        last_size = size;
        find_effect(fit);
        EACH_ENTRY (row, i)
            curvature += fit->direction.of[row][i] * fit->effect.of[row][i];
        EACH_ENTRY (row, i) {
            fit->change.of[row][i] += size / curvature * fit->direction.of[row][i];
            fit->residual.of[row][i] -= size / curvature * fit->effect.of[row][i];
        }
    }
}

void policy_fit_step(PolicyFit *fit, double pace, const int *shared, Weights *weights) {
    discount_boldness(fit);
    set_up_equations(fit);
    solve(fit);
    for (int period = 0; period < PERIOD_COUNT; period++)
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights->in[period].of[i] +=
                pace * STEP *
                (fit->change.of[ALL_PERIODS][shared[i]] + fit->change.of[period][shared[i]]);
    memset(fit, 0, sizeof *fit);
}
