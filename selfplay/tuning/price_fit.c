#include "selfplay/tuning/price_fit.h"

#include <math.h>

static const double SHAKE = 1.3;

// The share that a price moves for each point that its shake gained.
static const double STEP = 0.5;

// As many idle trials are counted in, so that a handful of games moves nothing far.
enum { DOUBT = 500 };

_Static_assert(PRICE_FEATURES <= 64, "a trial has a bit for each price");

static void scale_price(Weights *weights, int price, double factor) {
    for (int period = 0; period < PERIOD_COUNT; period++)
        weights->in[period].of[FIRST_PRICE_FEATURE + price] *= factor;
}

void shake_prices(Weights *weights, uint64_t raised) {
    for (int price = 0; price < PRICE_FEATURES; price++)
        scale_price(weights, price, has(raised, price) ? SHAKE : 1 / SHAKE);
}

void price_fit_add(PriceFit *fit, const Lesson *lesson) {
    for (int i = 0; i < lesson->price_trial_count; i++) {
        const PriceTrial *trial = &lesson->price_trials[i];
        fit->trials++;
        fit->advantage += trial->advantage;
        for (int price = 0; price < PRICE_FEATURES; price++) {
            const int sign = has(trial->raised, price) ? 1 : -1;
            fit->gains[price] += sign * trial->advantage;
            fit->raises[price] += sign;
        }
    }
}

void price_fit_step(const PriceFit *fit, double pace, Weights *weights) {
    for (int price = 0; price < PRICE_FEATURES && fit->trials > 0; price++) {
        const double gain = fit->gains[price] - fit->raises[price] * fit->advantage / fit->trials;
        scale_price(weights, price, exp(pace * STEP * gain / (fit->trials + DOUBT)));
    }
}
