// Writing text so that a crash loses nothing.
#ifndef MECATOL_FILES_H
#define MECATOL_FILES_H

#include "engine/text/text_file.h"

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;

// Writes a file, or standard output for "-". The file appears whole or not at all: the text goes to
// a temporary file beside it, which is synced and renamed. A replaced file keeps its permissions.
bool write_text_file(const char *path, const char *text, Overwrite overwrite, Error *error);

bool file_exists(const char *path);

#endif
