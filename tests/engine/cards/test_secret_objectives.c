// Every secret objective of the status phase, just missed and then met.
#include "tests/engine/support/scenario.h"

#include <stdio.h>

static void start_scoring(const char *secret, const char *facts) {
    given(facts);
    given("phase status");
    take_card(position(), 0, card_named(secret));
}

// The first player cannot score it with `almost`, and scores it once `rest` is true as well.
static void check(const char *secret, const char *almost, const char *rest) {
    char move[80];
    (void)snprintf(move, sizeof move, "card %s", secret);
    start_scoring(secret, almost);
    expect_illegal(move);

    start_scoring(secret, almost);
    given(rest);
    assert_int_equal(question_kind(game()), QUESTION_SCORE);
    play(move);
    assert_true(has_scored(game(), 0, card_named(secret)));
    assert_int_equal(game()->players[0].points, 1);
}

SCENARIO(forge_an_alliance) {
    check("forge_an_alliance",
          "tile 101 corneeq; tile 102 loki; red controls corneeq, resculon, loki, ashtroth",
          "red controls abaddon");
}

SCENARIO(mine_rare_metals) {
    check("mine_rare_metals",
          "tile 101 abyz; tile 102 bereg; tile 103 quann; red controls abyz, fria, bereg, quann",
          "red controls lirta_iv");
}

SCENARIO(monopolize_production) {
    check("monopolize_production",
          "tile 101 arnor; tile 102 accoen; tile 103 quann; red controls arnor, lor, accoen, quann",
          "red controls jeol_ir");
}

SCENARIO(seize_an_icon_does_not_count_mecatol_rex) {
    check("seize_an_icon", "tile 101 primor; red controls mecatol_rex", "red controls primor");
}

SCENARIO(stake_your_claim) {
    check("stake_your_claim", "tile 101 abyz; red controls abyz; blue 101: cruiser",
          "blue controls fria");
}

SCENARIO(establish_hegemony_counts_exhausted_planets_but_no_trade_goods) {
    check("establish_hegemony",
          "tile 101 gral; red controls mecatol_rex, centauri; red exhausted jord; red goods 5",
          "red controls gral");
}

SCENARIO(hoard_raw_materials) {
    check("hoard_raw_materials",
          "tile 101 abyz; tile 102 ang; red controls abyz, fria, ang; red exhausted jord;"
          "red goods 5",
          "red controls mecatol_rex");
}

SCENARIO(defy_space_and_time) {
    check("defy_space_and_time", "red controls mallice", "red mallice: pds");
}

SCENARIO(control_the_region_counts_only_ships) {
    check("control_the_region",
          "red 101: cruiser; red 102: cruiser; red 103: cruiser; red 104: cruiser;"
          "red 105: 2 cruiser; red jord: infantry",
          "red 301: cruiser");
}

SCENARIO(cut_supply_lines) {
    check("cut_supply_lines",
          "red jord: space_dock; red 301: cruiser; red 304: cruiser; blue moll_primus: pds",
          "blue moll_primus: space_dock");
}

SCENARIO(learn_the_secrets_of_the_cosmos_does_not_count_the_anomaly_itself) {
    check("learn_the_secrets_of_the_cosmos",
          "tile 101 nebula; red 101: cruiser; red 102: cruiser; red 106: cruiser",
          "red 201: cruiser");
}

SCENARIO(threaten_enemies_does_not_count_the_home_itself) {
    check("threaten_enemies", "red 304: cruiser; red 302: cruiser", "red 303: cruiser");
}

SCENARIO(become_the_gatekeeper_needs_ships) {
    check("become_the_gatekeeper",
          "tile 101 alpha; tile 102 quann; red 101: cruiser; red quann: infantry",
          "red 102: cruiser");
}

SCENARIO(become_the_gatekeeper_is_met_in_the_nexus_alone) {
    check("become_the_gatekeeper", "nexus active", "red nexus: cruiser");
}

SCENARIO(occupy_the_seat_of_the_empire) {
    check("occupy_the_seat_of_the_empire", "red 000: carrier, 3 fighter",
          "red controls mecatol_rex");
    check("occupy_the_seat_of_the_empire",
          "red controls mecatol_rex; red 000: carrier, fighter, infantry",
          "red 000: carrier, 2 fighter");
}

SCENARIO(establish_a_perimeter) {
    check("establish_a_perimeter", "red jord: 2 pds, space_dock; red mecatol_rex: pds",
          "red mecatol_rex: 2 pds");
}

SCENARIO(fuel_the_war_machine) {
    check("fuel_the_war_machine", "tile 101 abyz; red jord: space_dock, pds; red abyz: space_dock",
          "red fria: space_dock");
}

SCENARIO(gather_a_mighty_fleet) {
    check("gather_a_mighty_fleet", "red 101: 3 dreadnought; red 102: dreadnought, cruiser",
          "red 103: damaged dreadnought");
}

SCENARIO(mechanize_the_military) {
    check("mechanize_the_military",
          "players sol blue green; tile 101 loki; sol jord: 2 mech; sol loki: mech;"
          "sol abaddon: mech",
          "sol jord: mech; sol ashtroth: mech");
}

SCENARIO(occupy_the_fringe) {
    check("occupy_the_fringe", "red jord: space_dock, 9 infantry; red mecatol_rex: 8 infantry, pds",
          "red mecatol_rex: 9 infantry");
}

SCENARIO(produce_en_masse) {
    check("produce_en_masse", "tile 101 abyz; red jord: space_dock; red abyz: space_dock",
          "red fria: space_dock");
    check("produce_en_masse", "red jord: space_dock", "red holds space_dock_ii");
}

SCENARIO(adapt_new_strategies) {
    check("adapt_new_strategies", "players sol blue green; sol holds spec_ops_ii, gravity_drive",
          "sol holds advanced_carrier_ii");
}

SCENARIO(master_the_laws_of_physics) {
    check("master_the_laws_of_physics",
          "red holds antimass_deflectors, gravity_drive, fleet_logistics, carrier_ii;"
          "red holds sarween_tools",
          "red holds sling_relay");
}

SCENARIO(foster_cohesion) {
    check("foster_cohesion", "red 305: cruiser", "red 306: cruiser");
}

SCENARIO(form_a_spy_network) {
    const char *four_cards = "red holds sabotage, sabotage, sabotage, sabotage";
    start_scoring("form_a_spy_network", four_cards);
    expect_illegal("card form_a_spy_network");

    start_scoring("form_a_spy_network", four_cards);
    given("red holds direct_hit; deck flank_speed, flank_speed, flank_speed, flank_speed");
    play("card form_a_spy_network; card direct_hit");
    expect("red points 1; discarded sabotage, direct_hit; not red holds sabotage, direct_hit");
}
