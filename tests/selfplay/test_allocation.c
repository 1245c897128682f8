// The linker sends this program's calls to the allocator through the counters below.
#include "tests/engine/support/scenario.h"

#include "selfplay/runner.h"

// Volatile, since a compiler assumes that the allocator leaves our variables alone.
static volatile int allocations;

#define COUNT_CALLS(type, name, parameters, arguments)                                             \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    __attribute__((used)) type __wrap_##name parameters {                                          \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }

COUNT_CALLS(void *, malloc, (size_t size), (size))
COUNT_CALLS(void *, calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(void *, realloc, (void *old, size_t size), (old, size))
COUNT_CALLS(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
COUNT_CALLS(int, posix_memalign, (void **at, size_t alignment, size_t size), (at, alignment, size))
COUNT_CALLS(char *, strdup, (const char *text), (text))

static void expect_no_allocation(const char *bot, int most_players) {
    Error error;
    Sitting sitting = {0};
    BotSpec *spec = bot_spec_parse(bot, &error);
    assert_non_null(spec);
    allocations = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        sitting.bots[seat] = bot_create(spec, 1);
    assert_true(allocations >= MAX_PLAYERS); // the counters work

    allocations = 0;
    for (int players = MIN_PLAYERS; players <= most_players; players++) {
        Setup setup = {.edition = EDITION_POK_CODEX, .points = 10, .speaker = NOBODY};
        GameResult result;
        assert_true(map_generate(&setup.map, NULL, setup.edition, players, 1, &error));
        assert_true(play_game(&setup, (uint64_t)players, &sitting, &result, &error));
    }
    assert_int_equal(allocations, 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        bot_destroy(sitting.bots[seat]);
    bot_spec_free(spec);
}

SCENARIO(a_random_game_allocates_nothing) {
    expect_no_allocation("random", MAX_PLAYERS);
}

SCENARIO(a_baseline_game_allocates_nothing) {
    expect_no_allocation("baseline", MAX_PLAYERS);
}

SCENARIO(a_searched_game_allocates_nothing) {
    expect_no_allocation("mcts:playouts=4", MIN_PLAYERS);
}
