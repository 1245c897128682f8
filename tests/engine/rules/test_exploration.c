// Rules 12, 35, 38 and 73.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_35_2_a_new_planet_is_explored_from_the_deck_of_its_trait) {
    given("tile 101 quann; red 101: carrier, infantry; deck rich_world, dyson_sphere");
    play("activate 101; land 1 infantry quann");
    expect("attached dyson_sphere quann; deck rich_world");
    expect_log("public", "Dyson Sphere is revealed");
}

SCENARIO(rule_35_1_a_planet_taken_from_another_player_is_not_explored) {
    given("tile 101 quann; blue controls quann; red 101: carrier, infantry; deck dyson_sphere");
    play("activate 101; land 1 infantry quann");
    expect("red controls quann; deck dyson_sphere");
}

SCENARIO(rule_35_2b_a_planet_without_a_trait_is_not_explored) {
    given("custodians removed; red 000: carrier, infantry;"
          "deck dyson_sphere, rich_world, biotic_research_facility");
    play("activate 000; land 1 infantry mecatol_rex");
    expect("red controls mecatol_rex; deck dyson_sphere, rich_world, biotic_research_facility");
}

SCENARIO(rule_35_2d_the_player_orders_the_planets_and_explores_each_before_the_next) {
    given("tile 101 abyz; red 101: carrier, 2 infantry; deck core_mine, rich_world");
    play("activate 101; land 1 infantry abyz; land 1 infantry fria; planet fria");
    expect("red controls fria; not red controls abyz");
    play("done");
    expect("attached rich_world abyz");
}

SCENARIO(rule_35_4_a_frontier_token_needs_an_ability) {
    given("frontier 201; red 301: cruiser; deck lost_crew");
    play("activate 201; move cruiser 301");
    expect("frontier 201; deck lost_crew");
}

SCENARIO(rule_35_6_an_explored_frontier_token_and_its_card_are_discarded) {
    given("frontier 201; red holds dark_energy_tap; red 301: cruiser; deck lost_crew");
    play("activate 201; move cruiser 301");
    expect("not frontier 201; discarded lost_crew");
}

SCENARIO(rule_35_7a_an_empty_deck_is_made_again_from_its_discards) {
    given("tile 101 abyz; red 101: carrier, mech; discarded core_mine");
    play("activate 101; land 1 mech abyz");
    expect("red goods 1");
}

SCENARIO(rule_35_9_a_fragment_stays_faceup) {
    given("tile 101 quann; red 101: carrier, infantry; deck cultural_relic_fragment");
    play("activate 101; land 1 infantry quann");
    expect("red shows cultural_relic_fragment; not discarded cultural_relic_fragment");
}

SCENARIO(rule_12_2_an_attachment_goes_with_its_planet) {
    given("tile 101 quann; blue controls quann; attached tomb_of_emphidia quann;"
          "red 101: carrier, infantry");
    play("activate 101; land 1 infantry quann");
    expect("attached tomb_of_emphidia quann; red holds tomb_of_emphidia;"
           "not blue holds tomb_of_emphidia");
}

SCENARIO(rule_73_4_fragments_can_be_traded_and_relics_cannot) {
    given("deals allowed; red 101: cruiser; blue 102: cruiser;"
          "red holds cultural_relic_fragment, the_obsidian");
    play("deal blue");
    expect_illegal("give the_obsidian");
    play("give cultural_relic_fragment; propose; blue: yes");
    expect("blue shows cultural_relic_fragment; not red holds cultural_relic_fragment");
}

SCENARIO(an_eliminated_players_fragments_are_discarded_and_relics_purged) {
    given("blue holds unknown_relic_fragment, cultural_relic_fragment, dominus_orb;"
          "red 304: carrier, infantry");
    play("activate 304; land 1 infantry moll_primus");
    expect("blue eliminated; discarded unknown_relic_fragment, cultural_relic_fragment;"
           "not discarded dominus_orb; not deck dominus_orb; not blue holds dominus_orb");
}

SCENARIO(dark_energy_tap_explores_only_the_active_system_and_only_with_a_ship_left) {
    given("frontier 101, 102; red holds dark_energy_tap; red 102: cruiser; red 201: cruiser;"
          "blue 101: cruiser; deck lost_crew");
    dice("1 7");
    play("activate 101; move cruiser 201; done; red: done");
    expect("frontier 101, 102; active blue");
}

SCENARIO(dark_energy_tap_explores_after_the_combat) {
    given("frontier 101; red holds dark_energy_tap; red 201: cruiser; blue 101: cruiser;"
          "deck lost_crew");
    play("activate 101; move cruiser 201; red: done");
    expect("frontier 101");
    dice("7 1");
    expect("not frontier 101");
}

SCENARIO(scanlink_explores_a_planet_with_units_again) {
    given("tile 101 abyz; red holds scanlink_drone_network; red abyz: space_dock;"
          "red controls fria; attached mining_world abyz; deck rich_world");
    play("activate 101; use scanlink_drone_network");
    expect("attached rich_world abyz; attached mining_world abyz");
}

SCENARIO(scanlink_does_not_count_units_that_land_later) {
    given("tile 101 quann; red holds scanlink_drone_network; red controls quann;"
          "red 101: carrier, infantry; deck dyson_sphere");
    play("activate 101; land 1 infantry quann");
    expect("deck dyson_sphere; active blue");
}
