// Every public objective, just missed and then met.
#include "tests/engine/support/scenario.h"

#include <stdio.h>

static void start_scoring(const char *objective, const char *facts) {
    char revealed[80];
    (void)snprintf(revealed, sizeof revealed, "phase status; objective %s", objective);
    given(facts);
    given(revealed);
}

// Red cannot score it with `almost`, and scores it for these points once `rest` is true as well.
static void check(const char *objective, int points, const char *almost, const char *rest) {
    char move[80];
    (void)snprintf(move, sizeof move, "card %s", objective);
    start_scoring(objective, almost);
    assert_false(question_kind(game()) == QUESTION_SCORE &&
                 deciding_seat(game()) == seat_named("red"));

    start_scoring(objective, almost);
    given(rest);
    expect_turn("red", QUESTION_SCORE);
    play(move);
    assert_true(has_scored(game(), seat_named("red"), card_named(objective)));
    assert_int_equal(game()->players[seat_named("red")].points, points);
}

// ---- Spending

SCENARIO(erect_a_monument) {
    check("erect_a_monument", 1, "red goods 3; red commodities 3", "red goods 4");
    expect("red goods 0; red exhausted jord; red commodities 3");
}

SCENARIO(found_a_golden_age) {
    check("found_a_golden_age", 2, "red goods 11", "red goods 12");
    expect("red goods 0; red exhausted jord");
}

SCENARIO(sway_the_council) {
    check("sway_the_council", 1, "red goods 5", "red goods 6");
    expect("red goods 0; red exhausted jord");
}

SCENARIO(manipulate_galactic_law) {
    check("manipulate_galactic_law", 2, "red controls mecatol_rex; red goods 7", "red goods 8");
    expect("red goods 0; red exhausted jord, mecatol_rex");
}

SCENARIO(negotiate_trade_routes) {
    check("negotiate_trade_routes", 1, "red goods 4; red commodities 3", "red goods 5");
    expect("red goods 0; not red exhausted jord");
}

SCENARIO(centralize_galactic_trade) {
    check("centralize_galactic_trade", 2, "red goods 9", "red goods 10");
    expect("red goods 0");
}

SCENARIO(amass_wealth) {
    check("amass_wealth", 1, "red exhausted jord; red goods 8", "red goods 9");
    expect("red goods 0");
}

SCENARIO(amass_wealth_takes_one_value_from_each_planet) {
    check("amass_wealth", 1, "red goods 5", "red goods 6");
    expect("red goods 0; red exhausted jord");
}

SCENARIO(hold_vast_reserves) {
    check("hold_vast_reserves", 2, "red exhausted jord; red goods 17", "red goods 18");
    expect("red goods 0");
}

SCENARIO(lead_from_the_front) {
    check("lead_from_the_front", 1, "red pools 2 8 0", "red pools 3 8 0");
    expect("red pools 0 8 0");
}

SCENARIO(lead_from_the_front_mixes_tactic_and_strategy_tokens) {
    start_scoring("lead_from_the_front", "red pools 2 3 2");
    play("card lead_from_the_front");
    expect_moves("pool tactic; pool strategy");
    play("pool strategy; pool tactic; pool tactic");
    expect("red points 1; red pools 0 3 1");
}

SCENARIO(galvanize_the_people) {
    check("galvanize_the_people", 2, "red pools 0 8 5", "red pools 0 8 6");
    expect("red pools 2 8 0"); // with the two new tokens of the status phase
}

// ---- Planets

SCENARIO(expand_borders_counts_no_home_system) {
    check("expand_borders", 1,
          "tile 101 loki; tile 102 abyz; red controls loki, abaddon, ashtroth, abyz, fria;"
          "red controls darien",
          "red controls mecatol_rex");
}

SCENARIO(subdue_the_galaxy) {
    check("subdue_the_galaxy", 2,
          "tile 101 loki; tile 102 abyz; tile 103 rigel_i; tile 104 arnor;"
          "red controls loki, abaddon, ashtroth, abyz, fria, rigel_i, rigel_ii, rigel_iii;"
          "red controls arnor, lor, darien",
          "red controls mecatol_rex");
}

SCENARIO(found_research_outposts) {
    check("found_research_outposts", 1,
          "tile 101 wellon; tile 102 thibah; tile 103 gral; red controls wellon, thibah, centauri",
          "red controls gral; red exhausted gral");
}

SCENARIO(form_galactic_brain_trust) {
    check("form_galactic_brain_trust", 2,
          "tile 101 wellon; tile 102 thibah; tile 103 gral; tile 104 ang; tile 105 vorhal;"
          "red controls wellon, thibah, centauri, gral, ang",
          "red controls vorhal");
}

SCENARIO(corner_the_market) {
    check("corner_the_market", 1,
          "tile 101 abyz; tile 102 bereg; tile 103 arnor;"
          "red controls abyz, fria, bereg, arnor, lor",
          "red controls lirta_iv");
}

SCENARIO(unify_the_colonies) {
    check("unify_the_colonies", 2,
          "tile 101 abyz; tile 102 bereg; tile 103 kraag; tile 104 quann;"
          "red controls abyz, fria, bereg, lirta_iv, kraag, quann",
          "red controls siig");
}

SCENARIO(push_boundaries_needs_more_planets_than_two_neighbors) {
    check("push_boundaries", 1,
          "tile 101 quann; red 204: destroyer; red 305: destroyer;"
          "red 306: destroyer",
          "red controls quann");
    check("push_boundaries", 1, "tile 101 quann; red controls quann; red 305: destroyer",
          "red 306: destroyer");
}

