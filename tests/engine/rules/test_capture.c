// Rules 14.2 and 17.
#include "tests/engine/support/scenario.h"

#include "engine/rules/capture.h"

enum { RED, BLUE };

// Outside a move the game has no table, which the log needs.
static bool blue_captures(UnitType type) {
    Game *g = position();
    Table table = {0};
    g->table = &table;
    const bool captured = capture_unit(g, BLUE, RED, type);
    g->table = NULL;
    return captured;
}

SCENARIO(a_captured_ship_cannot_be_produced) {
    given("red jord: space_dock; red 301: 3 carrier");
    assert_true(blue_captures(CARRIER));
    play("activate 301");
    expect_legal("produce 1 cruiser 301");
    expect_illegal("produce 1 carrier 301");
}

SCENARIO(captured_infantry_become_tokens) {
    assert_true(blue_captures(INFANTRY));
    assert_int_equal(game()->players[BLUE].captured_tokens[INFANTRY], 1);
    assert_int_equal(size_of(spare_pieces(game(), RED, INFANTRY)), 12);
}

SCENARIO(a_blockade_frees_ships_but_not_tokens) {
    given("tile 101 saudor; blue saudor: space_dock; red 201: cruiser");
    assert_true(blue_captures(CARRIER) && blue_captures(FIGHTER));
    play("activate 101; move cruiser 201");
    assert_int_equal(size_of(spare_pieces(game(), RED, CARRIER)), 4);
    assert_int_equal(game()->players[BLUE].captured_tokens[FIGHTER], 1);
}

SCENARIO(passing_a_space_dock_is_no_blockade) {
    given("tile 201 saudor; blue saudor: space_dock; red 301: cruiser");
    assert_true(blue_captures(CARRIER));
    play("activate 101; move cruiser 301");
    assert_int_equal(size_of(captives(game(), BLUE, RED)), 1);
}

SCENARIO(a_blockade_begins_only_when_the_combat_is_won) {
    given("tile 101 saudor; blue saudor: space_dock; blue 101: cruiser; red 201: cruiser");
    assert_true(blue_captures(CARRIER));
    play("activate 101; move cruiser 201");
    assert_int_equal(size_of(captives(game(), BLUE, RED)), 1);
    dice("7 1");
    assert_int_equal(size_of(captives(game(), BLUE, RED)), 0);
}

SCENARIO(a_blockaded_player_captures_nothing_from_the_blockader) {
    given("tile 101 saudor; blue saudor: space_dock; red 101: cruiser");
    assert_false(blue_captures(CARRIER));
    assert_false(blue_captures(INFANTRY));
}
