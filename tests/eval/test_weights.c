#include "tests/engine/support/scenario.h"

#include "engine/text/names.h"
#include "eval/weights_json.h"

#include <stdio.h>

#define FILE_WITH(fields) "{\"format\": \"mecatol-weights\", \"version\": 1, " fields "}"

static Weights weights;

static void expect_refusal(const char *json, const char *words) {
    Error error;
    assert_false(weights_parse(&weights, json, &error));
    if (!strstr(error.message, words))
        fail_msg("\"%s\" lacks \"%s\"", error.message, words);
}

SCENARIO(version_1_loads_by_name) {
    char json[1000] = {0};
    FILE *file = fopen(SOURCE_DIR "/tests/eval/weights_v1.json", "rb");
    assert_non_null(file);
    assert_true(fread(json, 1, sizeof json - 1, file) > 0);
    fclose(file);
    Error error;
    weights.in[FIRST_ROUND].of[FEATURE_SORTIE_MECATOL] = 9;
    assert_true(weights_parse(&weights, json, &error));
    assert_true(weights.in[FIRST_ROUND].of[FEATURE_SORTIE_PLANET] == 1.5);
    assert_true(weights.in[FIRST_ROUND].of[FEATURE_VALUE_POINTS] == -2);
    assert_true(weights.in[FIRST_ROUND].of[FEATURE_SORTIE_MECATOL] == 0);
    assert_true(weights.in[FIRST_ROUND].of[FIRST_FACTION_BIAS + FACTION_SOL] == 0.5);

    // Copies and editions share a bias.
    assert_true(weights.in[FIRST_ROUND].of[FIRST_CARD_BIAS + CARD_FLANK_SPEED_COPY_4] == 0.25);
    assert_true(weights.in[FIRST_ROUND].of[FIRST_CARD_BIAS + CARD_X89_BACTERIAL_WEAPON] == 3);
    assert_true(weights.in[FIRST_ROUND].of[FIRST_CARD_BIAS + CARD_X89_BACTERIAL_WEAPON_CODEX] == 3);
}

SCENARIO(no_two_features_share_a_name) {
    for (int a = 0; a < FEATURE_COUNT; a++)
        for (int b = 0; b < a; b++)
            assert_false(same_name(feature_names[a], feature_names[b]));
}

SCENARIO(unknown_names_are_refused_with_a_hint) {
    expect_refusal(FILE_WITH("\"features\": {\"sortie.planett\": 1}"), "did you mean sortie");
    expect_refusal(FILE_WITH("\"cards\": {\"gravity_drive\": 1}"), "unknown card");
    expect_refusal(FILE_WITH("\"factions\": {\"sool\": 1}"), "did you mean sol");
    expect_refusal(FILE_WITH("\"featurs\": {}"), "did you mean features");
}

SCENARIO(damaged_weights_are_refused_with_the_cause) {
    expect_refusal("{\"format\":\n\n\"mecatol-wei", "line 3");
    expect_refusal("[1, 2]", "not weights");
    expect_refusal("{\"format\": \"mecatol-weights\"}", "\"version\" must be a whole number");
    expect_refusal("{\"format\": \"mecatol-weights\", \"version\": 3}", "version 3");
    expect_refusal(FILE_WITH("\"features\": [1]"), "must be an object");
    expect_refusal(FILE_WITH("\"features\": {\"tech\": \"1\"}"), "must be a number");
    expect_refusal(FILE_WITH("\"features\": {\"tech\": 1e999}"), "must be a number");
    expect_refusal(FILE_WITH("\"features\": {\"tech\": 1, \"tech\": 2}"), "given twice");
}
