// The folder of games. Each is a save, ID.json, with its seating and a summary in ID.seats.
#ifndef MECATOL_SERVER_SHELF_H
#define MECATOL_SERVER_SHELF_H

#include "app/server/seating.h"
#include "protocol/saved_game.h"

#include <limits.h>

enum { GAME_ID_SIZE = 13, MAX_SAVED_GAMES = 500 };

typedef struct {
    char folder[PATH_MAX - 32];
} Shelf;

// Makes the folder if need be. NULL stands for the user's data folder.
bool open_shelf(Shelf *shelf, const char *folder, Error *error);

// The key that opens the lobby, which is made on first use and kept.
bool read_host_key(const Shelf *shelf, char key[KEY_SIZE], Error *error);

// False too for anything that is not shaped like an id, which therefore never names a file.
bool is_on_shelf(const Shelf *shelf, const char *id);

// Keeps other servers off a game until the descriptor is closed. -1 on an error.
int lock_game(const Shelf *shelf, const char *id, Error *error);

SavedGame *take_game(const Shelf *shelf, const char *id, Seating *seating, Error *error);
bool shelve_game(const Shelf *shelf, const char *id, const SavedGame *game, Error *error);
bool shelve_seating(const Shelf *shelf, const char *id, const Seating *seating, const Game *g,
                    Error *error);
bool discard_game(const Shelf *shelf, const char *id, Error *error);

// What each ID.seats holds, with `id` and `saved` added. The caller deletes the list.
cJSON *list_games(const Shelf *shelf);

#endif
