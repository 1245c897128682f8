#include "tests/engine/support/scenario.h"

#include "tests/engine/support/reference.h"

#include <stdio.h>

enum { FACTS_SIZE = 200 };

// Red takes a planet in 101 with one infantry, and finds a card there.
static void find_on(const char *planet, const char *card, const char *facts) {
    char text[FACTS_SIZE];
    (void)snprintf(text, sizeof text, "tile 101 %s; red 101: carrier, infantry; deck %s", planet,
                   card);
    given(text);
    given(facts);
    (void)snprintf(text, sizeof text, "activate 101; land 1 infantry %s", planet);
    play(text);
}

static void find_in_space(const char *card, const char *facts) {
    char text[FACTS_SIZE];
    (void)snprintf(text, sizeof text, "deck %s", card);
    given("frontier 101; red holds dark_energy_tap; red 101: cruiser");
    given(text);
    given(facts);
    play("activate 101");
}

static void expect_values(const char *name, int resources, int influence) {
    const Planet planet = planet_at(area_named(name));
    assert_int_equal(game()->board.resources[planet], resources);
    assert_int_equal(game()->board.influence[planet], influence);
}

static bool has_wormhole(const char *system, Wormhole wormhole) {
    return has(game()->board.wormholes[wormhole], area_named(system));
}

// How many cards of these decks an edition has with this name, or with any if it is NULL.
static int count_printed(int edition, CardKind first, CardKind last, const char *name) {
    int count = 0;
    EACH_CARD (id, &card_index.of_edition[edition])
        count += cards[id]->kind >= first && cards[id]->kind <= last &&
                 (!name || strcmp(cards[id]->name, name) == 0);
    return count;
}

static void expect_decks_as_listed(const char *path, CardKind first, CardKind last) {
    cJSON *list = reference_json(path);
    for (int edition = 0; edition < EDITION_COUNT; edition++) {
        int total = 0;
        for (const cJSON *card = list->child; card; card = card->next) {
            const char *name = reference_string(card, "name");
            const int copies = most(1, reference_int(card, "copies"));
            if (!reference_lists(card, "editions", edition_names[edition]))
                continue;
            if (count_printed(edition, first, last, name) != copies)
                fail_msg("%s should have %d of %s", edition_names[edition], copies, name);
            total += copies;
        }
        assert_int_equal(count_printed(edition, first, last, NULL), total);
    }
    cJSON_Delete(list);
}

SCENARIO(the_exploration_and_relic_decks_have_the_printed_cards) {
    expect_decks_as_listed("components/exploration_cards.json", KIND_CULTURAL, KIND_FRONTIER);
    expect_decks_as_listed("components/relics.json", KIND_RELIC, KIND_RELIC);
}

SCENARIO(attachments_raise_a_planets_values) {
    const struct {
        const char *card, *planet;
        int resources, influence;
    } finds[] = {{"dyson_sphere", "quann", 4, 2},     {"paradise_world", "quann", 2, 3},
                 {"tomb_of_emphidia", "quann", 2, 2}, {"lazax_survivors", "abyz", 4, 2},
                 {"mining_world", "abyz", 5, 0},      {"rich_world", "abyz", 4, 0}};
    for (int i = 0; i < COUNT_OF(finds); i++) {
        find_on(finds[i].planet, finds[i].card, "");
        expect_values(finds[i].planet, finds[i].resources, finds[i].influence);
    }
}

SCENARIO(a_research_facility_gives_its_specialty) {
    const char *const facilities[COLOR_COUNT] = {[BIOTIC] = "biotic_research_facility",
                                                 [PROPULSION] = "propulsion_research_facility",
                                                 [CYBERNETIC] = "cybernetic_research_facility",
                                                 [WARFARE] = "warfare_research_facility"};
    for (int color = 0; color < COLOR_COUNT; color++) {
        const char *planet = color == WARFARE ? "vefut_ii" : "saudor";
        find_on(planet, facilities[color], "");
        assert_true(has(game()->board.specialties[color], planet_at(area_named(planet))));
        expect_values(planet, 2, 2);
    }
}

SCENARIO(a_research_facility_on_a_specialty_adds_to_both_values_instead) {
    find_on("wellon", "biotic_research_facility", "");
    expect_values("wellon", 2, 3);
    assert_false(has(game()->board.specialties[BIOTIC], planet_at(area_named("wellon"))));
}

SCENARIO(the_demilitarized_zone_clears_the_planet_and_bars_landings) {
    given("tile 101 quann; red holds scanlink_drone_network; deck demilitarized_zone;"
          "red quann: space_dock, pds, 2 infantry; red 101: dreadnought");
    play("activate 101; use scanlink_drone_network");
    expect("red quann: nothing; red 101: dreadnought, infantry; red controls quann; active blue");
    assert_false(can_place(game(), seat_named("red"), INFANTRY, area_named("quann")));
}

SCENARIO(the_demilitarized_zone_keeps_invaders_out) {
    given("tile 101 quann; blue controls quann; attached demilitarized_zone quann;"
          "red 101: carrier, infantry");
    play("activate 101");
    expect("blue controls quann; active blue");
}

