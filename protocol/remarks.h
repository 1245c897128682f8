// Lists of problems and warnings, so that a person learns of them all at once.
#ifndef MECATOL_REMARKS_H
#define MECATOL_REMARKS_H

#include "protocol/json.h"

enum { MAX_REMARKS = 64 };

typedef struct Remarks {
    Error items[MAX_REMARKS];
    int count;
} Remarks;

// A repeated remark is dropped. In a full list, the last one says that there are more.
void remark(Remarks *remarks, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Moves a reading's fault to its list of problems, if it has one, so that reading can go on.
// Returns whether there was no fault.
bool recover(Field field);

// Whether any fault has been met, recovered from or not.
bool has_problems(Field field);

// Like EACH_ELEMENT, but a fault in one entry does not hide those of the next.
#define EACH_ENTRY(entry, list, limit)                                                             \
    for (Elements entry##_ = entries_of(list, limit); entry##_.next; entry##_.next = NULL)         \
        for (Field entry; next_entry(&entry##_, &(entry));)

Elements entries_of(Field list, int limit);
bool next_entry(Elements *entries, Field *entry);

#endif
