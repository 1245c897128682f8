#include "eval/value.h"

#include "eval/network.h"

#include <math.h>

static double linear_score(const Standings *standings, Seat seat, const Weights *weights) {
    const double *of = weights->in[standings->period].of;
    double score = of[FIRST_FACTION_BIAS + standings->factions[seat]] *
                   STANDING(standings, seat, VALUE_FUTURE);
    for (int i = 0; i < VALUE_FEATURES; i++)
        score += of[FIRST_VALUE_FEATURE + i] * standings->features[seat][i];
    return score;
}

static void centre_margins(Seats seats, Prediction *prediction) {
    double sum = 0;
    EACH (seat, seats)
        sum += prediction->margin[seat];
    EACH (seat, seats)
        prediction->margin[seat] -= sum / size_of(seats);
}

void predict_from(const Standings *standings, const Weights *weights, Prediction *prediction,
                  HiddenLayers *layers) {
    const Network *network = &weights->network;
    double *win = prediction->win;
    double best = -INFINITY, sum = 0;
    *prediction = (Prediction){0};
    EACH (seat, standings->in_game) {
        float own_layer[HIDDEN_UNITS];
        float *hidden = layers ? layers->of[seat] : own_layer;
        hidden_layer(network, standings->features[seat], hidden);
        win[seat] = linear_score(standings, seat, weights);
        prediction->margin[seat] = STANDING(standings, seat, VALUE_POINTS);
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            win[seat] += network->win[unit] * hidden[unit];
            prediction->margin[seat] += network->points[unit] * hidden[unit];
        }
        best = greater(best, win[seat]);
    }
    EACH (seat, standings->in_game)
        sum += win[seat] = exp(win[seat] - best);
    EACH (seat, standings->in_game)
        win[seat] /= sum;
    centre_margins(standings->in_game, prediction);
}

void predict(const Game *g, const Weights *weights, Prediction *prediction) {
    if (g->winner == NOBODY) {
        Standings standings;
        read_standings(g, &standings);
        predict_from(&standings, weights, prediction, NULL);
        return;
    }
    *prediction = (Prediction){0};
    prediction->win[g->winner] = 1;
    for (Seat seat = 0; seat < g->player_count; seat++)
        prediction->margin[seat] = g->players[seat].points;
    centre_margins((Seats)((1U << g->player_count) - 1), prediction);
}

void win_chances(const Game *g, const Weights *weights, double win[MAX_PLAYERS]) {
    Prediction prediction;
    predict(g, weights, &prediction);
    memcpy(win, prediction.win, sizeof prediction.win);
}
