#include "eval/network.h"

void portable_hidden_layer(const Network *network, const float *features,
                           float hidden[HIDDEN_UNITS]) {
    float sums[HIDDEN_UNITS];
    memcpy(sums, network->bias, sizeof sums);
    for (int input = 0; input < VALUE_FEATURES; input++)
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            sums[unit] += features[input] * network->inputs[input][unit];
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        hidden[unit] = sums[unit] > 0 ? sums[unit] : 0;
}

#ifdef __x86_64__
#include <immintrin.h>

enum { LANES = 8, VECTORS = HIDDEN_UNITS / LANES };

// Each unit adds in the portable order, with no fused multiply, so the two agree.
__attribute__((target("avx2"))) static void
avx2_hidden_layer(const Network *network, const float *features, float hidden[HIDDEN_UNITS]) {
    __m256 sums[VECTORS];
    for (int i = 0; i < VECTORS; i++)
        sums[i] = _mm256_loadu_ps(&network->bias[LANES * i]);
    for (int input = 0; input < VALUE_FEATURES; input++) {
        const __m256 amount = _mm256_set1_ps(features[input]);
        for (int i = 0; i < VECTORS; i++)
            sums[i] = _mm256_add_ps(
                sums[i],
                _mm256_mul_ps(amount, _mm256_loadu_ps(&network->inputs[input][LANES * i])));
    }
    for (int i = 0; i < VECTORS; i++)
        _mm256_storeu_ps(&hidden[LANES * i], _mm256_max_ps(sums[i], _mm256_setzero_ps()));
}
#endif

void hidden_layer(const Network *network, const float *features, float hidden[HIDDEN_UNITS]) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        avx2_hidden_layer(network, features, hidden);
        return;
    }
#endif
    portable_hidden_layer(network, features, hidden);
}
