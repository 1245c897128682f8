// The generic technologies.
#include "tests/engine/support/scenario.h"

#include "tests/engine/support/reference.h"

static const char *const color_names[COLOR_COUNT + 1] = {[BIOTIC] = "biotic",
                                                         [CYBERNETIC] = "cybernetic",
                                                         [PROPULSION] = "propulsion",
                                                         [WARFARE] = "warfare",
                                                         [COLOR_COUNT] = "unit_upgrade"};

static void check_technology(const Technology *ours, const cJSON *printed) {
    assert_string_equal(color_names[ours->color], reference_string(printed, "type"));
    for (int color = 0; color < COLOR_COUNT; color++) {
        int count = 0;
        const cJSON *symbol = NULL;
        cJSON_ArrayForEach(symbol, reference_field(printed, "prerequisites")) {
            count += strcmp(symbol->valuestring, color_names[color]) == 0;
        }
        assert_int_equal(ours->prerequisites[color], count);
    }
}

// Revised cards carry omegas after their names.
static CardId card_printed_as(const CardSet *deck, const char *name) {
    const char *omega = strstr(name, " Ω");
    const size_t length = omega ? (size_t)(omega - name) : strlen(name);
    EACH_CARD (id, deck)
        if (strlen(cards[id]->name) == length && strncmp(cards[id]->name, name, length) == 0)
            return id;
    fail_msg("%s is missing", name);
    return NO_CARD;
}

static void check_deck(const cJSON *list, const char *edition, int size) {
    CardSet deck = technology_deck(game(), 0);
    assert_int_equal(count_cards(&deck), size);
    const cJSON *printed = NULL;
    cJSON_ArrayForEach(printed, list) {
        if (*reference_string(printed, "faction") || !reference_lists(printed, "editions", edition))
            continue;
        const CardId id = card_printed_as(&deck, reference_string(printed, "name"));
        check_technology(&cards[id]->technology, printed);
        drop_card(&deck, id);
    }
    assert_int_equal(count_cards(&deck), 0);
}

SCENARIO(each_edition_has_the_printed_colors_and_prerequisites) {
    cJSON *list = reference_json("components/technologies.json");
    given("edition base");
    check_deck(list, "base", 25);
    given("edition pok");
    check_deck(list, "pok", 33);
    given("edition pok_codex");
    check_deck(list, "pok_codex", 33);
    cJSON_Delete(list);
}

// ---- Biotic

SCENARIO(neural_motivator_draws_a_second_card_in_the_status_phase) {
    given("phase status; red holds neural_motivator; deck sabotage, sabotage, sabotage, sabotage");
    expect("red hand 2; blue hand 1; green hand 1");
}

SCENARIO(neural_motivator_leaves_other_draws_alone) {
    given("red holds neural_motivator, politics; deck sabotage, sabotage, sabotage");
    play("play politics; player blue");
    expect("red hand 2");
}

SCENARIO(hyper_metabolism_gives_three_tokens) {
    given("phase status; red holds hyper_metabolism");
    play("red: number 3; red: number 2; blue: number 3; blue: number 2");
    expect("red pools 6 3 2; blue pools 5 3 2");
}

SCENARIO(psychoarchaeology_sells_a_specialty_without_using_the_action) {
    given("tile 101 wellon; red controls wellon; red holds psychoarchaeology");
    play("use psychoarchaeology");
    expect("red goods 1; red exhausted wellon");
    expect_turn("red", QUESTION_ACTION);
    expect_illegal("use psychoarchaeology");
}

SCENARIO(psychoarchaeology_pays_toward_another_players_strategy_card) {
    given("tile 101 ang; red controls ang; red holds psychoarchaeology; active green;"
          "green holds leadership; green exhausted darien; green pools 6 6 4");
    play("play leadership; red: use psychoarchaeology; red: yes; pool tactic");
    expect("red pools 4 3 2; red exhausted ang, jord");
}

