// Rates and means with their 95% intervals.
#ifndef MECATOL_STATISTICS_H
#define MECATOL_STATISTICS_H

#include <stdint.h>

static const double Z_95 = 1.959963984540054;

typedef struct {
    double low, high;
} Interval;

// Wilson's score interval, which stays sound for few trials and for rates near 0 or 1.
Interval rate_interval(int64_t successes, int64_t trials);
Interval wilson_interval(double rate, double trials);

typedef struct {
    int64_t count;
    double sum;
    double sum_of_squares;
} Sample;

void sample_add(Sample *sample, double value);

// 0 for an empty sample.
double sample_mean(const Sample *sample);

// By the normal approximation. Its ends are NaN with fewer than two values.
Interval mean_interval(const Sample *sample);

#endif
