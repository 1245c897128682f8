// Plays the games of a schedule on one thread, checking and saving them as asked.
#ifndef MECATOL_REFEREE_H
#define MECATOL_REFEREE_H

#include "selfplay/runner.h"
#include "selfplay/schedule.h"

typedef struct {
    bool check;
    const char *saves; // optional: a folder that gets each game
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

bool referee_game(Referee *referee, int game, PlayedGame *played, Error *error);
void referee_leave(Referee *referee);

// Where in the folder a game is saved.
void add_save_path(Text *text, const char *folder, int game);

#endif
