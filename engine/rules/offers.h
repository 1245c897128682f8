// What can go into an offer.
#ifndef MECATOL_OFFERS_H
#define MECATOL_OFFERS_H

#include "engine/rules/transactions.h"

// Offers every term that could join the offer on the table.
void offer_terms(Game *g);

// Whether the offer is whole, and whether both sides really have what it names.
bool is_offer_complete(const Game *g);
bool can_honor_offer(const Game *g);

// Whether two players may exchange components now, leaving aside whether they already have.
bool may_transact(const Game *g, Seat seat, Seat other, Seats its_neighbors);

// Whether `giver` is choosing who follows for free, and has yet to choose `taker`.
bool can_grant_refresh(const Game *g, Seat giver, Seat taker);

#endif
