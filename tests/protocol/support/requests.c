#include "tests/protocol/support/requests.h"

#include <stdio.h>
#include <stdlib.h>

const Caller host = {.seat = EVERY_SEAT, .is_host = true};

static Handler *handler;
static cJSON *last_reply;

Handler *open_handler(const HandlerOptions *options) {
    handler_destroy(handler);
    handler = handler_create(options);
    return handler;
}

const cJSON *reply_to(const Caller *caller, const char *request) {
    char *text = strdup(request);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    cJSON_Delete(last_reply);
    last_reply = handler_answer_bytes(handler, caller, text, strlen(text));
    free(text);
    return last_reply;
}

const cJSON *ask_for(const char *format, ...) {
    char request[2000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    if (!cJSON_IsTrue(item_at(reply_to(&host, request), "ok")))
        fail_msg("%s: %s", request, text_at("error.message"));
    return last_reply;
}

static char *game_text(void) {
    return handler_game(handler) ? save_text(handler_game(handler)) : strdup("");
}

void expect_error(const char *request, const char *code, const char *words) {
    char *before = game_text();
    if (!cJSON_IsFalse(item_at(reply_to(&host, request), "ok")))
        fail_msg("%s was not refused", request);
    if (strcmp(text_at("error.code"), code) != 0 || !strstr(text_at("error.message"), words))
        fail_msg("%s: %s: %s", request, text_at("error.code"), text_at("error.message"));
    char *after = game_text();
    assert_true(strcmp(before, after) == 0);
    free(before);
    free(after);
}

static const cJSON *reply_item(const char *path, cJSON_bool (*is_type)(const cJSON *)) {
    const cJSON *item = item_at(last_reply, path);
    if (!is_type(item))
        fail_msg("no fitting %s in %.600s", path, cJSON_PrintUnformatted(last_reply));
    return item;
}

const char *text_at(const char *path) {
    return reply_item(path, cJSON_IsString)->valuestring;
}

int number_at(const char *path) {
    return reply_item(path, cJSON_IsNumber)->valueint;
}

int length_at(const char *path) {
    return cJSON_GetArraySize(reply_item(path, cJSON_IsArray));
}

bool reply_mentions(const char *words) {
    char *text = cJSON_PrintUnformatted(last_reply);
    const bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}
