// Rules 6, 38, 39, 44, 60, 100 and 101.
#include "tests/engine/support/scenario.h"

#include "engine/rules/setup.h"

static bool adjacent(const char *a, const char *b) {
    return has(adjacent_to(game(), 0, area_named(a)), area_named(b));
}

static bool are_neighbors(const char *a, const char *b) {
    return has(neighbors(game(), seat_named(a)), seat_named(b));
}

static void put_gamma_wormhole_in(const char *system) {
    Game *g = position();
    g->board.hexes[area_named(system)].tile = TILE_NEXUS; // a gamma wormhole, without Mallice
}

SCENARIO(tiles_that_touch_are_adjacent) {
    assert_true(adjacent("301", "201"));
    assert_false(adjacent("301", "101"));
    assert_int_equal(size_of(adjacent_to(game(), 0, area_named("101"))), 6);
}

SCENARIO(only_matching_wormholes_are_adjacent) {
    given("tile 201 alpha; tile 207 lodor; tile 210 beta");
    assert_true(adjacent("201", "207"));
    assert_false(adjacent("201", "210"));
}

SCENARIO(a_system_is_not_adjacent_to_itself) {
    given("tile 201 alpha; tile 207 lodor");
    assert_false(adjacent("201", "201"));
}

SCENARIO(ships_move_through_wormholes) {
    given("tile 201 alpha; tile 207 lodor; red 201: carrier");
    play("activate 207; move carrier 201");
    expect("red 207: carrier");
}

// Tile 83A has one line, which two turns bring from north to south.
SCENARIO(a_hyperlane_joins_the_systems_at_its_ends) {
    given("tile 201 83A2; red 301: carrier");
    assert_true(adjacent("301", "101"));
    assert_false(adjacent("301", "202"));
    play("activate 101; move carrier 301");
    expect("red 101: carrier");
}

SCENARIO(a_hyperlane_is_not_a_system) {
    given("tile 201 83A2");
    expect_illegal("activate 201");
}

SCENARIO(the_edge_is_where_a_side_touches_no_tile) {
    given("tile 207 none; tile 201 83A2");
    assert_true(has(game()->board.edge, area_named("301")));
    assert_true(has(game()->board.edge, area_named("104")));
    assert_false(has(game()->board.edge, area_named("101")));
    assert_true(has(game()->board.edge, SYSTEM_NEXUS));
}

SCENARIO(units_in_adjacent_systems_make_neighbors) {
    given("red 101: cruiser; blue 102: cruiser; green 104: cruiser");
    assert_true(are_neighbors("red", "blue"));
    assert_false(are_neighbors("red", "green"));
}

SCENARIO(planets_without_units_make_neighbors) {
    given("tile 101 abyz; red controls abyz; blue controls fria");
    assert_true(are_neighbors("red", "blue"));
    assert_true(are_neighbors("blue", "red"));
}

SCENARIO(wormholes_make_neighbors) {
    given("tile 201 alpha; tile 210 lodor; red 201: cruiser; green controls lodor");
    assert_true(are_neighbors("red", "green"));
}

SCENARIO(the_inactive_nexus_has_no_alpha_wormhole) {
    given("tile 201 alpha; red 201: cruiser");
    play("activate nexus");
    expect("red 201: cruiser; not nexus active");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_active_nexus_has_alpha_and_beta_wormholes) {
    given("nexus active; tile 201 alpha; tile 207 beta; red 201: carrier; red 207: carrier");
    play("activate nexus; move carrier 201; move carrier 207");
    expect("red nexus: 2 carrier");
}

SCENARIO(the_nexus_flips_only_after_space_cannon_offense) {
    given("tile 207 lodor; blue lodor: pds; blue holds pds_ii; red 201: cruiser");
    put_gamma_wormhole_in("201");
    play("activate nexus; move cruiser 201");
    expect("nexus active; red nexus: cruiser");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(a_retreat_into_the_nexus_flips_it) {
    given("red 301: cruiser; blue 201: cruiser; blue holds dark_energy_tap");
    put_gamma_wormhole_in("201");
    dice("1 1");
    play("activate 201; move cruiser 301; blue: yes; system nexus");
    expect("nexus active; blue nexus: cruiser");
}

static void set_up_five_players(Game *g, Edition edition) {
    Setup setup = {.edition = edition, .points = 10, .speaker = NOBODY};
    Error error;
    assert_true(map_generate(&setup.map, NULL, edition, 5, 1, &error));
    assert_true(game_set_up(g, &setup, 1, &error));
}

SCENARIO(frontier_tokens_start_in_systems_without_planets) {
    Game g;
    set_up_five_players(&g, EDITION_POK);
    for (System system = 0; system < MAX_SYSTEMS; system++) {
        const Tile *tile = system_tile(g.board.hexes[system].tile);
        assert_int_equal(has(g.board.frontier_tokens, system), tile && !tile_planet_count(tile));
    }
    set_up_five_players(&g, EDITION_BASE);
    assert_int_equal(size_of(g.board.frontier_tokens), 0);
}
