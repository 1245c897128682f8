#include "app/server/deadline.h"

static void *watch(void *context) {
    Deadline *deadline = context;
    pthread_mutex_lock(&deadline->lock);
    while (!deadline->cancelled &&
           pthread_cond_timedwait(&deadline->wake, &deadline->lock, &deadline->time) == 0)
        continue;
    pthread_mutex_unlock(&deadline->lock);
    deadline->stop = true;
    return NULL;
}

bool set_deadline(Deadline *deadline, int seconds) {
    *deadline = (Deadline){.lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
    clock_gettime(CLOCK_REALTIME, &deadline->time);
    deadline->time.tv_sec += seconds;
    return pthread_create(&deadline->thread, NULL, watch, deadline) == 0;
}

void cancel_deadline(Deadline *deadline) {
    pthread_mutex_lock(&deadline->lock);
    deadline->cancelled = true;
    pthread_cond_signal(&deadline->wake);
    pthread_mutex_unlock(&deadline->lock);
    pthread_join(deadline->thread, NULL);
    pthread_cond_destroy(&deadline->wake);
    pthread_mutex_destroy(&deadline->lock);
}
