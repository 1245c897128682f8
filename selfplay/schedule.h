// Which game has which set-up, and who sits where. A game follows from its number alone.
#ifndef MECATOL_SCHEDULE_H
#define MECATOL_SCHEDULE_H

#include "bots/bot.h"
#include "selfplay/recipe.h"

enum { MAX_RECIPES = EDITION_COUNT * (MAX_PLAYERS - MIN_PLAYERS + 1) };

typedef struct {
    const char *name; // as it was given
    BotSpec *spec;
} Entrant;

// The recipes take turns. Each set-up is played once for each different rotation of the line-up.
typedef struct {
    Recipe recipes[MAX_RECIPES];
    int recipe_count;
    Entrant entrants[MAX_PLAYERS];
    int entrant_count;
    uint8_t lineup[MAX_PLAYERS]; // the entrant in each seat; a smaller table takes the first few
    uint64_t seed;
    int games;
} Schedule;

typedef struct {
    int game;
    uint64_t seed; // the schedule's own for the first set-up, and below 2^53 for the others
    const Recipe *recipe;
    uint8_t entrants[MAX_PLAYERS]; // by seat
} Fixture;

Fixture schedule_fixture(const Schedule *schedule, int game);

// How many games it takes for every recipe to be played in every rotation.
int schedule_cycle(const Schedule *schedule);

#endif
