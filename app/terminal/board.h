// The galaxy drawn in hexes of text.
#ifndef MECATOL_TERMINAL_BOARD_H
#define MECATOL_TERMINAL_BOARD_H

#include "engine/core/game.h"

// With a key to its marks.
void print_board(const Game *g);

// "2 carriers (1 damaged), an infantry".
void add_pieces(Text *text, const Game *g, Seat seat, Pieces pieces);

#endif
