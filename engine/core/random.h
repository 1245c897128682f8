// A generator keyed by seed, stream and counter: any number of any stream can be computed alone,
// so using one stream never shifts another.
#ifndef MECATOL_RANDOM_H
#define MECATOL_RANDOM_H

#include <stdint.h>

uint64_t random_at(uint64_t seed, uint32_t stream, uint64_t counter);

// One stream, read in order.
typedef struct {
    uint64_t seed;
    uint64_t counter;
} Random;

static inline uint64_t random_next(Random *random) {
    return random_at(random->seed, 0, random->counter++);
}

// Maps 64 random bits to 0..limit-1, with a bias below limit / 2^32.
static inline int random_scale(uint64_t bits, int limit) {
    return (int)(((bits >> 32) * (uint64_t)limit) >> 32);
}

static inline int random_below(Random *random, int limit) {
    return random_scale(random_next(random), limit);
}

#endif
