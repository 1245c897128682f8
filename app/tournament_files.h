// The files of a tournament: new ones, or with --resume those of the run that was interrupted.
#ifndef MECATOL_TOURNAMENT_FILES_H
#define MECATOL_TOURNAMENT_FILES_H

#include "app/series.h"

// Reads --seed, which a run that resumes can take from its file, and opens --out, --usage and
// --saves, so that no run ends with nowhere to put its results. What they hold stays as it is,
// unless all of them are accepted.
bool open_tournament_files(const Arguments *arguments, Series *series, FILE **usage, Error *error);

#endif
