// Seeded games to save and load.
#ifndef MECATOL_TEST_GAMES_H
#define MECATOL_TEST_GAMES_H

#include "tests/engine/support/scenario.h"

#include "engine/core/random.h"
#include "protocol/saved_game.h"

// The position before set-up. Seeds run through the editions and player counts.
void set_up_game(Game *g, uint64_t seed);
SavedGame *start_game(uint64_t seed);

// Stops early if the game ends.
void play_at_random(SavedGame *game, Random *random, int decisions);

// Through the text of a file. The load must succeed.
char *save_text(const SavedGame *game);
SavedGame *load_text(const char *text);
SavedGame *reloaded(const SavedGame *game);

void expect_same_save(const SavedGame *a, const SavedGame *b);

// The item at a path such as "position.players.0.faction".
cJSON *item_at(const cJSON *json, const char *path);

// Sets the item at a path to this JSON text.
void set_item(cJSON *json, const char *path, const char *value);

// MECATOL_RANDOM_GAMES asks for a longer run.
uint64_t games_wanted(uint64_t usually);

#endif
