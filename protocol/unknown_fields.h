// Carrying the fields that a later release or another program wrote through a load and a save.
#ifndef MECATOL_UNKNOWN_FIELDS_H
#define MECATOL_UNKNOWN_FIELDS_H

#include "protocol/json.h"

typedef void UnknownFieldVisitor(void *context, const char *path, const char *key);

// The fields of `file` that are missing from `known`, which is what this release writes for it.
// It looks inside the parts that outlive a turn: the luck, the position and its players, and the
// rounds of the history. Fields that are not blank are shown to `visit`.
cJSON *unknown_fields(const cJSON *file, const cJSON *known, UnknownFieldVisitor *visit,
                      void *context);

// Adds those fields to `json`, wherever it lacks them.
void restore_fields(cJSON *json, const cJSON *unknown);

#endif
