// The game as the search sees it.
#ifndef MECATOL_WORLD_H
#define MECATOL_WORLD_H

#include "engine/core/game.h"
#include "eval/policy.h"
#include "search/search.h"

// One way that the game might really be, with the policy playing every seat. The search's plans
// are Choices, and they are listed once, from the real game, before it starts.
typedef struct {
    Game game;
    Luck luck;
    Policy policy;
    Choice choices[SEARCH_MAX_CANDIDATES];
    int choice_count;
    int horizon;  // the last round to play
    Seat seat;    // the one that searches
    bool is_deep; // its later turns are searched too
    bool aims;    // and the targets of the card that it has just played
    bool has_chosen;
    uint64_t path; // a hash of the plans that it has chosen
} World;

extern const SearchGame world_rules;

// Lists the choices that are worth a search: at most `limit`, and none more than `margin` behind
// the policy's own. They are kept varied, since the search cannot find what is never proposed.
void open_world(World *world, const Game *g, const Moves *legal, Policy *policy, int limit,
                double margin);

#endif