SCENARIO(psychoarchaeology_sells_what_bio_stims_ready_on_the_last_turn) {
    given("tile 101 wellon; red controls wellon; red exhausted wellon;"
          "red holds psychoarchaeology, bio_stims; blue passed; green passed");
    play("pass; use bio_stims; red: use psychoarchaeology");
    expect("red goods 1");
}

SCENARIO(psychoarchaeology_uses_an_exhausted_specialty_once) {
    given("tile 101 wellon; red controls wellon; red exhausted wellon;"
          "red holds psychoarchaeology, technology");
    play("play technology");
    expect_legal("card graviton_laser_system");
    expect_illegal("card transit_diodes");
}

SCENARIO(psychoarchaeology_leaves_the_specialty_ready) {
    given("tile 101 wellon; red controls wellon; red holds psychoarchaeology, technology");
    play("play technology; card graviton_laser_system");
    expect("red holds graviton_laser_system; not red exhausted wellon");
}

SCENARIO(dacxive_animators_add_an_infantry_after_a_win) {
    given("tile 101 saudor; blue holds dacxive_animators; blue saudor: infantry;"
          "red 101: carrier, infantry");
    dice("1 8");
    play("activate 101; land 1 infantry saudor; blue: use dacxive_animators");
    expect("blue saudor: 2 infantry");
}

