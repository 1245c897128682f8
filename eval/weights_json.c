#include "eval/weights_json.h"

#include "engine/factions/factions.h"
#include "engine/text/labels.h"
#include "engine/text/names.h"

#include <math.h>

enum { WEIGHTS_VERSION = 2, LARGEST_WEIGHT = 1000000 };
static const char weights_format[] = "mecatol-weights";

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

static bool is_weight(const cJSON *json) {
    return cJSON_IsNumber(json) && fabs(json->valuedouble) <= LARGEST_WEIGHT;
}

static bool refuse_weight(const char *name, Error *error) {
    return refuse(error, "the weight of %s must be a number from -%d to %d", name, LARGEST_WEIGHT,
                  LARGEST_WEIGHT);
}

// One number for the whole game, or one for each period.
static bool read_periods(const cJSON *item, const char *name, double *periods, Error *error) {
    const bool is_list = cJSON_IsArray(item);
    if (is_list && cJSON_GetArraySize(item) != PERIOD_COUNT)
        return refuse(error, "the weights of %s must be one number, or a list of %d", name,
                      PERIOD_COUNT);
    for (int period = 0; period < PERIOD_COUNT; period++) {
        const cJSON *number = is_list ? cJSON_GetArrayItem(item, period) : item;
        if (!is_weight(number))
            return refuse_weight(name, error);
        periods[period] = number->valuedouble;
    }
    return true;
}

static bool read_weight(Weights *weights, bool *seen, const Section *section, const cJSON *item,
                        Error *error) {
    const int found =
        find_name(item->string, section->what, section->name_at, NULL, section->count, error);
    if (found < 0)
        return false;
    const char *name = section->name_at(NULL, found);
    double periods[PERIOD_COUNT];
    if (!read_periods(item, name, periods, error))
        return false;
    if (seen[section->first + found])
        return refuse(error, "the weight of %s is given twice", name);
    for (int i = 0; i < section->count; i++) {
        const char *other = section->name_at(NULL, i);
        if (!other || strcmp(other, name) != 0)
            continue;
        for (int period = 0; period < PERIOD_COUNT; period++)
            weights->in[period].of[section->first + i] = periods[period];
        seen[section->first + i] = true;
    }
    return true;
}

// The network is rows of one number for each hidden unit: the first three, and one for each input.
enum { ROW_BIAS, ROW_WIN, ROW_POINTS, FIRST_INPUT_ROW, ROWS = FIRST_INPUT_ROW + VALUE_FEATURES };

static const char *row_at(MAYBE_UNUSED const void *list, int index) {
    static const char *const names[FIRST_INPUT_ROW] = {"bias", "to_win", "to_points"};
    return index < FIRST_INPUT_ROW ? names[index]
                                   : feature_names[FIRST_VALUE_FEATURE + index - FIRST_INPUT_ROW];
}

#define ROW_OF(network, row)                                                                       \
    ((row) == ROW_BIAS     ? (network)->bias                                                       \
     : (row) == ROW_WIN    ? (network)->win                                                        \
     : (row) == ROW_POINTS ? (network)->points                                                     \
                           : (network)->inputs[(row)-FIRST_INPUT_ROW])

static bool read_row(Network *network, bool *seen, const cJSON *item, Error *error) {
    const int row = find_name(item->string, "row of the network", row_at, NULL, ROWS, error);
    if (row < 0)
        return false;
    if (seen[row])
        return refuse(error, "the network's row %s is given twice", row_at(NULL, row));
    seen[row] = true;
    if (!cJSON_IsArray(item) || cJSON_GetArraySize(item) != HIDDEN_UNITS)
        return refuse(error, "the network's row %s must be a list of %d numbers", row_at(NULL, row),
                      HIDDEN_UNITS);
    float *next = ROW_OF(network, row);
    for (const cJSON *number = item->child; number; number = number->next) {
        if (!is_weight(number))
            return refuse_weight(row_at(NULL, row), error);
        *next++ = (float)number->valuedouble;
    }
    return true;
}

enum { FIELD_NETWORK = COUNT_OF(sections) };
static const char *const other_fields[] = {"network", "format", "version", "note"};

static const char *field_at(MAYBE_UNUSED const void *list, int index) {
    return index < COUNT_OF(sections) ? sections[index].key
                                      : other_fields[index - COUNT_OF(sections)];
}

