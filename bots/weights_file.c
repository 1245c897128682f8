#include "bots/spec.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_WEIGHTS_MIB = 4, MAX_WEIGHTS_BYTES = MAX_WEIGHTS_MIB << 20 };

bool load_shipped_weights(Weights *weights, Error *error) {
    return weights_parse(weights, baseline_weights_json, error);
}

// Drops a byte order mark and narrows UTF-16, in place. Every name in a weights file is ASCII, so
// other characters can become question marks. Returns the new length.
static size_t narrow(unsigned char *bytes, size_t length) {
    if (length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        memmove(bytes, bytes + 3, length - 3);
        return length - 3;
    }
    if (length < 2)
        return length;
    const bool has_mark = memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0;
    if (!has_mark && bytes[0] && bytes[1])
        return length;
    const size_t low = bytes[0] == 0xFE || bytes[0] == 0;
    size_t narrowed = 0;
    for (size_t at = has_mark ? 2 : 0; at + 1 < length; at += 2)
        bytes[narrowed++] =
            bytes[at + 1 - low] == 0 && bytes[at + low] < 128 ? bytes[at + low] : '?';
    return narrowed;
}

// `text` has room for one byte over the limit.
static bool read_weights(Weights *weights, const char *path, char *text, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, "%s", strerror(errno));
    size_t length = fread(text, 1, MAX_WEIGHTS_BYTES + 1, file);
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return refuse(error, "%s", strerror(failure));
    if (length > MAX_WEIGHTS_BYTES)
        return refuse(error, "the file is larger than %d MiB", MAX_WEIGHTS_MIB);
    length = narrow((unsigned char *)text, length);
    if (length == 0)
        return refuse(error, "the file is empty");
    if (memchr(text, '\0', length))
        return refuse(error, "this is not a text file");
    text[length] = '\0';
    return weights_parse(weights, text, error);
}

bool load_weights_file(Weights *weights, const char *path, Error *error) {
    char *text = malloc(MAX_WEIGHTS_BYTES + 1);
    Error cause;
    const bool loaded =
        text ? read_weights(weights, path, text, &cause) : refuse(&cause, "out of memory");
    free(text);
    if (loaded)
        return true;
    Text message = text_in(error->message, sizeof error->message);
    text_add(&message, "cannot use the weights in ");
    text_add_quoted(&message, path, strlen(path));
    text_add(&message, ": %s", cause.message);
    return false;
}
