// The first line of a results file, which holds every setting that decides the games.
#ifndef MECATOL_RESULTS_HEADER_H
#define MECATOL_RESULTS_HEADER_H

#include "selfplay/schedule.h"

#include <cJSON.h>

enum { RESULTS_VERSION = 1 };

// The caller deletes it.
cJSON *results_header_json(const Schedule *schedule, const char *program_version);

#endif
