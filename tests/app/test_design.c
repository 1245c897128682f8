#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include "engine/text/labels.h"

#define DESIGN(...) MECATOL("tournament", "--bots", "random", "--seed", "5", "-o", "-", __VA_ARGS__)

static int faction_of(const cJSON *seat) {
    Error error;
    return find_faction(json_at(seat, "faction")->valuestring, &error);
}

SCENARIO(each_faction_has_each_seat_at_each_place_in_the_speakers_order) {
    cJSON *lines =
        json_lines(expect_success(DESIGN("--players", "3", "--rotate", "all", "--games", "9")));
    bool met[FACTION_COUNT][3][3] = {0};
    Set playing = 0;
    for (const cJSON *line = lines->child->next; line; line = line->next) {
        assert_true(cJSON_Compare(json_at(line, "map"), json_at(lines, "1.map"), true));
        for (int seat = 0; seat < 3; seat++) {
            const int id = faction_of(cJSON_GetArrayItem(json_at(line, "seats"), seat));
            bool *once = &met[id][seat][(seat + 3 - json_at(line, "speaker")->valueint) % 3];
            assert_false(*once);
            *once = true;
            playing |= only(id);
        }
    }
    assert_int_equal(cJSON_GetArraySize(lines), 10);
    assert_int_equal(size_of(playing), 3);
    cJSON_Delete(lines);
}

SCENARIO(random_seats_come_from_the_pool_less_the_bans) {
    cJSON *lines = json_lines(
        expect_success(DESIGN("--factions", "muaat,random,random", "--pool", "sol,Jol-Nar,yin,saar",
                              "--ban", "yin", "--speaker", "2", "--games", "8")));
    Set playing = 0;
    for (const cJSON *line = lines->child->next; line; line = line->next) {
        assert_int_equal(json_at(line, "speaker")->valueint, 2);
        for (const cJSON *seat = json_at(line, "seats")->child; seat; seat = seat->next)
            playing |= only(faction_of(seat));
    }
    assert_true(playing == (only(FACTION_MUAAT) | only(FACTION_SOL) | only(FACTION_JOLNAR) |
                            only(FACTION_SAAR)));
    assert_int_equal(cJSON_GetArraySize(json_at(lines, "0.setups.0.pool")), 3);
    cJSON_Delete(lines);
}

SCENARIO(a_design_that_cannot_be_played_is_refused) {
    expect_refusal(DESIGN("--pool", "sol,yin,saar"), "too few factions");
    expect_refusal(DESIGN("--pool", "keleres,xxcha,mentak,argent", "--players", "4"), "too few");
    expect_refusal(DESIGN("--pool", "nomad", "--edition", "base"), "not in the base edition");
    expect_refusal(DESIGN("--factions", "sol,yin,saar", "--ban", "sol"), "both");
    expect_refusal(DESIGN("--rotate", "speakr"), "did you mean speaker?");
    expect_refusal(DESIGN("--speaker", "6"), "from 0 to 5");
}
