// How a game is likely to end.
#ifndef MECATOL_VALUE_H
#define MECATOL_VALUE_H

#include "eval/standings.h"

typedef struct {
    double win[MAX_PLAYERS];
    double margin[MAX_PLAYERS]; // final points, less the table's mean
} Prediction;

// The hidden layers that led to a prediction, for training.
typedef struct {
    float of[MAX_PLAYERS][HIDDEN_UNITS];
} HiddenLayers;

// The chances are a softmax over the seats' scores. `layers` is optional.
void predict_from(const Standings *standings, const Weights *weights, Prediction *prediction,
                  HiddenLayers *layers);

// These read every hand, so a bot may only ask them about a redealt game. A finished game gives its
// result.
void predict(const Game *g, const Weights *weights, Prediction *prediction);
void win_chances(const Game *g, const Weights *weights, double win[MAX_PLAYERS]);

#endif
