// The value's hidden layer, in vector code.
#ifndef MECATOL_NETWORK_H
#define MECATOL_NETWORK_H

#include "eval/weights.h"

// Each hidden unit's rectified sum of one seat's features. It uses AVX2 where the processor has it.
void hidden_layer(const Network *network, const float *features, float hidden[HIDDEN_UNITS]);

// The same to the last bit, on any processor.
void portable_hidden_layer(const Network *network, const float *features,
                           float hidden[HIDDEN_UNITS]);

#endif
