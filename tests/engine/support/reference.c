#include "tests/engine/support/reference.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <cmocka.h>

#define REFERENCE_DIR SOURCE_DIR "/../shared/reference"

char *reference_text(const char *path) {
    struct stat status;
    if (stat(REFERENCE_DIR, &status) != 0)
        skip();
    char full_path[4096];
    (void)snprintf(full_path, sizeof full_path, "%s/%s", REFERENCE_DIR, path);
    if (stat(full_path, &status) != 0)
        fail_msg("there is no reference file %s", path);

    const size_t size = (size_t)status.st_size;
    FILE *file = fopen(full_path, "rb");
    char *text = calloc(size + 1, 1);
    assert_non_null(file);
    assert_non_null(text);
    assert_int_equal(fread(text, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return text;
}

cJSON *reference_json(const char *path) {
    char *text = reference_text(path);
    cJSON *json = cJSON_Parse(text);
    free(text);
    if (!json)
        fail_msg("the reference file %s is not JSON", path);
    return json;
}

const cJSON *reference_field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

const char *reference_string(const cJSON *object, const char *name) {
    const cJSON *field = reference_field(object, name);
    return cJSON_IsString(field) ? field->valuestring : "";
}

int reference_int(const cJSON *object, const char *name) {
    const cJSON *field = reference_field(object, name);
    return cJSON_IsNumber(field) ? field->valueint : 0;
}

bool reference_lists(const cJSON *object, const char *name, const char *string) {
    const cJSON *list = reference_field(object, name);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        if (cJSON_IsString(item) && strcmp(item->valuestring, string) == 0)
            return true;
    return false;
}

const cJSON *reference_find(const cJSON *list, const char *name, const char *value) {
    for (const cJSON *item = list->child; item; item = item->next)
        if (strcmp(reference_string(item, name), value) == 0)
            return item;
    return NULL;
}
