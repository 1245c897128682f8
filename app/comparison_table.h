// What house rules changed, for people.
#ifndef MECATOL_COMPARISON_TABLE_H
#define MECATOL_COMPARISON_TABLE_H

#include "selfplay/comparison.h"

#include <stdio.h>

void print_comparison(FILE *out, const Schedule *schedule, const Comparison *comparison);

#endif
