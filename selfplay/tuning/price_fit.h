// Prices sit inside trials and offers, where a score is not linear in them. So each seat plays with
// all of them shaken, and each moves towards the side that did better.
#ifndef MECATOL_PRICE_FIT_H
#define MECATOL_PRICE_FIT_H

#include "selfplay/tuning/lesson.h"

// Start it zeroed.
typedef struct {
    int trials;
    double advantage;              // summed over the trials
    double gains[PRICE_FEATURES];  // the same, with the sign of each one's shake
    double raises[PRICE_FEATURES]; // the sum of those signs
} PriceFit;

// Raises the prices whose bit is set, and lowers the others.
void shake_prices(Weights *weights, uint64_t raised);

void price_fit_add(PriceFit *fit, const Lesson *lesson);
void price_fit_step(const PriceFit *fit, double pace, Weights *weights);

#endif
