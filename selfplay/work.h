// Numbered tasks, shared among threads or the ranks of a cluster, whose results are taken in order.
#ifndef MECATOL_WORK_H
#define MECATOL_WORK_H

#include "engine/text/text.h"

#include <stdatomic.h>

enum { MAX_WORK_THREADS = 1024 };

// How a kind of task is done. Its brief and its results travel between ranks as bytes.
typedef struct {
    size_t result_size;
    size_t scratch_size; // each thread has its own, which starts zeroed

    // Makes the pointers of a brief right for this copy of it.
    void (*link)(void *brief);

    // Returns how many bytes of the result matter. `stop` may be NULL.
    size_t (*perform)(const void *brief, void *scratch, const atomic_bool *stop, int task,
                      void *result);
    void (*clean_up)(void *scratch); // optional
} Craft;

typedef struct {
    const Craft *craft;
    void *brief; // all that the tasks need to know
    size_t brief_size;
    int first, end;
    int threads;
    const atomic_bool *stop; // optional: tasks in progress are dropped

    // Both are called on the caller's thread. `take` ends the work by returning false. `tick` is
    // optional, and comes at least ten times a second.
    bool (*take)(void *context, int task, void *result);
    void (*tick)(void *context);
    void *context;
} Work;

typedef enum { WORK_DONE, WORK_STOPPED, WORK_ENDED_BY_TAKER, WORK_NOT_STARTED } WorkEnd;

// Only WORK_NOT_STARTED sets the error.
WorkEnd run_work(const Work *work, Error *error);

// The other ranks, which do one task at a time each. Only the caller of run_work() calls these.
typedef struct {
    int ranks;
    void (*begin)(const Work *work); // drops what is left of earlier work
    bool (*has_idle_rank)(void);
    void (*assign)(int task);
    int (*next_finished)(void); // a task whose result must be collected next, or -1
    void (*collect)(void *result);
} Cluster;

// From now on, work is shared with these ranks, and has one thread here.
void use_cluster(const Cluster *ranks);
bool has_cluster(void);

#endif
