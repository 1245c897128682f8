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

typedef enum { STANDARD_RULES, HOUSE_RULES, BOTH_RULES } RulesPlayed;

// The recipes take turns. Each set-up is played once for each different rotation of the line-up,
// and that for every seating of the factions, every speaker and both rules, as far as is asked.
typedef struct {
    Recipe recipes[MAX_RECIPES];
    int recipe_count;
    Entrant entrants[MAX_PLAYERS];
    int entrant_count;
    uint8_t lineup[MAX_PLAYERS]; // the entrant in each seat; a smaller table takes the first few
    uint64_t seed;
    int games;
    bool rotates_factions, rotates_speaker;
    RulesPlayed rules;
    HouseRules house_rules;
} Schedule;

typedef struct {
    int game;
    int setup;     // counts the seeds
    uint64_t seed; // the schedule's own for the first set-up, and below 2^53 for the others
    const Recipe *recipe;
    uint8_t entrants[MAX_PLAYERS];    // by seat
    int faction_steps, speaker_steps; // clockwise, from where the seed puts them
    bool has_house_rules;
} Fixture;

Fixture schedule_fixture(const Schedule *schedule, int game);

// What to give game_set_up(), with the fixture's seed.
bool fixture_setup(const Schedule *schedule, const Fixture *fixture, Setup *setup, Error *error);

// How many games it takes for every recipe to be played in every rotation.
int schedule_cycle(const Schedule *schedule);

#endif
