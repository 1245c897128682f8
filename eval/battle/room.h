// Lists that grow.
#ifndef MECATOL_BATTLE_ROOM_H
#define MECATOL_BATTLE_ROOM_H

#include <stdbool.h>
#include <stdlib.h>

static inline void *with_room(void *items, size_t item_size, int *room, int needed) {
    void *larger = needed > *room ? realloc(items, 2 * (size_t)needed * item_size) : NULL;
    if (!larger)
        return items;
    *room = 2 * needed;
    return larger;
}

// False, with the list as it was, if memory has run out.
#define MAKE_ROOM(items, room, needed)                                                             \
    ((items) = with_room(items, sizeof *(items), &(room), needed), (room) >= (needed))

#endif
