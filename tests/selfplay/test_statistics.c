#include "tests/engine/support/scenario.h"

#include "engine/core/random.h"
#include "selfplay/statistics.h"

#include <math.h>

static void expect_interval(Interval interval, double low, double high) {
    assert_float_equal(interval.low, low, 1e-4);
    assert_float_equal(interval.high, high, 1e-4);
}

SCENARIO(rates_get_wilsons_interval) {
    expect_interval(rate_interval(50, 100), 0.4038, 0.5962);
    expect_interval(rate_interval(0, 20), 0, 0.1611);
    expect_interval(rate_interval(20, 20), 0.8389, 1);
    expect_interval(rate_interval(0, 0), 0, 1);
}

SCENARIO(a_mean_gets_an_interval_from_its_second_value) {
    Sample sample = {0};
    sample_add(&sample, 1);
    assert_true(isnan(mean_interval(&sample).low));
    sample_add(&sample, 3);
    expect_interval(mean_interval(&sample), 2 - 1.96, 2 + 1.96);
}

SCENARIO(about_one_interval_in_twenty_misses_the_truth) {
    enum { RUNS = 4000, GAMES = 120 };
    Random random = {.seed = 1};
    int rate_misses = 0, mean_misses = 0;
    for (int run = 0; run < RUNS; run++) {
        Sample faces = {0};
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            const int face = random_below(&random, 6);
            wins += face == 0;
            sample_add(&faces, face);
        }
        const Interval rate = rate_interval(wins, GAMES), mean = mean_interval(&faces);
        rate_misses += rate.low > 1.0 / 6 || rate.high < 1.0 / 6;
        mean_misses += mean.low > 2.5 || mean.high < 2.5;
    }
    assert_in_range(rate_misses, RUNS * 35 / 1000, RUNS * 65 / 1000);
    assert_in_range(mean_misses, RUNS * 35 / 1000, RUNS * 65 / 1000);
}
