#include "tests/protocol/support/games.h"

#include "engine/core/redeal.h"
#include "protocol/review.h"

#include <math.h>
#include <stdlib.h>

static void play_moves(SavedGame *game, const char *const *moves) {
    for (; *moves; moves++) {
        Move move;
        Error error;
        if (!parse_move(saved_game_state(game), saved_game_moves(game), *moves, &move, &error))
            fail_msg("%s", error.message);
        saved_game_play(game, move);
    }
}

// Sol can take the custodians and win. If it does not, Hacan wins.
static SavedGame *race_after(const char *const *moves) {
    Error error;
    SavedGame *game =
        saved_game_read(SOURCE_DIR "/tests/puzzles/custodians_for_the_tenth.json", &error);
    assert_non_null(game);
    play_moves(game, moves);
    return game;
}

static cJSON *review_of(SavedGame *game, Seat seat, int playouts, const atomic_bool *stop) {
    Error error;
    Review *review = review_open(game, seat, &error);
    saved_game_free(game);
    assert_non_null(review);
    assert_true(review_judge(
        review, &(ReviewRequest){.playouts = playouts, .threads = 1, .stop = stop}, &error));
    cJSON *json = review_json(review);
    review_free(review);
    return json;
}

SCENARIO(a_missed_win_is_found_with_the_better_move) {
    cJSON *json = review_of(
        race_after((const char *[]){"pass", "card negotiate_trade_routes", NULL}), 0, 60, NULL);
    assert_int_equal(item_at(json, "winner")->valueint, 1);
    assert_int_equal(cJSON_GetArraySize(item_at(json, "mistakes")), 1);
    assert_string_equal(item_at(json, "mistakes.0.played.moves.0")->valuestring, "pass");
    assert_string_equal(item_at(json, "mistakes.0.better.moves.0")->valuestring, "activate 000");
    assert_true(item_at(json, "mistakes.0.ci95.0")->valuedouble > 0.9);
    assert_string_equal(item_at(json, "chances.0.text")->valuestring, "Sol passes");
    assert_true(cJSON_IsTrue(item_at(json, "complete")));
    cJSON_Delete(json);
}

SCENARIO(a_right_first_move_is_judged_with_the_moves_that_followed) {
    cJSON *json =
        review_of(race_after((const char *[]){"activate 000", "done", NULL}), 0, 60, NULL);
    assert_string_equal(item_at(json, "mistakes.0.played.moves.1")->valuestring, "done");
    assert_string_equal(item_at(json, "mistakes.0.better.moves.0")->valuestring, "activate 000");
    cJSON_Delete(json);
}

SCENARIO(a_win_that_was_taken_is_no_mistake) {
    cJSON *json = review_of(race_after((const char *[]){"activate 000", "move carrier 101",
                                                        "load 2 infantry 101", "yes", NULL}),
                            0, 60, NULL);
    assert_int_equal(item_at(json, "decisions")->valueint, 1);
    assert_int_equal(cJSON_GetArraySize(item_at(json, "mistakes")), 0);
    cJSON_Delete(json);
}

SCENARIO(a_stopped_review_says_so) {
    const atomic_bool stop = true;
    cJSON *json = review_of(race_after((const char *[]){"pass", NULL}), 0, 60, &stop);
    assert_true(cJSON_IsFalse(item_at(json, "complete")));
    cJSON_Delete(json);
}

SCENARIO(a_reloaded_game_has_chances_for_every_round) {
    SavedGame *played = start_game(3);
    play_at_random(played, &(Random){.seed = 3}, 900);
    const int rounds = saved_game_state(played)->round;
    cJSON *json = review_of(reloaded(played), NOBODY, 1, NULL);
    saved_game_free(played);
    int round = 0;
    const cJSON *waypoint, *chance;
    cJSON_ArrayForEach(waypoint, item_at(json, "chances")) {
        double total = 0;
        cJSON_ArrayForEach(chance, item_at(waypoint, "win")) total += chance->valuedouble;
        assert_true(fabs(total - 1) < 1e-3);
        assert_in_range(item_at(waypoint, "round")->valueint, round, round + 1);
        round = item_at(waypoint, "round")->valueint;
    }
    assert_true(rounds > 1);
    assert_int_equal(round, rounds);
    assert_null(cJSON_GetObjectItem(json, "warning"));
    cJSON_Delete(json);
}

SCENARIO(the_chances_do_not_depend_on_cards_that_the_viewer_cannot_see) {
    Error error;
    SavedGame *game = start_game(3);
    play_at_random(game, &(Random){.seed = 3}, 400);
    Review *review = review_open(game, 0, &error);
    Game twin = review->end;
    double win[MAX_PLAYERS], twins_win[MAX_PLAYERS];
    redeal(&twin, 0, &(Random){.seed = 9});
    assert_int_not_equal(game_hash(&twin), game_hash(&review->end));
    chances_seen_by(&review->end, 0, &review->weights, 1, win);
    chances_seen_by(&twin, 0, &review->weights, 1, twins_win);
    assert_memory_equal(win, twins_win, sizeof win);
    review_free(review);
    saved_game_free(game);
}
