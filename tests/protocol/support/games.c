#include "tests/protocol/support/games.h"

#include <stdio.h>
#include <stdlib.h>

void set_up_game(Game *g, uint64_t seed) {
    Setup setup = {.edition = (Edition)(EDITION_COUNT - 1 - seed / 2 % EDITION_COUNT),
                   .points = 10,
                   .speaker = NOBODY};
    const int players = MIN_PLAYERS + (int)(seed * 5 % (setup.edition == EDITION_BASE ? 4 : 6));
    Error error;
    if (!map_generate(&setup.map, NULL, setup.edition, players, seed, &error) ||
        !game_set_up(g, &setup, seed, &error))
        fail_msg("seed %d: %s", (int)seed, error.message);
}

SavedGame *start_game(uint64_t seed) {
    Game g;
    set_up_game(&g, seed);
    return saved_game_start(&g, &(Luck){.seed = ~seed});
}

void play_at_random(SavedGame *game, Random *random, int decisions) {
    for (int i = 0; i < decisions && !is_over(saved_game_state(game)); i++) {
        const Moves *moves = saved_game_moves(game);
        saved_game_play(game, moves->moves[random_below(random, moves->count)]);
    }
}

char *save_text(const SavedGame *game) {
    cJSON *json = saved_game_to_json(game);
    char *text = json_print(json);
    cJSON_Delete(json);
    return text;
}

SavedGame *load_text(const char *text) {
    Error error;
    cJSON *json = json_parse(text, &error);
    SavedGame *game = json ? saved_game_from_json(json, &error) : NULL;
    cJSON_Delete(json);
    if (!game)
        fail_msg("%s", error.message);
    return game;
}

SavedGame *reloaded(const SavedGame *game) {
    char *text = save_text(game);
    SavedGame *loaded = load_text(text);
    free(text);
    if (saved_game_warning(loaded, 0))
        fail_msg("%s", saved_game_warning(loaded, 0));
    return loaded;
}

void expect_same_save(const SavedGame *a, const SavedGame *b) {
    char *first = save_text(a), *second = save_text(b);
    size_t at = 0;
    while (first[at] && first[at] == second[at])
        at++;
    if (first[at] != second[at]) {
        at -= at < 300 ? at : 300;
        fail_msg("the saves differ:\n%.500s\n----\n%.500s", first + at, second + at);
    }
    free(first);
    free(second);
}

cJSON *item_at(const cJSON *json, const char *path) {
    char keys[200], *rest;
    snprintf(keys, sizeof keys, "%s", path);
    for (char *key = strtok_r(keys, ".", &rest); key; key = strtok_r(NULL, ".", &rest))
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItem(json, key);
    return (cJSON *)json;
}

void set_item(cJSON *json, const char *path, const char *value) {
    const char *dot = strrchr(path, '.');
    char outer[200];
    snprintf(outer, sizeof outer, "%.*s", dot ? (int)(dot - path) : 0, path);
    cJSON *parent = item_at(json, outer);
    if (cJSON_IsArray(parent)) {
        assert_true(cJSON_ReplaceItemViaPointer(parent, item_at(json, path), cJSON_Parse(value)));
        return;
    }
    assert_true(cJSON_IsObject(parent));
    cJSON_DeleteItemFromObject(parent, dot ? dot + 1 : path);
    put(parent, dot ? dot + 1 : path, cJSON_Parse(value));
}

uint64_t games_wanted(uint64_t usually) {
    const char *wanted = getenv("MECATOL_RANDOM_GAMES");
    return wanted ? strtoull(wanted, NULL, 10) : usually;
}
