// What the policy remembers of its trading. docs/bots.md says how it trades.
#ifndef MECATOL_TRADING_H
#define MECATOL_TRADING_H

#include "engine/core/card.h"

// The deals that a bot opens, in the order that it looks for them.
typedef enum {
    SELL_REFRESH,
    SWAP_COMMODITIES,
    SWAP_SUPPORT,
    SWAP_ALLIANCE,
    BUY_FRAGMENT,
    BUY_NOTE,
    BUY_VOTE,
    TEMPLATE_COUNT,
} Template;

// One seat's dealings with the others.
typedef struct {
    uint8_t round;               // that the next two fields are about
    Seats tried[TEMPLATE_COUNT]; // offered, or priced and found wanting
    Seats countered;
    Seats trusted; // have had one of its faceup notes, at any time in the game
} Dealings;

// An offer, as the moves that build it.
typedef struct {
    Move terms[MAX_TERMS];
    uint8_t count;
    uint8_t template; // TEMPLATE_COUNT for a counter-offer
    Seat seat, partner;
    bool is_under_way;
} Proposal;

// The players whose systems it costs a seat something to activate.
typedef struct {
    Seats supporters; // their point would go back
    Seats lenders;    // another of their notes would
    Seats protected;  // they hold a note that stops the seat's ships
} Pacts;

#endif
