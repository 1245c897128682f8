// The checks must be able to fail.
#include "tests/engine/support/scenario.h"

#include "selfplay/checks.h"
#include "selfplay/tournament.h"

static Game last_checked;

static Recipe six_players(void) {
    Error error;
    return (Recipe){
        .setup = {.edition = EDITION_POK_CODEX, .points = 10, .map.players = 6, .speaker = NOBODY},
        .layout = find_layout("6p", &error)};
}

SCENARIO(a_broken_state_or_an_illegal_choice_is_caught) {
    const Recipe recipe = six_players();
    Luck luck = {.seed = 1};
    Table table = {.luck = &luck};
    Game g;
    Error error;
    assert_true(recipe_game(&recipe, 1, &g, &error));
    game_start(&g, &table);
    assert_true(check_decision(&g, &last_checked, &table.moves, table.moves.moves[0], &error));
    assert_false(check_decision(&g, &last_checked, &table.moves, NO_MOVE, &error));
    g.players[0].points++;
    assert_false(check_decision(&g, &last_checked, &table.moves, table.moves.moves[0], &error));
}

static bool count_game(void *context, const PlayedGame *game, MAYBE_UNUSED Error *error) {
    int *taken = context;
    assert_int_equal(game->fixture.game, (*taken)++);
    return true;
}

SCENARIO(a_failed_game_ends_the_tournament_after_the_games_before_it) {
    Error error;
    Schedule schedule = {.recipes = {six_players(), six_players(), six_players()},
                         .recipe_count = 3,
                         .entrants = {{"random", bot_spec_parse("random", &error)}},
                         .entrant_count = 1,
                         .games = 1000};
    schedule.recipes[2].setup.points = 11;
    int taken = 0;
    const Tournament tournament = {&schedule, .threads = 3, .take_game = count_game,
                                   .context = &taken};
    assert_int_equal(run_tournament(&tournament, &error), TOURNAMENT_GAME_FAILED);
    assert_int_equal(taken, 2);
    assert_non_null(strstr(error.message, "not 11"));
    bot_spec_free(schedule.entrants[0].spec);
}
