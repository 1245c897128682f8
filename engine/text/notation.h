// Moves as text: the notation that files and programs use, and a description for people.
#ifndef MECATOL_NOTATION_H
#define MECATOL_NOTATION_H

#include "engine/text/labels.h"

enum { NOTATION_SIZE = 96, MOVE_TEXT_SIZE = 400 };

// Both need the game that the move is legal in. No two legal moves share a notation.
void add_move_notation(Text *text, const Game *g, Move move);
void add_move_description(Text *text, const Game *g, Move move);

// One term of the offer on the table: "2 trade goods".
void add_term_description(Text *text, const Game *g, Move term);

// Finds the legal move with this notation, whatever its case and spacing.
bool parse_move(const Game *g, const Moves *legal, const char *typed, Move *move, Error *error);

#endif
