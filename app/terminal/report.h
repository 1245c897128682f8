// A game in words, as one seat sees it, or the public with NOBODY.
#ifndef MECATOL_TERMINAL_REPORT_H
#define MECATOL_TERMINAL_REPORT_H

#include "engine/core/game.h"

// The round, the phase and what is going on.
void print_situation(const Game *g);

void print_scores(const Game *g);
void print_player(const Game *g, Seat seat, Seat viewer);
void print_objectives(const Game *g);
void print_hand(const Game *g, Seat seat);

// All of the above, with the board.
void print_game(const Game *g, Seat viewer);

#endif
