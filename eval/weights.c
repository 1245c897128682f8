#include "eval/weights.h"

#include "engine/factions/factions.h"
#include "engine/text/labels.h"

#include <cJSON.h>
#include <math.h>

enum { WEIGHTS_VERSION = 1, LARGEST_WEIGHT = 1000000 };
static const char weights_format[] = "mecatol-weights";

const char *const feature_names[FEATURE_COUNT] = {
#define FEATURE(id, name, meaning) name,
#include "eval/features.def"
#undef FEATURE
};

const char *const feature_meanings[FEATURE_COUNT] = {
#define FEATURE(id, name, meaning) meaning,
#include "eval/features.def"
#undef FEATURE
};

static const char *feature_at(MAYBE_UNUSED const void *list, int index) {
    return feature_names[index];
}

static const char *card_at(MAYBE_UNUSED const void *list, int index) {
    return index != NO_CARD && cards[index]->kind != KIND_TECHNOLOGY ? cards[index]->name : NULL;
}

static const char *technology_at(MAYBE_UNUSED const void *list, int index) {
    return index != NO_CARD && cards[index]->kind == KIND_TECHNOLOGY ? cards[index]->name : NULL;
}

static const char *faction_at(MAYBE_UNUSED const void *list, int index) {
    return index != FACTION_NONE ? factions[index].id : NULL;
}

typedef struct {
    const char *key;
    const char *what;
    NameAt *name_at;
    int first, count;
} Section;

static const Section sections[] = {
    {"features", "feature", feature_at, 0, FEATURE_COUNT},
    {"cards", "card", card_at, FIRST_CARD_BIAS, CARD_COUNT},
    {"technologies", "technology", technology_at, FIRST_CARD_BIAS, CARD_COUNT},
    {"factions", "faction", faction_at, FIRST_FACTION_BIAS, FACTION_COUNT},
};

// Copies of a card, and its versions in other editions, share a name and so a bias.
static bool read_weight(Weights *weights, bool *seen, const Section *section, const cJSON *item,
                        Error *error) {
    const int found =
        find_name(item->string, section->what, section->name_at, NULL, section->count, error);
    if (found < 0)
        return false;
    const char *name = section->name_at(NULL, found);
    if (!cJSON_IsNumber(item) || !(fabs(item->valuedouble) <= LARGEST_WEIGHT))
        return refuse(error, "the weight of %s must be a number from -%d to %d", name,
                      LARGEST_WEIGHT, LARGEST_WEIGHT);
    if (seen[section->first + found])
        return refuse(error, "the weight of %s is given twice", name);
    for (int i = 0; i < section->count; i++) {
        const char *other = section->name_at(NULL, i);
        if (other && strcmp(other, name) == 0) {
            weights->of[section->first + i] = item->valuedouble;
            seen[section->first + i] = true;
        }
    }
    return true;
}

static const char *const other_fields[] = {"format", "version", "note"};

static const char *field_at(MAYBE_UNUSED const void *list, int index) {
    return index < COUNT_OF(sections) ? sections[index].key
                                      : other_fields[index - COUNT_OF(sections)];
}

static bool check_format(const cJSON *root, Error *error) {
    const char *format = cJSON_GetStringValue(cJSON_GetObjectItem(root, "format"));
    const double version = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version"));
    if (!format || strcmp(format, weights_format) != 0)
        return refuse(error, "these are not weights: \"format\" must be \"%s\"", weights_format);
    if (version > WEIGHTS_VERSION)
        return refuse(error, "these weights are version %g, and this release reads up to %d",
                      version, WEIGHTS_VERSION);
    return version == WEIGHTS_VERSION || refuse(error, "\"version\" must be %d", WEIGHTS_VERSION);
}

static bool read_sections(Weights *weights, const cJSON *root, Error *error) {
    bool seen[WEIGHT_COUNT] = {0};
    for (const cJSON *field = root->child; field; field = field->next) {
        const int found = find_name(field->string, "field", field_at, NULL,
                                    COUNT_OF(sections) + COUNT_OF(other_fields), error);
        if (found < 0)
            return false;
        if (found >= COUNT_OF(sections))
            continue;
        if (!cJSON_IsObject(field))
            return refuse(error, "\"%s\" must be an object of names and numbers",
                          sections[found].key);
        for (const cJSON *item = field->child; item; item = item->next)
            if (!read_weight(weights, seen, &sections[found], item, error))
                return false;
    }
    return true;
}

bool weights_parse(Weights *weights, const char *json, Error *error) {
    const char *end = json;
    cJSON *root = cJSON_ParseWithOpts(json, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = json; at < end; at++)
            line += *at == '\n';
        return refuse(error, "the JSON is damaged or cut short at line %d", line);
    }
    memset(weights, 0, sizeof *weights);
    const bool read = check_format(root, error) && read_sections(weights, root, error);
    cJSON_Delete(root);
    return read;
}
