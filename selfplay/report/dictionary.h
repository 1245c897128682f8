// Numbers the names that results files use, in the order that they are met. A file from another
// release may name a card that this one lacks, and is still read.
#ifndef MECATOL_REPORT_DICTIONARY_H
#define MECATOL_REPORT_DICTIONARY_H

#include <stdint.h>

enum { MAX_NAMES = 256, MAX_NAME_BYTES = 1024 };

// Starts as zeros.
typedef struct {
    char *names[MAX_NAMES];
    int count;
    uint16_t slots[4 * MAX_NAMES]; // a name's number plus one
} Dictionary;

// The name's number, or -1 if it is new and there are `limit` names already.
int dictionary_number(Dictionary *dictionary, const char *name, int limit);
void dictionary_free(Dictionary *dictionary);

#endif
