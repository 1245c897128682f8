// Reference data kept beside the project, in ../shared/reference. Where that folder is absent,
// these skip the calling test; a file missing from it fails the test.
#ifndef MECATOL_TESTS_REFERENCE_H
#define MECATOL_TESTS_REFERENCE_H

#include <cJSON.h>
#include <stdbool.h>

// The text of a file such as "formats/samples/maps.tsv". The caller frees it.
char *reference_text(const char *path);

// The contents of a file such as "components/planets.json". The caller deletes them.
cJSON *reference_json(const char *path);

// A field of an object, or NULL.
const cJSON *reference_field(const cJSON *object, const char *name);

// A field's value; "" or 0 where the field is absent.
const char *reference_string(const cJSON *object, const char *name);
int reference_int(const cJSON *object, const char *name);

// Whether a field is a list that holds this string.
bool reference_lists(const cJSON *object, const char *name, const char *string);

// The object in a list whose field has this value, or NULL.
const cJSON *reference_find(const cJSON *list, const char *name, const char *value);

#endif
