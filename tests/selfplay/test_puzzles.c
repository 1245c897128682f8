// The proofs are by the rules. These tests try to refute them through the engine.
#include "tests/engine/support/scenario.h"

#include "selfplay/puzzles.h"

#include <stdlib.h>

typedef struct {
    PuzzleSuite suite;
    BotSpec *baseline_spec, *random_spec;
    Bot *rivals, *baseline, *random;
    int tries;
} Bench;

static Bench open_bench(void) {
    Error error;
    const char *tries = getenv("MECATOL_PUZZLE_TRIES");
    Bench bench = {.baseline_spec = bot_spec_parse("baseline", &error),
                   .random_spec = bot_spec_parse("random", &error),
                   .tries = tries ? (int)strtol(tries, NULL, 10) : 4};
    if (!puzzles_read(&bench.suite, SOURCE_DIR "/tests/puzzles", &error))
        fail_msg("%s", error.message);
    bench.rivals = bot_create(bench.baseline_spec, 1);
    bench.baseline = bot_create(bench.baseline_spec, 1);
    bench.random = bot_create(bench.random_spec, 1);
    return bench;
}

static void close_bench(Bench *bench) {
    bot_destroy(bench->rivals);
    bot_destroy(bench->baseline);
    bot_destroy(bench->random);
    bot_spec_free(bench->baseline_spec);
    bot_spec_free(bench->random_spec);
    puzzles_free(&bench->suite);
}

static void reseed(const Bench *bench, int seed) {
    bot_reset(bench->rivals, (uint64_t)seed);
    bot_reset(bench->baseline, (uint64_t)seed);
    bot_reset(bench->random, (uint64_t)seed);
}

typedef struct {
    const Script *line;
    int played;
} Recital;

// Plays the line's next move when it can. Until then it declines, or takes a point that is offered.
static Move recite(void *context, const Game *g, const Moves *legal) {
    Recital *recital = context;
    Move move;
    Error error;
    if (recital->played < recital->line->count &&
        parse_move(g, legal, recital->line->moves[recital->played], &move, &error)) {
        recital->played++;
        return move;
    }
    if (question_kind(g) == QUESTION_SCORE || !parse_move(g, legal, "done", &move, &error))
        return parse_move(g, legal, "pass", &move, &error) ? move : legal->moves[0];
    return move;
}

static bool line_holds(const Puzzle *puzzle, Chooser others) {
    Game g = puzzle->game;
    Recital recital = {&puzzle->line};
    if (puzzle_play_out(puzzle, &g, (Chooser){recite, &recital}, others))
        return true;
    print_error("%s: the line fails after %d of its moves\n", puzzle->name, recital.played);
    return false;
}

SCENARIO(the_suite_is_of_six_player_games_with_no_hidden_rival_cards) {
    Bench bench = open_bench();
    assert_true(bench.suite.count >= 36);
    for (int i = 0; i < bench.suite.count; i++) {
        const Puzzle *puzzle = &bench.suite.puzzles[i];
        const Game *g = &puzzle->game;
        Moves legal;
        Move first;
        Error error;
        game_moves(g, &legal);
        assert_int_equal(g->player_count, 6);
        assert_true(legal.count > 1);
        assert_true(parse_move(g, &legal, puzzle->line.moves[0], &first, &error));
        assert_true(puzzle_accepts(puzzle, first));
        EACH (rival, other_seats(g, puzzle->seat))
            assert_int_equal(
                hand_size(g, rival, KIND_ACTION_CARD) + hand_size(g, rival, KIND_SECRET), 0);
    }
    close_bench(&bench);
}

SCENARIO(each_right_line_makes_its_claim_good) {
    Bench bench = open_bench();
    int failures = 0;
    for (int i = 0; i < bench.suite.count; i++) {
        const Puzzle *puzzle = &bench.suite.puzzles[i];
        reseed(&bench, 0);
        bool holds = line_holds(puzzle, opposition_chooser(&(Opposition){puzzle, bench.rivals}));
        for (int seed = 0; holds && puzzle->is_sure && seed < bench.tries; seed++) {
            reseed(&bench, seed);
            holds = line_holds(puzzle, bot_chooser(bench.random));
        }
        failures += !holds;
    }
    close_bench(&bench);
    assert_int_equal(failures, 0);
}

// After the wrong move, the seat tries the right line, the baseline's play, and then random play.
static bool can_be_made_good(const Bench *bench, const Puzzle *puzzle, Move first) {
    for (int seed = 0; seed < bench->tries; seed++) {
        Game g = puzzle->game;
        Table table = {0};
        Recital recital = {&puzzle->line};
        const Chooser solver = seed == 0 ? (Chooser){recite, &recital}
                                         : bot_chooser(seed == 1 ? bench->baseline : bench->random);
        reseed(bench, seed);
        game_apply(&g, first, &table);
        if (puzzle_play_out(puzzle, &g, solver,
                            opposition_chooser(&(Opposition){puzzle, bench->rivals})))
            return true;
    }
    return false;
}

SCENARIO(no_other_first_move_does_as_well) {
    Bench bench = open_bench();
    int failures = 0;
    for (int i = 0; i < bench.suite.count; i++) {
        const Puzzle *puzzle = &bench.suite.puzzles[i];
        Moves legal;
        game_moves(&puzzle->game, &legal);
        for (int j = 0; j < legal.count; j++) {
            if (puzzle_accepts(puzzle, legal.moves[j]) ||
                !can_be_made_good(&bench, puzzle, legal.moves[j]))
                continue;
            char notation[NOTATION_SIZE];
            Text text = text_in(notation, sizeof notation);
            add_move_notation(&text, &puzzle->game, legal.moves[j]);
            print_error("%s: %s works too\n", puzzle->name, notation);
            failures++;
        }
    }
    close_bench(&bench);
    assert_int_equal(failures, 0);
}
