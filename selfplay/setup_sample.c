#include "selfplay/setup_sample.h"

#include <math.h>

void setup_sample_add(SetupSample *sample, int setup, double value) {
    if (sample->setups == 0 || setup != sample->setup) {
        sample->setups++;
        sample->setup = setup;
        sample->its_count = sample->its_sum = 0;
    }
    const double count = sample->its_count, sum = sample->its_sum;
    sample->count_squares += 2 * count + 1;
    sample->products += (count + 1) * value + sum;
    sample->sum_squares += (2 * sum + value) * value;
    sample->its_count++;
    sample->its_sum += value;
    sample->count++;
    sample->sum += value;
}

double setup_mean(const SetupSample *sample) {
    return sample->count > 0 ? sample->sum / sample->count : 0;
}

// How far each set-up's sum lies from what the mean gives it, squared and added up.
static double scatter(const SetupSample *sample) {
    const double mean = setup_mean(sample);
    return fmax(0, sample->sum_squares - 2 * mean * sample->products +
                       mean * mean * sample->count_squares);
}

// Beyond the table, Fisher's expansion is good to 0.2%.
double student_95(int64_t freedom) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    const double n = (double)freedom;
    return freedom <= 6 ? first[freedom - 1] : Z_95 + 2.3723 / n + 2.8225 / (n * n);
}

static Interval interval_with(const SetupSample *sample, double squares) {
    if (sample->setups < 2)
        return (Interval){NAN, NAN};
    const double k = (double)sample->setups, mean = setup_mean(sample);
    const double reach =
        student_95(sample->setups - 1) * sqrt(squares * k / (k - 1)) / sample->count;
    return (Interval){mean - reach, mean + reach};
}

Interval setup_mean_interval(const SetupSample *sample) {
    return interval_with(sample, scatter(sample));
}

// Half a pair is imagined to have gone each way.
Interval setup_change_interval(const SetupSample *sample) {
    const Interval interval = interval_with(sample, scatter(sample) + 1);
    return sample->setups < 2 ? interval
                              : (Interval){fmax(-1, interval.low), fmin(1, interval.high)};
}

// A few set-ups say little about their own spread, so the estimate starts from independence, and
// gives that the weight of several set-ups.
double design_effect(const SetupSample *sample) {
    enum { IMAGINED_SETUPS = 5 };
    const double k = (double)sample->setups, rate = setup_mean(sample);
    if (sample->setups < 2 || rate <= 0 || rate >= 1)
        return 1;
    const double measured = scatter(sample) / (sample->count * rate * (1 - rate));
    return (k * measured + IMAGINED_SETUPS) / (k - 1 + IMAGINED_SETUPS);
}

Interval setup_rate_interval(const SetupSample *sample) {
    if (sample->count == 0)
        return (Interval){0, 1};
    const double n = sample->count / design_effect(sample), rate = setup_mean(sample);
    const double z2 = Z_95 * Z_95, centre = (n * rate + z2 / 2) / (n + z2);
    const double reach = Z_95 * sqrt(n * rate * (1 - rate) + z2 / 4) / (n + z2);
    return (Interval){rate <= 0 ? 0 : centre - reach, rate >= 1 ? 1 : centre + reach};
}
