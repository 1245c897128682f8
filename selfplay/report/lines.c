#include "selfplay/report/lines.h"

#include "engine/text/text_file.h"
#include "protocol/json.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Small enough to stay in the cache.
enum { READ_BYTES = 64 << 10 };

// Returns whether there was more.
static bool read_more(Lines *lines, Error *error) {
    memmove(lines->bytes, lines->bytes + lines->start, lines->end - lines->start);
    lines->end -= lines->start;
    lines->start = 0;
    if (lines->end > MAX_LINE_BYTES) {
        lines->failed = true;
        return refuse(error, "line %ld is longer than the limit of %d bytes", lines->number + 1,
                      MAX_LINE_BYTES);
    }
    const size_t count = fread(lines->bytes + lines->end, 1, READ_BYTES, lines->file);
    lines->end += count;
    lines->failed = ferror(lines->file) && !refuse(error, "cannot read it: %s", strerror(errno));
    return count > 0 && !lines->failed;
}

bool lines_open(Lines *lines, const char *path, Error *error) {
    *lines = (Lines){.file = is_standard_stream(path) ? stdin : fopen(path, "rb"), .width = 1};
    if (!lines->file)
        return refuse(error, "cannot open it: %s", strerror(errno));
    lines->bytes = allocated(malloc(MAX_LINE_BYTES + READ_BYTES + 1));
    if (read_more(lines, error) && lines->end >= 2) {
        const bool little = memcmp(lines->bytes, "\xFF\xFE", 2) == 0 || lines->bytes[1] == 0;
        lines->low_byte = memcmp(lines->bytes, "\xFE\xFF", 2) == 0 || lines->bytes[0] == 0;
        lines->width += little || lines->low_byte;
    }
    return !lines->failed;
}

void lines_close(Lines *lines) {
    if (lines->file && lines->file != stdin)
        (void)fclose(lines->file);
    free(lines->bytes);
    free(lines->decoded);
}

static char *find_break(const Lines *lines) {
    char *at = lines->bytes + lines->start, *end = lines->bytes + lines->end;
    if (lines->width == 1) {
        char *feed = memchr(at, '\n', (size_t)(end - at));
        char *carriage = memchr(at, '\r', (size_t)((feed ? feed : end) - at));
        return carriage ? carriage : feed;
    }
    for (; at + 1 < end; at += 2)
        if (!at[!lines->low_byte] && (at[lines->low_byte] == '\n' || at[lines->low_byte] == '\r'))
            return at;
    return NULL;
}

// A line that is not text reads as the start of an object, like one that was cut off.
static const char *decode(Lines *lines, char *line, size_t size) {
    if (lines->width == 1) {
        if (memchr(line, '\0', size))
            return "{";
        line[size] = '\0';
        while (strncmp(line, "\xEF\xBB\xBF", 3) == 0)
            line += 3;
        return line;
    }
    Error ignored;
    free(lines->decoded);
    lines->decoded = decode_text(line, size, &ignored);
    return lines->decoded ? lines->decoded : "{";
}

const char *lines_next(Lines *lines, Error *error) {
    for (;;) {
        const char *end = find_break(lines);
        if (!end && read_more(lines, error))
            continue;
        if (lines->failed || lines->start == lines->end)
            return NULL;
        char *bytes = lines->bytes + lines->start;
        const size_t size = end ? (size_t)(end - bytes) : lines->end - lines->start;
        const bool is_return = end && end[lines->low_byte] == '\r';
        lines->number += !(lines->after_return && size == 0 && !is_return);
        lines->after_return = is_return;
        lines->start += size + (end ? (size_t)lines->width : 0);
        const char *line = decode(lines, bytes, size);
        line += strspn(line, " \t");
        if (*line)
            return line;
    }
}
