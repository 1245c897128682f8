#include "app/server/seating.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

const Level levels[LEVEL_COUNT] = {
    {"easy", "Easy", "baseline"},
    {"quick", "Quick", "heuristic"},
    {"normal", "Normal", "mcts:ms=300"},
    {"hard", "Hard", "mcts:ms=1500"},
    {"full", "Full search", "mcts:ms=6000"},
};

void put_levels(cJSON *json) {
    cJSON *list = put_list(json, "levels");
    for (const Level *level = levels; level < levels + LEVEL_COUNT; level++) {
        cJSON *row = put_object(list, NULL);
        put_string(row, "id", level->id);
        put_string(row, "name", level->name);
        put_string(row, "bot", level->bot);
    }
}

void make_key(char *digits, size_t size) {
    uint8_t bytes[KEY_SIZE];
    assert(size <= sizeof bytes);
    if (getentropy(bytes, sizeof bytes) != 0) {
        perror("mecatol: no random numbers for a key");
        exit(EXIT_FAILURE);
    }
    for (size_t i = 0; i + 1 < size; i++)
        digits[i] = "0123456789abcdef"[bytes[i] % 16];
    digits[size - 1] = '\0';
}

bool is_key(const char *given, const char *key) {
    const size_t length = strlen(key);
    if (!given || length == 0 || strlen(given) != length)
        return false;
    int difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= given[i] ^ key[i];
    return difference == 0;
}

Seat seat_with_key(const Seating *seating, const char *key) {
    for (Seat seat = 0; seat < seating->count; seat++)
        if (is_key(key, seating->chairs[seat].key))
            return seat;
    return NOBODY;
}

bool is_shared(const Seating *seating) {
    for (Seat seat = 0; seat < seating->count; seat++)
        if (seat != seating->host && seating->chairs[seat].key[0])
            return true;
    return false;
}

static int read_level(Field field) {
    const char *ids[LEVEL_COUNT + 1] = {"none"};
    for (int level = 0; level < LEVEL_COUNT; level++)
        ids[level + 1] = levels[level].id;
    return read_name(field, "level", ids, COUNT_OF(ids)) - 1;
}

static void read_text(Field field, char *chars, size_t size) {
    const char *text = read_string(field);
    if (strlen(text) >= size)
        reject(field, "may take up to %zu bytes", size - 1);
    else if (field.json)
        memcpy(chars, text, strlen(text) + 1);
}

void change_chair(Field object, Chair *chair) {
    const Field person = member(object, "person"), bot = member(object, "bot");
    if (person.json && !read_bool(person)) {
        *chair = (Chair){.level = USUAL_LEVEL};
    } else if (person.json && !chair->key[0]) {
        make_key(chair->key, sizeof chair->key);
        chair->level = NO_LEVEL;
    }
    read_text(member(object, "name"), chair->name, sizeof chair->name);
    if (bot.json)
        chair->level = read_level(bot);
    if (chair->level == NO_LEVEL && !chair->key[0])
        reject(bot, "a seat without a person needs a bot");
}

void put_seating(cJSON *json, const Seating *seating, bool with_keys) {
    put_seat(json, "host", seating->host);
    put_bool(json, "advises", seating->advises);
    cJSON *list = put_list(json, "seats");
    for (const Chair *chair = seating->chairs; chair < seating->chairs + seating->count; chair++) {
        cJSON *row = put_object(list, NULL);
        put_bool(row, "person", chair->key[0] != '\0');
        put_string(row, "name", chair->name);
        put_string(row, "bot", chair->level == NO_LEVEL ? "none" : levels[chair->level].id);
        if (with_keys && chair->key[0])
            put_string(row, "key", chair->key);
    }
}

bool read_seating(Field json, Seating *seating) {
    *seating = (Seating){.advises = read_bool(member(json, "advises"))};
    EACH_ELEMENT (row, required(member(json, "seats")), MAX_PLAYERS) {
        Chair *chair = &seating->chairs[seating->count++];
        read_text(member(row, "key"), chair->key, sizeof chair->key);
        change_chair(row, chair);
    }
    seating->host = (Seat)read_integer(member(json, "host"), 0, most(0, seating->count - 1));
    return !has_failed(json);
}