SCENARIO(conquer_the_weak) {
    check("conquer_the_weak", 2, "red controls mecatol_rex; red 304: destroyer",
          "blue 101: carrier, infantry; red controls moll_primus");
}

SCENARIO(conquer_the_weak_counts_the_home_of_an_eliminated_player) {
    check("conquer_the_weak", 2, "red controls mecatol_rex", "red controls moll_primus");
    expect("blue eliminated");
}

SCENARIO(rule_distant_lands_needs_two_different_homes) {
    check("rule_distant_lands", 2,
          "tile 303 abyz; tile 308 wellon; tile 302 ang; red controls abyz, fria, ang",
          "red controls wellon");
}

SCENARIO(rule_distant_lands_needs_two_different_planets) {
    check("rule_distant_lands", 2,
          "tile 305 quann; tile 306 beta; tile 308 wellon; red controls quann",
          "red controls wellon");
}

// ---- Units

SCENARIO(explore_deep_space) {
    check("explore_deep_space", 1, "red 101: cruiser; red 102: 2 cruiser; red 301: cruiser",
          "red 103: cruiser");
}

SCENARIO(patrol_vast_territories) {
    check("patrol_vast_territories", 2,
          "red 101: cruiser; red 102: cruiser; red 103: cruiser; red 104: cruiser;"
          "red 000: cruiser",
          "red 105: cruiser");
}

SCENARIO(make_history_counts_any_unit_but_no_wormhole) {
    check("make_history", 1,
          "tile 101 alpha; tile 102 primor; red 101: cruiser; red mecatol_rex: infantry;"
          "red controls primor",
          "red primor: pds");
}

SCENARIO(become_a_legend) {
    check("become_a_legend", 2,
          "tile 101 nebula; tile 102 primor; tile 103 rift; red 101: cruiser; red 102: cruiser;"
          "red 000: cruiser; red mecatol_rex: infantry",
          "red 103: cruiser");
}

SCENARIO(populate_the_outer_rim_counts_other_homes_but_not_your_own) {
    check("populate_the_outer_rim", 1,
          "red 301: cruiser; red 302: cruiser; red 303: cruiser; red 201: cruiser",
          "red 304: cruiser");
}

SCENARIO(control_the_borderlands_counts_the_nexus) {
    check("control_the_borderlands", 2,
          "red 301: cruiser; red 302: cruiser; red 303: cruiser; red 305: cruiser;"
          "red 306: cruiser",
          "red mallice: infantry");
}

SCENARIO(intimidate_council_counts_only_ships_beside_mecatol_rex) {
    check("intimidate_council", 1,
          "tile 102 wellon; red 000: cruiser; red 101: 2 cruiser; red wellon: infantry",
          "red 102: cruiser");
}

SCENARIO(engineer_a_marvel) {
    check("engineer_a_marvel", 1, "red holds war_sun; red 301: dreadnought", "red 101: war_sun");
}

SCENARIO(achieve_supremacy) {
    const char *almost = "red holds war_sun; red 301: war_sun; red 000: dreadnought";
    check("achieve_supremacy", 2, almost, "red 000: war_sun");
    check("achieve_supremacy", 2, almost, "red 304: war_sun");
}

SCENARIO(build_defenses) {
    check("build_defenses", 1, "red jord: space_dock, 2 pds", "red mecatol_rex: pds");
}

SCENARIO(construct_massive_cities) {
    check("construct_massive_cities", 2,
          "tile 101 wellon; red jord: space_dock, 2 pds; red wellon: space_dock, 2 pds",
          "red mecatol_rex: pds");
}

SCENARIO(improve_infrastructure_counts_other_homes_but_not_your_own) {
    check("improve_infrastructure", 1,
          "tile 101 abyz; red jord: pds; red abyz: 2 pds; red fria: space_dock", "red darien: pds");
}

SCENARIO(protect_the_border) {
    check("protect_the_border", 2,
          "tile 101 loki; tile 102 abyz; red jord: space_dock; red loki: pds; red abaddon: pds;"
          "red ashtroth: pds; red abyz: pds",
          "red fria: space_dock");
}

SCENARIO(raise_a_fleet) {
    check("raise_a_fleet", 1,
          "red pools 3 5 2; red 101: 3 cruiser, carrier, 2 fighter; red 102: cruiser",
          "red 101: 4 cruiser, carrier");
}

SCENARIO(command_an_armada) {
    check("command_an_armada", 2, "red pools 3 8 2; red 101: 6 cruiser, carrier, 2 fighter",
          "red 101: 7 cruiser, carrier");
}

// ---- Technology

SCENARIO(develop_weaponry) {
    check("develop_weaponry", 1, "red holds carrier_ii, sarween_tools", "red holds war_sun");
}

SCENARIO(revolutionize_warfare) {
    check("revolutionize_warfare", 2, "red holds carrier_ii, pds_ii", "red holds fighter_ii");
}

SCENARIO(diversify_research) {
    check("diversify_research", 1,
          "red holds antimass_deflectors, gravity_drive, fleet_logistics, sarween_tools;"
          "red holds plasma_scoring, space_dock_ii",
          "red holds graviton_laser_system");
}

SCENARIO(master_the_sciences) {
    check("master_the_sciences", 2,
          "red holds antimass_deflectors, gravity_drive, fleet_logistics, sarween_tools;"
          "red holds graviton_laser_system, plasma_scoring, duranium_armor, neural_motivator",
          "red holds dacxive_animators");
}
