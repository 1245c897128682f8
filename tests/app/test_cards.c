#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "engine/factions/factions.h"

static void expect_first(const char *words, const char *id) {
    cJSON *found = json_lines(expect_success(MECATOL("cards", words, "--json")));
    assert_string_equal(json_at(found, "0.0.id")->valuestring, id);
    cJSON_Delete(found);
}

SCENARIO(a_name_is_found_however_it_is_typed) {
    expect_first("direct_hit", "direct_hit");
    expect_first("HIT direct", "direct_hit");
    expect_first("Hope\xE2\x80\x99s End", "hopes_end");
    expect_first("jol nar", "jolnar");
    expect_text(expect_success(MECATOL("cards", "mecatol", "rex")), "resources 1; influence 6");
}

SCENARIO(a_card_comes_with_its_numbers) {
    cJSON *found = json_lines(expect_success(MECATOL("cards", "cruiser ii", "--json")));
    assert_int_equal(json_at(found, "0.0.combat.hits_on")->valueint, 6);
    assert_int_equal(json_at(found, "0.0.move")->valueint, 3);
    assert_int_equal(cJSON_GetArraySize(json_at(found, "0.0.prerequisites")), 3);
    cJSON_Delete(found);
}

SCENARIO(a_faction_comes_with_its_cards) {
    const char *text = expect_success(MECATOL("cards", "sol"));
    expect_text(text, "home planets: jord");
    expect_text(text, "Orbital Drop");
}

SCENARIO(other_words_search_kinds_and_summaries_and_then_get_the_nearest_name) {
    expect_text(expect_success(MECATOL("cards", "asteroid")), "Antimass Deflectors");
    expect_text(expect_success(MECATOL("cards", "stage_2_objective")), "Found a Golden Age");
    expect_refusal(MECATOL("cards", "sabotge"), "did you mean sabotage?");
}

SCENARIO(only_the_editions_components_are_listed) {
    const char *base = expect_success(MECATOL("cards", "--edition", "base"));
    assert_null(strstr(base, "Sling Relay"));
    assert_null(strstr(base, "Primor"));
    const char *all = expect_success(MECATOL("cards"));
    EACH_CARD (card, &card_index.of_edition[EDITION_POK_CODEX])
        expect_text(all, cards[card]->name);
    for (int id = 1; id < FACTION_COUNT; id++)
        if (has(factions[id].editions, EDITION_POK_CODEX))
            expect_text(all, factions[id].name);
}
