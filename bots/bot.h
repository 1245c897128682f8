// Players that choose moves.
#ifndef MECATOL_BOT_H
#define MECATOL_BOT_H

#include "engine/core/game.h"
#include "engine/text/notation.h"

#include <stdatomic.h>

// A parsed NAME[:KEY=VALUE...], with its weights loaded. Threads may share one.
typedef struct BotSpec BotSpec;

// NULL on an error.
BotSpec *bot_spec_parse(const char *text, Error *error);
void bot_spec_free(BotSpec *spec);

// One seat's player, with its own plans and search memory. It keeps a pointer to the spec.
typedef struct Bot Bot;

// A searching bot uses `threads` threads. NULL when out of memory.
Bot *bot_create(const BotSpec *spec, int threads);
void bot_destroy(Bot *bot);

// Forgets every plan: for a new game, or after an undo. The seed must not be the game's own.
void bot_reset(Bot *bot, uint64_t seed);

// Answers the pending decision with one of the legal moves. It uses only what the deciding seat can
// see, and allocates nothing.
Move bot_choose(Bot *bot, const Game *g, const Moves *legal);

#endif
