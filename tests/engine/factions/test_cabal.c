#include "tests/engine/support/scenario.h"

#include "engine/core/holding.h"
#include "engine/rules/capture.h"

#define CABAL "players cabal blue green;"

static int captured(UnitType type) {
    return count_captives(game(), seat_named("cabal"), type);
}

static void give_captive(UnitType type) {
    capture_unit(position(), seat_named("cabal"), seat_named("blue"), type);
}

SCENARIO(devour_captures_once_even_beside_the_flagship) {
    given(CABAL "cabal 102: flagship; blue 101: carrier, fighter");
    dice("10 10 1 1");
    play("activate 101; move flagship 102");
    assert_int_equal(captured(CARRIER), 1);
    assert_int_equal(captured(FIGHTER), 1);
}

SCENARIO(the_terror_between_captures_own_ships_that_fall_with_it) {
    given(CABAL "cabal 102: damaged flagship, cruiser; blue 101: 2 destroyer");
    dice("1 1 1 1 1 1 1 10 10");
    play("activate 101; move damaged flagship 102; move cruiser 102");
    assert_int_equal(captured(CRUISER), 1);
    assert_int_equal(captured(FLAGSHIP), 0);
}

SCENARIO(reanimator_captures_own_infantry) {
    given(CABAL
          "tile 101 wellon; cabal 101: carrier, damaged mech, infantry; blue wellon: infantry");
    dice("10 1 10");
    play("activate 101; land 1 infantry wellon; land 1 damaged mech wellon; pick infantry wellon");
    assert_int_equal(captured(INFANTRY), 2);
}

SCENARIO(amalgamation_pays_with_a_captive) {
    given(CABAL "cabal acheron: space_dock; cabal exhausted acheron");
    give_captive(DREADNOUGHT);
    play("activate 301; produce 1 dreadnought 301");
    expect("cabal 301: dreadnought");
    assert_int_equal(captured(DREADNOUGHT), 0);
}

SCENARIO(captives_buy_nothing_while_amalgamation_is_barred) {
    given(CABAL "cabal acheron: space_dock; cabal exhausted acheron; cabal goods 1");
    give_captive(DREADNOUGHT);
    give_captive(DESTROYER);
    take_card(position(), seat_named("blue"), CARD_POLITICAL_SECRET);
    add_lasting(position(), seat_named("blue"), CARD_POLITICAL_SECRET, UNTIL_REMOVED, NO_MOVE);
    play("activate 301");
    expect_illegal("produce 1 dreadnought 301");
    play("produce 1 destroyer 301");
    expect("cabal 301: destroyer; cabal goods 0");
    assert_int_equal(captured(DESTROYER), 1);
}

SCENARIO(riftmeld_waives_an_upgrades_prerequisites) {
    given(CABAL "cabal holds technology");
    give_captive(CRUISER);
    play("play technology");
    expect_illegal("card carrier_ii");
    play("card cruiser_ii");
    expect("cabal holds cruiser_ii");
    assert_int_equal(captured(CRUISER), 0);
}

SCENARIO(a_dimensional_tear_is_a_rift_that_only_others_roll_for) {
    given(CABAL "cabal acheron: space_dock; cabal 301: carrier");
    play("activate 101; move carrier 301");
    expect("cabal 101: carrier");

    given("players red cabal green; tile 101 wellon; cabal wellon: space_dock; red 101: carrier");
    dice("3");
    play("activate 104; move carrier 101");
    expect("red 104: nothing; red 101: nothing");
}

SCENARIO(dimensional_tear_ii_shelters_twelve_fighters) {
    given(CABAL
          "cabal holds dimensional_tear_ii; cabal acheron: space_dock; cabal 301: 13 fighter");
    expect("cabal 301: 12 fighter");
    assert_true(is_anomaly(game(), area_named("301"), GRAVITY_RIFT));
}

