// Finds a value in a short array of bytes. This is how the board is scanned.
#ifndef MECATOL_BYTES_H
#define MECATOL_BYTES_H

#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// A bit for each of the first `count` bytes that equals `value`. The count is 16, 32, 48 or 64.
static inline uint64_t bytes_equal_to(const uint8_t *bytes, int count, uint8_t value) {
    uint64_t found = 0;
#ifdef __SSE2__
    const __m128i wanted = _mm_set1_epi8((char)value);
    for (int at = 0; at < count; at += 16) {
        const __m128i block = _mm_loadu_si128((const __m128i *)(bytes + at));
        found |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(block, wanted)) << at;
    }
#else
    for (int at = 0; at < count; at++)
        found |= (uint64_t)(bytes[at] == value) << at;
#endif
    return found;
}

#endif
