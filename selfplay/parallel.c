#include "selfplay/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_THREADS = 1024, STACK_SIZE = 8 << 20 };

typedef struct {
    Job *job;
    void *context;
    int count;
    atomic_int next;
    atomic_bool failed;
    Error *error;
} Jobs;

static void *take_jobs(void *context) {
    Jobs *jobs = context;
    Error error;
    for (int index; !jobs->failed && (index = jobs->next++) < jobs->count;)
        if (!jobs->job(jobs->context, index, &error) && !atomic_exchange(&jobs->failed, true))
            *jobs->error = error;
    return NULL;
}

bool run_jobs(Job *job, void *context, int count, int threads, Error *error) {
    Jobs jobs = {.job = job, .context = context, .count = count, .error = error};
    pthread_t others[MOST_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (started + 1 < threads && started + 1 < count && started < MOST_THREADS &&
           pthread_create(&others[started], &attributes, take_jobs, &jobs) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    take_jobs(&jobs);
    while (started > 0)
        pthread_join(others[--started], NULL);
    return !jobs.failed;
}
