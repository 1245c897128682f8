#include "selfplay/schedule.h"

#include "engine/core/random.h"

enum { STREAM_SETUP_SEEDS = 1001 };

// The fewest steps round the table that bring the line-up back to itself.
static int rotations(const Schedule *schedule, const Recipe *recipe) {
    const int players = recipe->setup.map.players;
    for (int steps = 1;; steps++) {
        bool same = true;
        for (int seat = 0; seat < players; seat++)
            same &= schedule->lineup[seat] == schedule->lineup[(seat + steps) % players];
        if (same)
            return steps;
    }
}

int schedule_cycle(const Schedule *schedule) {
    int games = rotations(schedule, &schedule->recipes[0]);
    for (int i = 1; i < schedule->recipe_count; i++)
        games += rotations(schedule, &schedule->recipes[i]);
    return games;
}

// Scattered, so that runs with neighbouring seeds share no games; and short enough for any JSON
// reader to keep exact.
static uint64_t setup_seed(uint64_t seed, int setup) {
    return setup == 0 ? seed : random_at(seed, STREAM_SETUP_SEEDS, (uint64_t)setup) >> 11;
}

Fixture schedule_fixture(const Schedule *schedule, int game) {
    const int cycle = schedule_cycle(schedule);
    const Recipe *recipe = schedule->recipes;
    int setup = game / cycle * schedule->recipe_count;
    int rotation = game % cycle;
    for (; rotation >= rotations(schedule, recipe); recipe++, setup++)
        rotation -= rotations(schedule, recipe);

    Fixture fixture = {.game = game, .seed = setup_seed(schedule->seed, setup), .recipe = recipe};
    const int players = recipe->setup.map.players;
    for (int place = 0; place < players; place++)
        fixture.entrants[(place + rotation) % players] = schedule->lineup[place];
    return fixture;
}
