// What the commands that take a saved game share.
#ifndef MECATOL_TERMINAL_OPENING_H
#define MECATOL_TERMINAL_OPENING_H

#include "app/command.h"
#include "protocol/saved_game.h"

// Reads a save and prints its warnings. NULL on an error.
SavedGame *open_game(const char *path, Error *error);

// Sets a game up from the game flags. NULL on an error.
SavedGame *new_game(const Arguments *arguments, Error *error);

// Reads --seat, a number or a faction. If it was left out, `seat` is left alone.
bool flag_seat(const Arguments *arguments, const Game *g, Seat *seat, Error *error);

// Reads --threads, which is by default one for each core.
bool flag_threads(const Arguments *arguments, int *threads, Error *error);

#endif
