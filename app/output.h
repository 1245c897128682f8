// Writing results: lines of JSON, and files that must not replace anything.
#ifndef MECATOL_OUTPUT_H
#define MECATOL_OUTPUT_H

#include "engine/text/text.h"

#include <cJSON.h>
#include <stdio.h>

// Writes a value on one line, flushes it, and deletes the value. `name` is for the error.
bool write_json_line(FILE *file, const char *name, cJSON *value, Error *error);

// The same on standard output, as a command's last step. Returns the exit status.
int finish_with_json(cJSON *value);

// Opens a file to write, or standard output for "-". Refuses a file that already holds something.
FILE *open_output(const char *path, Error *error);

// Takes NULL too.
bool close_output(FILE *file, const char *path, Error *error);

bool is_same_output(FILE *a, FILE *b);

#endif
