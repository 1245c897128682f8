#include "selfplay/report/line_parser.h"

#include "protocol/json.h"
#include "selfplay/report/lines.h"

#include <stdalign.h>
#include <stdlib.h>

// The densest line has a value for every two bytes. Pages that are never touched cost nothing.
static const size_t BLOCK_SIZE = MAX_LINE_BYTES * sizeof(cJSON);

static char *block;
static size_t used;

static void *take(size_t size) {
    const size_t start = (used + alignof(cJSON) - 1) / alignof(cJSON) * alignof(cJSON);
    if (start + size > BLOCK_SIZE)
        return NULL;
    used = start + size;
    return block + start;
}

static void leave(void *memory) {
    (void)memory;
}

const cJSON *parse_line(const char *line) {
    if (!block)
        block = allocated(malloc(BLOCK_SIZE));
    used = 0;
    cJSON_InitHooks(&(cJSON_Hooks){take, leave});
    const cJSON *json = cJSON_ParseWithOpts(line, NULL, true);
    cJSON_InitHooks(NULL);
    return json;
}

void end_parsing_lines(void) {
    free(block);
    block = NULL;
}
