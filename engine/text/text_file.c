#include "engine/text/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

bool blame_file(Error *error, const char *path) {
    enum { LONGEST_SHOWN = 120 };
    char name[LONGEST_SHOWN + 4];
    size_t length = strlen(path);
    if (length > LONGEST_SHOWN)
        snprintf(name, sizeof name, "...%s", path + length - LONGEST_SHOWN);
    else
        snprintf(name, sizeof name, "%s", is_standard_stream(path) ? "standard input" : path);
    for (char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    Error cause = *error;
    return refuse(error, "%s: %s", name, cause.message);
}

// Without a mark, UTF-16 shows by the zero half of its first character.
static const char *utf16_encoding(const unsigned char *bytes, size_t size) {
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

// Fills `text`, which has room for twice `size`, and returns its length or -1.
static long convert(const char *encoding, const void *bytes, size_t size, char *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((long)converter == -1)
        return -1;
    char *from = (char *)bytes;
    char *to = text;
    size_t room = 2 * size;
    size_t result = iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return result == (size_t)-1 ? -1 : to - text;
}

// Drops byte-order marks, and turns CRLF and CR into newlines.
static void tidy(char *text) {
    const char *from = text;
    while (strncmp(from, "\xEF\xBB\xBF", 3) == 0)
        from += 3;
    for (; *from; from++) {
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

char *decode_text(const void *bytes, size_t size, Error *error) {
    char *text = calloc(2 * size + 1, 1);
    if (!text) {
        refuse(error, "out of memory");
        return NULL;
    }
    const char *utf16 = utf16_encoding(bytes, size);
    long length = convert(utf16 ? utf16 : "UTF-8", bytes, size, text);
    if (length < 0 || memchr(text, '\0', (size_t)length)) {
        refuse(error, "is not text in UTF-8 or UTF-16");
        free(text);
        return NULL;
    }
    tidy(text);
    return text;
}

static char *read_stream(FILE *stream, size_t limit, Error *error) {
    char *bytes = malloc(limit + 1); // pages that are never touched cost nothing
    if (!bytes) {
        refuse(error, "out of memory");
        return NULL;
    }
    char *text = NULL;
    size_t size = fread(bytes, 1, limit + 1, stream);
    if (ferror(stream))
        refuse(error, "cannot read it: %s", strerror(errno));
    else if (size > limit)
        refuse(error, "is larger than the limit of %zu bytes", limit);
    else
        text = decode_text(bytes, size, error);
    free(bytes);
    return text;
}

char *read_text_file(const char *path, size_t limit, Error *error) {
    char *text = NULL;
    if (is_standard_stream(path)) {
        text = read_stream(stdin, limit, error);
    } else {
        FILE *stream = fopen(path, "rb");
        if (stream) {
            text = read_stream(stream, limit, error);
            fclose(stream);
        } else {
            refuse(error, "cannot open it: %s", strerror(errno));
        }
    }
    if (!text)
        blame_file(error, path);
    return text;
}