SCENARIO(dacxive_animators_do_nothing_after_a_draw) {
    given("tile 101 saudor; red holds dacxive_animators; blue saudor: infantry;"
          "red 101: carrier, infantry");
    dice("8 8");
    play("activate 101; land 1 infantry saudor");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(bio_stims_ready_a_specialty_planet_or_another_technology) {
    given("tile 101 wellon; red controls wellon; red holds bio_stims, sling_relay;"
          "red exhausted wellon, jord, sling_relay");
    play("activate 201; use bio_stims");
    expect_moves("planet wellon; card sling_relay");
    play("card sling_relay");
    expect("red exhausted bio_stims, wellon; not red exhausted sling_relay");
}

SCENARIO(bio_stims_work_on_the_turn_of_passing) {
    given("tile 101 wellon; red controls wellon; red holds bio_stims; red exhausted wellon");
    play("pass; use bio_stims");
    expect("not red exhausted wellon");
}

SCENARIO(the_first_x89_kills_only_infantry_and_ignores_shields) {
    given("edition pok; tile 101 saudor; red holds x89_bacterial_weapon; red 101: dreadnought;"
          "blue saudor: 5 infantry, mech, pds");
    play("use x89_bacterial_weapon");
    expect("blue saudor: mech, pds; red exhausted x89_bacterial_weapon");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(the_first_x89_needs_a_ship_with_bombardment) {
    given("edition base; tile 101 saudor; red holds x89_bacterial_weapon; red 101: cruiser;"
          "blue saudor: infantry");
    expect_illegal("use x89_bacterial_weapon");
}

SCENARIO(x89_doubles_bombardment_hits_before_they_are_cancelled) {
    given("tile 101 saudor; red holds x89_bacterial_weapon; red 101: dreadnought;"
          "blue saudor: infantry, mech");
    dice("5");
    play("activate 101; planet saudor; pick mech saudor; pick infantry saudor");
    expect("blue saudor: damaged mech; blue exhausted saudor");
}

SCENARIO(x89_exhausts_an_empty_planet_without_a_hit) {
    given("tile 101 saudor; red holds x89_bacterial_weapon; red 101: dreadnought;"
          "blue controls saudor");
    dice("1");
    play("activate 101; planet saudor");
    expect("blue exhausted saudor");
}

SCENARIO(x89_doubles_ground_combat_hits_but_not_space_combat_hits) {
    given("tile 101 saudor; blue holds x89_bacterial_weapon; blue saudor: infantry;"
          "blue 101: cruiser; red 201: carrier, cruiser, 2 infantry");
    dice("7 1  7    1 1  8");
    play("activate 101; move carrier 201; load 2 infantry 201; move cruiser 201;"
         "pick cruiser 101; land 2 infantry saudor");
    expect("red 101: carrier; red saudor: nothing; blue saudor: infantry");
}

// ---- Cybernetic

SCENARIO(sarween_tools_take_one_off_the_whole_order) {
    given("red holds sarween_tools; red jord: space_dock; red exhausted jord; red goods 3");
    play("activate 301; produce 1 cruiser 301; produce 1 cruiser 301");
    expect("red 301: 2 cruiser; red goods 0");
}

SCENARIO(sarween_tools_pay_for_a_unit_by_themselves) {
    given("red holds sarween_tools; red jord: space_dock; red exhausted jord");
    play("activate 301; produce 2 infantry jord");
    expect("red jord: space_dock, 2 infantry");
}

SCENARIO(graviton_laser_hits_go_to_other_ships_while_there_are_any) {
    given("tile 101 saudor; blue holds graviton_laser_system, plasma_scoring; blue saudor: pds;"
          "red 101: carrier, cruiser, 3 fighter");
    dice("6 6");
    play("activate 101; yes; use graviton_laser_system");
    expect_moves("pick carrier 101; pick cruiser 101");
    play("pick cruiser 101");
    expect("red 101: nothing; blue exhausted graviton_laser_system");
}

SCENARIO(predictive_intelligence_redistributes_and_the_fleet_shrinks) {
    given("red holds predictive_intelligence; red 310: 3 cruiser");
    play("activate 201; use predictive_intelligence; number 2; number 4");
    expect("red pools 1 2 4; red 310: 2 cruiser; red exhausted predictive_intelligence");
}

static void vote_with_predictive_intelligence(void) {
    given("phase agenda; custodians removed; speaker green; deck mutiny, economic_equality;"
          "red holds predictive_intelligence");
    play("red: for; red: use predictive_intelligence");
    assert_int_equal(game()->vote.votes[0], 5);
}

SCENARIO(predictive_intelligence_stays_ready_when_its_votes_win) {
    vote_with_predictive_intelligence();
    play("blue: done; green: against");
    expect("red points 1; not red exhausted predictive_intelligence");
}

SCENARIO(predictive_intelligence_is_exhausted_when_its_votes_lose) {
    vote_with_predictive_intelligence();
    play("blue: against; green: against; green: against");
    expect("red exhausted predictive_intelligence");
}

SCENARIO(transit_diodes_move_four_ground_forces_from_anywhere) {
    given("tile 101 abyz; red holds transit_diodes; red controls abyz, fria; red token 301;"
          "red jord: 3 infantry, damaged mech; red 310: carrier, infantry");
    play("use transit_diodes; pick infantry 310; planet abyz; pick damaged mech jord; planet fria;"
         "pick infantry jord; planet abyz; pick infantry jord; planet fria");
    expect("red abyz: 2 infantry; red fria: infantry, damaged mech; red jord: infantry;"
           "red exhausted transit_diodes");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(integrated_economy_builds_up_to_the_planets_resources_at_full_price) {
    given("tile 101 saudor; red holds integrated_economy, sarween_tools; red exhausted jord;"
          "red goods 5; red 101: carrier, infantry");
    play("activate 101; land 1 infantry saudor; use integrated_economy");
    expect_illegal("produce 1 carrier 101");
    play("produce 2 infantry saudor; produce 2 fighter 101");
    expect("red saudor: 3 infantry; red 101: carrier, 2 fighter; red goods 3");
}

// ---- Propulsion

SCENARIO(antimass_deflectors_open_asteroid_fields) {
    given(
        "tile 201 asteroids; tile 101 asteroids; red holds antimass_deflectors; red 301: cruiser");
    play("activate 101; move cruiser 301");
    expect("red 101: cruiser");
}

SCENARIO(antimass_deflectors_allow_a_retreat_into_an_asteroid_field) {
    given("tile 102 asteroids; blue holds antimass_deflectors; blue 101: cruiser;"
          "blue 102: carrier; red 201: cruiser");
    dice("1 1");
    play("activate 101; move cruiser 201; blue: yes");
    expect("blue 102: carrier, cruiser");
}

SCENARIO(antimass_deflectors_hinder_space_cannon_in_both_steps) {
    given("tile 101 saudor; red holds antimass_deflectors; red 101: carrier, 2 infantry;"
          "blue saudor: 2 pds");
    dice("6 6  6 7");
    play("activate 101; yes; land 2 infantry saudor; yes");
    expect("red 101: carrier; red saudor: infantry");
}

SCENARIO(dark_energy_tap_retreats_to_any_system_without_other_players_units) {
    given("tile 102 saudor; tile 106 wellon; blue holds dark_energy_tap; blue 101: cruiser;"
          "green saudor: pds; green controls wellon; red 201: cruiser");
    dice("1 1");
    play("activate 101; move cruiser 201; blue: yes");
    expect_moves("system 000; system 106; system 201; system 202; system 212");
}

SCENARIO(gravity_drive_moves_one_ship_further) {
    given("red holds gravity_drive; red 301: 2 carrier");
    play("activate 101; boost carrier 301");
    expect("red 101: carrier; red 301: carrier");
}

SCENARIO(gravity_drive_can_pay_for_a_detour) {
    given("tile 202 saudor; red holds gravity_drive; red 201: carrier; red saudor: infantry");
    play("activate 101; boost carrier 201; via 202; load 1 infantry saudor");
    expect("red 101: carrier, infantry");
}

SCENARIO(gravity_drive_can_take_a_ship_round_a_rift) {
    given("tile 201 rift; red holds gravity_drive; red 301: cruiser");
    play("activate 101; boost cruiser 301");
    expect("red 101: cruiser");
}

SCENARIO(sling_relay_produces_one_ship_at_full_price) {
    given("red holds sling_relay, sarween_tools; red jord: space_dock; red exhausted jord;"
          "red goods 3; red token 301");
    play("use sling_relay");
    expect_moves("produce 1 fighter 301; produce 1 destroyer 301; produce 1 cruiser 301;"
                 "produce 1 carrier 301");
    play("produce 1 carrier 301");
    expect("red 301: carrier; red goods 0; red exhausted sling_relay; red pools 3 3 2");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(sling_relay_cannot_be_used_without_producing) {
    given("red holds sling_relay; red jord: space_dock; red exhausted jord");
    expect_illegal("use sling_relay");
    given("red holds sling_relay; red jord: space_dock; blue 301: cruiser");
    expect_illegal("use sling_relay");
}

SCENARIO(fleet_logistics_give_a_second_action_that_is_not_a_pass) {
    given("red holds fleet_logistics");
    play("activate 201");
    expect_legal("done");
    expect_illegal("pass");
    play("red: activate 202");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(fleet_logistics_work_on_the_turn_they_are_gained) {
    given("red holds technology, antimass_deflectors, gravity_drive; blue pools 3 3 0;"
          "green pools 3 3 0");
    play("play technology; card fleet_logistics");
    expect_turn("red", QUESTION_ACTION);
}

SCENARIO(a_turn_ends_only_once_with_fleet_logistics) {
    given("red holds fleet_logistics, predictive_intelligence");
    play("activate 201; activate 202");
    expect_moves("use predictive_intelligence; done");
}

SCENARIO(light_wave_deflector_passes_other_players_ships) {
    given("red holds light_wave_deflector; red 301: cruiser; blue 201: dreadnought");
    play("activate 101; move cruiser 301");
    expect("red 101: cruiser; blue 201: dreadnought");
}

// ---- Warfare

SCENARIO(plasma_scoring_adds_one_die_to_a_bombardment) {
    given("tile 101 abyz; red holds plasma_scoring; red 101: 2 dreadnought;"
          "blue abyz: 3 infantry; blue fria: 3 infantry");
    dice("5 5 5");
    play("activate 101; planet abyz; planet fria");
    expect("blue abyz: infantry; blue fria: 2 infantry");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(plasma_scoring_adds_one_die_in_space_and_one_on_each_planet) {
    given("tile 101 abyz; blue holds plasma_scoring; blue abyz: pds; blue fria: pds;"
          "red 101: carrier, 2 infantry");
    dice("1 1 1  1 6  1 6");
    play("activate 101; yes; land 1 infantry abyz; land 1 infantry fria; planet abyz; yes; yes");
    expect("red abyz: nothing; red fria: nothing");
}

SCENARIO(ai_development_algorithm_waives_a_prerequisite_of_upgrades_only) {
    given("red holds ai_development_algorithm, technology");
    play("play technology");
    expect_illegal("card gravity_drive; card duranium_armor; card carrier_ii");
    play("card destroyer_ii");
    expect("red holds destroyer_ii; red exhausted ai_development_algorithm");
}

SCENARIO(ai_development_algorithm_takes_one_off_for_each_upgrade) {
    given("red holds ai_development_algorithm, carrier_ii, pds_ii, sarween_tools;"
          "red jord: space_dock; red exhausted jord");
    play("activate 301; use ai_development_algorithm; produce 1 carrier 301");
    expect("red 301: carrier; red exhausted ai_development_algorithm");
}

SCENARIO(the_first_magen_grid_stops_the_opponents_dice_for_a_round) {
    given("edition base; tile 101 saudor; blue holds magen_defense_grid;"
          "blue saudor: infantry, pds; red 101: carrier, infantry");
    dice("1    8 1");
    play("activate 101; done; land 1 infantry saudor; done; blue: use magen_defense_grid");
    expect("red controls saudor; blue exhausted magen_defense_grid");
}

SCENARIO(the_first_magen_grid_fails_under_a_war_sun) {
    given("edition pok; tile 101 saudor; blue holds magen_defense_grid; red holds war_sun;"
          "blue saudor: infantry, pds; red 101: war_sun, infantry");
    play("activate 101; blue: done; red: done; land 1 infantry saudor; blue: done");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(magen_grid_garrisons_each_structure_whoever_activates) {
    given("tile 101 abyz; blue holds magen_defense_grid; blue abyz: 2 pds; blue fria: space_dock");
    play("activate 101");
    expect("blue abyz: 2 pds, 2 infantry; blue fria: space_dock, infantry");
    play("blue: activate 101");
    expect("blue abyz: 2 pds, 4 infantry");
}

SCENARIO(magen_grid_aims_a_hit_that_no_other_unit_can_sustain) {
    given("tile 101 saudor; blue holds magen_defense_grid; blue saudor: space_dock;"
          "red 101: carrier, infantry, mech");
    play(
        "activate 101; land 1 infantry saudor; land 1 mech saudor; blue: pick red infantry saudor");
    expect("red saudor: mech");
    dice("1 1");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(the_mech_that_magen_grid_hits_can_sustain) {
    given("tile 101 saudor; blue holds magen_defense_grid; blue saudor: space_dock;"
          "red 101: carrier, mech");
    play("activate 101; land 1 mech saudor; red: pick mech saudor");
    expect("red saudor: damaged mech");
}

SCENARIO(magen_grid_can_win_before_any_die_is_rolled) {
    given("tile 101 saudor; blue holds magen_defense_grid; blue saudor: space_dock;"
          "red 101: carrier, infantry");
    play("activate 101; land 1 infantry saudor");
    expect("red saudor: nothing");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(self_assembly_routines_add_a_mech_on_any_own_planet_there) {
    given(
        "tile 101 abyz; red holds self_assembly_routines; red abyz: space_dock; red controls fria;"
        "red exhausted jord, abyz, fria; red goods 1");
    play("activate 101; produce 2 infantry abyz; use self_assembly_routines; place mech fria");
    expect("red fria: mech; red exhausted self_assembly_routines");
}

SCENARIO(self_assembly_routines_pay_for_each_mech_even_when_exhausted) {
    given(
        "tile 101 saudor; blue holds self_assembly_routines; blue exhausted self_assembly_routines;"
        "blue saudor: 2 damaged mech; red 101: 2 dreadnought");
    dice("5 5");
    play("activate 101; planet saudor");
    expect("blue goods 2");
}

SCENARIO(duranium_armor_repairs_damage_from_an_earlier_round) {
    given("blue holds duranium_armor; blue 101: dreadnought; red 201: cruiser");
    dice("7 1");
    play("activate 101; move cruiser 201; pick dreadnought 101");
    expect("blue 101: damaged dreadnought");
    dice("1 1");
    expect("blue 101: dreadnought");
}

SCENARIO(duranium_armor_repairs_one_unit_in_the_combat_even_in_its_last_round) {
    given("tile 101 saudor; blue holds duranium_armor; blue 101: 2 damaged dreadnought;"
          "blue saudor: damaged mech; red 201: cruiser");
    dice("1  5 1");
    play("activate 101; move cruiser 201");
    expect("blue 101: dreadnought, damaged dreadnought; blue saudor: damaged mech");
}

SCENARIO(duranium_armor_repairs_a_mech_in_ground_combat) {
    given("tile 101 saudor; red holds duranium_armor; red 101: carrier, damaged mech;"
          "blue saudor: infantry");
    dice("6 1");
    play("activate 101; land 1 damaged mech saudor");
    expect("red saudor: mech");
}

static void attack_with_assault_cannon(const char *defenders) {
    given("red holds assault_cannon; red 201: 3 cruiser");
    given(defenders);
    play("activate 101; move cruiser 201; move cruiser 201; move cruiser 201");
}

SCENARIO(assault_cannon_destroys_a_ship_once_and_cannot_be_sustained) {
    attack_with_assault_cannon("blue 101: dreadnought, carrier, fighter");
    expect_moves("pick dreadnought 101; pick carrier 101");
    play("blue: pick dreadnought 101");
    dice("1 1 1  1 1");
    expect("blue 101: carrier, fighter");
}

SCENARIO(the_attackers_assault_cannon_can_silence_the_defenders) {
    attack_with_assault_cannon("blue holds assault_cannon; blue 101: 3 cruiser");
    expect("red 101: 3 cruiser; blue 101: 2 cruiser");
}

SCENARIO(fighters_do_not_count_for_assault_cannon) {
    given("blue holds assault_cannon; blue 101: 2 carrier, 3 fighter; red 201: cruiser");
    play("activate 101; move cruiser 201");
    expect("red 101: cruiser");
}

SCENARIO(the_ship_that_just_sustained_is_lost_before_one_that_duranium_can_repair) {
    given("blue holds duranium_armor; blue 101: damaged dreadnought, dreadnought;"
          "red 201: 2 cruiser");
    dice("7 7  1 1");
    play("activate 101; move cruiser 201; move cruiser 201; pick dreadnought 101");
    expect("blue 101: dreadnought");
}

SCENARIO(gravity_drive_lets_a_ship_call_at_two_systems) {
    given("tile 101 saudor; tile 202 wellon; red holds gravity_drive, carrier_ii; red 201: carrier;"
          "red saudor: infantry; red wellon: infantry");
    play("activate 102; boost carrier 201; via 101; load 1 infantry saudor; via 202;"
         "load 1 infantry wellon");
    expect("red 102: carrier, 2 infantry");
}

SCENARIO(plasma_scoring_can_go_to_the_war_sun_when_two_planets_are_bombarded) {
    given("tile 101 abyz; red holds plasma_scoring, war_sun; red 101: war_sun, dreadnought;"
          "blue abyz: 5 infantry; blue fria: 5 infantry");
    dice("3 3 3 3 3");
    play("activate 101; planet abyz; planet fria");
    assert_int_equal(count_at(game(), 1, INFANTRY, area_named("abyz")) +
                         count_at(game(), 1, INFANTRY, area_named("fria")),
                     6);
}
