#include "app/terminal/save_slot.h"

#include <stdio.h>

void slot_adopt(SaveSlot *slot, const char *path) {
    if (path != slot->path)
        snprintf(slot->path, sizeof slot->path, "%s", path);
    if (stat(path, &slot->seen) != 0)
        memset(&slot->seen, 0, sizeof slot->seen);
}

bool slot_owns(const SaveSlot *slot, const char *path) {
    struct stat now;
    return slot->path[0] && stat(path, &now) == 0 && S_ISREG(now.st_mode) &&
           now.st_dev == slot->seen.st_dev && now.st_ino == slot->seen.st_ino &&
           now.st_size == slot->seen.st_size && now.st_mtime == slot->seen.st_mtime;
}

static bool save_in_place(SaveSlot *slot, const SavedGame *game, Error *error) {
    const bool ours = slot_owns(slot, slot->path);
    if (!ours && file_exists(slot->path)) {
        refuse(error, "has been changed by another program, and is left as it is");
        return blame_file(error, slot->path);
    }
    return saved_game_write(game, slot->path, ours ? REPLACE_EXISTING : KEEP_EXISTING, error);
}

bool slot_save(SaveSlot *slot, const SavedGame *game, Error *error) {
    if (slot->path[0]) {
        if (save_in_place(slot, game, error)) {
            slot_adopt(slot, slot->path);
            return true;
        }
        fprintf(stderr, "mecatol: %s\n", error->message);
    }
    char path[32];
    int number = 1;
    do
        snprintf(path, sizeof path, "mecatol-%d.json", number++);
    while (file_exists(path));
    if (!saved_game_write(game, path, KEEP_EXISTING, error))
        return false;
    slot_adopt(slot, path);
    fprintf(stderr, "The game is kept in %s from now on.\n", path);
    return true;
}