SCENARIO(the_demilitarized_zone_is_traded_only_in_the_agenda_phase) {
    const char *facts = "deals allowed; tile 101 quann; red controls quann; blue 102: cruiser;"
                        "attached demilitarized_zone quann";
    given(facts);
    play("deal blue");
    expect_illegal("give planet quann");
    given(facts);
    given("phase agenda; custodians removed; deck fleet_regulations");
    play("blue: deal red; ask planet quann; propose; red: yes");
    expect("blue controls quann");
}

SCENARIO(freelancers_take_a_planets_influence_or_its_resources_but_not_both) {
    find_on("quann", "freelancers", "tile 207 meer; red controls meer; red exhausted jord");
    play("produce 1 dreadnought 101");
    expect("red 101: carrier, dreadnought; red exhausted meer; discarded freelancers");
    assert_int_equal(game()->lasting_count, 0);
    find_on("quann", "freelancers", "tile 207 saudor; red controls saudor; red exhausted jord");
    expect_legal("produce 1 cruiser 101; produce 1 infantry quann; done");
    expect_illegal("produce 1 carrier 101; produce 2 infantry quann");
}

SCENARIO(freelancers_cannot_use_a_planet_that_is_yet_to_be_gained) {
    given("tile 101 mellon; red 101: carrier, 2 infantry; deck freelancers");
    play("activate 101; land 1 infantry mellon; land 1 infantry zohbat; planet mellon");
    expect_legal("produce 1 infantry mellon");
    expect_illegal("produce 1 infantry zohbat");
}

SCENARIO(gamma_cards_open_a_wormhole_and_are_not_discarded) {
    find_on("quann", "gamma_wormhole", "");
    assert_true(has_wormhole("101", GAMMA));
    expect("not discarded gamma_wormhole");
    find_in_space("gamma_relay", "");
    assert_true(has(adjacent_to(game(), seat_named("blue"), area_named("101")), SYSTEM_NEXUS));
    expect("not discarded gamma_relay");
}

SCENARIO(the_mercenary_outfit_offers_an_infantry) {
    find_on("quann", "mercenary_outfit", "");
    expect_moves("place infantry quann; done");
    play("place infantry quann");
    expect("red quann: 2 infantry");
}

SCENARIO(the_core_mine_pays_for_an_infantry_and_the_planet_is_kept) {
    find_on("abyz", "core_mine", "");
    play("pick infantry abyz");
    expect("red goods 1; red abyz: nothing; red controls abyz");
    find_on("abyz", "core_mine", "");
    play("done");
    expect("red goods 0; red abyz: infantry");
}

SCENARIO(a_mech_braves_a_hazard_for_nothing) {
    given("tile 101 abyz; red 101: carrier, mech; deck core_mine");
    play("activate 101; land 1 mech abyz");
    expect("red goods 1; red abyz: mech");
}

SCENARIO(the_expedition_readies_the_planet) {
    find_on("abyz", "expedition", "");
    play("pick infantry abyz");
    expect("not red exhausted abyz");
    find_on("abyz", "expedition", "");
    play("done");
    expect("red exhausted abyz");
}

SCENARIO(the_volatile_fuel_source_gives_a_token) {
    find_on("abyz", "volatile_fuel_source", "");
    play("pick infantry abyz; pool fleet");
    expect("red pools 2 4 2");
}

SCENARIO(abandoned_warehouses_give_commodities_up_to_the_limit_or_convert_two) {
    const int limit = factions[FACTION_NONE].commodities;
    find_on("saudor", "abandoned_warehouses", "");
    play("option gain_2_commodities");
    expect("red commodities 2");
    find_on("saudor", "abandoned_warehouses", "red commodities 2");
    play("option gain_2_commodities");
    assert_int_equal(game()->players[seat_named("red")].commodities, limit);
    find_on("saudor", "abandoned_warehouses", "red commodities 3");
    play("option convert_2");
    expect("red commodities 1; red goods 2");
}

SCENARIO(the_functioning_base_gives_a_commodity_or_sells_a_card) {
    find_on("saudor", "functioning_base", "");
    expect_moves("option gain_a_commodity; done");
    play("option gain_a_commodity");
    expect("red commodities 1");
    find_on("saudor", "functioning_base", "red commodities 1; red goods 1; deck sabotage");
    play("option spend_a_commodity");
    expect("red commodities 0; red goods 1; red holds sabotage");
}

SCENARIO(local_fabricators_sell_a_mech_even_from_the_board) {
    find_on("saudor", "local_fabricators", "red goods 1; red jord: 4 damaged mech");
    play("option spend_a_trade_good");
    expect("red goods 0; red saudor: infantry, mech; red jord: 3 damaged mech");
}

SCENARIO(three_fragments_of_a_type_make_a_relic) {
    given("red holds hazardous_relic_fragment, hazardous_relic_fragment, unknown_relic_fragment,"
          "cultural_relic_fragment; deck dominus_orb");
    expect_illegal("use cultural_relic_fragment");
    play("use hazardous_relic_fragment; card hazardous_relic_fragment");
    expect("red shows dominus_orb, cultural_relic_fragment; active blue;"
           "not red holds hazardous_relic_fragment, unknown_relic_fragment;"
           "not discarded hazardous_relic_fragment");
}

