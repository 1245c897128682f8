// Hidden information: what a redeal keeps, cards that the engine is not told, and the log.
#include "tests/engine/support/scenario.h"

#include "engine/core/invariants.h"
#include "engine/core/redeal.h"

enum { RED, BLUE, GREEN, SEEDS = 40 };

static Game redealt(Seat viewer, uint64_t seed) {
    Game copy = *game();
    Random random = {.seed = seed};
    Error error;
    redeal(&copy, viewer, &random);
    if (!check_state(&copy, &error))
        fail_msg("%s", error.message);
    return copy;
}

static bool has_copy(const Game *g, Seat seat, const char *card) {
    return copy_in(&g->players[seat].held, card_named(card)) != NO_CARD;
}

// In how many of the viewer's redeals the holder has the card.
static int times_held(Seat viewer, Seat holder, const char *card) {
    int count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Game g = redealt(viewer, seed);
        count += has_copy(&g, holder, card);
    }
    return count;
}

SCENARIO(a_redeal_keeps_the_viewers_hand_and_draws_the_others_again) {
    given("red holds sabotage, seize_an_icon; blue holds direct_hit, threaten_enemies;"
          "deck flank_speed, foster_cohesion");
    assert_int_equal(times_held(RED, RED, "sabotage"), SEEDS);
    assert_int_equal(times_held(RED, RED, "seize_an_icon"), SEEDS);
    assert_in_range(times_held(RED, BLUE, "direct_hit"), 1, SEEDS - 1);
    assert_in_range(times_held(RED, BLUE, "threaten_enemies"), 1, SEEDS - 1);
}

SCENARIO(a_redeal_keeps_hand_sizes_and_names_every_unknown_card) {
    given("blue holds sabotage; blue unknown 2; green holds seize_an_icon;"
          "deck flank_speed, direct_hit, imperial_rider");
    const Game g = redealt(RED, 1);
    assert_int_equal(g.players[BLUE].unknown_action_cards, 0);
    assert_int_equal(hand_size(&g, BLUE, KIND_ACTION_CARD), 3);
    assert_int_equal(hand_size(&g, GREEN, KIND_SECRET), 1);
    assert_int_equal(cards_left(&g, KIND_ACTION_CARD), 1);
}

SCENARIO(a_redeal_never_deals_a_discarded_or_scored_card) {
    given("blue holds sabotage, seize_an_icon; discarded direct_hit; green scored foster_cohesion");
    assert_int_equal(times_held(RED, BLUE, "sabotage"), SEEDS);
    assert_int_equal(times_held(RED, BLUE, "seize_an_icon"), SEEDS);
}

SCENARIO(a_card_that_was_shown_stays_in_place_for_those_who_saw_it) {
    given("blue holds imperial_rider; deck flank_speed");
    show_card(position(), card_named("imperial_rider"), seat_bit(RED));
    assert_int_equal(times_held(RED, BLUE, "imperial_rider"), SEEDS);
    assert_in_range(times_held(GREEN, BLUE, "imperial_rider"), 1, SEEDS - 1);
}

SCENARIO(games_that_look_alike_are_the_same_after_a_redeal) {
    given("blue holds imperial_rider, seize_an_icon; deck flank_speed, foster_cohesion");
    const Game first = redealt(RED, 7);
    given("blue holds flank_speed, foster_cohesion; deck imperial_rider, seize_an_icon");
    const Game second = redealt(RED, 7);
    assert_int_equal(game_hash(&first), game_hash(&second));
}

SCENARIO(only_the_player_who_arranged_the_agendas_knows_them) {
    given("red holds politics; deck mutiny, archived_secret, economic_equality");
    play("play politics; player blue; top mutiny; bottom archived_secret");
    int kept_for_blue = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Game reds = redealt(RED, seed), blues = redealt(BLUE, seed);
        assert_int_equal(reds.agenda_order.top[0], card_named("mutiny"));
        assert_int_equal(reds.agenda_order.bottom[0], card_named("archived_secret"));
        assert_true(knows_place_of(&blues, RED, blues.agenda_order.top[0]));
        kept_for_blue += blues.agenda_order.top[0] == card_named("mutiny");
    }
    assert_in_range(kept_for_blue, 1, SEEDS - 1);
}

// ---- Unknown cards

