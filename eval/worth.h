// What a seat owns, in resources, from public facts alone. It is quick, for comparing trials.
#ifndef MECATOL_WORTH_H
#define MECATOL_WORTH_H

#include "eval/weights.h"

double worth_of(const Game *g, Seat seat, const Weighting *weights);

#endif
