// The file that a game in play is kept in.
#ifndef MECATOL_TERMINAL_SAVE_SLOT_H
#define MECATOL_TERMINAL_SAVE_SLOT_H

#include "protocol/saved_game.h"

#include <limits.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; // empty until the game has a file
    struct stat seen;    // the file as it was last read or written here
} SaveSlot;

// Takes a file that has just been read or written.
void slot_adopt(SaveSlot *slot, const char *path);

// Whether this path names the slot's file, and nobody else has changed it.
bool slot_owns(const SaveSlot *slot, const char *path);

// Writes the game to its file. If it has none, or another program has changed it, or it cannot be
// written, the game moves to a new file in the working directory and the user is told.
bool slot_save(SaveSlot *slot, const SavedGame *game, Error *error);

#endif
