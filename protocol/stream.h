// The protocol over a pair of streams, one message a line.
#ifndef MECATOL_STREAM_H
#define MECATOL_STREAM_H

#include "protocol/handler.h"

#include <stdio.h>

// Answers in order, as the host of every seat, until the input has ended and all of it is answered.
// Returns false if the output or the input failed.
bool serve_stream(Handler *handler, FILE *in, FILE *out, Error *error);

#endif
