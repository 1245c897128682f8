// Reading a command line, and the values in it.
#ifndef MECATOL_FLAGS_H
#define MECATOL_FLAGS_H

#include "app/command.h"

// Sorts the words that follow a command's name into flags and operands.
bool parse_arguments(Arguments *arguments, const Command *command, int count, char **words,
                     Error *error);

// Reads a whole number from `low` to `high`, typed for the flag with this name.
bool parse_number(const char *flag, const char *typed, uint64_t low, uint64_t high, uint64_t *value,
                  Error *error);

enum { MAX_LIST_ITEMS = 32, LIST_SIZE = 4096 };

typedef struct {
    char chars[LIST_SIZE];
    const char *items[MAX_LIST_ITEMS]; // in `chars`, without the spaces around them
    int count;
} List;

// Splits a flag's value at its commas. A flag that was left out gives an empty list.
bool flag_list(const Arguments *arguments, const char *name, List *list, Error *error);

// Puts "--name: " before an error's message, and returns false.
bool blame_flag(const char *name, Error *error);

#endif
