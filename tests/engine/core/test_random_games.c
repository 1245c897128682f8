// Seeded random games at every player count and in every edition, checked after each move.
#include "tests/engine/support/scenario.h"

#include "engine/core/invariants.h"
#include "engine/core/redeal.h"
#include "engine/text/notation.h"
#include "engine/text/sentences.h"

#include <stdlib.h>

enum { SAMPLE_EVERY = 16, MOST_DECISIONS = 100000 };

static void read_entry(MAYBE_UNUSED void *context, const Game *g, const LogEntry *entry) {
    char chars[MOVE_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    add_log_entry(&text, g, entry, NOBODY);
}

static void set_up(Game *g, uint64_t seed) {
    Setup setup = {.edition = (Edition)(seed / 6 % EDITION_COUNT), .points = 10, .speaker = NOBODY};
    const int players = MIN_PLAYERS + (int)(seed % (setup.edition == EDITION_BASE ? 4 : 6));
    Error error;
    if (!map_generate(&setup.map, NULL, setup.edition, players, seed, &error) ||
        !game_set_up(g, &setup, seed, &error))
        fail_msg("seed %d: %s", (int)seed, error.message);
}

// The deciding seat's moves must not depend on what it cannot see.
static bool check_redeal(const Game *g, const Moves *moves, Random *random, Error *error) {
    Game other = *g;
    redeal(&other, deciding_seat(g), random);
    return check_state(&other, error) && check_decks(&other, error) &&
           (awaits_chance(g) || has_unknown_cards(g, deciding_seat(g)) ||
            check_moves(&other, moves, error));
}

static void play_at_random(uint64_t seed, bool with_luck) {
    Game g;
    Luck luck = {.seed = seed};
    Table table = {.luck = with_luck ? &luck : NULL, .log = read_entry};
    Random random = {.seed = seed};
    Error error;
    set_up(&g, seed);
    game_start(&g, &table);
    for (int decision = 0; !is_over(&g); decision++) {
        const bool sampled = decision % SAMPLE_EVERY == 0;
        if (!check_state(&g, &error) || !check_decks(&g, &error) ||
            !check_moves(&g, &table.moves, &error) ||
            (sampled && (!check_notation(&g, &table.moves, &error) ||
                         !check_redeal(&g, &table.moves, &random, &error))))
            fail_msg("seed %d, decision %d: %s", (int)seed, decision, error.message);
        assert_true(decision < MOST_DECISIONS);
        game_apply(&g, table.moves.moves[random_below(&random, table.moves.count)], &table);
    }
    assert_true(in_game(&g, g.winner));
    assert_true(has(most_points(&g), g.winner));
}

// MECATOL_RANDOM_GAMES asks for a longer run.
static uint64_t games_wanted(void) {
    const char *wanted = getenv("MECATOL_RANDOM_GAMES");
    return wanted ? strtoull(wanted, NULL, 10) : 36;
}

SCENARIO(random_games_keep_every_invariant) {
    for (uint64_t seed = 0; seed < games_wanted(); seed++)
        play_at_random(seed, true);
}

SCENARIO(a_table_without_luck_is_asked_for_dice_and_may_leave_cards_unknown) {
    for (uint64_t seed = 0; seed < games_wanted() / 2; seed++)
        play_at_random(seed, false);
}

// As if a long chain of abilities lay under the whole game. A frame at step 0 does nothing more.
static void bury(Game *g, int frames) {
    Frame *stack = g->flow.frames;
    memmove(stack + frames, stack, g->flow.depth * sizeof *stack);
    for (int i = 0; i < frames; i++)
        stack[i] = (Frame){.procedure = PROCEDURE_play_rounds, .seat = NOBODY};
    g->flow.depth = (uint8_t)(g->flow.depth + frames);
}

// Nothing beneath these games settles for them, so their fleets may stay over the limits.
SCENARIO(games_go_on_when_the_stack_of_procedures_is_nearly_full) {
    for (uint64_t seed = 0; seed < games_wanted(); seed++) {
        Game g;
        Table table = {.luck = &(Luck){.seed = seed}};
        Random random = {.seed = seed};
        Error error;
        set_up(&g, seed);
        game_start(&g, &table);
        bury(&g, 12 + (int)(seed % 7));
        for (int decision = 0; !is_over(&g) && decision < 2000; decision++) {
            if (!check_decks(&g, &error) || !check_moves(&g, &table.moves, &error))
                fail_msg("seed %d, decision %d: %s", (int)seed, decision, error.message);
            game_apply(&g, table.moves.moves[random_below(&random, table.moves.count)], &table);
        }
        assert_true(g.round > 1);
    }
}
