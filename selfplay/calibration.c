#include "selfplay/calibration.h"

#include "eval/value.h"
#include "selfplay/parallel.h"
#include "selfplay/runner.h"

#include <math.h>
#include <stdlib.h>

enum { GAMES_AT_ONCE = 256 };

typedef struct {
    const Schedule *schedule;
    const atomic_bool *stop;
    int first_game;
    Glimpses games[GAMES_AT_ONCE];
} Viewing;

typedef struct {
    Glimpses *game;
    int round, turns;
} Viewer;

static bool glimpse(void *context, const Game *g, MAYBE_UNUSED const Moves *legal,
                    MAYBE_UNUSED Move move, MAYBE_UNUSED Error *error) {
    Viewer *viewer = context;
    const bool is_start = question_kind(g) == QUESTION_STRATEGY_CARD && g->round != viewer->round;
    if (is_start)
        *viewer = (Viewer){viewer->game, g->round};
    const bool is_middle = question_kind(g) == QUESTION_ACTION && g->turn.actions == 0 &&
                           ++viewer->turns == 3 * g->player_count;
    if ((is_start || is_middle) && viewer->game->count < MAX_GLIMPSES)
        read_standings(g, &viewer->game->of[viewer->game->count++]);
    return true;
}

static bool view_game(void *context, int index, Error *error) {
    Viewing *viewing = context;
    if (viewing->stop && atomic_load(viewing->stop))
        return refuse(error, "interrupted");
    Viewer viewer = {&viewing->games[index]};
    viewer.game->count = 0;
    Sitting sitting = {.watcher = glimpse, .context = &viewer};
    GameResult result;
    if (!play_fixture(viewing->schedule, viewing->first_game + index, &sitting, &result, error))
        return false;
    viewer.game->winner = result.winner;
    return true;
}

bool glimpse_games(const Schedule *schedule, int threads, const atomic_bool *stop,
                   void (*take)(void *context, const Glimpses *game), void *context, Error *error) {
    Viewing *viewing = calloc(1, sizeof *viewing);
    if (!viewing)
        return refuse(error, "out of memory");
    viewing->schedule = schedule;
    viewing->stop = stop;
    bool played = true;
    for (; played && viewing->first_game < schedule->games; viewing->first_game += GAMES_AT_ONCE) {
        const int count = least(GAMES_AT_ONCE, schedule->games - viewing->first_game);
        played = run_jobs(view_game, viewing, count, threads, error);
        for (int i = 0; played && i < count; i++)
            take(context, &viewing->games[i]);
    }
    free(viewing);
    return played;
}

static double loss_of(double chance) {
    return -log(greater(1e-6, chance));
}

double value_loss(const Glimpses *game, const Weights *weights) {
    double loss = 0;
    for (int i = 0; i < game->count; i++) {
        Prediction prediction;
        predict_from(&game->of[i], weights, &prediction, NULL);
        loss += loss_of(prediction.win[game->winner]) / game->count;
    }
    return loss;
}

// ---- The plain model: a softmax of points, with a slope for each half of each round.

typedef struct {
    double loss;
    int count;
    Seat winner;
    Seats in_game[MAX_GLIMPSES];
    uint8_t points[MAX_GLIMPSES][MAX_PLAYERS];
} Scoreline;

// The winner's chance. Adds the slope's gradient and curvature to the sums, if they are given.
static double plain_chance(const Scoreline *line, int moment, double slope, double *sums) {
    const uint8_t *points = line->points[moment];
    double total = 0, mean = 0, square = 0;
    EACH (seat, line->in_game[moment]) {
        const double odds = exp(slope * points[seat]);
        total += odds;
        mean += odds * points[seat];
        square += odds * points[seat] * points[seat];
    }
    if (sums) {
        sums[0] += (points[line->winner] - mean / total) / line->count;
        sums[1] += (square / total - mean * mean / total / total) / line->count;
    }
    return exp(slope * points[line->winner]) / total;
}

// By Newton's method.
static double fit_slope(const Scoreline *lines, int count, int moment) {
    enum { STEPS = 12 };
    double slope = 0;
    for (int step = 0; step < STEPS; step++) {
        double sums[2] = {0, 0.01};
        for (int i = 0; i < count; i++)
            if (moment < lines[i].count)
                plain_chance(&lines[i], moment, slope, sums);
        slope += greater(-0.5, lesser(0.5, sums[0] / sums[1]));
    }
    return slope;
}

static void compare_with_plain_model(const Scoreline *lines, int count, Calibration *calibration) {
    double slopes[MAX_GLIMPSES];
    for (int moment = 0; moment < MAX_GLIMPSES; moment++)
        slopes[moment] = fit_slope(lines, count, moment);
    for (const Scoreline *line = lines; line < lines + count; line++) {
        double loss = 0;
        for (int moment = 0; moment < line->count; moment++)
            loss += loss_of(plain_chance(line, moment, slopes[moment], NULL)) / line->count;
        sample_add(&calibration->loss, line->loss);
        sample_add(&calibration->plain_loss, loss);
        sample_add(&calibration->lead, loss - line->loss);
    }
}

typedef struct {
    const Weights *weights;
    Decile *sums;
    Scoreline *lines;
    int games;
} Tallies;

static void tally_game(void *context, const Glimpses *game) {
    Tallies *tallies = context;
    Scoreline *line = &tallies->lines[tallies->games++];
    *line = (Scoreline){value_loss(game, tallies->weights), game->count, game->winner};
    double misses[DECILES] = {0};
    for (int i = 0; i < game->count; i++) {
        Prediction prediction;
        predict_from(&game->of[i], tallies->weights, &prediction, NULL);
        line->in_game[i] = game->of[i].in_game;
        EACH (seat, line->in_game[i]) {
            const int decile = least(DECILES - 1, (int)(DECILES * prediction.win[seat]));
            line->points[i][seat] = (uint8_t)STANDING(&game->of[i], seat, VALUE_POINTS);
            tallies->sums[decile].count++;
            tallies->sums[decile].predicted += prediction.win[seat];
            tallies->sums[decile].won += seat == game->winner;
            misses[decile] += (seat == game->winner) - prediction.win[seat];
        }
    }
    for (int decile = 0; decile < DECILES; decile++)
        tallies->sums[decile].error += misses[decile] * misses[decile];
}

bool calibrate(const Schedule *schedule, const Weights *weights, int threads,
               const atomic_bool *stop, Calibration *calibration, Error *error) {
    *calibration = (Calibration){0};
    Tallies tallies = {weights, calibration->deciles,
                       calloc((size_t)schedule->games, sizeof(Scoreline))};
    const bool played = tallies.lines
                            ? glimpse_games(schedule, threads, stop, tally_game, &tallies, error)
                            : refuse(error, "out of memory");
    if (played)
        compare_with_plain_model(tallies.lines, tallies.games, calibration);
    for (Decile *decile = calibration->deciles; decile < calibration->deciles + DECILES; decile++) {
        const double count = greater(1, (double)decile->count);
        *decile = (Decile){decile->count, decile->predicted / count, decile->won / count,
                           sqrt(decile->error) / count};
    }
    free(tallies.lines);
    return played;
}
