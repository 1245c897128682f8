#include "protocol/import/import.h"

#include "protocol/record.h"

#include <stdlib.h>

SavedGame *import_game(const cJSON *json, Remarks *problems) {
    Error error;
    SavedGame *game = saved_game_from_json(json, &error);
    if (!game)
        remark(problems, "%s", error.message);
    return game;
}

SavedGame *import_file(const char *path, Remarks *problems) {
    Error error;
    SavedGame *game = saved_game_read(path, &error);
    if (!game)
        remark(problems, "%s", error.message);
    return game;
}

bool was_imported(const SavedGame *game) {
    return game->imported;
}
