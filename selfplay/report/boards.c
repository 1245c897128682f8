#include "selfplay/report/boards.h"

#include <xxhash.h>

// Keeps the homes (0), holes (-1) and hyperlanes (83A0) of a map string, and blanks its systems.
static size_t write_shape(const char *map, char *shape) {
    size_t length = 0;
    while (*(map += strspn(map, " "))) {
        const size_t size = strcspn(map, " ");
        if (map[0] == '0' || strspn(map, "0123456789") < size) {
            memcpy(shape + length, map, size);
            length += size;
        }
        shape[length++] = ' ';
        map += size;
    }
    return length;
}

int board_number(Boards *boards, const GameLine *line, bool map_is_fixed) {
    char shape[MAX_NAME_BYTES];
    const size_t length = map_is_fixed ? strlen(line->map) : write_shape(line->map, shape);
    const uint64_t key =
        XXH3_64bits_withSeed(map_is_fixed ? line->map : shape, length, (uint64_t)line->players);
    for (int i = 0; i < boards->count; i++)
        if (boards->list[i].key == key) {
            boards->list[i].varies |= strcmp(boards->list[i].map, line->map) != 0;
            return i;
        }
    if (boards->count == MAX_BOARDS)
        return -1;
    PlayedBoard *board = &boards->list[boards->count];
    *board = (PlayedBoard){.key = key, .players = line->players};
    memcpy(board->map, line->map, strlen(line->map));
    return boards->count++;
}
