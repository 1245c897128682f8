// Plays the games of a schedule on one thread, checking and saving them as asked.
#ifndef MECATOL_REFEREE_H
#define MECATOL_REFEREE_H

#include "selfplay/runner.h"
#include "selfplay/schedule.h"

typedef struct {
    bool check;
    const char *saves; // optional: a folder that gets each game
    bool replaces_saves;
} Duties;

// Fill in the first three fields, and leave the rest zero.
typedef struct {
    const Schedule *schedule;
    Duties duties;
    const atomic_bool *stop;             // optional: abandons the game
    Bot *bots[MAX_PLAYERS][MAX_PLAYERS]; // by entrant, one for each seat that it has had to fill
} Referee;

typedef struct {
    Fixture fixture;
    Setup setup;
    GameResult result;
} PlayedGame;

typedef enum {
    GAME_SOUND,
    GAME_FAILED, // the engine or a bot went wrong, and would again
    GAME_LOST,   // through no fault of its own: it was stopped, or memory or the disk is full
} GameEnd;

GameEnd referee_game(Referee *referee, int game, PlayedGame *played, Error *error);
void referee_leave(Referee *referee);

// Where in the folder a game is saved.
void add_save_path(Text *text, const char *folder, int game);

#endif
