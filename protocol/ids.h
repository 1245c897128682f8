// How files name seats, places, cards and what a card is aimed at. Each put_ has its read_.
#ifndef MECATOL_PROTOCOL_IDS_H
#define MECATOL_PROTOCOL_IDS_H

#include "engine/core/card.h"
#include "protocol/json.h"

enum { ID_SIZE = 96 };

// A seat is its number, or null for NOBODY. A faction's name is read too.
void put_seat(cJSON *parent, const char *key, Seat seat);
void put_seats(cJSON *parent, const char *key, Seats seats);
Seat read_seat(Field field, const Game *g);
Seats read_seats(Field list, const Game *g);

// Systems and planets go by their ids in the notation.
void put_area(cJSON *parent, const char *key, const Game *g, Area area);
void put_systems(cJSON *parent, const char *key, const Game *g, Set systems);
void put_planets(cJSON *parent, const char *key, const Game *g, Set planets);
Area read_area(Field field, const Game *g);
System read_system(Field field, const Game *g);

// Any place that a tile could lie, whether or not one does.
System read_hex(Field field);

// A card of a kind that the field implies: "sabotage", "ceasefire_sol". Copies read as the first.
void put_card(cJSON *parent, const char *key, const Game *g, CardId card);
CardId read_card(Field field, const Game *g, CardKind kind);

// A card of any kind: "action_card:sabotage".
void put_any_card(cJSON *parent, const char *key, const Game *g, CardId card);
CardId read_any_card(Field field, const Game *g);

// Cards of one kind as a list, and of any kinds as an object of lists by kind. Lists are in
// alphabetical order, since the order of card ids changes between releases.
void put_cards(cJSON *parent, const char *key, const Game *g, const CardSet *set);
void put_cards_by_kind(cJSON *parent, const char *key, const Game *g, const CardSet *set);

typedef void CardReader(Field field, Game *g, Seat seat, CardId card);
void read_cards_by_kind(Field object, Game *g, Seat seat, CardReader *each);

// An agenda's outcome or an effect's target: "for", "player sol", "planet quann". Left out, it is
// NO_MOVE.
void put_target(cJSON *parent, const char *key, const Game *g, Move target);
Move read_target(Field field, const Game *g);

extern const char *const duration_ids[UNTIL_REMOVED + 1];

#endif
