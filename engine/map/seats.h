// Who sits where, worked out from the hexes of a map.
#ifndef MECATOL_SEATS_H
#define MECATOL_SEATS_H

#include "engine/map/map.h"

// Refuses a number of players that the game does not allow.
bool check_player_count(int players, Error *error);

// Fills in the players, homes and trade goods of a map that has only its hexes; with `players` 0,
// the hexes say how many play. A HEX_HOME that turns out to stand for a hole is emptied.
// `marks_holes` says that the map's source has another way to write a hole.
bool map_seat_players(Map *map, int players, bool marks_holes, Error *error);

#endif
