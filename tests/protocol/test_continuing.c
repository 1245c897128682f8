// A game that is saved and loaded over the protocol gives the same replies from then on.
#include "tests/protocol/support/requests.h"

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 20, SAMPLED_GAMES_FOR_EACH_FULL = 40 };

// Deletes the request, and returns the reply's text.
static char *answer(Handler *handler, cJSON *request) {
    char *text = cJSON_PrintUnformatted(request);
    cJSON *reply = handler_answer_bytes(handler, &host, text, strlen(text));
    if (!cJSON_IsTrue(item_at(reply, "ok")) || cJSON_GetArraySize(item_at(reply, "warnings")))
        fail_msg("%.100s: %.400s", text, cJSON_PrintUnformatted(reply));
    free(text);
    text = cJSON_PrintUnformatted(reply);
    cJSON_Delete(reply);
    cJSON_Delete(request);
    return text;
}

static void expect_same_reply(Handler *game, Handler *twin, const char *request) {
    char *ours = answer(game, cJSON_Parse(request)), *theirs = answer(twin, cJSON_Parse(request));
    size_t at = 0;
    while (ours[at] && ours[at] == theirs[at])
        at++;
    if (ours[at] != theirs[at]) {
        at -= at < 200 ? at : 200;
        fail_msg("%s\n%.400s\n----\n%.400s", request, ours + at, theirs + at);
    }
    free(ours);
    free(theirs);
}

static void save_and_load(Handler *handler) {
    char *text = answer(handler, cJSON_Parse("{\"cmd\":\"save\"}"));
    cJSON *request = cJSON_Parse(text);
    cJSON_DeleteItemFromObject(request, "ok");
    put_string(request, "cmd", "load");
    free(answer(handler, request));
    free(text);
}

static const char random_move[] = "{\"cmd\":\"play\",\"bot\":\"random\"}";

static int count_decisions(uint64_t seed) {
    Handler *handler = handler_create(NULL);
    handler_adopt(handler, start_game(seed));
    cJSON *request = cJSON_Parse("{\"cmd\":\"play\",\"bot\":\"random\",\"until\":[]}");
    cJSON *reply = handler_answer(handler, &host, request);
    const int count = cJSON_GetArraySize(item_at(reply, "played"));
    cJSON_Delete(reply);
    cJSON_Delete(request);
    handler_destroy(handler);
    return count;
}

// The twin is reloaded from its own save at `loads` random decisions among the first `length`.
static void compare_games(uint64_t seed, int loads, int length) {
    Handler *game = handler_create(NULL), *twin = handler_create(NULL);
    Random random = {.seed = seed};
    handler_adopt(game, start_game(seed));
    handler_adopt(twin, start_game(seed));
    for (int left = length; left > 0; left--) {
        if (random_below(&random, left) < loads) {
            loads--;
            save_and_load(twin);
            expect_same_reply(game, twin, "{\"cmd\":\"moves\"}");
        }
        expect_same_reply(game, twin, random_move);
    }
    assert_int_equal(loads, 0);
    expect_same_reply(game, twin, "{\"cmd\":\"save\"}");
    handler_destroy(game);
    handler_destroy(twin);
}

// MECATOL_RANDOM_GAMES=200 makes it 5 whole games, and 200 more in the next test.
SCENARIO(at_every_decision) {
    enum { OPENING = 80 };
    const uint64_t whole_games = games_wanted(0) / SAMPLED_GAMES_FOR_EACH_FULL;
    compare_games(0, OPENING, OPENING);
    for (uint64_t seed = 0; seed < whole_games; seed++) {
        const int length = count_decisions(seed);
        compare_games(seed, length, length);
        print_message("seed %d: loaded at each of %d decisions\n", (int)seed, length);
    }
}

SCENARIO(at_sampled_decisions) {
    enum { FIRST_SEED = 102 };
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + games_wanted(1); seed++)
        compare_games(seed, SAMPLES, count_decisions(seed));
}
