// Spending resources, influence and trade goods: rules 21.7, 34, 47, 75 and 93.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_75_the_player_chooses_which_planets_pay_and_gets_no_change) {
    given("phase status; objective erect_a_monument; tile 101 abyz; tile 102 lodor;"
          "red controls abyz, fria, lodor");
    play("card erect_a_monument");
    expect_moves("resources jord; resources abyz; resources fria; resources lodor");
    play("resources jord; resources abyz; resources lodor");
    expect("red points 1; red goods 0; red exhausted jord, abyz, lodor; not red exhausted fria");
}

SCENARIO(rule_93_4a_trade_goods_may_pay_in_place_of_a_ready_planet) {
    given("phase status; objective erect_a_monument; red goods 9");
    play("card erect_a_monument");
    expect_moves("resources jord; goods 8");
    play("goods 8");
    expect("red goods 1; not red exhausted jord");
}

SCENARIO(rule_47_3_trade_goods_make_up_missing_influence) {
    given("phase status; objective sway_the_council; red goods 9");
    play("card sway_the_council; influence jord");
    expect("red goods 3; red exhausted jord");
}

SCENARIO(rule_71_4_an_exhausted_planet_pays_nothing) {
    given("phase status; objective erect_a_monument; red goods 7; red exhausted jord");
    expect_turn("red", QUESTION_FLEET_TOKENS);
}

SCENARIO(rule_34_3_a_planet_pays_resources_or_influence_so_dead_ends_are_not_offered) {
    given("phase status; objective amass_wealth; red controls mecatol_rex; red goods 3");
    play("card amass_wealth");
    expect_moves("resources jord; influence mecatol_rex");
    play("resources jord");
    expect("red points 1; red goods 0; red exhausted jord, mecatol_rex");
}

SCENARIO(rule_21_7_commodities_cannot_be_spent) {
    given("phase status; objective erect_a_monument; red goods 1; red commodities 3");
    expect_turn("red", QUESTION_FLEET_TOKENS);
}
