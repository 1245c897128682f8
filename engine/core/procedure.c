#include "engine/core/procedure.h"

#include <stdlib.h>
#include <string.h>

#define PROCEDURE_ID(name) Procedure run_##name;
#include "procedure_ids.def"
#undef PROCEDURE_ID

_Static_assert(PROCEDURE_COUNT <= 256, "Frame.procedure is a byte");

static Procedure *const procedures[PROCEDURE_COUNT] = {
#define PROCEDURE_ID(name) run_##name,
#include "procedure_ids.def"
#undef PROCEDURE_ID
};

static void pop(Game *g) {
    memset(&g->flow.frames[--g->flow.depth], 0, sizeof(Frame));
}

// Abilities can answer abilities without end, and the stack cannot. So these procedures are skipped
// unless there is room for them and for their longest chain of calls to any others. A window has
// room for its effect too, settling for a window, and a tactical action for its landings.
static const uint8_t room_needed[PROCEDURE_COUNT] = {
    [PROCEDURE_explore_planet] = 4,    [PROCEDURE_negotiate] = 6,
    [PROCEDURE_price_research] = 6,    [PROCEDURE_effect] = 7,
    [PROCEDURE_resolve_landings] = 10, [PROCEDURE_window] = 11,
    [PROCEDURE_settle] = 13,           [PROCEDURE_tactical_action] = 13,
};

bool has_room_for(const Game *g, int procedure, int calls_between) {
    return MAX_FRAMES - g->flow.depth - calls_between >= room_needed[procedure];
}

static bool is_too_deep(Game *g, const Frame *frame) {
    enum { AMPLE_ROOM = 16 };
    if (MAX_FRAMES - g->flow.depth >= AMPLE_ROOM)
        return false;
    if (frame->procedure == PROCEDURE_settle) // an outer effect that is settling will see to it
        return g->flow.pending_claimed > 0 || !has_room_for(g, PROCEDURE_settle, 0);
    if (has_room_for(g, frame->procedure, 0))
        return false;
    give_result(g, frame->procedure == PROCEDURE_window ? frame->event.amount : 0);
    return true;
}

void start(Game *g, const Frame *frame) {
    if (is_over(g) || is_too_deep(g, frame))
        return;
    assert(!is_waiting(g));
    if (g->flow.depth == MAX_FRAMES)
        abort(); // a fault in the engine; going on would corrupt the state
    Frame *f = &g->flow.frames[g->flow.depth++];
    *f = *frame;
    procedures[f->procedure](g, f);
    if (!is_waiting(g))
        pop(g);
}

void resume(Game *g) {
    while (!is_waiting(g) && g->flow.depth > 0) {
        Frame *f = &g->flow.frames[g->flow.depth - 1];
        if (f->step != 0) // at 0, it was only waiting for its last call
            procedures[f->procedure](g, f);
        if (!is_waiting(g))
            pop(g);
    }
}

void ask_again(Game *g) {
    Frame *f = &g->flow.frames[g->flow.depth - 1];
    g->flow.question = (Question){0};
    g->table->moves.count = 0;
    g->table->listing = true;
    f->step--;
    procedures[f->procedure](g, f);
}

void ask(Game *g, Seat seat, QuestionKind kind, Intent intent, Need need) {
    Moves *list = &g->table->moves;
    if (is_over(g))
        return;
    assert(!is_waiting(g) && top_frame(g)->step != 0);
    if (need == OPTIONAL || list->count == 0)
        offer(g, move_of(VERB_DECLINE, 0));

    // What a player began may outlast them. They decline the rest, or take the last option.
    if (kind != QUESTION_DIE && kind != QUESTION_DRAW && !has(g->in_game, seat)) {
        list->moves[0] = list->moves[list->count - 1];
        list->count = 1;
    }

    // A table without luck is told of every draw, so that recorded outcomes replay one for one.
    if (list->count == 1 && kind != QUESTION_DRAW && !g->table->listing) {
        g->flow.answer = list->moves[0];
        list->count = 0;
        return;
    }
    g->flow.answer = NO_MOVE; // it could name a hidden card
    g->flow.question = (Question){.kind = (uint8_t)kind, .seat = seat, .intent = (uint8_t)intent};
}
