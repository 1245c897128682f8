// What the two halves of the AsyncTI4 reader share.
#ifndef MECATOL_ASYNC_H
#define MECATOL_ASYNC_H

#include "protocol/import/async_ids.h"
#include "protocol/import/draft.h"
#include "protocol/import/galaxy.h"

// async.c. Players go by faction in some fields and by colour in others; this takes either.
Seat async_seat(Draft *d, Field field, const char *name);

// async_board.c
bool read_async_tiles(Field list, char map[GALAXY_STRING_SIZE]);
void read_async_tokens(Draft *d);
void read_async_units(Draft *d);
Planet async_planet(const Draft *d, Field field, const char *id);

// -1 after a problem.
int async_unit(Field field, const char *id);

#endif
