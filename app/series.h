// What `tournament` and `match` share: many games, with a progress bar and a clean Ctrl-C.
#ifndef MECATOL_SERIES_H
#define MECATOL_SERIES_H

#include "app/command.h"
#include "selfplay/comparison.h"
#include "selfplay/summary.h"

#include <stdio.h>

typedef struct {
    Schedule schedule;
    Duties duties;
    int threads;
    FILE *out; // optional: gets the header and the game lines
    const char *out_name;
    bool shows_win_rate; // of the first entrant, beside the progress bar
    Summary summary;
    Comparison comparison; // with BOTH_RULES
} Series;

// Reads the game flags but for --seed, and --games and --threads.
bool read_series(const Arguments *arguments, Series *series, Error *error);

// Adds a bot that was typed for this flag. The name must outlast the series.
bool add_entrant(Series *series, const char *flag, const char *name, Error *error);

// Plays the games and reports any failure. Returns the exit status; the summary has every game
// before the one that failed or was interrupted.
int play_series(Series *series);

void free_series(Series *series);

#endif
