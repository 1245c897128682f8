// Reading the program's JSON output.
#ifndef MECATOL_TESTS_JSON_LINES_H
#define MECATOL_TESTS_JSON_LINES_H

#include <cJSON.h>

// A list with a value for each line. A line that is cut off or is not JSON fails the test. The
// caller deletes the list.
cJSON *json_lines(const char *text);

// The value at a path such as "1.seats.0.vp". A missing one fails the test.
const cJSON *json_at(const cJSON *value, const char *path);

#endif
