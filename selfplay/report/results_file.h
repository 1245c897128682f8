// Reads a results file into a study.
#ifndef MECATOL_REPORT_RESULTS_FILE_H
#define MECATOL_REPORT_RESULTS_FILE_H

#include "selfplay/report/study.h"

// Reads a file, or "-". A last line that was cut off is skipped, and `warning` then says so;
// otherwise its message is empty.
bool read_results(Study *study, const char *path, Error *warning, Error *error);

#endif
