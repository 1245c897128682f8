// The language of given() and expect(); scenario.h describes it.
#ifndef MECATOL_FACTS_H
#define MECATOL_FACTS_H

#include "tests/engine/support/scenario.h"

enum { STATEMENT_SIZE = 256 };

// Copies the next item up to a separator, trimmed, and moves past it. False at the end.
bool next_item(const char **cursor, const char *separators, char item[STATEMENT_SIZE]);

void make_default_position(Game *g, const char *facts);
void make_true(Game *g, const char *fact);
bool is_true(Game *g, const char *fact, Error *actual);

// The runner's list of cards to draw.
void script_draw(CardId card);

#endif
