// Whole games by bots.
#include "tests/engine/support/scenario.h"

#include "bots/advice.h"
#include "bots/bot.h"
#include "engine/core/invariants.h"
#include "engine/core/redeal.h"

enum { MOST_DECISIONS = 20000 };

typedef struct {
    Game g;
    Luck luck;
    Table table;
    BotSpec *spec;
    Bot *bot;
} Match;

static Match match;

static void begin(const char *bot, Edition edition, int players, uint64_t seed) {
    Setup setup = {.edition = edition, .points = 10, .speaker = NOBODY};
    Error error;
    assert_true(map_generate(&setup.map, NULL, edition, players, seed, &error));
    assert_true(game_set_up(&match.g, &setup, seed, &error));
    match.luck = (Luck){.seed = seed};
    match.table = (Table){.luck = &match.luck};
    match.spec = bot_spec_parse(bot, &error);
    assert_non_null(match.spec);
    match.bot = bot_create(match.spec, 1);
    bot_reset(match.bot, ~seed);
    game_start(&match.g, &match.table);
}

static void end(void) {
    bot_destroy(match.bot);
    bot_spec_free(match.spec);
}

static void play_one(void) {
    const Moves *legal = &match.table.moves;
    const Move move = bot_choose(match.bot, &match.g, legal);
    int listed = 0;
    for (int i = 0; i < legal->count; i++)
        listed += legal->moves[i] == move;
    assert_int_equal(listed, 1);
    game_apply(&match.g, move, &match.table);
}

SCENARIO(policy_games_keep_every_invariant_and_end_on_points) {
    int on_points = 0;
    for (int i = 0; i < 10; i++) {
        const Edition edition = i < 6 ? EDITION_COUNT - 1 : (Edition)(i % 2);
        begin(i % 3 ? "heuristic" : "baseline", edition, MIN_PLAYERS + i % 6, (uint64_t)i);
        for (int decision = 0; !is_over(&match.g); decision++) {
            Error error;
            play_one();
            if (!check_state(&match.g, &error))
                fail_msg("game %d, decision %d: %s", i, decision, error.message);
            assert_true(decision < MOST_DECISIONS);
        }
        on_points += match.g.players[match.g.winner].points == 10;
        end();
    }
    assert_true(on_points >= 8);
}

SCENARIO(mcts_plays_legal_moves) {
    begin("mcts:playouts=4", EDITION_COUNT - 1, 3, 1);
    while (match.g.round < 3)
        play_one();
    assert_true(size_of(controlled_planets(&match.g)) > size_of(match.g.board.home_planets));
    end();
}

SCENARIO(a_deep_search_over_two_rounds_plays_legal_moves) {
    begin("mcts:playouts=6:depth=3:rounds=2:candidates=2", EDITION_COUNT - 1, 3, 2);
    while (match.g.round < 2)
        play_one();
    assert_true(size_of(controlled_planets(&match.g)) > size_of(match.g.board.home_planets));
    end();
}

// The same game as the deciding seat sees it, with other cards hidden from it.
static bool make_twin(Game *twin, uint64_t seed) {
    *twin = match.g;
    redeal(twin, deciding_seat(twin), &(Random){.seed = seed});
    return game_hash(twin) != game_hash(&match.g);
}

SCENARIO(hidden_cards_do_not_change_the_policy) {
    int twins = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        begin(seed ? "heuristic" : "baseline", EDITION_COUNT - 1, 6, seed);
        for (uint64_t decision = 0; !is_over(&match.g); decision++) {
            Game twin;
            twins += make_twin(&twin, decision);
            bot_reset(match.bot, decision);
            const Move move = bot_choose(match.bot, &twin, &match.table.moves);
            bot_reset(match.bot, decision);
            assert_int_equal(bot_choose(match.bot, &match.g, &match.table.moves), move);
            game_apply(&match.g, move, &match.table);
        }
        end();
    }
    assert_true(twins > 1000);
}

static void expect_playable(const Candidate *candidate) {
    Moves legal;
    Move move;
    Error error;
    game_moves(&match.g, &legal);
    assert_true(candidate->move_count > 0 && candidate->text[0]);
    if (!parse_move(&match.g, &legal, candidate->moves[0], &move, &error))
        fail_msg("%s", error.message);
}

SCENARIO(every_kind_of_question_gets_advice_that_hidden_cards_do_not_change) {
    static Advice advice, twins_advice;
    int asked[QUESTION_COUNT] = {0};
    int twins = 0;
    begin("baseline", EDITION_COUNT - 1, 6, 7);
    for (uint64_t decision = 0; !is_over(&match.g); decision++, play_one()) {
        if (asked[question_kind(&match.g)]++ % 40 != 2)
            continue;
        const AdviceRequest request = {.playouts = 4, .threads = 1, .seed = decision};
        Game twin;
        Error error;
        twins += make_twin(&twin, decision);
        assert_true(advise(&match.g, &request, &advice, &error));
        assert_true(advise(&twin, &request, &twins_advice, &error));
        assert_memory_equal(&advice, &twins_advice, sizeof advice);
        for (int i = 0; i < advice.count; i++)
            expect_playable(&advice.candidates[i]);
    }
    assert_true(twins > 30);
    end();
}
