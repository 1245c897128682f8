#include "engine/core/random.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t random_at(uint64_t seed, uint32_t stream, uint64_t counter) {
    const uint64_t key[2] = {stream, counter};
    return XXH3_64bits_withSeed(key, sizeof key, seed);
}
