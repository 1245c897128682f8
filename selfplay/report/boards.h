// The boards that games were played on. A seat means something only on one board: a map that a run
// kept fixed, or the shape that its fresh maps share.
#ifndef MECATOL_REPORT_BOARDS_H
#define MECATOL_REPORT_BOARDS_H

#include "selfplay/report/game_line.h"

enum { MAX_BOARDS = 64 };

typedef struct {
    uint64_t key;
    int players;
    char map[MAX_NAME_BYTES]; // of its first game
    bool varies;
} PlayedBoard;

typedef struct {
    PlayedBoard list[MAX_BOARDS];
    int count;
} Boards;

// The number of a game's board, or -1 if there is no room for another.
int board_number(Boards *boards, const GameLine *line, bool map_is_fixed);

#endif
