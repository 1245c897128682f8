// A tournament as JSON. docs/tournaments.md describes each shape. The caller deletes each value.
#ifndef MECATOL_RESULTS_H
#define MECATOL_RESULTS_H

#include "selfplay/summary.h"

#include <cJSON.h>

enum { RESULTS_VERSION = 1 };

// The lines of a results file.
cJSON *results_header_json(const Schedule *schedule, const char *program_version);
cJSON *game_line_json(const Schedule *schedule, const PlayedGame *game);

cJSON *summary_json(const Schedule *schedule, const Summary *summary);

// The first entrant against the second.
cJSON *match_json(const Schedule *schedule, const Summary *summary);

// Every component of the schedule's editions.
cJSON *usage_json(const Schedule *schedule, const Summary *summary);

#endif
