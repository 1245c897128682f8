// An order of units that is being put together.
#ifndef MECATOL_RECORDS_PRODUCTION_H
#define MECATOL_RECORDS_PRODUCTION_H

#include "engine/core/move.h"

typedef struct {
    UnitType unit;
    Area area;
    uint8_t count;
} Batch;

enum { MAX_BATCHES = 16 };

typedef struct {
    Set ground_planets; // where ground forces may go
    uint16_t types;     // a bit for each unit type allowed
    Batch batches[MAX_BATCHES];
    uint8_t batch_count;
    uint8_t limit;
    uint8_t budget; // the most that the units may cost, if not 0
    uint8_t discount;
    bool ground_in_space;
    bool required; // at least one unit
} Production;

#endif
