#include "tests/engine/support/scenario.h"

#include "selfplay/schedule.h"

static Schedule schedule_for(const char *lineup, const char *table_sizes) {
    Schedule schedule = {.seed = UINT64_MAX};
    for (int seat = 0; lineup[seat]; seat++)
        schedule.lineup[seat] = (uint8_t)(lineup[seat] - 'a');
    for (; *table_sizes; table_sizes++)
        schedule.recipes[schedule.recipe_count++].setup.map.players = (uint8_t)(*table_sizes - '0');
    return schedule;
}

// The seatings of the first games, with a bar where the set-up changes.
static void expect_seatings(Schedule schedule, int games, const char *expected) {
    char chars[200];
    Text text = text_in(chars, sizeof chars);
    for (int game = 0; game < games; game++) {
        const Fixture fixture = schedule_fixture(&schedule, game);
        if (game > 0)
            text_add(&text,
                     fixture.seed == schedule_fixture(&schedule, game - 1).seed ? " " : " | ");
        for (int seat = 0; seat < fixture.recipe->setup.map.players; seat++)
            text_add(&text, "%c", 'a' + fixture.entrants[seat]);
    }
    assert_string_equal(chars, expected);
}

SCENARIO(one_bot_gets_a_new_set_up_each_game) {
    expect_seatings(schedule_for("aaaa", "4"), 3, "aaaa | aaaa | aaaa");
}

SCENARIO(mixed_bots_go_round_the_table_on_each_set_up) {
    expect_seatings(schedule_for("abc", "3"), 5, "abc cab bca | abc cab");
}

SCENARIO(no_seating_is_played_twice_on_a_set_up) {
    expect_seatings(schedule_for("ababab", "6"), 3, "ababab bababa | ababab");
}

SCENARIO(tables_of_several_sizes_take_turns) {
    expect_seatings(schedule_for("abbb", "34"), 8, "abb bab bba | abbb babb bbab bbba | abb");
}

SCENARIO(the_first_game_has_the_given_seed_and_the_rest_fit_a_double) {
    const Schedule schedule = schedule_for("aaa", "3");
    assert_true(schedule_fixture(&schedule, 0).seed == UINT64_MAX);
    for (int game = 1; game < 100; game++)
        assert_true(schedule_fixture(&schedule, game).seed < 1ULL << 53);
}

SCENARIO(neighbouring_seeds_share_no_games) {
    Schedule first = schedule_for("aaa", "3"), second = first;
    first.seed = 1;
    second.seed = 2;
    for (int i = 0; i < 30; i++)
        for (int j = 0; j < 30; j++)
            assert_true(schedule_fixture(&first, i).seed != schedule_fixture(&second, j).seed);
}
