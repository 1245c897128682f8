#include "selfplay/puzzles.h"

#include "bots/plan.h"

enum { MOST_MOVES = 5000, BEST_FACE = 10, WORST_FACE = 1 };

static Move choose_as_bot(void *bot, const Game *g, const Moves *legal) {
    return bot_choose(bot, g, legal);
}

Chooser bot_chooser(Bot *bot) {
    return (Chooser){choose_as_bot, bot};
}

static Move oppose(void *context, const Game *g, const Moves *legal) {
    const Opposition *opposition = context;
    const Puzzle *puzzle = opposition->puzzle;
    if (question_kind(g) == QUESTION_DIE) {
        const bool is_lucky = (deciding_seat(g) == puzzle->seat) != puzzle->is_sure;
        return move_of(VERB_DIE, is_lucky ? BEST_FACE : WORST_FACE);
    }
    Move move;
    Error error;
    for (int i = 0; i < puzzle->threat.count; i++)
        if (parse_move(g, legal, puzzle->threat.moves[i], &move, &error))
            return move;
    return bot_choose(opposition->bot, g, legal);
}

Chooser opposition_chooser(Opposition *opposition) {
    return (Chooser){oppose, opposition};
}

// The next objective is revealed as soon as everybody has scored.
static bool is_settled(const Game *start, const Game *g) {
    return is_over(g) || g->objectives_revealed != start->objectives_revealed ||
           (start->phase == PHASE_AGENDA &&
            (g->phase != PHASE_AGENDA || g->agendas_resolved != start->agendas_resolved));
}

bool puzzle_play_out(const Puzzle *puzzle, Game *g, Chooser solver, Chooser others) {
    Table table = {0};
    game_moves(g, &table.moves);
    for (int moves = 0; !is_settled(&puzzle->game, g); moves++) {
        if (moves == MOST_MOVES)
            return false;
        const Chooser next =
            deciding_seat(g) == puzzle->seat && !awaits_chance(g) ? solver : others;
        game_apply(g, next.choose(next.context, g, &table.moves), &table);
    }
    return is_over(g) ? g->winner == puzzle->seat : puzzle->claim == CLAIM_SURVIVE;
}

bool puzzle_accepts(const Puzzle *puzzle, Move move) {
    return is_among(&puzzle->accepted, move);
}

Attempt puzzle_attempt(const Puzzle *puzzle, Bot *solver, Bot *rivals) {
    Game g = puzzle->game;
    Table table = {0};
    game_moves(&g, &table.moves);
    Attempt attempt = {.first = bot_choose(solver, &g, &table.moves)};
    attempt.is_accepted = puzzle_accepts(puzzle, attempt.first);
    if (!attempt.is_accepted)
        return attempt;
    game_apply(&g, attempt.first, &table);
    attempt.is_solved = puzzle_play_out(puzzle, &g, bot_chooser(solver),
                                        opposition_chooser(&(Opposition){puzzle, rivals}));
    return attempt;
}
