#include "bots/plan.h"

enum { RANKED = 256 };

void start_plan(Plan *plan, const Game *g, const Weights *weights, Move move) {
    Choice ranked[RANKED];
    Moves legal;
    Policy policy;
    game_moves(g, &legal);
    policy_reset(&policy, weights, 0);
    plan->choice = (Choice){.move = move, .score = HOPELESS};
    plan->sequel_length = 0;
    for (int i = policy_rank(&policy, g, &legal, ranked, RANKED); i-- > 0;)
        if (ranked[i].move == move)
            plan->choice = ranked[i];
}

bool read_plan(Plan *plan, const Game *g, const Weights *weights, const char *typed, Error *error) {
    char first[NOTATION_SIZE];
    int count = 0;
    Moves legal;
    Move move;
    for (size_t length; *(typed += strspn(typed, "; \t\r\n")); typed += length, count++) {
        length = strcspn(typed, ";\r\n");
        if (count == MAX_ADVISED_MOVES)
            return refuse(error, "give at most %d moves", MAX_ADVISED_MOVES);
        if (length >= NOTATION_SIZE)
            return refuse(error, "move %d is longer than any move", count + 1);
        Text text = text_in(count ? plan->sequel[count - 1] : first, NOTATION_SIZE);
        text_add(&text, "%.*s", (int)length, typed);
    }
    if (count == 0)
        return refuse(error, "name a move, or several with ; between them");
    game_moves(g, &legal);
    if (!parse_move(g, &legal, first, &move, error))
        return false;
    start_plan(plan, g, weights, move);
    plan->sequel_length = count - 1;
    return true;
}

bool has_sequel_left(const Course *course, const Game *g) {
    const Game *start = course->start;
    return course->played < course->plan->sequel_length && !is_over(g) &&
           g->phase == start->phase && g->active == start->active &&
           g->agendas_resolved == start->agendas_resolved;
}

bool is_among(const Moves *moves, Move move) {
    for (int i = 0; i < moves->count; i++)
        if (moves->moves[i] == move)
            return true;
    return false;
}

bool is_fresh_decision(const Game *g) {
    const QuestionKind kind = question_kind(g);
    return kind == QUESTION_ACTION || kind == QUESTION_DEAL_CHANCE || kind == QUESTION_VOTE;
}

// A person who names a later step has named all the units that they want in this one.
static bool lists_units(const Game *g) {
    const QuestionKind kind = question_kind(g);
    return kind == QUESTION_MOVE || kind == QUESTION_LOAD || kind == QUESTION_LAND ||
           kind == QUESTION_PRODUCE;
}

Move follow_course(Course *course, Policy *policy, const Game *g, const Moves *legal) {
    Move move = move_of(VERB_DECLINE, 0);
    Error error;
    if (!has_sequel_left(course, g))
        return policy_choose(policy, g, legal);
    if (parse_move(g, legal, course->plan->sequel[course->played], &move, &error))
        course->played++;
    else if (!lists_units(g) || !is_among(legal, move))
        return policy_choose(policy, g, legal);
    policy_commit(policy, g, (Choice){.move = move});
    return move;
}
