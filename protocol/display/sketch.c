#include "protocol/display/sketch.h"

#include "engine/core/redeal.h"

void begin_sketch(Sketch *sketch, const Game *g) {
    sketch->g = *g;
    sketch->table = (Table){0};
    sketch->seat = deciding_seat(g);
    sketch->count = 0;
    if (!awaits_chance(g))
        redeal(&sketch->g, sketch->seat, &(Random){0});
    game_moves(&sketch->g, &sketch->table.moves);
}

bool sketch_is_open(const Sketch *sketch) {
    const Game *g = &sketch->g;
    return !is_over(g) && !awaits_chance(g) && deciding_seat(g) == sketch->seat &&
           sketch->count < MAX_SKETCH_MOVES;
}

Move sketch_offer(const Sketch *sketch, Verb verb) {
    const Moves *legal = &sketch->table.moves;
    for (int i = 0; i < legal->count; i++)
        if (move_verb(legal->moves[i]) == verb)
            return legal->moves[i];
    return NO_MOVE;
}

// The last answer declines where that is allowed. What is left to chance falls any way.
static void pass_over_reactions(Sketch *sketch) {
    enum { MOST_REACTIONS = 100 };
    Game *g = &sketch->g;
    const Moves *legal = &sketch->table.moves;
    for (int i = 0; i < MOST_REACTIONS && !is_over(g) && question_kind(g) != QUESTION_MOVE &&
                    g->turn.step != STEP_NONE && g->turn.step <= STEP_MOVEMENT;
         i++)
        game_apply(g, legal->moves[legal->count - 1], &sketch->table);
}

void sketch_play(Sketch *sketch, Move move) {
    Text text = text_in(sketch->moves[sketch->count++], NOTATION_SIZE);
    add_move_notation(&text, &sketch->g, move);
    game_apply(&sketch->g, move, &sketch->table);
    if (move_verb(move) == VERB_ACTIVATE)
        pass_over_reactions(sketch);
}

bool sketch_try(Sketch *sketch, const char *notation) {
    Move move;
    Error error;
    if (!sketch_is_open(sketch) ||
        !parse_move(&sketch->g, &sketch->table.moves, notation, &move, &error))
        return false;
    sketch_play(sketch, move);
    return true;
}
