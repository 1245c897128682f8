#include "bots/spec.h"

#include "engine/text/text_file.h"

#include <stdlib.h>

enum { MAX_WEIGHTS_BYTES = 4 << 20 };

bool load_shipped_weights(Weights *weights, Error *error) {
    return weights_parse(weights, tuned_weights_json, error);
}

bool load_weights_file(Weights *weights, const char *path, Error *error) {
    char *text = read_text_file(path, MAX_WEIGHTS_BYTES, error);
    if (!text)
        return false;
    const bool loaded = *text ? weights_parse(weights, text, error) : refuse(error, "is empty");
    free(text);
    return loaded || blame_file(error, path);
}
