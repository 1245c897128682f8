// Rule 53 and the three abilities.
#include "tests/engine/support/scenario.h"

SCENARIO(imperial_arms_vault_places_a_mech_on_any_own_planet) {
    given("players sol blue green; tile 101 hopes_end; sol controls hopes_end");
    play("pass; use imperial_arms_vault mech");
    expect_moves("place mech jord; place mech hopes_end");
    play("place mech jord");
    expect("sol jord: mech; sol exhausted imperial_arms_vault; not sol exhausted hopes_end");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(imperial_arms_vault_draws_an_action_card_instead) {
    given("tile 101 hopes_end; red controls hopes_end; deck sabotage");
    play("pass; use imperial_arms_vault card");
    expect("red holds sabotage; red exhausted imperial_arms_vault");
}

SCENARIO(imperial_arms_vault_reclaims_a_mech_and_places_it_undamaged) {
    given("players sol blue green; tile 101 hopes_end; sol hopes_end: 4 damaged mech");
    play("pass; use imperial_arms_vault mech; place mech jord; pick damaged mech hopes_end");
    expect("sol jord: mech; sol hopes_end: 3 damaged mech");
}

SCENARIO(the_atrament_places_both_infantry_on_one_planet) {
    given("tile 101 primor; red controls primor; red exhausted primor");
    play("pass; use the_atrament; place infantry jord");
    expect("red jord: 2 infantry; red exhausted the_atrament; active blue");
}

SCENARIO(exterrix_headquarters_gains_two_trade_goods) {
    given("red controls mallice; red commodities 3");
    play("pass; use exterrix_headquarters goods");
    expect("red goods 2; red commodities 3; active blue");
}

SCENARIO(exterrix_headquarters_converts_every_commodity_instead) {
    given("red controls mallice; red commodities 3");
    play("pass; use exterrix_headquarters convert");
    expect("red goods 3; red commodities 0; active blue");
}

SCENARIO(several_legendary_abilities_can_end_one_turn) {
    given("tile 101 primor; red controls primor, mallice");
    play("pass; use exterrix_headquarters goods; use the_atrament; place infantry primor");
    expect("red goods 2; red primor: 2 infantry");
}

SCENARIO(a_legendary_ability_is_only_for_its_holders_own_turn) {
    given("blue controls mallice");
    play("pass");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(rule_53_2a_an_ability_from_the_deck_is_ready_although_its_planet_is_not) {
    given("tile 201 primor; red 201: carrier, infantry");
    play("activate 201; land 1 infantry primor");
    expect("red exhausted primor");
    expect_moves("use the_atrament; done");
}

SCENARIO(rule_53_2b_an_exhausted_ability_changes_hands_exhausted) {
    given("tile 201 primor; blue controls primor; blue exhausted the_atrament;"
          "red 201: carrier, infantry");
    play("activate 201; land 1 infantry primor");
    expect("red holds the_atrament; red exhausted the_atrament; not blue holds the_atrament;"
           "active blue");
}

SCENARIO(readying_the_planet_does_not_ready_its_ability) {
    given("tile 101 primor; red controls primor; red exhausted primor, the_atrament;"
          "red holds diplomacy; blue pools 3 3 0; green pools 3 3 0");
    play("play diplomacy; system 101; planet primor");
    expect("not red exhausted primor; red exhausted the_atrament; active blue");
}
