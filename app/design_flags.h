// The flags that design a tournament: who may play, what rotates, and by which rules.
#ifndef MECATOL_DESIGN_FLAGS_H
#define MECATOL_DESIGN_FLAGS_H

#include "app/command.h"
#include "selfplay/schedule.h"

// Reads --pool, --ban, --speaker, --rotate, --house-rules and --compare into a schedule that has
// its recipes, line-up and number of games.
bool read_design(const Arguments *arguments, Schedule *schedule, Error *error);

#endif
