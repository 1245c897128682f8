#include "tests/engine/cards/agendas/council.h"

SCENARIO(economic_equality_leaves_five_trade_goods_or_none) {
    given_agenda("economic_equality", "red goods 9; red commodities 2");
    blue_carries("for");
    expect("red goods 5; blue goods 5; red commodities 2");

    given_agenda("economic_equality", "red goods 9");
    blue_carries("against");
    expect("red goods 0; blue goods 0");
}

SCENARIO(fleet_regulations_caps_the_pool_and_so_the_fleet) {
    given_agenda("fleet_regulations", "red pools 3 5 2; red 101: 5 cruiser");
    blue_carries("for");
    expect("red pools 3 4 2; red 101: 4 cruiser");
}

SCENARIO(fleet_regulations_adds_a_token_from_the_reinforcements_if_it_fails) {
    given_agenda("fleet_regulations", "red pools 8 4 4; blue pools 3 4 2");
    blue_carries("against");
    expect("red pools 8 4 4; blue pools 3 5 2");
}

SCENARIO(armed_forces_standardization_resets_the_pools) {
    given_agenda("armed_forces_standardization", "green pools 0 12 4; green 101: 4 cruiser");
    blue_carries("player green");
    expect("green pools 3 3 2; green 101: 3 cruiser");
}

SCENARIO(clandestine_operations_takes_any_two_tokens_or_one_of_the_fleet) {
    given_agenda("clandestine_operations", "green pools 0 1 0");
    blue_carries("for");
    play("red: pool tactic; pool strategy; blue: pool fleet; pool fleet");
    expect("red pools 2 3 1; blue pools 3 1 2; green pools 0 0 0");

    given_agenda("clandestine_operations", "red 101: 3 cruiser");
    blue_carries("against");
    expect("red pools 3 2 2; blue pools 3 2 2; red 101: 2 cruiser");
}

SCENARIO(executive_sanctions_cuts_hands_to_three) {
    given_agenda("executive_sanctions",
                 "green holds direct_hit, direct_hit, flank_speed, skilled_retreat");
    blue_carries("for");
    play("green: card direct_hit");
    expect("green hand 3");
    assert_int_equal(hand_limit(game(), seat_named("red"), KIND_ACTION_CARD), 3);
}

SCENARIO(executive_sanctions_takes_a_random_card_if_it_fails) {
    given_agenda("executive_sanctions", "green holds direct_hit, flank_speed");
    blue_carries("against");
    play("draw flank_speed");
    expect("green hand 1; discarded flank_speed");
}

SCENARIO(unconventional_measures_rewards_or_punishes_its_supporters) {
    given_agenda("unconventional_measures", "deck direct_hit, flank_speed, skilled_retreat");
    blue_carries("for");
    expect("blue hand 2; red hand 0");

    given_agenda("unconventional_measures", "blue holds direct_hit; green holds flank_speed");
    play("blue: for; green: against; done");
    expect("blue hand 0; green hand 1");
}
