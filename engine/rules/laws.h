// Laws in play (rule 7).
#ifndef MECATOL_LAWS_H
#define MECATOL_LAWS_H

#include "engine/core/card.h"

const Law *find_law(const Game *g, CardId card);

// An elected player owns the law, an elected planet has it attached, and every player holds any
// other law's abilities.
void enact(Game *g, CardId card, Move outcome);

// Takes a law out of play and lays it in the common play area.
void withdraw_law(Game *g, CardId card);

void discard_law(Game *g, CardId card);
void give_law(Game *g, CardId card, Seat seat);

#endif
