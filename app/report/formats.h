// The report for terminals, spreadsheets and browsers.
#ifndef MECATOL_APP_REPORT_FORMATS_H
#define MECATOL_APP_REPORT_FORMATS_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>

void print_report(FILE *out, const cJSON *report, bool every_row);
void print_page(FILE *out, const cJSON *report);

// A list of rows, or the report's own single figures as one row.
void print_csv(FILE *out, const cJSON *rows);

#endif
