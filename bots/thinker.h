// The searching bot's choice: which decisions are worth a search, and how wide.
#ifndef MECATOL_THINKER_H
#define MECATOL_THINKER_H

#include "bots/spec.h"
#include "bots/world.h"

typedef struct {
    Searcher *searcher;
    World world;
    SearchResult result; // with no playouts if the last decision was obvious
} Thinker;

// False when out of memory.
bool thinker_open(Thinker *thinker, const BotSpec *spec, int threads);
void thinker_close(Thinker *thinker);

// Chooses as the spec says, and leaves it to the caller to commit.
Choice think(Thinker *thinker, const BotSpec *spec, Policy *policy, const Game *g,
             const Moves *legal, uint64_t seed);

#endif
