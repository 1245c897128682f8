#include "selfplay/report/estimates.h"

#include <math.h>

// With fewer successes to expect, a normal score overstates a lucky few.
enum { LEAST_EXPECTED = 5, NEARLY_NORMAL = 1000 };

const Estimate NO_ESTIMATE = {NAN, {NAN, NAN}, NAN, NAN};

const char *const verdict_ids[VERDICT_COUNT] = {"below",         "perhaps_below", "noise",
                                                "perhaps_above", "above",         "unknown"};

// Both tails of Student's distribution, by Abramowitz and Stegun 26.7.3 and 26.7.4.
static double student_tails(double t, int64_t freedom) {
    if (freedom > NEARLY_NORMAL)
        return erfc(fabs(t) / sqrt(2));
    const double angle = atan(fabs(t) / sqrt((double)freedom)), cosine = cos(angle);
    const int is_odd = freedom % 2 != 0;
    double sum = 0, term = is_odd ? cosine : 1;
    for (int power = is_odd; power < freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return 1 - (is_odd ? 2 / M_PI * (angle + sin(angle) * sum) : sin(angle) * sum);
}

Estimate rate_estimate(const SetupSample *sample, double no_effect) {
    if (sample->count == 0)
        return NO_ESTIMATE;
    const double rate = setup_mean(sample), trials = sample->count / design_effect(sample);
    Estimate estimate = {rate, setup_rate_interval(sample), NAN, NAN};
    if (sample->count * no_effect >= LEAST_EXPECTED && sample->setups > 1) {
        estimate.z = (rate - no_effect) / sqrt(no_effect * (1 - no_effect) / trials);
        estimate.p = student_tails(estimate.z, sample->setups - 1);
    }
    return estimate;
}

// The interval is Student's.
static Estimate within(double value, Interval interval, int64_t setups) {
    if (setups < 2)
        return (Estimate){value, {NAN, NAN}, NAN, NAN};
    const double reaches = value == 0 ? 0 : 2 * value / (interval.high - interval.low);
    return (Estimate){value, interval, Z_95 * reaches,
                      student_tails(student_95(setups - 1) * reaches, setups - 1)};
}

Estimate normal_estimate(double value, double variance, int64_t setups) {
    const double reach = setups < 2 ? NAN : sqrt(variance) * student_95(setups - 1);
    return within(value, (Interval){value - reach, value + reach}, setups);
}

Estimate mean_estimate(const SetupSample *sample) {
    if (sample->count == 0)
        return NO_ESTIMATE;
    return within(setup_mean(sample), setup_mean_interval(sample), sample->setups);
}

Estimate difference_estimate(const SetupSample *sample) {
    if (sample->count == 0)
        return NO_ESTIMATE;
    return within(setup_mean(sample), setup_change_interval(sample), sample->setups);
}

// Counted from the middle rank. Ties share the mean of theirs.
static double rank_among(const double *values, int count, double value) {
    int lead = 0;
    for (int i = 0; i < count; i++)
        lead += (value > values[i]) - (value < values[i]);
    return lead / 2.0;
}

// The interval is Bonett and Wright's.
Estimate rank_correlation(const double *a, const double *b, int count) {
    double aa = 0, ab = 0, bb = 0;
    for (int i = 0; i < count; i++) {
        const double in_a = rank_among(a, count, a[i]), in_b = rank_among(b, count, b[i]);
        aa += in_a * in_a;
        ab += in_a * in_b;
        bb += in_b * in_b;
    }
    if (count < 5 || aa == 0 || bb == 0)
        return NO_ESTIMATE;
    const double rho = ab / sqrt(aa * bb), centre = atanh(rho);
    const double error = sqrt((1 + rho * rho / 2) / (count - 3));
    return (Estimate){rho,
                      {tanh(centre - Z_95 * error), tanh(centre + Z_95 * error)},
                      centre / error,
                      student_tails(centre / error, INT64_MAX)};
}

Verdict verdict_on(Estimate estimate, int rows) {
    if (isnan(estimate.z))
        return UNTOLD;
    if (fabs(estimate.z) <= Z_95)
        return NOISE;
    if (estimate.p * rows < 0.05)
        return estimate.z > 0 ? ABOVE : BELOW;
    return estimate.z > 0 ? PERHAPS_ABOVE : PERHAPS_BELOW;
}
