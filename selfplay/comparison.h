// What house rules change, from pairs of games that differ in nothing else.
#ifndef MECATOL_COMPARISON_H
#define MECATOL_COMPARISON_H

#include "selfplay/referee.h"
#include "selfplay/setup_sample.h"

#include <cJSON.h>

typedef struct {
    Sample standard, house;
    SetupSample change; // house less standard
} Paired;

typedef struct {
    Paired wins[FACTION_COUNT], points[FACTION_COUNT];
    Paired rounds;
    PlayedGame last; // the standard game that waits for its twin
} Comparison;

// Takes the games of a comparing schedule in order. One whose twin failed is left out.
void comparison_add(Comparison *comparison, const PlayedGame *game);

// The caller deletes it.
cJSON *comparison_json(const Comparison *comparison, const HouseRules *rules);

#endif
