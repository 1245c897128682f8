#include "tests/engine/support/scenario.h"

#include "bots/advice.h"

static Advice advice;

static const Candidate *best_advice(void) {
    Error error;
    if (!advise(game(), &(AdviceRequest){.playouts = 200, .threads = 2, .seed = 1}, &advice,
                &error))
        fail_msg("%s", error.message);
    return &advice.candidates[0];
}

SCENARIO(advice_gives_a_whole_plan_in_moves_and_in_words) {
    given("red points 9; blue points 9; objective negotiate_trade_routes; blue goods 5; red goods "
          "4; red 101: carrier, 3 infantry; red pools 1 3 2");
    const Candidate *best = best_advice();
    assert_non_null(strstr(best->text, "Take Mecatol Rex with a carrier and "));
    assert_true(best->reason_count > 0);
    assert_true(best->win > 0.99);
    assert_int_equal(advice.playouts, 200);
    for (int i = 0; i < best->move_count; i++)
        play(best->moves[i]);
    expect("winner red");
}

SCENARIO(advice_works_in_the_middle_of_an_action) {
    given("tile 201 arnor; red 301: carrier; red jord: 2 infantry");
    play("activate 201; move carrier 301");
    assert_string_equal(best_advice()->moves[0], "load 2 infantry jord");
}

// The policy would rather take the two planets next door, and lose in the status phase.
SCENARIO(search_blocks_the_only_winning_path) {
    given("tile 201 bereg; objective intimidate_council; blue points 9; red points 7; "
          "blue 102: destroyer; blue 104: destroyer; blue passed; green passed; "
          "red 101: 2 dreadnought; red 301: carrier; red jord: 2 infantry; red pools 1 3 0");
    assert_string_equal(best_advice()->moves[0], "activate 102");
}

SCENARIO(advice_is_refused_without_a_budget_or_a_decision) {
    Error error;
    given("red 301: carrier");
    assert_false(advise(game(), &(AdviceRequest){.threads = 1}, &advice, &error));
    given("red points 9; phase status; objective negotiate_trade_routes; red goods 5");
    play("card negotiate_trade_routes");
    assert_false(advise(game(), &(AdviceRequest){.playouts = 1, .threads = 1}, &advice, &error));
    assert_non_null(strstr(error.message, "over"));
}

SCENARIO(advice_names_a_landing_once) {
    given("tile 201 meer; red controls meer, jord; red goods 2; red 101: carrier, 3 infantry");
    play("activate 000; move carrier 101");
    const Candidate *best = best_advice();
    int landings = 0;
    for (int i = 0; i < best->move_count; i++) {
        landings += strncmp(best->moves[i], "land", 4) == 0;
        play(best->moves[i]);
    }
    assert_int_equal(landings, 1);
    expect("red mecatol_rex: 3 infantry");
}

static void note_progress(void *context, const Advice *so_far) {
    int *playouts = context;
    assert_true(so_far->playouts > *playouts);
    assert_true(so_far->candidates[0].move_count > 0);
    *playouts = so_far->playouts;
}

SCENARIO(a_search_reports_as_it_goes) {
    Error error;
    int playouts = 0;
    const AdviceRequest request = {
        .playouts = 24, .threads = 1, .progress = note_progress, .progress_context = &playouts};
    given("red 301: carrier");
    assert_true(advise(game(), &request, &advice, &error));
    assert_int_equal(playouts, 24);
}
