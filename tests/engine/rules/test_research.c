// Rule 90.
#include "tests/engine/support/scenario.h"

SCENARIO(rule_90_12_a_beginner_researches_only_what_has_no_prerequisites) {
    given("edition base; red holds technology");
    play("play technology");
    expect_moves("card neural_motivator; card antimass_deflectors; card sarween_tools;"
                 "card plasma_scoring; done");
}

SCENARIO(rule_90_12_each_prerequisite_takes_a_technology_of_its_color) {
    given("red holds technology, antimass_deflectors, neural_motivator");
    play("play technology");
    expect_legal("card gravity_drive; card fighter_ii");
    expect_illegal("card fleet_logistics; card carrier_ii; card graviton_laser_system;"
                   "card antimass_deflectors");
}

SCENARIO(rule_90_12b_a_unit_upgrade_satisfies_no_prerequisite) {
    given("red holds technology, carrier_ii");
    play("play technology");
    expect_illegal("card gravity_drive");
}

SCENARIO(rule_90_11_a_faction_researches_only_its_own_faction_technology) {
    given("players sol jolnar green; sol holds technology, antimass_deflectors, gravity_drive");
    play("play technology");
    expect_legal("card advanced_carrier_ii");
    expect_illegal("card spatial_conduit_cylinders; card carrier_ii");
}

SCENARIO(rule_90_6_an_upgrade_covers_the_printed_unit) {
    given("red holds technology, antimass_deflectors, gravity_drive");
    play("play technology; card carrier_ii");
    assert_int_equal(unit_of(game(), seat_named("red"), CARRIER)->capacity, 6);
    assert_int_equal(unit_of(game(), seat_named("blue"), CARRIER)->capacity, 4);
}

SCENARIO(rule_90_14_a_specialty_is_exhausted_for_a_prerequisite_of_its_color) {
    given("tile 101 thibah; red holds technology; red controls thibah");
    play("play technology");
    expect_illegal("card graviton_laser_system; card fleet_logistics");
    play("card gravity_drive");
    expect("red holds gravity_drive; red exhausted thibah");
}

SCENARIO(rule_90_14_the_player_chooses_among_specialties_and_may_use_several) {
    const char *facts = "tile 101 thibah; tile 102 gral; red holds technology;"
                        "red controls thibah, gral";
    given(facts);
    play("play technology; card gravity_drive");
    expect_moves("planet thibah; planet gral");

    given(facts);
    play("play technology; card fleet_logistics; planet gral");
    expect("red holds fleet_logistics; red exhausted thibah, gral");
}

SCENARIO(rule_90_14_a_specialty_that_is_not_needed_stays_ready) {
    given("tile 101 thibah; red holds technology, antimass_deflectors; red controls thibah");
    play("play technology; card gravity_drive");
    expect("not red exhausted thibah");
}

SCENARIO(rule_90_15_an_exhausted_specialty_is_no_help) {
    given("tile 101 thibah; red holds technology; red controls thibah; red exhausted thibah");
    play("play technology");
    expect_illegal("card gravity_drive");
}

SCENARIO(a_planet_gives_its_specialty_or_its_resources_but_not_both) {
    given("tile 101 thibah; red holds technology; blue controls thibah;"
          "blue exhausted moll_primus; blue goods 3");
    play("play technology; done; blue: yes");
    expect_legal("card sarween_tools");
    expect_illegal("card gravity_drive");
}
