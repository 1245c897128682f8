// What `tournament` and `match` share: many games, with a progress bar and a clean Ctrl-C.
#ifndef MECATOL_SERIES_H
#define MECATOL_SERIES_H

#include "app/command.h"
#include "selfplay/comparison.h"
#include "selfplay/match.h"
#include "selfplay/resume.h"
#include "selfplay/summary.h"

#include <stdio.h>

typedef struct {
    Schedule schedule;
    Duties duties;
    int threads;
    FILE *out; // optional: gets the header and the game lines
    const char *out_name;
    Written written; // what `out` holds already
    int next_game;
    int failures;
    Match *match; // optional
    Summary summary;
    Comparison comparison; // with BOTH_RULES
} Series;

// Reads the game flags but for --seed, and --games and --threads.
bool read_series(const Arguments *arguments, Series *series, Error *error);

// Adds a bot that was typed for this flag. The name must outlast the series.
bool add_entrant(Series *series, const char *flag, const char *name, Error *error);

// Adds a game to the summary, and to the comparison or match.
void score_game(Series *series, const PlayedGame *game);

// Plays on from the next game, and reports failures. Returns the exit status. If the run is cut
// short, the summary has every game before that point.
int play_series(Series *series);

void free_series(Series *series);

#endif
