// A run of the tuner, on disk.
#ifndef MECATOL_CHECKPOINT_H
#define MECATOL_CHECKPOINT_H

#include "protocol/files.h"
#include "selfplay/tuning/tuner.h"

// Each file appears whole or not at all. Errors name the file.
bool write_checkpoint(const Tuning *tuning, const char *path, Error *error);
bool read_checkpoint(Tuning *tuning, const char *path, Error *error);
bool write_weights(const Weights *weights, const char *note, const char *path, Error *error);

#endif