SCENARIO(a_drawn_card_may_stay_unknown) {
    given("tile 101 hopes_end; red controls hopes_end");
    add_card(&position()->deck, card_named("sabotage"));
    add_card(&position()->deck, card_named("direct_hit"));
    play("pass; use imperial_arms_vault card; draw unknown");
    expect("red unknown 1; red hand 1; deck sabotage, direct_hit");
}

SCENARIO(an_unknown_card_is_named_when_it_is_played) {
    given("red holds flank_speed; blue unknown 1; deck sabotage, direct_hit");
    play("activate 101; use flank_speed; blue: use sabotage");
    expect("blue hand 0; discarded sabotage; not deck sabotage");
}

SCENARIO(an_unknown_card_cannot_be_one_that_is_accounted_for) {
    given("red holds flank_speed; blue unknown 1; deck direct_hit; discarded sabotage");
    play("activate 101; use flank_speed");
    expect_turn("blue", QUESTION_ACTION);
}

SCENARIO(an_unknown_secret_can_be_any_that_is_fulfilled) {
    given("phase status; red 303: cruiser; deck threaten_enemies, seize_an_icon");
    position()->players[RED].unknown_secrets = 1;
    expect_moves("card threaten_enemies; done");
    assert_true(game()->flow.question.secret);
    play("card threaten_enemies");
    expect("red points 1; red secrets 0; not deck threaten_enemies");
}

// ---- The log

SCENARIO(the_log_names_drawn_cards_and_agendas_only_to_the_player_who_saw_them) {
    given("red holds politics; deck sabotage, direct_hit, mutiny, archived_secret");
    play("play politics; player blue; top mutiny; top archived_secret");
    expect_log("red", "draws Sabotage");
    expect_log("red", "looks at Mutiny");
    expect_log("blue", "draws an action card");
    expect_log("public", "looks at an agenda");
    expect_log_lacks("blue", "Sabotage");
    expect_log_lacks("blue", "Mutiny");
    expect_log_lacks("public", "Sabotage");
    expect_log_lacks("public", "Mutiny");
}

SCENARIO(the_log_hides_a_secret_that_goes_back_into_the_deck) {
    given("red holds imperial, seize_an_icon, foster_cohesion, threaten_enemies;"
          "deck cut_supply_lines");
    play("play imperial; card seize_an_icon");
    expect_log("red", "discards Seize an Icon");
    expect_log("blue", "discards a secret objective");
    expect_log_lacks("blue", "Seize an Icon");
    expect_log_lacks("blue", "Cut Supply Lines");
}

SCENARIO(the_log_does_not_show_that_a_card_was_held_back) {
    given("red holds flank_speed; blue holds sabotage");
    play("activate 101; use flank_speed; blue: done");
    expect_log("public", "uses Flank Speed");
    expect_log_lacks("public", "Sabotage");
}

SCENARIO(the_log_says_where_agendas_were_put) {
    given("red holds politics; deck mutiny, archived_secret, economic_equality");
    play("play politics; player blue; top mutiny; bottom archived_secret");
    expect_log("public", "bottom");
}

static uint64_t hash_as_seen_by(Seat viewer) {
    Game copy = *game();
    Random random = {.seed = 7};
    redeal(&copy, viewer, &random);
    return game_hash(&copy);
}

SCENARIO(a_redeal_keeps_no_trace_of_the_agenda_put_back) {
    const char *facts = "red holds politics; deck mutiny, archived_secret, economic_equality";
    given(facts);
    play("play politics; player blue; top mutiny");
    const uint64_t first = hash_as_seen_by(1);
    given(facts);
    play("play politics; player blue; top archived_secret");
    assert_int_equal(hash_as_seen_by(1), first);
}

SCENARIO(a_redeal_keeps_no_trace_of_the_last_card_drawn) {
    given("phase status; deck imperial_rider, sabotage, direct_hit, flank_speed");
    const uint64_t first = hash_as_seen_by(0);
    given("phase status; deck imperial_rider, sabotage, flank_speed, direct_hit");
    assert_int_equal(hash_as_seen_by(0), first);
}

SCENARIO(an_onlooker_knows_a_card_that_was_shown_to_everybody) {
    given("blue holds imperial_rider");
    show_card(position(), card_named("imperial_rider"), ALL_SEATS);
    assert_true(knows_place_of(game(), NOBODY, card_named("imperial_rider")));
}
