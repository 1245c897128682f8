// How the report's tables are shown to people, in the terminal and on the page.
#ifndef MECATOL_APP_REPORT_SECTIONS_H
#define MECATOL_APP_REPORT_SECTIONS_H

#include "selfplay/report/rows.h"

#include <stdio.h>

typedef enum {
    AS_TEXT,
    AS_VERDICT,
    AS_COUNT,
    AS_PERCENT,
    AS_DECIMAL,
    AS_PERCENT_CHANGE,
    AS_DECIMAL_CHANGE,
    AS_RATING,
} Style;

typedef struct {
    const char *key, *title;
    Style style;
    bool is_interval; // the figure's, and not the figure
} Column;

typedef struct Section Section;
typedef void Chart(FILE *out, const cJSON *report, const Section *section);

enum { MAX_COLUMNS = 12, CELL_SIZE = 2 * MAX_NAME_BYTES, SCOPE_SIZE = 2 * MAX_RIVALS * CELL_SIZE };

struct Section {
    const char *table, *title, *note;
    Column columns[MAX_COLUMNS];
    int naming_columns;      // how many of the first name a row, if more than one
    int least_rows;          // to be worth showing, if more than one
    bool is_long;            // the terminal shows only its ends
    bool is_only_on_request; // in the terminal
    Chart *chart;            // optional
    Column plotted[3];       // the chart's series
    const char *even;        // the key of a row's figure for "no effect", if that is not 0
};

extern const Section sections[];
extern const int section_count;

bool is_shown(const cJSON *report, const Section *section);
int count_columns(const Section *section);

// The sentence that says what was played, and by whom.
void add_scope_sentence(Text *text, const cJSON *report);
extern const char how_to_read[];

void add_styled(Text *text, double value, Style style);
void add_cell(Text *text, const cJSON *row, const Column *column);
void add_row_label(Text *text, const cJSON *report, const Section *section, const cJSON *row);

extern const char *const verdict_words[VERDICT_COUNT];

// UNTOLD if the row has none.
Verdict verdict_in(const cJSON *row, const char *key);

// The columns that text takes up, counting each character as one.
int width_of(const char *text);

#endif
