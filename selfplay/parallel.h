// Independent jobs, shared among threads.
#ifndef MECATOL_PARALLEL_H
#define MECATOL_PARALLEL_H

#include "engine/text/text.h"

typedef bool Job(void *context, int index, Error *error);

// Runs jobs 0 to count - 1, on the caller's thread and as many more as the system gives. The first
// to fail ends the run.
bool run_jobs(Job *job, void *context, int count, int threads, Error *error);

#endif
