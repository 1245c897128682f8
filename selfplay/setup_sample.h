// Estimates from games that share set-ups. Such games are not independent, so the spread is taken
// between set-ups, not between games.
#ifndef MECATOL_SETUP_SAMPLE_H
#define MECATOL_SETUP_SAMPLE_H

#include "selfplay/statistics.h"

// The values of one set-up must be added one after another.
typedef struct {
    int64_t setups;
    double count, sum;
    double count_squares, products, sum_squares; // over the set-ups, of their counts and sums
    int setup;                                   // the last one
    double its_count, its_sum;
} SetupSample;

void setup_sample_add(SetupSample *sample, int setup, double value);

// 0 for an empty sample.
double setup_mean(const SetupSample *sample);

// What takes the place of Z_95 when the spread is itself an estimate.
double student_95(int64_t freedom);

// Student's 95% interval with the cluster-robust variance. Its ends are NaN below two set-ups.
Interval setup_mean_interval(const SetupSample *sample);

// The same for paired differences of -1, 0 or 1, which stays sound when nearly all are 0.
Interval setup_change_interval(const SetupSample *sample);

// For values of 0 or 1: how many of these games are worth one independent game.
double design_effect(const SetupSample *sample);

// Wilson's 95% interval for the number of independent games that these are worth.
Interval setup_rate_interval(const SetupSample *sample);

#endif
