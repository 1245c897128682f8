#include "tests/engine/support/scenario.h"

SCENARIO(economic_initiative_readies_only_own_cultural_planets) {
    given("tile 101 quann; tile 102 lodor; red controls quann; blue controls lodor;"
          "red exhausted quann, jord; blue exhausted lodor; red holds economic_initiative");
    play("use economic_initiative");
    expect("not red exhausted quann; red exhausted jord; blue exhausted lodor; active blue");
}

SCENARIO(industrial_initiative_counts_industrial_planets) {
    given("tile 101 arnor; red controls arnor, lor; red holds industrial_initiative");
    play("use industrial_initiative");
    expect("red goods 2");
}

SCENARIO(the_initiatives_that_say_each_need_no_such_planet) {
    given("red holds industrial_initiative, economic_initiative");
    expect_legal("use industrial_initiative; use economic_initiative");
}

SCENARIO(mining_initiative_pays_without_exhausting) {
    given("red holds mining_initiative");
    play("use mining_initiative");
    expect("red goods 4; not red exhausted jord");
}

SCENARIO(focused_research_takes_four_trade_goods_and_prerequisites) {
    given("red holds focused_research; red goods 3");
    expect_illegal("use focused_research");

    given("red holds focused_research; red goods 5");
    play("use focused_research");
    expect_illegal("card gravity_drive");
    play("card sarween_tools");
    expect("red goods 1; red holds sarween_tools");
}

SCENARIO(divert_funding_swaps_a_technology_that_no_longer_counts) {
    given("red holds divert_funding, antimass_deflectors, sarween_tools, carrier_ii");
    play("use divert_funding");
    expect_moves("card antimass_deflectors; card sarween_tools");
    play("card antimass_deflectors");
    expect_illegal("card antimass_deflectors; card gravity_drive");
    play("card graviton_laser_system");
    expect("red holds graviton_laser_system; not red holds antimass_deflectors");
}

SCENARIO(divert_funding_cannot_return_an_upgrade_or_a_faction_technology) {
    given("players red jolnar green; active jolnar; jolnar holds divert_funding, e_res_siphons,"
          "carrier_ii");
    expect_illegal("use divert_funding");
}

SCENARIO(divert_funding_may_research_an_upgrade_and_readies_what_it_returns) {
    given("red holds divert_funding, antimass_deflectors, gravity_drive, bio_stims;"
          "red exhausted bio_stims");
    play("use divert_funding; card bio_stims; card carrier_ii");
    expect("red holds carrier_ii");
    assert_false(is_exhausted(game(), seat_named("red"), card_named("bio_stims")));
}

SCENARIO(plagiarize_copies_a_neighbor_without_prerequisites) {
    given("red holds plagiarize, sarween_tools; red goods 3; red 101: cruiser; blue 102: cruiser;"
          "blue holds sarween_tools, gravity_drive, carrier_ii, sabotage;"
          "green holds hyper_metabolism");
    play("use plagiarize");
    expect_moves("card gravity_drive; card carrier_ii");
    play("card carrier_ii; blue: done");
    expect("red holds carrier_ii; blue holds carrier_ii; red goods 0; red exhausted jord");
}

SCENARIO(plagiarize_needs_five_influence) {
    given("red holds plagiarize; red goods 2; red 101: cruiser; blue 102: cruiser;"
          "blue holds gravity_drive");
    expect_illegal("use plagiarize");
}

SCENARIO(plagiarize_copies_no_faction_upgrade_nor_one_that_a_faction_replaces) {
    given("players sol blue green; sol holds plagiarize; sol goods 5; sol 101: cruiser;"
          "blue 102: cruiser; blue holds carrier_ii");
    expect_illegal("use plagiarize");

    given("players red sol green; red holds plagiarize; red goods 5; red 101: cruiser;"
          "sol 102: cruiser; sol holds advanced_carrier_ii");
    expect_illegal("use plagiarize");
}

SCENARIO(impersonation_draws_a_secret_for_three_influence) {
    given("red holds impersonation; deck seize_an_icon");
    expect_illegal("use impersonation");

    given("red holds impersonation; red goods 1; deck seize_an_icon");
    play("use impersonation");
    expect("red holds seize_an_icon; red goods 0; red exhausted jord");
}

SCENARIO(impersonation_may_draw_a_fourth_secret_and_put_one_back) {
    given("red holds impersonation, cut_supply_lines, gather_a_mighty_fleet, form_a_spy_network;"
          "red goods 1; deck seize_an_icon");
    play("use impersonation; card cut_supply_lines");
    expect("red secrets 3; red holds seize_an_icon");
}

SCENARIO(exploration_probe_reaches_one_system_from_a_ship) {
    given("red holds exploration_probe; red 101: cruiser; frontier 104");
    expect_illegal("use exploration_probe");

    given("red holds exploration_probe; red 101: cruiser; frontier 101; frontier 102;"
          "frontier 104; deck unknown_relic_fragment");
    play("use exploration_probe");
    expect_moves("system 101; system 102");
    play("system 102");
    expect("red holds unknown_relic_fragment; not frontier 102; frontier 101");
}

SCENARIO(archaeological_expedition_keeps_the_fragments_among_three_cards) {
    given("red holds archaeological_expedition");
    expect_illegal("use archaeological_expedition");

    given("tile 101 quann; red controls quann; red holds archaeological_expedition;"
          "deck cultural_relic_fragment, dyson_sphere, cultural_relic_fragment, paradise_world");
    play("use archaeological_expedition");
    assert_int_equal(count_fragments(game(), seat_named("red")), 2);
    expect("discarded dyson_sphere; deck paradise_world");
}

SCENARIO(archaeological_expedition_reveals_no_card_twice) {
    given("tile 101 quann; red controls quann; red holds archaeological_expedition;"
          "deck dyson_sphere; discarded cultural_relic_fragment");
    play("use archaeological_expedition");
    expect("red holds cultural_relic_fragment; discarded dyson_sphere");
}
