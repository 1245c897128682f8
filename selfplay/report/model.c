#include "selfplay/report/model.h"

#include "protocol/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 60 };

// A normal prior with a deviation of 2.5. It keeps a faction that never won finite, and shows
// which effects the games cannot separate.
static const double PRIOR_PRECISION = 0.16;

// A vector with few entries that are not zero.
typedef struct {
    double *values;
    bool *is_used;
    int *used;
    int count;
} Sparse;

typedef struct {
    int size;
    int64_t setups;
    const double *effects;
    double *gradient;
    double *information;
    double *scatter; // of each set-up's gradient
    Sparse expected, of_setup;
} Pass;

static double *zeros(int count) {
    return allocated(calloc((unsigned)count, sizeof(double)));
}

static Sparse sparse_new(int size) {
    return (Sparse){zeros(size), allocated(calloc((size_t)size, sizeof(bool))),
                    allocated(calloc((size_t)size, sizeof(int)))};
}

static void sparse_free(Sparse *vector) {
    free(vector->values);
    free(vector->is_used);
    free(vector->used);
}

static void sparse_add(Sparse *vector, int index, double amount) {
    if (!vector->is_used[index])
        vector->used[vector->count++] = index;
    vector->is_used[index] = true;
    vector->values[index] += amount;
}

// Adds or takes the vector's outer product with itself, and empties it.
static void spend(Sparse *vector, double sign, double *matrix, int size) {
    for (int i = 0; i < vector->count; i++) {
        double *row = matrix + vector->used[i] * size;
        const double scale = sign * vector->values[vector->used[i]];
        for (int j = 0; j < vector->count; j++)
            row[vector->used[j]] += scale * vector->values[vector->used[j]];
    }
    for (; vector->count > 0; vector->count--) {
        vector->values[vector->used[vector->count - 1]] = 0;
        vector->is_used[vector->used[vector->count - 1]] = false;
    }
}

static void add_contest(Pass *pass, const Contest *contest) {
    double strengths[MAX_PLAYERS], sum = 0;
    for (int seat = 0; seat < contest->players; seat++) {
        double strength = 0;
        for (int factor = 0; factor < FACTOR_COUNT; factor++)
            strength += pass->effects[contest->effects[seat][factor]];
        sum += strengths[seat] = exp(strength);
    }
    for (int seat = 0; seat < contest->players; seat++) {
        const int *effects = contest->effects[seat];
        const double chance = strengths[seat] / sum, surprise = (seat == contest->winner) - chance;
        for (int factor = 0; factor < FACTOR_COUNT; factor++) {
            pass->gradient[effects[factor]] += surprise;
            sparse_add(&pass->expected, effects[factor], chance);
            if (pass->scatter)
                sparse_add(&pass->of_setup, effects[factor], surprise);
            for (int other = 0; other < FACTOR_COUNT; other++)
                pass->information[effects[factor] * pass->size + effects[other]] += chance;
        }
    }
    spend(&pass->expected, -1, pass->information, pass->size);
}

static void add_contests(Pass *pass, const Contests *contests) {
    const int size = pass->size;
    memset(pass->information, 0, (size_t)(size * size) * sizeof(double));
    for (int i = 0; i < size; i++) {
        pass->gradient[i] = -PRIOR_PRECISION * pass->effects[i];
        pass->information[i * size + i] = PRIOR_PRECISION;
    }
    pass->setups = 0;
    uint64_t setup = 0;
    Contest contest;
    for (size_t i = 0; i < contests->count; i++) {
        if (!contests->at(contests->context, i, &contest))
            continue;
        if (contest.setup != setup || pass->setups == 0) {
            spend(&pass->of_setup, 1, pass->scatter, size);
            setup = contest.setup;
            pass->setups++;
        }
        add_contest(pass, &contest);
    }
    spend(&pass->of_setup, 1, pass->scatter, size);
}

// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
static void invert(double *matrix, int size) {
    for (int k = 0; k < size; k++) {
        double *pivot_row = matrix + k * size;
        const double pivot = pivot_row[k];
        pivot_row[k] = 1;
        for (int j = 0; j < size; j++)
            pivot_row[j] /= pivot;
        for (int i = 0; i < size; i++) {
            double *row = matrix + i * size;
            const double scale = row[k];
            if (i == k || scale == 0)
                continue;
            row[k] = 0;
            for (int j = 0; j < size; j++)
                row[j] -= scale * pivot_row[j];
        }
    }
}

static double *product(const double *a, const double *b, int size, int columns) {
    double *result = zeros(size * columns);
    for (int i = 0; i < size; i++)
        for (int k = 0; k < size; k++)
            for (int j = 0; j < columns; j++)
                result[i * columns + j] += a[i * size + k] * b[k * columns + j];
    return result;
}

// Newton's step, shortened where it could overshoot. Returns its full length.
static double improve(Model *model, Pass *pass, const Contests *contests) {
    add_contests(pass, contests);
    invert(pass->information, model->size);
    double *step = product(pass->information, pass->gradient, model->size, 1), longest = 0;
    for (int i = 0; i < model->size; i++)
        longest = fmax(longest, fabs(step[i]));
    for (int i = 0; i < model->size; i++)
        model->effects[i] += step[i] / fmax(1, longest);
    free(step);
    return longest;
}

Model model_fit(const Contests *contests) {
    const int size = contests->effect_count;
    Model model = {.size = size, .effects = zeros(size), .covariance = zeros(size * size)};
    Pass pass = {.size = size,
                 .effects = model.effects,
                 .gradient = zeros(size),
                 .information = model.covariance,
                 .expected = sparse_new(size),
                 .of_setup = sparse_new(size)};
    for (int steps = 0; steps < MAX_STEPS && improve(&model, &pass, contests) > 1e-2; steps++)
        continue;

    // The last step also measures the scatter, for the sandwich estimate.
    pass.scatter = zeros(size * size);
    for (int i = 0; i < size; i++)
        pass.scatter[i * size + i] = PRIOR_PRECISION;
    improve(&model, &pass, contests);
    double *half = product(model.covariance, pass.scatter, size, size);
    model.robust_covariance = product(half, model.covariance, size, size);
    model.setups = pass.setups;

    free(half);
    free(pass.scatter);
    free(pass.gradient);
    sparse_free(&pass.expected);
    sparse_free(&pass.of_setup);
    return model;
}

void model_free(Model *model) {
    free(model->effects);
    free(model->covariance);
    free(model->robust_covariance);
}

static double variance_of_prior(const Model *model, const double *slopes, int first, int count) {
    double variance = 0;
    for (int i = 0; i < model->size; i++) {
        double pull = 0;
        for (int j = 0; j < count; j++)
            pull += model->covariance[i * model->size + first + j] * slopes[j];
        variance += PRIOR_PRECISION * pull * pull;
    }
    return variance;
}

Estimate model_lead(const Model *model, int effect, int first, int count, const double *weights) {
    double *slopes = zeros(count), rivals = 0, weight = 0;
    for (int i = 0; i < count; i++)
        if (first + i != effect) {
            rivals += slopes[i] = weights[i] * exp(model->effects[first + i]);
            weight += weights[i];
        }
    for (int i = 0; i < count; i++)
        slopes[i] = first + i == effect ? 1 : -slopes[i] / rivals;

    // The sandwich runs low on few games, so it may only widen the interval.
    double plain = 0, robust = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++) {
            const int cell = (first + i) * model->size + first + j;
            plain += slopes[i] * slopes[j] * model->covariance[cell];
            robust += slopes[i] * slopes[j] * model->robust_covariance[cell];
        }
    const double of_prior = variance_of_prior(model, slopes, first, count);
    free(slopes);
    if (weight == 0 || of_prior > plain / 2)
        return NO_ESTIMATE;
    return normal_estimate(model->effects[effect] - log(rivals / weight), fmax(plain, robust),
                           model->setups);
}

static double chance(double lead, double parity) {
    return parity / (parity + (1 - parity) * exp(-lead));
}

Estimate chance_from_lead(Estimate lead, double parity) {
    return (Estimate){chance(lead.value, parity),
                      {chance(lead.ci95.low, parity), chance(lead.ci95.high, parity)},
                      lead.z,
                      lead.p};
}
