// Opens any game: a save, a position, or another tool's file. docs/imports.md describes the last.
#ifndef MECATOL_IMPORT_H
#define MECATOL_IMPORT_H

#include "protocol/remarks.h"
#include "protocol/saved_game.h"

// Tells the format from the content; a JSON string is read as Milty slices. What was assumed is in
// saved_game_warning(). NULL if the game cannot be opened, and then `problems`, which starts empty,
// has at least one, each naming its field.
SavedGame *import_game(const cJSON *json, Remarks *problems);

// The same from a file, or "-". The problems name the file.
SavedGame *import_file(const char *path, Remarks *problems);

// Whether it came from something other than a save, which a save should therefore not replace.
bool was_imported(const SavedGame *game);

#endif
