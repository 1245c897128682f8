// Runs the built program as a user would, in a scratch folder that is removed at exit.
#ifndef MECATOL_TESTS_PROGRAM_H
#define MECATOL_TESTS_PROGRAM_H

#include "tests/engine/support/scenario.h"

#include <sys/types.h>

// Every text that these functions return lasts until the test program exits.
typedef struct {
    int status; // the exit status, or 128 plus the signal that ended it
    const char *out;
    const char *err;
} Run;

// MECATOL("new", "--seed", "1", "-o", "game.json"), or with standard input first.
#define MECATOL(...) MECATOL_WITH_INPUT("", __VA_ARGS__)
#define MECATOL_WITH_INPUT(input, ...)                                                             \
    finish_mecatol(start_mecatol(input, (const char *[]){__VA_ARGS__, NULL}))

// One run at a time. `words` ends in NULL.
pid_t start_mecatol(const char *input, const char *const *words);
Run finish_mecatol(pid_t process);

// Fails the test unless the run succeeded. Returns its standard output.
const char *expect_success(Run run);

// Fails the test unless the run exited with 2 and its message has these words.
void expect_refusal(Run run, const char *words);

void expect_text(const char *text, const char *part);

// Files in the scratch folder, which becomes the working directory. NULL for a missing file.
const char *scratch_text(const char *name);
void write_scratch(const char *name, const char *text);
void write_scratch_bytes(const char *name, const void *bytes, size_t size);

#endif
