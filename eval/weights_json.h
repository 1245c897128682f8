// Weights as JSON. docs/bots.md describes the file.
#ifndef MECATOL_WEIGHTS_JSON_H
#define MECATOL_WEIGHTS_JSON_H

#include "eval/weights.h"

#include <cJSON.h>

// weights/baseline.json and weights/tuned.json, as they were when the program was built.
extern const char baseline_weights_json[];
extern const char tuned_weights_json[];

// Whatever is left out weighs zero.
bool weights_parse(Weights *weights, const char *json, Error *error);
bool weights_from_json(Weights *weights, const cJSON *json, Error *error);

// Rounds to the digits that a file keeps, so that what is played is what is written.
void round_weights(Weights *weights);

// NULL when out of memory. The caller deletes it.
cJSON *weights_to_json(const Weights *weights, const char *note);

#endif
