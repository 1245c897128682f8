// Reads a text file of any size a line at a time, in the encodings that read_text_file() takes.
#ifndef MECATOL_REPORT_LINES_H
#define MECATOL_REPORT_LINES_H

#include "engine/text/text.h"

#include <stdio.h>

enum { MAX_LINE_BYTES = 1 << 20 };

typedef struct {
    FILE *file;
    char *bytes;
    size_t start, end;
    int width, low_byte; // of a code unit
    bool after_return;
    char *decoded;
    long number; // of the last line given, from 1
    bool failed;
} Lines;

// Errors name no file.
bool lines_open(Lines *lines, const char *path, Error *error);
void lines_close(Lines *lines);

// The next line that is not blank, in UTF-8, or NULL at the end and after a failure. It lasts until
// the next call.
const char *lines_next(Lines *lines, Error *error);

#endif
