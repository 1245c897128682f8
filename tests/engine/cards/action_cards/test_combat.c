#include "tests/engine/support/scenario.h"

#include "engine/text/notation.h"

// Red activates 101, and moves and loads all that it can.
static void battle(const char *facts, const char *faces) {
    given(facts);
    dice(faces);
    play("activate 101");
    while (question_kind(game()) == QUESTION_MOVE || question_kind(game()) == QUESTION_LOAD) {
        Moves moves;
        char chars[NOTATION_SIZE];
        Text text = text_in(chars, sizeof chars);
        game_moves(game(), &moves);
        add_move_notation(&text, game(), moves.moves[0]);
        play(chars);
    }
}

SCENARIO(direct_hit_destroys_each_ship_that_sustains) {
    battle("red holds direct_hit, direct_hit; red 201: 2 cruiser; blue 101: 2 dreadnought",
           "7 7  1 1");
    play("blue: pick dreadnought 101; red: use direct_hit");
    expect_turn("blue", QUESTION_SUSTAIN);
    play("pick dreadnought 101; red: use direct_hit");
    expect("blue 101: nothing");
}

SCENARIO(direct_hit_spares_an_upgraded_dreadnought) {
    battle("red holds direct_hit; red 201: cruiser; blue holds dreadnought_ii;"
           "blue 101: dreadnought",
           "7 1");
    play("blue: pick dreadnought 101");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(direct_hit_spares_a_mech) {
    battle("tile 101 saudor; red holds direct_hit; red 201: carrier, infantry; blue saudor: mech",
           "8 1");
    play("land 1 infantry saudor; blue: pick mech saudor");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(direct_hit_after_space_cannon_strands_fighters_before_the_next_hit) {
    battle("tile 101 saudor; blue holds direct_hit; blue saudor: 2 pds;"
           "red 201: dreadnought, destroyer, fighter",
           "6 6");
    play("blue: yes; red: pick dreadnought 101; blue: use direct_hit");
    expect("red 101: nothing");
}

SCENARIO(skilled_retreat_leaves_for_an_empty_system_with_fighters_and_cargo) {
    battle("red 201: cruiser; blue holds skilled_retreat; blue 101: carrier, fighter, infantry;"
           "red holds intercept, salvage",
           "");
    play("blue: use skilled_retreat; system 102");
    expect("blue 102: carrier, fighter, infantry; blue token 102; blue pools 3 3 2; active blue");
    expect_log("public", "is a draw");
}

SCENARIO(skilled_retreat_avoids_nebulae_and_other_ships) {
    battle("tile 102 nebula; red 201: cruiser; blue holds skilled_retreat; blue 101: cruiser;"
           "green 106: cruiser",
           "");
    play("blue: use skilled_retreat");
    expect_moves("system 000; system 201; system 202; system 212");
}

SCENARIO(skilled_retreat_can_lift_ground_forces) {
    battle("tile 101 saudor; red 201: cruiser; blue holds skilled_retreat; blue 101: carrier;"
           "blue saudor: infantry",
           "");
    play("blue: use skilled_retreat; system 102; load 1 infantry saudor");
    expect("blue 102: carrier, infantry");
}

SCENARIO(skilled_retreat_obeys_the_limits_where_it_arrives) {
    battle("red 201: cruiser; blue holds skilled_retreat; blue 101: cruiser; blue 102: 3 carrier;"
           "blue token 102",
           "");
    play("blue: use skilled_retreat; system 102; pick carrier 102");
    expect("blue 102: cruiser, 2 carrier; blue pools 3 3 2");
}

SCENARIO(skilled_retreat_without_a_spare_token_takes_one_from_the_sheet) {
    battle("red 201: cruiser; blue holds skilled_retreat; blue 101: cruiser; blue pools 8 4 4", "");
    play("blue: use skilled_retreat; system 102; pool strategy");
    expect("blue token 102; blue pools 8 4 3");
}

SCENARIO(morale_boost_adds_one_for_a_round_and_does_not_stack) {
    battle("red holds morale_boost, morale_boost; red 201: 2 cruiser; blue 101: 3 carrier",
           "6 5  1 1 1");
    play("red: use morale_boost");
    expect("blue 101: 2 carrier");
    dice("6 6  1 1");
    play("red: done");
    expect("blue 101: 2 carrier");
}

SCENARIO(morale_boost_leaves_barrage_alone) {
    battle("red holds morale_boost; red 201: destroyer; blue 101: carrier, fighter", "8 8");
    play("red: use morale_boost; red: yes");
    expect("blue 101: carrier, fighter");
}

SCENARIO(fire_team_rerolls_chosen_dice_with_their_modifiers) {
    battle("tile 101 saudor; red holds morale_boost, fire_team; red 201: carrier, 2 infantry;"
           "blue saudor: 2 infantry",
           "7 1  7  1 1");
    play("land 2 infantry saudor; use morale_boost; use fire_team; reroll infantry 1; done");
    expect("red controls saudor");
}

SCENARIO(fighter_prototype_adds_two_for_fighters_in_the_first_round) {
    battle("red holds fighter_prototype; red 201: carrier, 2 fighter; blue 101: 3 carrier",
           "7 6 8  1 1 1    8 8 8  1 1");
    play("red: use fighter_prototype");
    expect("blue 101: 2 carrier");
}

SCENARIO(fighter_prototype_is_not_for_later_rounds) {
    battle("red holds fighter_prototype; red 201: carrier, fighter; blue 101: carrier", "1 1  1");
    play("red: done");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(emergency_repairs_mends_older_damage_in_space_and_on_planets) {
    battle("tile 101 saudor; blue holds emergency_repairs; blue 101: damaged dreadnought;"
           "blue saudor: damaged mech; blue 207: damaged dreadnought; red 201: cruiser",
           "");
    play("blue: use emergency_repairs");
    expect("blue 101: dreadnought; blue saudor: mech; blue 207: damaged dreadnought");
}

SCENARIO(emergency_repairs_can_end_the_last_round) {
    battle("red holds emergency_repairs; red 201: dreadnought; blue 101: cruiser", "5 7");
    play("red: pick dreadnought 101; red: use emergency_repairs");
    expect("red 101: dreadnought; blue 101: nothing");
}

SCENARIO(reveal_prototype_upgrades_a_unit_in_time_for_the_roll) {
    battle("red holds reveal_prototype, neural_motivator, sarween_tools, plasma_scoring,"
           "antimass_deflectors, gravity_drive; red 201: cruiser; blue 101: carrier",
           "6 1");
    play("red: use reveal_prototype");
    expect_moves("card cruiser_ii; done");
    play("card cruiser_ii");
    expect("red holds cruiser_ii; red exhausted jord; blue 101: nothing");
}

SCENARIO(reveal_prototype_needs_prerequisites_resources_and_a_missing_upgrade) {
    const char *const lacking[] = {
        "red holds gravity_drive",
        "red holds gravity_drive, antimass_deflectors; red exhausted jord; red goods 3",
        "red holds gravity_drive, antimass_deflectors, carrier_ii"};
    for (int i = 0; i < COUNT_OF(lacking); i++) {
        given(lacking[i]);
        battle("red holds reveal_prototype; red 201: carrier; blue 101: carrier", "");
        expect_turn("red", QUESTION_DIE);
    }
}

SCENARIO(rout_makes_the_attacker_retreat) {
    battle("blue holds rout; red 201: cruiser; red 102: carrier; red token 102; blue 101: cruiser",
           "1 1");
    play("blue: use rout");
    expect("red 102: carrier, cruiser; blue 101: cruiser");
}

SCENARIO(rout_is_for_a_defender_whose_opponent_can_retreat) {
    battle("blue holds rout; red 201: cruiser; blue 101: cruiser", "");
    expect_turn("red", QUESTION_DIE);
    battle("red holds rout; red 201: cruiser; blue 101: cruiser; blue 102: carrier", "");
    expect_turn("blue", QUESTION_RETREAT);
}

SCENARIO(intercept_stops_a_retreat_for_one_round) {
    battle("red holds intercept; red 201: cruiser; blue 101: cruiser; blue 102: carrier", "1 1");
    play("blue: yes; red: use intercept");
    expect("blue 101: cruiser");
    dice("1 1");
    play("blue: yes");
    expect("blue 102: carrier, cruiser");
}

SCENARIO(waylay_turns_barrage_on_any_ship_which_may_sustain_it) {
    battle("red holds waylay; red 201: destroyer; blue 101: dreadnought, cruiser", "9 9");
    play("red: use waylay; blue: pick dreadnought 101; pick cruiser 101");
    expect("blue 101: damaged dreadnought");
}

SCENARIO(scramble_frequency_rerolls_every_die) {
    battle("tile 101 saudor; green holds scramble_frequency; blue saudor: 2 pds;"
           "red 201: 2 cruiser",
           "6 6  6 5");
    play("blue: yes; green: use scramble_frequency");
    expect("red 101: cruiser");
}

SCENARIO(combat_rolls_and_hits_are_not_for_scramble_frequency_or_maneuvering_jets) {
    battle("blue holds scramble_frequency, maneuvering_jets; red 201: cruiser; blue 101: cruiser",
           "7 1");
    expect("blue 101: nothing");
}

SCENARIO(maneuvering_jets_cancels_one_hit_of_each_players_roll) {
    battle("tile 101 abyz; red holds maneuvering_jets, maneuvering_jets; red 201: 3 cruiser;"
           "blue abyz: 2 pds; green fria: pds",
           "6 6  6");
    play("blue: yes; red: use maneuvering_jets; green: yes; red: use maneuvering_jets");
    expect("red 101: 2 cruiser");
}

SCENARIO(maneuvering_jets_covers_a_landing_on_each_planet) {
    battle("tile 101 abyz; red holds maneuvering_jets, maneuvering_jets;"
           "red 201: carrier, 2 infantry; blue abyz: pds; blue fria: pds",
           "6 6");
    play("blue: done; land 1 infantry abyz; land 1 infantry fria; planet abyz;"
         "blue: yes; use maneuvering_jets; blue: yes; use maneuvering_jets");
    expect("red controls abyz, fria");
}

SCENARIO(shields_holding_cancels_two_hits_for_each_side_and_does_not_stack) {
    battle("red holds shields_holding, shields_holding; blue holds shields_holding;"
           "red 201: 3 cruiser; blue 101: 3 cruiser",
           "7 1 1  7 7 7");
    play("red: use shields_holding; blue: use shields_holding");
    expect("red 101: 2 cruiser; blue 101: 3 cruiser");
}

SCENARIO(shields_holding_cancels_barrage) {
    battle("blue holds shields_holding; red 201: destroyer; blue 101: carrier, 2 fighter", "9 9");
    play("red: yes; blue: use shields_holding");
    expect("blue 101: carrier, 2 fighter");
}

SCENARIO(shields_holding_is_not_for_space_cannon_or_ground_combat) {
    battle("tile 101 saudor; red holds shields_holding; red 201: cruiser; blue saudor: pds", "6");
    play("blue: yes");
    expect("red 101: nothing");
    battle("tile 101 saudor; red holds shields_holding; red 201: carrier, infantry;"
           "blue saudor: infantry",
           "1 8");
    play("land 1 infantry saudor");
    expect("red saudor: nothing");
}

SCENARIO(reflective_shielding_adds_to_the_attackers_hits) {
    battle("red holds reflective_shielding; red 201: dreadnought; blue 101: 3 cruiser", "5  7 1 1");
    play("red: pick dreadnought 101; red: use reflective_shielding");
    expect("red 101: damaged dreadnought; blue 101: nothing");
}

SCENARIO(an_attacker_can_sustain_reflected_hits) {
    battle("blue holds reflective_shielding; red 201: dreadnought, 2 cruiser;"
           "blue 101: dreadnought",
           "5 1 1  1");
    play("blue: pick dreadnought 101; blue: use reflective_shielding; red: pick dreadnought 101;"
         "red: pick cruiser 101");
    expect("red 101: damaged dreadnought, cruiser; blue 101: damaged dreadnought");
}

SCENARIO(an_attacker_is_asked_only_once_to_cancel_reflected_hits) {
    battle("blue holds reflective_shielding; red 201: dreadnought, 2 cruiser;"
           "blue 101: dreadnought",
           "5 1 1  1");
    play("blue: pick dreadnought 101; blue: use reflective_shielding; red: done");
    expect_turn("red", QUESTION_ASSIGN_HIT);
}

SCENARIO(reflective_shielding_answers_even_after_a_direct_hit) {
    battle("red holds direct_hit; blue holds reflective_shielding; red 201: 2 cruiser;"
           "blue 101: dreadnought",
           "7 1  1");
    play("blue: pick dreadnought 101; red: use direct_hit; blue: use reflective_shielding");
    expect("red 101: nothing; blue 101: nothing");
}

static int answers_to_sustaining(Seat seat, UnitType type) {
    Moves moves = {0};
    Event sustained = combat_event(game(), seat);
    sustained.unit = type;
    sustained.piece = first_of(pieces_on_board(game(), seat, type));
    list_abilities(game(), seat, AFTER_SUSTAINING, sustained, &moves);
    return moves.count;
}

SCENARIO(reflective_shielding_is_not_for_a_mech_that_sustains_for_a_ship) {
    battle("tile 101 saudor; blue holds reflective_shielding; red 201: cruiser;"
           "blue 101: dreadnought; blue saudor: mech",
           "7  1");
    expect_turn("blue", QUESTION_SUSTAIN);
    assert_int_equal(answers_to_sustaining(seat_named("blue"), DREADNOUGHT), 1);
    assert_int_equal(answers_to_sustaining(seat_named("blue"), MECH), 0);
}

SCENARIO(hits_reflected_before_the_combat_rolls_are_assigned_at_once) {
    battle("red holds waylay; blue holds reflective_shielding; red 201: destroyer;"
           "blue 101: dreadnought",
           "9 1");
    play("red: use waylay; blue: pick dreadnought 101; blue: use reflective_shielding");
    expect("red 101: nothing; active blue");
}

SCENARIO(reflective_shielding_is_not_for_space_cannon) {
    battle("tile 101 saudor; red holds reflective_shielding; red 201: dreadnought;"
           "blue saudor: pds; blue 101: cruiser",
           "6");
    play("blue: yes; red: pick dreadnought 101");
    expect_turn("red", QUESTION_DIE);
}

SCENARIO(courageous_to_the_end_ignores_modifiers_and_sustain_damage) {
    battle("red holds courageous_to_the_end, morale_boost; red 201: cruiser;"
           "blue 101: dreadnought, carrier",
           "1  5 1    7 6");
    play("red: use morale_boost; red: use courageous_to_the_end; blue: pick dreadnought 101");
    expect("blue 101: carrier; red 101: nothing");
}

SCENARIO(courageous_to_the_end_can_turn_a_defeat_into_a_draw) {
    battle("red holds courageous_to_the_end; red 201: cruiser; blue 101: carrier", "1 9  7 7");
    play("red: use courageous_to_the_end");
    expect_log("public", "is a draw");
}

SCENARIO(courageous_to_the_end_is_not_for_space_cannon) {
    battle("tile 101 saudor; red holds courageous_to_the_end; red 201: cruiser; blue saudor: pds;"
           "blue 101: carrier",
           "6");
    play("blue: yes");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(salvage_takes_the_losers_commodities_as_trade_goods) {
    battle("red holds salvage; red 201: cruiser; blue 101: cruiser; blue commodities 2;"
           "blue goods 1",
           "7 1");
    play("red: use salvage");
    expect("red goods 2; blue commodities 0; blue goods 1");
}

SCENARIO(salvage_is_not_for_a_draw) {
    battle("red holds salvage; red 201: cruiser; blue 101: cruiser; blue commodities 2", "7 7");
    expect_turn("blue", QUESTION_ACTION);
}
