#include "selfplay/tournament.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    SLOTS_PER_THREAD = 16, // how far the others may run ahead of a slow game
    TICK_NANOSECONDS = 100000000,
    STACK_SIZE = 8 << 20, // some systems give threads too little for a search
};

typedef struct {
    PlayedGame game;
    Error error;
    bool failed;
    bool ready;
} Slot;

// Game n passes through slot n % slot_count, so memory does not grow with the schedule.
typedef struct {
    const Tournament *tournament;
    Slot *slots;
    int slot_count;
    atomic_bool closed;

    pthread_mutex_t lock; // for the counts, and each slot's `ready`
    pthread_cond_t game_ready;
    pthread_cond_t slot_free;
    int started;
    int taken;
} Queue;

// The next game to play, or -1. The lock is held.
static int claim_game(Queue *queue) {
    while (!queue->closed && queue->started < queue->tournament->schedule->games) {
        if (queue->started - queue->taken < queue->slot_count)
            return queue->started++;
        pthread_cond_wait(&queue->slot_free, &queue->lock);
    }
    return -1;
}

static void *play_games(void *context) {
    Queue *queue = context;
    Referee referee = {queue->tournament->schedule, queue->tournament->duties, &queue->closed};
    pthread_mutex_lock(&queue->lock);
    for (int game; (game = claim_game(queue)) >= 0;) {
        Slot *slot = &queue->slots[game % queue->slot_count];
        pthread_mutex_unlock(&queue->lock);
        slot->failed = !referee_game(&referee, game, &slot->game, &slot->error);
        pthread_mutex_lock(&queue->lock);
        slot->ready = true;
        if (game == queue->taken)
            pthread_cond_signal(&queue->game_ready);
    }
    pthread_mutex_unlock(&queue->lock);
    referee_leave(&referee);
    return NULL;
}

// Waits one tick at most.
static bool await_slot(Queue *queue, const Slot *slot) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += TICK_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_mutex_lock(&queue->lock);
    while (!slot->ready && pthread_cond_timedwait(&queue->game_ready, &queue->lock, &until) == 0)
        continue;
    const bool ready = slot->ready;
    pthread_mutex_unlock(&queue->lock);
    return ready;
}

static TournamentEnd take_games(Queue *queue, Error *error) {
    const Tournament *tournament = queue->tournament;
    while (queue->taken < tournament->schedule->games) {
        Slot *slot = &queue->slots[queue->taken % queue->slot_count];
        if (tournament->stop && atomic_load(tournament->stop))
            return TOURNAMENT_STOPPED;
        if (tournament->tick)
            tournament->tick(tournament->context);
        if (!await_slot(queue, slot))
            continue;
        if (slot->failed) {
            *error = slot->error;
            return TOURNAMENT_GAME_FAILED;
        }
        if (!tournament->take_game(tournament->context, &slot->game, error))
            return TOURNAMENT_FAILED;
        pthread_mutex_lock(&queue->lock);
        slot->ready = false;
        queue->taken++;
        pthread_cond_signal(&queue->slot_free);
        pthread_mutex_unlock(&queue->lock);
    }
    return TOURNAMENT_FINISHED;
}

// Returns how many could be started. Fewer threads play the same games.
static int start_threads(Queue *queue, pthread_t *threads, int wanted) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int count = 0;
    while (count < wanted && pthread_create(&threads[count], &attributes, play_games, queue) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    return count;
}

TournamentEnd run_tournament(const Tournament *tournament, Error *error) {
    const int wanted = most(
        1, least(least(tournament->threads, MAX_TOURNAMENT_THREADS), tournament->schedule->games));
    Queue queue = {.tournament = tournament, .slot_count = wanted * SLOTS_PER_THREAD};
    queue.slots = calloc((size_t)queue.slot_count, sizeof *queue.slots);
    pthread_mutex_init(&queue.lock, NULL);
    pthread_cond_init(&queue.game_ready, NULL);
    pthread_cond_init(&queue.slot_free, NULL);

    pthread_t threads[MAX_TOURNAMENT_THREADS];
    const int count = queue.slots ? start_threads(&queue, threads, wanted) : 0;
    TournamentEnd end = TOURNAMENT_FAILED;
    if (count > 0)
        end = take_games(&queue, error);
    else
        refuse(error, "cannot start a thread");

    pthread_mutex_lock(&queue.lock);
    queue.closed = true;
    pthread_cond_broadcast(&queue.slot_free);
    pthread_mutex_unlock(&queue.lock);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&queue.slot_free);
    pthread_cond_destroy(&queue.game_ready);
    pthread_mutex_destroy(&queue.lock);
    free(queue.slots);
    return end;
}
