// What `tournament --check` tests as a game goes on.
#ifndef MECATOL_CHECKS_H
#define MECATOL_CHECKS_H

#include "engine/core/game.h"
#include "engine/core/random.h"

// The state and its moves are sound, and the chosen move is one of them. For every decision, and
// with NO_MOVE for the finished game. `last_checked` starts zeroed, and saves repeating work.
bool check_decision(const Game *g, Game *last_checked, const Moves *legal, Move chosen,
                    Error *error);

// The moves read differently, and a redeal changes nothing that the deciding seat can see. Slow.
bool check_decision_closely(const Game *g, const Moves *legal, Random *random, Error *error);

#endif
