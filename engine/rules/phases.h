// The game round and its phases, the speaker and initiative (rules 40, 48 and 80).
#ifndef MECATOL_PHASES_H
#define MECATOL_PHASES_H

#include "engine/core/card.h"

// Waits, to the end of the game.
void play_rounds(Game *g);

void begin_phase(Game *g, Phase phase);

// Clears the records that only mean something within a turn.
void forget_what_is_going_on(Game *g);

// The next player clockwise who is still in the game.
Seat next_in_game(const Game *g, Seat seat);

void give_speaker_token(Game *g, Seat seat);

static inline StrategyCard *strategy_card(Game *g, CardId card) {
    return &g->strategy_cards[cards[card]->initiative - 1];
}

// The strategy cards that a player holds, or with NOBODY those in the common play area.
CardSet strategy_cards_of(const Game *g, Seat seat);
void give_strategy_card(Game *g, CardId card, Seat seat);
void return_strategy_cards(Game *g, Seat seat);

// Waits. `seat` picks a card of each player's to exchange.
void exchange_strategy_cards(Game *g, Seat seat, Seat other);
Seats strategy_swap_partners(const Game *g, Seat seat);

// Lower goes first. Players without a strategy card come last, clockwise from the speaker.
int initiative_of(const Game *g, Seat seat);
void recount_initiative(Game *g);

#endif