static bool check_format(const cJSON *root, Error *error) {
    const char *format = cJSON_GetStringValue(cJSON_GetObjectItem(root, "format"));
    const double version = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version"));
    if (!format || !same_name(format, weights_format))
        return refuse(error, "these are not weights: \"format\" must be \"%s\"", weights_format);
    if (version > WEIGHTS_VERSION)
        return refuse(error, "these weights are version %g, and this release reads up to %d",
                      version, WEIGHTS_VERSION);
    return (version >= 1 && version == floor(version)) ||
           refuse(error, "\"version\" must be a whole number from 1 to %d", WEIGHTS_VERSION);
}

static bool read_fields(Weights *weights, const cJSON *root, Error *error) {
    bool seen[WEIGHT_COUNT] = {0}, seen_rows[ROWS] = {0};
    for (const cJSON *field = root->child; field; field = field->next) {
        const int found = find_name(field->string, "field", field_at, NULL,
                                    COUNT_OF(sections) + COUNT_OF(other_fields), error);
        if (found < 0)
            return false;
        if (found > FIELD_NETWORK)
            continue;
        if (!cJSON_IsObject(field))
            return refuse(error, "\"%s\" must be an object of names and numbers",
                          field_at(NULL, found));
        for (const cJSON *item = field->child; item; item = item->next)
            if (found == FIELD_NETWORK ? !read_row(&weights->network, seen_rows, item, error)
                                       : !read_weight(weights, seen, &sections[found], item, error))
                return false;
    }
    return true;
}

bool weights_from_json(Weights *weights, const cJSON *json, Error *error) {
    memset(weights, 0, sizeof *weights);
    return check_format(json, error) && read_fields(weights, json, error);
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
    const bool read = weights_from_json(weights, root, error);
    cJSON_Delete(root);
    return read;
}

// Adding zero turns -0 into 0.
static double rounded(double weight) {
    return round(1e4 * greater(-LARGEST_WEIGHT, lesser(LARGEST_WEIGHT, weight))) / 1e4 + 0.0;
}

void round_weights(Weights *weights) {
    for (int period = 0; period < PERIOD_COUNT; period++)
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights->in[period].of[i] = rounded(weights->in[period].of[i]);
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            ROW_OF(&weights->network, row)
    [unit] = (float)rounded(ROW_OF(&weights->network, row)[unit]);
}

// Zeros are left out, and periods that agree are one number.
static bool write_weight(cJSON *object, const char *name, const Weights *weights, int weight) {
    double periods[PERIOD_COUNT];
    bool is_constant = true;
    for (int period = 0; period < PERIOD_COUNT; period++) {
        periods[period] = rounded(weights->in[period].of[weight]);
        is_constant &= periods[period] == periods[0];
    }
    if (is_constant)
        return periods[0] == 0 || cJSON_AddNumberToObject(object, name, periods[0]);
    return cJSON_AddItemToObject(object, name, cJSON_CreateDoubleArray(periods, PERIOD_COUNT));
}

static bool write_section(cJSON *root, const Section *section, const Weights *weights) {
    cJSON *object = cJSON_AddObjectToObject(root, section->key);
    for (int i = 0; i < section->count; i++) {
        const char *name = section->name_at(NULL, i);
        const int weight = section->first + i;
        if (name && shared_weight(weight) == weight && !write_weight(object, name, weights, weight))
            return false;
    }
    return object != NULL;
}

static bool write_network(cJSON *root, const Network *network) {
    cJSON *object = cJSON_AddObjectToObject(root, "network");
    for (int row = 0; row < ROWS; row++) {
        double numbers[HIDDEN_UNITS];
        bool is_zero = true;
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            numbers[unit] = rounded(ROW_OF(network, row)[unit]);
            is_zero &= numbers[unit] == 0;
        }
        if (!is_zero && !cJSON_AddItemToObject(object, row_at(NULL, row),
                                               cJSON_CreateDoubleArray(numbers, HIDDEN_UNITS)))
            return false;
    }
    return object != NULL;
}

cJSON *weights_to_json(const Weights *weights, const char *note) {
    cJSON *root = cJSON_CreateObject();
    bool written = cJSON_AddStringToObject(root, "format", weights_format) &&
                   cJSON_AddNumberToObject(root, "version", WEIGHTS_VERSION) &&
                   (!note || cJSON_AddStringToObject(root, "note", note));
    for (int i = 0; written && i < COUNT_OF(sections); i++)
        written = write_section(root, &sections[i], weights);
    if (written && write_network(root, &weights->network))
        return root;
    cJSON_Delete(root);
    return NULL;
}
