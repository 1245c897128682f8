// Rates and means over games that may share a set-up, and whether they differ from noise.
#ifndef MECATOL_REPORT_ESTIMATES_H
#define MECATOL_REPORT_ESTIMATES_H

#include "selfplay/setup_sample.h"

// A set-up goes by its seed.
static inline void observe(SetupSample *sample, uint64_t seed, double value) {
    setup_sample_add(sample, (int)((seed ^ seed >> 31) & INT32_MAX), value);
}

// What cannot be estimated is NaN.
typedef struct {
    double value;
    Interval ci95;
    double z; // how far it lies from no effect, scaled so that the interval's end is at Z_95
    double p; // the chance of lying so far with no effect
} Estimate;

extern const Estimate NO_ESTIMATE;

// Wilson's interval, on as many independent trials as the set-ups are worth.
Estimate rate_estimate(const SetupSample *sample, double no_effect);
Estimate mean_estimate(const SetupSample *sample);

// The mean of paired differences of -1, 0 or 1.
Estimate difference_estimate(const SetupSample *sample);

// From a variance that was itself estimated on so many set-ups.
Estimate normal_estimate(double value, double variance, int64_t setups);

// Spearman's. It takes five pairs.
Estimate rank_correlation(const double *a, const double *b, int count);

// An interval that misses "no effect" earns a PERHAPS. More takes a margin that chance would give
// to any of a table's rows only one time in twenty (Bonferroni).
typedef enum { BELOW, PERHAPS_BELOW, NOISE, PERHAPS_ABOVE, ABOVE, UNTOLD, VERDICT_COUNT } Verdict;
extern const char *const verdict_ids[VERDICT_COUNT];

Verdict verdict_on(Estimate estimate, int rows);

#endif
