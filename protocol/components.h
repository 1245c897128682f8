// The cards, factions and planets of an edition, described for looking up.
#ifndef MECATOL_COMPONENTS_H
#define MECATOL_COMPONENTS_H

#include "engine/core/card.h"

#include <cJSON.h>

extern const char *const color_ids[COLOR_COUNT];

typedef struct {
    const char *kind;
    const char *name;
    const char *summary; // may be empty
    char id[80];
    FactionId faction; // whose it is, or which it is
    cJSON *facts;      // an object of its printed numbers and symbols
} Component;

typedef struct {
    Component items[CARD_COUNT + FACTION_COUNT + PLANET_ID_COUNT];
    int count;
} Components;

void list_components(Components *components, Edition edition);
void free_components(Components *components);

// Keeps the components that best answer these words, or names the nearest in an error.
bool narrow_components(Components *components, const char *words, Error *error);

// One of a component's facts in words, such as "combat: hits on 5, dice 1".
void add_fact(Text *text, const cJSON *fact);

// The caller deletes it.
cJSON *component_json(const Component *component);

#endif
