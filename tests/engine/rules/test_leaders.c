// Rules 51 and 70.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_51_4_only_the_agent_is_there_from_the_start) {
    given("players sol blue green");
    expect("sol holds evelyn_delouis; not sol exhausted evelyn_delouis;"
           "not sol holds claire_gibson, jace_x_4th_air_legion");
}

SCENARIO(the_base_game_has_no_leaders) {
    given("edition base; players sol blue green; sol scored expand_borders, erect_a_monument,"
          "corner_the_market");
    const CardSet agents = held_of_kind(game(), 0, KIND_AGENT);
    const CardSet heroes = held_of_kind(game(), 0, KIND_HERO);
    assert_int_equal(count_cards(&agents) + count_cards(&heroes), 0);
}

SCENARIO(rule_51_6d_a_commander_stays_unlocked) {
    given("players red sol green; tile 201 abyz; tile 102 lodor; sol controls abyz, fria, lodor;"
          "red 201: carrier, infantry");
    expect("sol holds claire_gibson");
    play("activate 201; land 1 infantry abyz");
    expect("red controls abyz; sol holds claire_gibson");
}

SCENARIO(rule_51_10a_the_third_objective_of_any_sort_unlocks_the_hero) {
    given("players sol blue green; phase status; sol scored expand_borders, threaten_enemies;"
          "objective negotiate_trade_routes; sol goods 5");
    expect("not sol holds jace_x_4th_air_legion");
    play("card negotiate_trade_routes");
    expect("sol holds jace_x_4th_air_legion");
}

SCENARIO(rule_51_10b_points_do_not_unlock_the_hero) {
    given("players sol blue green; sol points 9; sol scored subdue_the_galaxy, conquer_the_weak");
    expect("not sol holds jace_x_4th_air_legion");
}

SCENARIO(rule_70_2_a_purged_hero_is_not_unlocked_again) {
    given("players sol blue green; sol scored expand_borders, threaten_enemies, seize_an_icon");
    play("use jace_x_4th_air_legion; pass; pass; pass");
    play("number 3; number 2; number 3; number 2; number 3; number 2");
    expect("round 2; not sol holds jace_x_4th_air_legion");
}
