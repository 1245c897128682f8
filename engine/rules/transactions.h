// Transactions, and the deals that go with them (rules 28 and 94). The offer is Game.deal.
#ifndef MECATOL_TRANSACTIONS_H
#define MECATOL_TRANSACTIONS_H

#include "engine/core/card.h"

// An offer is a list of terms, each the move that added it: VERB_GIVE for what the proposer gives,
// and VERB_ASK for what they ask of the partner.
typedef enum {
    ITEM_GOODS,       // the count
    ITEM_COMMODITIES, // the count
    ITEM_CARD,        // a promissory note, a relic fragment or, by some abilities, another card
    ITEM_PLANET,
    ITEM_CAPTIVE, // a unit type, returned to its owner
    ITEM_REFRESH, // the Trade holder's free replenishing
    ITEM_FEE,     // the count, in commodities out of that replenishing
    ITEM_VOTE,    // every vote from planets, for the outcome with this index
} Item;

// The item takes the top four bits of what the move names, and its subject the other twelve.
static inline Move term_of(Verb verb, Item item, int subject, int count) {
    return counted_move(verb, (int)item << 12 | subject, count);
}

static inline Item term_item(Move term) {
    return (Item)(move_card(term) >> 12);
}

static inline uint16_t term_subject(Move term) {
    return move_card(term) & 0xFFF;
}

// Who gives a term of the offer on the table, and who gets it.
static inline Seat term_giver(const Game *g, Move term) {
    return move_verb(term) == VERB_GIVE ? g->deal.proposer : g->deal.partner;
}

static inline Seat term_taker(const Game *g, Move term) {
    return move_verb(term) == VERB_GIVE ? g->deal.partner : g->deal.proposer;
}

// The outcome that an ITEM_VOTE term is for.
Move term_outcome(const Game *g, Move term);

// The players that a seat could open a negotiation with now.
Seats deal_partners(const Game *g, Seat seat);

// Offers a VERB_DEAL move for each of them.
void offer_deals(Game *g, Seat seat); // after all else that is offered, where bots look for them

// Waits. Offers go back and forth, a bounded number of times, until one is accepted or refused.
void negotiate(Game *g, Seat seat, Seat partner);

// Waits. A transaction that an ability grants, beside the one that the rules allow.
void negotiate_once_more(Game *g, Seat seat, Seat partner);

// Each pair may deal once more: in a new turn, or on a new agenda.
void reopen_deals(Game *g);

// Pays what a seat promised for replenishing without a token.
void pay_refresh_fee(Game *g, Seat seat);

#endif
