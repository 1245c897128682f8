#include "tests/engine/support/scenario.h"

#define MUAAT "players muaat blue green;"

SCENARIO(star_forge_feeds_nearby_mechs_and_magmus) {
    given(MUAAT
          "muaat holds magmus; muaat 201: war_sun; muaat muaat: mech; muaat mecatol_rex: mech");
    play("use star_forge; place fighter 201; use ember_colossus; use magmus");
    expect("muaat 201: war_sun, 2 fighter; muaat muaat: mech, infantry; muaat mecatol_rex: mech; "
           "muaat pools 3 3 1; muaat goods 1");
}

SCENARIO(gashlai_physiology_crosses_but_does_not_enter_supernovas) {
    given(MUAAT "tile 101 supernova; muaat 201: cruiser");
    play("activate 000");
    expect_legal("move cruiser 201");

    given(MUAAT "tile 101 supernova; muaat 201: cruiser");
    play("activate 101");
    expect("active blue");
}

SCENARIO(prototype_war_sun_ii_moves_three) {
    given(MUAAT "muaat holds prototype_war_sun_ii; muaat 301: war_sun");
    play("activate 000; move war_sun 301");
    expect("muaat 000: war_sun");
}

SCENARIO(the_inferno_launches_a_cruiser) {
    given(MUAAT "muaat 101: flagship");
    expect_illegal("use star_forge");
    play("use the_inferno");
    expect("muaat 101: flagship, cruiser; muaat pools 3 3 1");
}

SCENARIO(magmus_reactor_produces_in_a_supernova) {
    given(MUAAT "muaat holds magmus_reactor; tile 101 supernova; muaat 201: cruiser");
    play("activate 101; move cruiser 201");
    expect_legal("produce 1 carrier 101");
}

SCENARIO(the_first_magmus_reactor_pays_for_production_beside_a_supernova) {
    given("edition base;" MUAAT
          "muaat holds magmus_reactor; tile 201 supernova; muaat muaat: space_dock");
    play("activate 301; produce 1 dreadnought 301");
    expect("muaat goods 1");
}

SCENARIO(fires_of_the_gashlai_trades_a_fleet_token_for_war_suns) {
    given("players red muaat green; red holds fires_of_the_gashlai");
    play("use fires_of_the_gashlai");
    expect("red holds war_sun; muaat pools 3 2 2; muaat holds fires_of_the_gashlai");
}

SCENARIO(umbat_lets_a_player_produce_two_cheap_units) {
    given("players muaat letnev green; letnev 101: flagship; letnev goods 20");
    play("use umbat; player letnev");
    expect_legal("produce 1 dreadnought 101");
    expect_illegal("produce 1 flagship 101");
}

SCENARIO(magmus_unlocks_by_producing_a_war_sun) {
    given(MUAAT "muaat muaat: space_dock; muaat exhausted muaat; muaat goods 12");
    play("activate 301; produce 1 war_sun 301");
    expect("muaat holds magmus");
}

SCENARIO(nova_seed_replaces_the_tile_and_leaves_acamar_nothing) {
    given("players muaat empyrean green; muaat holds adjudicator_baal; muaat 201: war_sun; tile "
          "101 quann;"
          "green quann: infantry, pds; green 101: dreadnought; attached creuss_alpha 101");
    play("activate 101; move war_sun 201; use adjudicator_baal");
    expect("muaat 101: war_sun; green 101: nothing; active empyrean");
    assert_true(is_anomaly(game(), area_named("101"), SUPERNOVA));
    assert_false(has(game()->board.with_planets | wormhole_systems(game()), area_named("101")));
}

SCENARIO(nova_seed_spares_mecatol_rex) {
    given(MUAAT "muaat holds adjudicator_baal; muaat 101: war_sun");
    play("activate 000; move war_sun 101");
    expect("active blue");
}

SCENARIO(magmus_pays_only_after_a_secondary_ability) {
    given(
        "players red muaat green; red holds warfare; muaat holds magmus; muaat muaat: space_dock");
    play("play warfare; number 3; number 2; muaat: yes");
    expect("muaat goods 0");
    play("muaat: done; use magmus");
    expect("muaat goods 1");
}

SCENARIO(a_locked_magmus_pays_nothing_for_the_secondary_that_unlocks_him) {
    given("players red muaat green; red holds warfare; muaat muaat: space_dock; muaat exhausted "
          "muaat; muaat goods 12");
    play("play warfare; number 3; number 2; muaat: yes; produce 1 war_sun 304");
    expect("muaat holds magmus; muaat goods 0");
    expect_illegal("use magmus");
}

SCENARIO(a_war_sun_does_not_unlock_the_commander_of_whoever_borrows_magmus) {
    given("players red mahact muaat; red holds warfare; mahact holds war_sun; mahact ixth: "
          "space_dock; mahact exhausted ixth; mahact goods 12");
    lend(position(), seat_named("mahact"), CARD_MAGMUS, CARD_IMPERIA);
    play("play warfare; number 3; number 2; mahact: yes; produce 1 war_sun 304; use magmus");
    expect("mahact goods 1; not mahact holds il_na_viroset");
}

SCENARIO(the_scepter_of_emelpar_leaves_magmus_nothing) {
    given(MUAAT "muaat holds magmus, scepter_of_emelpar; muaat 101: flagship");
    play("use the_inferno; use scepter_of_emelpar");
    expect("muaat 101: flagship, cruiser; muaat goods 0; active blue");
}

SCENARIO(the_first_prototype_is_no_war_sun_technology_but_loses_its_armor) {
    given(MUAAT "law publicize_weapon_schematics; muaat holds technology; muaat 101: war_sun");
    assert_int_equal(able_to_sustain(game(), 0, pieces_on_board(game(), 0, WAR_SUN)), 0);
    play("play technology");
    expect_illegal("card prototype_war_sun_ii");
}

SCENARIO(ssruu_acts_as_umbat) {
    given("players yssaril muaat green; yssaril 101: flagship");
    play("use umbat; player yssaril");
    expect("yssaril exhausted ssruu; not muaat exhausted umbat");
    expect_legal("produce 1 cruiser 101");
}

SCENARIO(nova_seed_does_not_answer_a_move_by_mahacts_hero) {
    given("players mahact muaat green; mahact holds airo_shir_aur; muaat holds adjudicator_baal; "
          "muaat 101: war_sun; green 102: cruiser");
    play("use airo_shir_aur; system 101");
    expect_turn("muaat", QUESTION_DIE);
}