SCENARIO(unknown_fragments_alone_make_no_relic) {
    given("red holds unknown_relic_fragment, unknown_relic_fragment, unknown_relic_fragment");
    expect_illegal("use unknown_relic_fragment");
}

SCENARIO(fragments_can_be_purged_with_no_relic_left) {
    given("red holds industrial_relic_fragment, industrial_relic_fragment,"
          "industrial_relic_fragment");
    play("use industrial_relic_fragment");
    expect("not red holds industrial_relic_fragment; active blue");
}

SCENARIO(the_dead_world_gives_a_relic_if_one_is_left) {
    find_in_space("dead_world", "deck maw_of_worlds");
    expect("red shows maw_of_worlds");
    find_in_space("dead_world", "");
    expect("discarded dead_world; active blue");
}

SCENARIO(the_derelict_vessel_gives_a_secret_within_the_limit) {
    find_in_space("derelict_vessel", "deck cut_supply_lines");
    expect("red holds cut_supply_lines");
    find_in_space("derelict_vessel", "deck cut_supply_lines; red scored form_a_spy_network,"
                                     "gather_a_mighty_fleet, fuel_the_war_machine");
    expect("red secrets 0; deck cut_supply_lines");
}

SCENARIO(the_enigmatic_device_is_kept_and_researches_for_six_resources) {
    find_in_space("enigmatic_device", "red holds fleet_logistics; red goods 2");
    expect("red shows enigmatic_device");
    play("use enigmatic_device; card sarween_tools");
    expect("red holds sarween_tools; red goods 0; red exhausted jord;"
           "not red holds enigmatic_device; not discarded enigmatic_device");
    given("red holds enigmatic_device; red goods 1");
    expect_illegal("use enigmatic_device");
}

SCENARIO(entropic_fields_give_a_token_and_trade_goods) {
    const char *const fields[] = {"minor_entropic_field", "entropic_field", "major_entropic_field"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        find_in_space(fields[i], "");
        play("pool strategy");
        expect("red pools 2 3 3");
        assert_int_equal(game()->players[seat_named("red")].trade_goods, i + 1);
    }
}

SCENARIO(the_keleres_ship_gives_two_tokens) {
    find_in_space("keleres_ship", "");
    play("pool tactic; pool fleet");
    expect("red pools 3 4 2");
}

SCENARIO(the_lost_crew_gives_two_action_cards) {
    find_in_space("lost_crew", "deck sabotage, direct_hit, flank_speed");
    expect("red holds sabotage, direct_hit; red hand 2");
}

SCENARIO(the_merchant_station_replenishes_or_converts) {
    find_in_space("merchant_station", "red commodities 2");
    play("option convert");
    expect("red commodities 0; red goods 2");
    find_in_space("merchant_station", "");
    play("option replenish");
    assert_int_equal(game()->players[seat_named("red")].commodities,
                     factions[FACTION_NONE].commodities);
}

SCENARIO(mirage_comes_ready_is_explored_and_trains_fighters) {
    find_in_space("mirage", "deck paradise_world; red 207: carrier");
    expect("red controls mirage; not red exhausted mirage; not discarded mirage");
    expect_values("mirage", 1, 4);
    play("use mirage_flight_academy");
    expect_moves("place fighter 101; place fighter 207");
    play("place fighter 207");
    expect("red 207: carrier, 2 fighter; red exhausted mirage_flight_academy");
}

SCENARIO(the_explorer_chooses_the_ion_storms_side) {
    find_in_space("ion_storm", "");
    play("option beta");
    assert_true(has_wormhole("101", BETA) && !has_wormhole("101", ALPHA));
    expect("not discarded ion_storm");
}

SCENARIO(the_ion_storm_flips_once_after_all_ships_have_moved) {
    given("attached ion_storm 101; tile 207 alpha; tile 209 beta; red 207: 2 carrier;"
          "red 209: carrier");
    play("activate 101; move carrier 207");
    expect_moves("move carrier 207; done");
    play("move carrier 207");
    assert_true(has_wormhole("101", BETA) && !has_wormhole("101", ALPHA));
}

SCENARIO(the_ion_storm_stays_for_ships_that_do_not_use_it) {
    given("attached ion_storm 101; red 201: carrier");
    play("activate 101; move carrier 201");
    assert_true(has_wormhole("101", ALPHA));
}

SCENARIO(a_retreat_flips_the_ion_storm_and_a_skilled_retreat_does_not) {
    const char *facts = "attached ion_storm 101; tile 207 alpha; red 201: cruiser;"
                        "blue 101: cruiser; blue 207: carrier; blue holds skilled_retreat";
    given(facts);
    dice("1 1");
    play("activate 101; move cruiser 201; blue: done; blue: yes");
    assert_true(has_wormhole("101", BETA));
    given(facts);
    play("activate 101; move cruiser 201; blue: use skilled_retreat; system 207");
    assert_true(has_wormhole("101", ALPHA));
}
