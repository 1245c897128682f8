#include "tests/app/json_lines.h"

#include "tests/engine/support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

cJSON *json_lines(const char *text) {
    cJSON *lines = cJSON_CreateArray();
    assert_non_null(text);
    for (const char *end; *text; text = end + 1) {
        cJSON *line = cJSON_ParseWithOpts(text, &end, false);
        if (!line || end != strchr(text, '\n'))
            fail_msg("not a line of JSON: %s", text);
        cJSON_AddItemToArray(lines, line);
    }
    return lines;
}

const cJSON *json_at(const cJSON *value, const char *path) {
    char steps[200], *rest;
    (void)snprintf(steps, sizeof steps, "%s", path);
    for (char *step = strtok_r(steps, ".", &rest); step; step = strtok_r(NULL, ".", &rest)) {
        value = cJSON_IsArray(value) ? cJSON_GetArrayItem(value, (int)strtol(step, NULL, 10))
                                     : cJSON_GetObjectItemCaseSensitive(value, step);
        if (!value)
            fail_msg("no %s in %s", step, path);
    }
    return value;
}
