// Plays a schedule on several threads, and hands the games over in order.
#ifndef MECATOL_TOURNAMENT_H
#define MECATOL_TOURNAMENT_H

#include "selfplay/referee.h"

enum { MAX_TOURNAMENT_THREADS = 1024 };

typedef struct {
    const Schedule *schedule;
    Duties duties;
    int threads;
    const atomic_bool *stop; // optional: games in progress are dropped

    // Both are called on the caller's thread. `tick` is optional, and comes several times a second.
    bool (*take_game)(void *context, const PlayedGame *game, Error *error);
    void (*tick)(void *context);
    void *context;
} Tournament;

typedef enum {
    TOURNAMENT_FINISHED,
    TOURNAMENT_STOPPED,
    TOURNAMENT_GAME_FAILED, // the one after the last that was taken
    TOURNAMENT_FAILED,
} TournamentEnd;

TournamentEnd run_tournament(const Tournament *tournament, Error *error);

#endif
