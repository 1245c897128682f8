// Reading back the results file of an interrupted run, to go on with it.
#ifndef MECATOL_RESUME_H
#define MECATOL_RESUME_H

#include "selfplay/referee.h"

#include <cJSON.h>
#include <stdio.h>
#include <sys/types.h>

// The part of the file that is whole. What follows it was cut off.
typedef struct {
    off_t bytes; // 0 if not even the header is whole
    int games;   // with those that failed
    int failures;
} Written;

// Gets what a game line says of the result: all that a summary needs, but for the usage.
typedef void EarlierGameReader(void *context, const PlayedGame *game);

// False if the file has no whole header.
bool read_results_seed(FILE *file, uint64_t *seed);

// Refuses a file that this schedule, whose header is given, would not have written. It changes
// nothing. `each` is optional.
bool read_written(FILE *file, const Schedule *schedule, const cJSON *header, Written *written,
                  EarlierGameReader *each, void *context, Error *error);

#endif