SCENARIO(vortex_captures_from_the_reinforcements) {
    given(CABAL "blue pools 3 5 2; cabal holds vortex; cabal acheron: space_dock; blue 201: 4 "
                "carrier, cruiser");
    play("use vortex");
    expect("blue 201: 4 carrier, cruiser");
    assert_int_equal(captured(CRUISER), 1);
}

SCENARIO(crucible_adds_a_move_that_may_be_used_before_the_rift) {
    given("players red cabal green; red holds crucible; tile 101 rift; red 301: carrier; red 207: "
          "dreadnought");
    play("activate 000; use crucible");
    expect_moves("move carrier 301; done");
    play("move carrier 301");
    expect("red 000: carrier; cabal holds crucible");
}

SCENARIO(the_stillness_of_stars_converts_and_captures) {
    given("players hacan cabal green; hacan holds trade; hacan exhausted carth_of_golden_sands");
    play("play trade; cabal: use the_stillness_of_stars");
    expect_illegal("unit flagship; unit pds");
    play("unit dreadnought");
    expect("hacan goods 9; hacan commodities 0");
    assert_int_equal(captured(DREADNOUGHT), 1);
}

SCENARIO(that_which_molds_flesh_adds_two_small_units) {
    given(CABAL "cabal acheron: space_dock; tile 101 rift; tile 104 rift; cabal 101: cruiser; "
                "cabal 104: cruiser; cabal token 101, 104");
    expect("cabal holds that_which_molds_flesh");
    play("activate 301; produce 2 infantry acheron; produce 2 infantry acheron; produce 2 infantry "
         "acheron");
    expect_legal("produce 1 fighter 301");
    expect_illegal("produce 2 fighter 301");
}

SCENARIO(it_feeds_on_carrion_captures_ships_and_their_cargo) {
    given(CABAL "cabal holds it_feeds_on_carrion; cabal acheron: space_dock; blue 201: carrier, "
                "cruiser, 2 infantry; blue 101: destroyer");
    dice("3 4");
    play("use it_feeds_on_carrion");
    expect("blue 201: cruiser; blue 101: destroyer");
    assert_int_equal(captured(CARRIER), 1);
    assert_int_equal(captured(INFANTRY), 2);
}

SCENARIO(the_stillness_of_stars_comes_after_a_trade_agreement) {
    given(
        "players sol cabal green; deals allowed; sol holds trade; green holds trade_agreement_sol");
    play("play trade; green: use trade_agreement_sol; cabal: use the_stillness_of_stars; unit "
         "dreadnought");
    expect("green goods 4; sol goods 3");
    assert_int_equal(captured(DREADNOUGHT), 1);
}

SCENARIO(ssruu_and_the_stillness_of_stars_cannot_both_take_the_last_carrier) {
    given("players sol cabal yssaril; sol holds trade; sol 101: 3 carrier");
    play("play trade; cabal: use the_stillness_of_stars; unit carrier; yssaril: use "
         "the_stillness_of_stars");
    expect_illegal("unit carrier; unit war_sun");
    play("unit dreadnought");
    assert_int_equal(count_captives(game(), seat_named("yssaril"), DREADNOUGHT), 1);
}

SCENARIO(a_blockader_is_safe_from_vortex_and_the_hero) {
    given(CABAL "cabal holds vortex, it_feeds_on_carrion; cabal acheron: space_dock; blue 301: "
                "cruiser; blue 201: carrier");
    expect_illegal("use vortex; use it_feeds_on_carrion");
}

SCENARIO(reanimator_captures_the_victims_of_a_plague) {
    given("players red cabal green; red holds plague; cabal acheron: mech, 2 infantry");
    dice("6 6");
    play("use plague; planet acheron");
    assert_int_equal(captured(INFANTRY), 2);
}

SCENARIO(crucible_still_adds_one_beside_nav_suite) {
    given("players red cabal green; red holds crucible, nav_suite; tile 101 rift; red 201: "
          "carrier; red 301: dreadnought; red 207: carrier");
    play("activate 000; use crucible; use nav_suite");
    expect_moves("move carrier 201; done");
}
