#include "bots/spec.h"

#include <stdlib.h>

enum { MAX_SPEC_LENGTH = 1000 };

static const char *const bot_names[BOT_KIND_COUNT] = {"random"};

static const char *name_at(const void *list, int index) {
    return ((const char *const *)list)[index];
}

static bool parse(BotSpec *spec, const char *text, Error *error) {
    char chars[MAX_SPEC_LENGTH + 1];
    if (strlen(text) > MAX_SPEC_LENGTH)
        return refuse(error, "a bot and its options may take up to %d characters", MAX_SPEC_LENGTH);
    memcpy(chars, text, strlen(text) + 1);
    char *options = strchr(chars, ':');
    if (options)
        *options = '\0';
    const int kind = find_name(chars, "bot", name_at, bot_names, BOT_KIND_COUNT, error);
    if (kind < 0)
        return false;
    spec->kind = (BotKind)kind;
    return !options || refuse(error, "the %s bot takes no options", bot_names[kind]);
}

BotSpec *bot_spec_parse(const char *text, Error *error) {
    BotSpec *spec = calloc(1, sizeof *spec);
    if (spec ? parse(spec, text, error) : refuse(error, "out of memory"))
        return spec;
    free(spec);
    return NULL;
}

void bot_spec_free(BotSpec *spec) {
    free(spec);
}
