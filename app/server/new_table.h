// Starting a game on the server.
#ifndef MECATOL_SERVER_NEW_TABLE_H
#define MECATOL_SERVER_NEW_TABLE_H

#include "app/server/seating.h"
#include "protocol/saved_game.h"

// Adds what a new game can be given: editions with their factions and layouts, and bots' levels.
void put_choices(cJSON *json);

// Starts or loads a game and seats its players. Returns the reply, and sets `game` unless that is
// an error.
cJSON *set_table(const cJSON *request, SavedGame **game, Seating *seating);

#endif
