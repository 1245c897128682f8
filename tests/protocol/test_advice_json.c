#include "tests/protocol/support/games.h"

#include "protocol/advice_json.h"

#include <stdlib.h>

static Advice advice;

static void expect_json(const cJSON *json, const char *path, const char *expected) {
    char *text = cJSON_PrintUnformatted(item_at(json, path));
    assert_string_equal(text, expected);
    free(text);
}

SCENARIO(advice_has_the_documented_shape) {
    given("red 101: carrier");
    advice = (Advice){.seat = 2, .playouts = 2000, .win = {0.5, 0.2, 0.3}, .count = 1};
    advice.candidates[0] = (Candidate){.moves = {"pass"},
                                       .move_count = 1,
                                       .text = "Pass",
                                       .reasons = {"good", "bad"},
                                       .is_drawback = {false, true},
                                       .reason_count = 2,
                                       .win = 0.310004,
                                       .low = 0.29,
                                       .high = 0.33,
                                       .prior = 0.4,
                                       .playouts = 640,
                                       .behind = {0.02, 0.03},
                                       .is_close = true};
    cJSON *json = advice_json(game(), &advice);
    expect_json(json, "seat", "2");
    expect_json(json, "playouts", "2000");
    expect_json(json, "win", "[0.5,0.2,0.3]");
    expect_json(json, "candidates.0",
                "{\"moves\":[\"pass\"],\"text\":\"Pass\",\"battles\":[],\"reasons\":[\"good\","
                "\"bad\"],\"drawbacks\":[1],\"win\":0.31,\"ci95\":[0.29,0.33],\"playouts\":640,"
                "\"prior\":0.4,\"behind\":0.02,\"behind_ci95\":[-0.01,0.05],\"close\":true}");
    cJSON_Delete(json);
}

SCENARIO(a_plan_comes_as_data) {
    Error error;
    const AdviceRequest request = {
        .playouts = 4,
        .threads = 1,
        .move = "activate 201; move carrier 301; load 1 infantry jord; move cruiser 000; "
                "land 1 infantry arnor; done"};
    given("tile 201 arnor; red 301: carrier; red 000: cruiser; red jord: 2 infantry; "
          "blue arnor: infantry");
    assert_true(advise(game(), &request, &advice, &error));
    cJSON *json = advice_json(game(), &advice);
    expect_json(json, "asked.plan",
                "{\"system\":\"201\",\"from\":[\"000\",\"301\"],\"planets\":[\"arnor\"],"
                "\"units\":{\"infantry\":1,\"carrier\":1,\"cruiser\":1},\"produce\":{}}");
    // Each hits 3 times in 10, so the attacker alone survives with chance 0.21 / 0.51.
    expect_json(json, "asked.battles",
                "[{\"kind\":\"ground\",\"at\":\"arnor\",\"against\":1,\"win\":0.4118,"
                "\"method\":\"exact\"}]");
    cJSON_Delete(json);
}
