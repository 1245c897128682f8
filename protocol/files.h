// Reading text as people save it, and writing it so that a crash loses nothing.
#ifndef MECATOL_FILES_H
#define MECATOL_FILES_H

#include "engine/text/text.h"

// Reads a file, or standard input for "-", of at most `limit` bytes. The text may be UTF-8 or
// UTF-16, with or without a byte-order mark. Returns UTF-8 with plain newlines, which the caller
// frees, or NULL with an error that names the file.
char *read_text_file(const char *path, size_t limit, Error *error);

// The same for bytes in memory. The error names no file.
char *decode_text(const void *bytes, size_t size, Error *error);

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;

// Writes a file, or standard output for "-". The file appears whole or not at all: the text goes to
// a temporary file beside it, which is synced and renamed. A replaced file keeps its permissions.
bool write_text_file(const char *path, const char *text, Overwrite overwrite, Error *error);

bool file_exists(const char *path);

// Puts the file's name before the error's message, and returns false.
bool blame_file(Error *error, const char *path);

#endif
