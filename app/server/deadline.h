// Stops a search that has run too long, whatever budget it asked for.
#ifndef MECATOL_SERVER_DEADLINE_H
#define MECATOL_SERVER_DEADLINE_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

typedef struct {
    atomic_bool stop;
    struct timespec time;
    bool cancelled;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    pthread_t thread;
} Deadline;

// Raises `stop` after this long. False if there is no thread to be had.
bool set_deadline(Deadline *deadline, int seconds);
void cancel_deadline(Deadline *deadline);

#endif
