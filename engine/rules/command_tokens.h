// Command tokens and the command sheet (rules 19 and 20).
#ifndef MECATOL_COMMAND_TOKENS_H
#define MECATOL_COMMAND_TOKENS_H

#include "engine/core/procedure.h"

enum { COMMAND_TOKEN_COUNT = 16, ANY_POOL = (1 << POOL_COUNT) - 1 };

int tokens_on_sheet(const Game *g, Seat seat);
int spare_tokens(const Game *g, Seat seat);

// Puts up to `count` tokens from the reinforcements in one pool.
void add_tokens(Game *g, Seat seat, Pool pool, int count);

// Returns a token to the reinforcements, if the pool has one. Only spending sets off abilities.
void remove_token(Game *g, Seat seat, Pool pool);
void spend_token(Game *g, Seat seat, Pool pool);

// Waits. Abilities may find the token elsewhere.
void spend_strategy_token(Game *g, Seat seat);
int spendable_strategy_tokens(const Game *g, Seat seat);
bool can_spend_strategy_token(const Game *g, Seat seat);

// The same for the secondary ability of a strategic action, or with NO_CARD of anything else.
void spend_token_to_follow(Game *g, Seat seat, CardId card);
bool can_spend_token_to_follow(const Game *g, Seat seat, CardId card);

// Asks for one of `pools` that has a token.
void choose_pool_to_lose_from(Game *g, Seat seat, unsigned pools, Need need);

// Waits. The player chooses the pool for each token.
void gain_tokens(Game *g, Seat seat, int count);

// Waits.
void redistribute_tokens(Game *g, Seat seat);

// Waits. Takes the token from the reinforcements, or else the command sheet (rule 20.3b).
void place_token(Game *g, Seat seat, System system);

// Waits. Every other player places one, clockwise.
void place_other_players_tokens(Game *g, Seat seat, System system);

void recall_token(Game *g, Seat seat, System system);

// Returns the tokens that the fleet pool may not hold.
void trim_fleet_pool(Game *g, Seat seat);

#endif
