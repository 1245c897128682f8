// A tournament's summary, for people.
#ifndef MECATOL_SUMMARY_TABLE_H
#define MECATOL_SUMMARY_TABLE_H

#include "selfplay/summary.h"

#include <stdio.h>

void print_summary(FILE *out, const Schedule *schedule, const Summary *summary);

#endif
