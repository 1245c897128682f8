// Parses line after line of JSON into one block of memory, which saves a third of the time that a
// report takes. It borrows cJSON's global allocator, so no other thread may be using cJSON.
#ifndef MECATOL_REPORT_LINE_PARSER_H
#define MECATOL_REPORT_LINE_PARSER_H

#include <cJSON.h>

// NULL unless the line is one JSON value. The value lasts until the next call of either function.
const cJSON *parse_line(const char *line);
void end_parsing_lines(void);

#endif
