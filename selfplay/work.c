#include "selfplay/work.h"

#include "engine/core/ids.h"
#include "protocol/json.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    SLOTS_PER_WORKER = 16, // how far the others may run ahead of a slow task
    TICK_NANOSECONDS = 100000000,
    CLUSTER_TICK_NANOSECONDS = 300000, // a rank's message wakes nobody, so it is looked for
    STACK_SIZE = 8 << 20,              // some systems give threads too little for a search
    SLOT_ALIGNMENT = 128,              // so that no two threads write to one cache line
};

static const Cluster *cluster;

void use_cluster(const Cluster *ranks) {
    cluster = ranks;
}

bool has_cluster(void) {
    return cluster != NULL;
}

// Task n passes through slot n % slot_count, so memory does not grow with the work. A thread takes
// the lock once a task, and shares nothing else that changes.
typedef struct {
    const Work *work;
    char *results;
    size_t slot_size;
    int slot_count;
    atomic_bool closed;

    pthread_mutex_t lock; // for what follows
    pthread_cond_t result_ready;
    pthread_cond_t slot_free;
    bool *ready; // by slot
    int started;
    int taken;
} Queue;

static void *result_of(const Queue *queue, int task) {
    return queue->results + (size_t)(task % queue->slot_count) * queue->slot_size;
}

// The lock is held for these three.
static bool can_start(const Queue *queue) {
    return queue->started < queue->work->end && queue->started - queue->taken < queue->slot_count;
}

static int claim_task(Queue *queue) {
    while (!queue->closed && queue->started < queue->work->end) {
        if (can_start(queue))
            return queue->started++;
        pthread_cond_wait(&queue->slot_free, &queue->lock);
    }
    return -1;
}

static void mark_ready(Queue *queue, int task) {
    queue->ready[task % queue->slot_count] = true;
    if (task == queue->taken)
        pthread_cond_signal(&queue->result_ready);
}

static void *perform_tasks(void *context) {
    Queue *queue = context;
    const Craft *craft = queue->work->craft;
    void *scratch = allocated(calloc(1, craft->scratch_size + 1));
    pthread_mutex_lock(&queue->lock);
    for (int task; (task = claim_task(queue)) >= 0;) {
        pthread_mutex_unlock(&queue->lock);
        craft->perform(queue->work->brief, scratch, &queue->closed, task, result_of(queue, task));
        pthread_mutex_lock(&queue->lock);
        mark_ready(queue, task);
    }
    pthread_mutex_unlock(&queue->lock);
    if (craft->clean_up)
        craft->clean_up(scratch);
    free(scratch);
    return NULL;
}

static void assign_idle_ranks(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    while (can_start(queue) && cluster->has_idle_rank())
        cluster->assign(queue->started++);
    pthread_mutex_unlock(&queue->lock);
}

static void serve_ranks(Queue *queue) {
    assign_idle_ranks(queue);
    for (int task; (task = cluster->next_finished()) >= 0; assign_idle_ranks(queue)) {
        cluster->collect(result_of(queue, task));
        pthread_mutex_lock(&queue->lock);
        mark_ready(queue, task);
        pthread_mutex_unlock(&queue->lock);
    }
}

// Waits one tick at most.
static bool await_next_result(Queue *queue) {
    const bool *slot = &queue->ready[queue->taken % queue->slot_count];
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += cluster ? CLUSTER_TICK_NANOSECONDS : TICK_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_mutex_lock(&queue->lock);
    while (!*slot && pthread_cond_timedwait(&queue->result_ready, &queue->lock, &until) == 0)
        continue;
    const bool ready = *slot;
    pthread_mutex_unlock(&queue->lock);
    return ready;
}

static WorkEnd take_results(Queue *queue) {
    const Work *work = queue->work;
    if (cluster)
        cluster->begin(work);
    while (queue->taken < work->end) {
        if (work->stop && atomic_load(work->stop))
            return WORK_STOPPED;
        if (work->tick)
            work->tick(work->context);
        if (cluster)
            serve_ranks(queue);
        if (!await_next_result(queue))
            continue;
        if (!work->take(work->context, queue->taken, result_of(queue, queue->taken)))
            return WORK_ENDED_BY_TAKER;
        pthread_mutex_lock(&queue->lock);
        queue->ready[queue->taken++ % queue->slot_count] = false;
        pthread_cond_signal(&queue->slot_free);
        pthread_mutex_unlock(&queue->lock);
    }
    return WORK_DONE;
}

// Returns how many could be started. Fewer threads do the same work.
static int start_threads(Queue *queue, pthread_t *threads, int wanted) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int count = 0;
    while (count < wanted &&
           pthread_create(&threads[count], &attributes, perform_tasks, queue) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    return count;
}

static void open_queue(Queue *queue, int workers) {
    const Work *work = queue->work;
    queue->started = queue->taken = work->first;
    queue->slot_count = most(1, least(work->end - work->first, workers * SLOTS_PER_WORKER));
    queue->slot_size = (work->craft->result_size / SLOT_ALIGNMENT + 1) * SLOT_ALIGNMENT;
    queue->results = aligned_alloc(SLOT_ALIGNMENT, (size_t)queue->slot_count * queue->slot_size);
    queue->ready = calloc((size_t)queue->slot_count, sizeof *queue->ready);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->result_ready, NULL);
    pthread_cond_init(&queue->slot_free, NULL);
}

static void close_queue(Queue *queue, const pthread_t *threads, int count) {
    pthread_mutex_lock(&queue->lock);
    queue->closed = true;
    pthread_cond_broadcast(&queue->slot_free);
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&queue->slot_free);
    pthread_cond_destroy(&queue->result_ready);
    pthread_mutex_destroy(&queue->lock);
    free(queue->results);
    free(queue->ready);
}

WorkEnd run_work(const Work *work, Error *error) {
    const int wanted =
        cluster ? 1
                : most(1, least(least(work->threads, MAX_WORK_THREADS), work->end - work->first));
    Queue queue = {.work = work};
    pthread_t threads[MAX_WORK_THREADS];
    work->craft->link(work->brief);
    open_queue(&queue, wanted + (cluster ? cluster->ranks : 0));
    const int count = queue.results && queue.ready ? start_threads(&queue, threads, wanted) : 0;
    const WorkEnd end = count > 0 ? take_results(&queue) : WORK_NOT_STARTED;
    if (count == 0)
        refuse(error, "cannot start a thread");
    close_queue(&queue, threads, count);
    return end;
}
