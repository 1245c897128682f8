#include "tests/engine/cards/agendas/council.h"

SCENARIO(each_attachment_elects_a_planet_of_its_trait) {
    static const struct {
        const char *agenda, *moves;
    } ballots[] = {
        {"core_mining", "planet abyz; done"},
        {"terraforming_initiative", "planet abyz; done"},
        {"research_team_warfare", "planet abyz; done"},
        {"demilitarized_zone", "planet quann; done"},
        {"holy_planet_of_ixth", "planet quann; done"},
        {"senate_sanctuary", "planet quann; done"},
        {"research_team_biotic", "planet saudor; done"},
        {"research_team_cybernetic", "planet saudor; done"},
        {"research_team_propulsion", "planet saudor; done"},
        {"colonial_redistribution", "planet abyz; planet quann; planet saudor; done"},
    };
    for (int i = 0; i < COUNT_OF(ballots); i++) {
        given_agenda(ballots[i].agenda, "edition base; tile 101 abyz; tile 102 quann; tile 103 "
                                        "saudor; red controls abyz, quann, saudor, mecatol_rex");
        expect_moves(ballots[i].moves);
    }
}

SCENARIO(colonial_redistribution_hands_the_planet_to_a_player_in_last_place) {
    given_agenda("colonial_redistribution",
                 "tile 101 saudor; green saudor: 2 infantry, pds; red points 1");
    blue_carries("planet saudor");
    expect_moves("player blue; player green");
    play("green: player blue; blue: yes");
    expect("green saudor: nothing; blue saudor: infantry; blue controls saudor; blue exhausted "
           "saudor");
}

SCENARIO(colonial_redistribution_may_be_declined) {
    given_agenda("colonial_redistribution",
                 "tile 101 saudor; green saudor: infantry; red points 1; green points 1");
    blue_carries("planet saudor");
    play("blue: done");
    expect("green saudor: nothing; green controls saudor");
}

SCENARIO(colonial_redistribution_cannot_take_a_demilitarized_zone) {
    given_agenda(
        "colonial_redistribution",
        "edition base; tile 101 quann; green controls quann; law demilitarized_zone quann");
    blue_carries("planet quann");
    play("green: player blue");
    expect("green controls quann; blue quann: nothing");
    expect_turn("green", QUESTION_VOTE);
}

SCENARIO(compensated_disarmament_pays_for_ground_forces_and_spares_structures) {
    given_agenda("compensated_disarmament", "green darien: 2 infantry, mech, pds");
    blue_carries("planet darien");
    expect("green darien: pds; green goods 3");
}

SCENARIO(core_mining_costs_an_infantry_and_adds_two_resources) {
    given_agenda("core_mining", "edition base; tile 101 abyz; red abyz: 2 infantry");
    blue_carries("planet abyz");
    expect("red abyz: infantry");
    assert_int_equal(resources_of(game(), only(planet_at(area_named("abyz")))), 5);
}

SCENARIO(demilitarized_zone_clears_the_planet_and_keeps_everyone_off) {
    given_agenda("demilitarized_zone",
                 "edition base; tile 101 quann; red quann: infantry, space_dock");
    blue_carries("planet quann");
    expect("red quann: nothing; red controls quann");
    assert_false(can_place(game(), seat_named("red"), INFANTRY, area_named("quann")));
    given("edition base; tile 101 quann; blue controls quann; law demilitarized_zone quann; red "
          "101: carrier, infantry");
    play("activate 101");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(holy_planet_of_ixth_gives_a_point_and_stops_production) {
    given_agenda("holy_planet_of_ixth", "edition base; tile 101 quann; red quann: space_dock");
    blue_carries("planet quann");
    expect("red points 1");
    assert_int_equal(production_in(game(), seat_named("red"), area_named("101")), 0);
}

SCENARIO(holy_planet_of_ixth_takes_its_point_to_a_conqueror) {
    given("edition base; tile 101 quann; blue controls quann; law holy_planet_of_ixth quann; blue "
          "points 1; red 101: carrier, infantry");
    play("activate 101; land 1 infantry quann");
    expect("red points 1; blue points 0");
}

SCENARIO(senate_sanctuary_adds_two_influence) {
    given_agenda("senate_sanctuary", "edition base; tile 101 quann; red controls quann");
    blue_carries("planet quann");
    assert_int_equal(influence_of(game(), only(planet_at(area_named("quann")))), 3);
}

SCENARIO(terraforming_initiative_adds_one_of_each) {
    given_agenda("terraforming_initiative", "edition base; tile 101 abyz; red controls abyz");
    blue_carries("planet abyz");
    assert_int_equal(resources_of(game(), only(planet_at(area_named("abyz")))), 4);
    assert_int_equal(influence_of(game(), only(planet_at(area_named("abyz")))), 1);
}

SCENARIO(a_research_team_is_exhausted_for_a_prerequisite_of_its_color) {
    given("edition base; tile 101 saudor; red controls saudor; law research_team_propulsion "
          "saudor; red holds technology");
    play("play technology");
    expect_illegal("card dacxive_animators; card fleet_logistics");
    play("card gravity_drive");
    expect("red holds gravity_drive; red exhausted research_team_propulsion; not red exhausted "
           "saudor");
}

SCENARIO(the_other_research_teams_have_their_own_colors) {
    given("edition base; tile 101 saudor; red controls saudor; law research_team_biotic saudor; "
          "red holds technology");
    play("play technology");
    expect_legal("card dacxive_animators");
    expect_illegal("card graviton_laser_system");

    given("edition base; tile 101 saudor; red controls saudor; law research_team_cybernetic "
          "saudor; red holds technology");
    play("play technology");
    expect_legal("card graviton_laser_system");
    expect_illegal("card magen_defense_grid");

    given("edition base; tile 101 abyz; red controls abyz; law research_team_warfare abyz; red "
          "holds technology");
    play("play technology");
    expect_legal("card magen_defense_grid");
    expect_illegal("card gravity_drive");
}

SCENARIO(a_research_team_does_not_cover_the_other_color_of_an_upgrade) {
    given("edition base; tile 101 thibah; red controls thibah; law research_team_propulsion "
          "thibah; red holds technology");
    play("play technology");
    expect_legal("card carrier_ii");
    expect_illegal("card fighter_ii");

    given("edition base; tile 101 thibah; red controls thibah; law research_team_biotic thibah; "
          "red holds technology");
    play("play technology");
    expect_legal("card fighter_ii");
}

SCENARIO(a_research_team_may_stand_in_for_a_specialty_of_its_color_only) {
    given("edition base; tile 101 thibah; tile 102 tarmann; red controls thibah, tarmann;"
          "law research_team_propulsion thibah; red holds technology");
    play("play technology; card fighter_ii");
    expect_moves("planet thibah; planet tarmann; use research_team_propulsion");
    play("planet thibah");
    expect("red exhausted tarmann; not red exhausted research_team_propulsion");
}
