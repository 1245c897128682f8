// Reading text as people save it.
#ifndef MECATOL_TEXT_FILE_H
#define MECATOL_TEXT_FILE_H

#include "engine/text/text.h"

// Reads a file, or standard input for "-", of at most `limit` bytes. The text may be UTF-8 or
// UTF-16, with or without a byte-order mark. Returns UTF-8 with plain newlines, which the caller
// frees, or NULL with an error that names the file.
char *read_text_file(const char *path, size_t limit, Error *error);

// The same for bytes in memory. The error names no file.
char *decode_text(const void *bytes, size_t size, Error *error);

// Puts the file's name before the error's message, and returns false.
bool blame_file(Error *error, const char *path);

// Whether the path is "-".
bool is_standard_stream(const char *path);

#endif
