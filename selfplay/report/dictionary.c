#include "selfplay/report/dictionary.h"

#include "protocol/json.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

int dictionary_number(Dictionary *dictionary, const char *name, int limit) {
    const size_t slot_count = sizeof dictionary->slots / sizeof *dictionary->slots;
    size_t slot = XXH3_64bits(name, strlen(name)) % slot_count;
    for (; dictionary->slots[slot]; slot = (slot + 1) % slot_count)
        if (strcmp(dictionary->names[dictionary->slots[slot] - 1], name) == 0)
            return dictionary->slots[slot] - 1;
    if (dictionary->count >= limit)
        return -1;
    dictionary->names[dictionary->count++] = allocated(strdup(name));
    dictionary->slots[slot] = (uint16_t)dictionary->count;
    return dictionary->count - 1;
}

void dictionary_free(Dictionary *dictionary) {
    for (int i = 0; i < dictionary->count; i++)
        free(dictionary->names[i]);
}
