// Prompts and log entries in words.
#ifndef MECATOL_SENTENCES_H
#define MECATOL_SENTENCES_H

#include "engine/core/table.h"
#include "engine/text/labels.h"

// The pending question, for the seat that must answer it.
void add_prompt(Text *text, const Game *g);

// An entry as one seat may see it, or the public with NOBODY. Call it from the log sink, since it
// reads the game as it was then. Returns false for an entry that is not for people.
bool add_log_entry(Text *text, const Game *g, const LogEntry *entry, Seat viewer);

#endif
