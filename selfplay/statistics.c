#include "selfplay/statistics.h"

#include <math.h>

Interval wilson_interval(double rate, double trials) {
    const double n = trials, k = rate * trials, z2 = Z_95 * Z_95;
    const double centre = (k + z2 / 2) / (n + z2);
    const double reach = Z_95 * sqrt(k * (n - k) / n + z2 / 4) / (n + z2);
    return (Interval){rate == 0 ? 0 : centre - reach, rate == 1 ? 1 : centre + reach};
}

Interval rate_interval(int64_t successes, int64_t trials) {
    if (trials == 0)
        return (Interval){0, 1};
    return wilson_interval((double)successes / (double)trials, (double)trials);
}

void sample_add(Sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->sum_of_squares += value * value;
}

double sample_mean(const Sample *sample) {
    return sample->count ? sample->sum / (double)sample->count : 0;
}

Interval mean_interval(const Sample *sample) {
    if (sample->count < 2)
        return (Interval){NAN, NAN};
    const double n = (double)sample->count, mean = sample_mean(sample);
    const double variance = fmax(0, sample->sum_of_squares - n * mean * mean) / (n - 1);
    const double reach = Z_95 * sqrt(variance / n);
    return (Interval){mean - reach, mean + reach};
}
