// The pending decision as numbered choices, and what a person types to answer it.
#ifndef MECATOL_TERMINAL_CHOICES_H
#define MECATOL_TERMINAL_CHOICES_H

#include "engine/core/game.h"

// A decision that is not the reader's says whose it is.
void print_choices(const Game *g, const Moves *legal, Seat reader);

// The same numbers with each move's notation.
void print_notations(const Game *g, const Moves *legal);

// Takes a choice's number, its notation, or its notation without the first word.
bool read_choice(const Game *g, const Moves *legal, const char *typed, Move *move, Error *error);

#endif
