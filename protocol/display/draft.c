#include "protocol/display/draft.h"

#include "engine/rules/payment.h"
#include "protocol/display/decision.h"
#include "protocol/display/orders.h"

static bool check_turn(Request *request) {
    const Game *g = state_of(request);
    if (is_over(g))
        return deny(request, "game_over", "the game is over");
    return speaks_for(&request->caller, deciding_seat(g)) ||
           deny(request, "not_your_turn", "it is another player's decision");
}

static void draw_up(Request *request, Sketch *sketch, Bot *bot) {
    // A move that no longer fits is left out, as when the term that it depended on is withdrawn.
    EACH_ELEMENT (move, field_of(request, "moves"), MAX_SKETCH_MOVES)
        sketch_try(sketch, read_string(move));
    if (takes_orders(sketch) && (sketch->count == 0 || sketch_asks(sketch, QUESTION_MOVE))) {
        draft_orders(request, sketch, bot);
    } else if (sketch->count == 0 && sketch_asks(sketch, QUESTION_PAY)) {
        const Game before = sketch->g;
        put_bool(request->reply, "complete",
                 draft_payment(request, sketch, &before, still_owed(&before), bot));
    } else if (sketch_is_open(sketch)) {
        put(request->reply, "decision", decision_json(&sketch->g));
    }
    cJSON *moves = put_list(request->reply, "moves");
    for (int i = 0; i < sketch->count; i++)
        put_string(moves, NULL, sketch->moves[i]);
}

void answer_draft(Request *request) {
    if (!check_turn(request))
        return;
    Error error;
    BotSpec *spec = bot_spec_parse("heuristic", &error);
    if (!spec) {
        deny(request, "failed", "%s", error.message);
        return;
    }
    Bot *bot = allocated(bot_create(spec, 1));
    Sketch sketch;
    begin_sketch(&sketch, state_of(request));
    draw_up(request, &sketch, bot);
    bot_destroy(bot);
    bot_spec_free(spec);
}
