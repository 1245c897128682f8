// Plays a schedule on several threads or ranks, and hands the games over in order.
#ifndef MECATOL_TOURNAMENT_H
#define MECATOL_TOURNAMENT_H

#include "selfplay/referee.h"
#include "selfplay/work.h"

enum { MAX_TOURNAMENT_THREADS = MAX_WORK_THREADS };

typedef struct {
    const Schedule *schedule;
    Duties duties;
    int first_game;
    int threads;
    const atomic_bool *stop; // optional: games in progress are dropped

    // All are called on the caller's thread, and all but the first are optional. Without
    // `take_failure`, a game that fails ends the run. `tick` comes several times a second.
    bool (*take_game)(void *context, const PlayedGame *game, Error *error);
    bool (*take_failure)(void *context, const Fixture *fixture, const Error *cause, Error *error);
    bool (*is_decided)(void *context); // so that no more games are needed
    void (*tick)(void *context);
    void *context;
} Tournament;

typedef enum {
    TOURNAMENT_FINISHED,
    TOURNAMENT_STOPPED,
    TOURNAMENT_GAME_FAILED, // the one after the last that was taken, or its save
    TOURNAMENT_FAILED,
} TournamentEnd;

TournamentEnd run_tournament(const Tournament *tournament, Error *error);

extern const Craft playing_games;

#endif
