#include "bots/rehearsal.h"

#include "engine/core/redeal.h"
#include "engine/rules/rules.h"

enum { MOST_MOVES = 2000, BEST_FACE = 10, WORST_FACE = 1 };

typedef struct {
    Rehearsal *rehearsal;
    Game game;
    Table table;
    Policy policy;
    Course course;
    Seat seat;
    Draws draws;
    bool is_interrupted; // by a roll, a draw or another player's choice
    bool has_ended;
    int objected_to; // the place in the sequel that the objection is about
} Stage;

static void note_entry(void *context, const Game *g, const LogEntry *entry) {
    Stage *stage = context;
    if (entry->type == LOG_CHECKPOINT && !stage->has_ended) {
        game_position(g, &stage->rehearsal->after);
        stage->has_ended = true;
    }
    if (entry->type == LOG_VOTE && entry->event.seat == stage->seat && !stage->has_ended)
        stage->rehearsal->votes = entry->event.amount;
}

static void note_units(Rehearsal *rehearsal, const Game *g, Move move) {
    Manoeuvre *manoeuvre = &rehearsal->manoeuvre;
    const Verb verb = move_verb(move);
    const uint8_t subject = move_subject(move);
    if (verb == VERB_ACTIVATE) {
        manoeuvre->target = only(subject);
    } else if (verb == VERB_MOVE || verb == VERB_BOOST || verb == VERB_LOAD) {
        manoeuvre->moved[piece_type[subject]] += verb == VERB_LOAD ? move_count(move) : 1;
        manoeuvre->origins |= only(system_of(g, area_of(g, deciding_seat(g), subject)));
    } else if (verb == VERB_LAND) {
        manoeuvre->landings |= only(move_second(move));
        rehearsal->landed[move_second(move)][piece_type[subject]] += move_count(move);
    } else if (question_kind(g) == QUESTION_CUSTODIANS && verb == VERB_YES) {
        manoeuvre->landings |= mecatol_planet(g); // the point may end the game before the landing
    } else if (verb == VERB_PRODUCE) {
        manoeuvre->produced[subject] += move_count(move);
    }
}

// The policy lands its troops a few at a time, where a player would name each count once. The
// choice itself stays as it is.
static void note_deed(Stage *stage, Move move) {
    Rehearsal *rehearsal = stage->rehearsal;
    const Game *g = &stage->game;
    Deed *deeds = rehearsal->deeds;
    int at = rehearsal->deed_count;
    note_units(rehearsal, g, move);
    for (int i = at - 1; i > 0 && move_verb(deeds[i].move) == VERB_LAND; i--)
        if (deeds[i].move - move_count(deeds[i].move) == move - move_count(move))
            at = i;
    if (at == MAX_DEEDS)
        return;
    if (at == rehearsal->deed_count)
        deeds[rehearsal->deed_count++] = (Deed){.move = move, .question = question_kind(g)};
    else
        deeds[at].move += move_count(move);
    Text notation = text_in(deeds[at].notation, NOTATION_SIZE);
    Text description = text_in(deeds[at].description, NOTATION_SIZE);
    add_move_notation(&notation, g, deeds[at].move);
    add_move_description(&description, g, deeds[at].move);
    if (!stage->is_interrupted)
        rehearsal->certain_deeds = rehearsal->deed_count;
}

static void note_battles(Stage *stage) {
    Rehearsal *rehearsal = stage->rehearsal;
    const Game *g = &stage->game;
    const int step = g->turn.step;
    if (step >= STEP_CANNON_OFFENSE && step <= STEP_SPACE_COMBAT && !rehearsal->has_space_combat) {
        rehearsal->has_space_combat = true;
        rehearsal->space_combat = *g;
    }
    if ((step == STEP_BOMBARDMENT || step == STEP_INVASION) && !rehearsal->has_invasion) {
        rehearsal->has_invasion = true;
        rehearsal->invasion = *g;
    }
}

// Bombardment misses, so that the landing is the one that the seat must be ready to make.
static Move hoped_for_chance(const Stage *stage) {
    const Game *g = &stage->game;
    const Moves *legal = &stage->table.moves;
    const int named = legal->count - is_among(legal, move_of(VERB_DRAW_UNKNOWN, 0));
    if (question_kind(g) == QUESTION_DRAW)
        return legal->moves[stage->draws == FIRST_CARDS ? 0 : most(0, named - 1)];
    const bool hits = deciding_seat(g) == stage->seat && g->turn.step != STEP_BOMBARDMENT;
    return move_of(VERB_DIE, hits ? BEST_FACE : WORST_FACE);
}

static Move own_move(Stage *stage) {
    const Game *g = &stage->game;
    const Course *course = &stage->course;
    Move move;
    Error error;
    if (has_sequel_left(course, g) && stage->objected_to != course->played &&
        !parse_move(g, &stage->table.moves, course->plan->sequel[course->played], &move, &error) &&
        question_kind(g) != QUESTION_ABILITY) {
        stage->rehearsal->objection = error;
        stage->objected_to = course->played;
    }
    const int played = course->played;
    move = follow_course(&stage->course, &stage->policy, g, &stage->table.moves);
    return is_fresh_decision(g) && course->played == played ? NO_MOVE : move;
}

// NO_MOVE where the plan ends. Whether a rival could answer with a hidden card is unknown, so such
// a question interrupts nothing.
static Move next_move(Stage *stage) {
    const Game *g = &stage->game;
    const Move decline = move_of(VERB_DECLINE, 0);
    if (stage->has_ended || is_over(g))
        return NO_MOVE;
    if (deciding_seat(g) == stage->seat && !awaits_chance(g))
        return own_move(stage);
    const bool may_decline = is_among(&stage->table.moves, decline);
    if (g->flow.question.secret && question_kind(g) == QUESTION_ABILITY && may_decline)
        return decline;

    stage->is_interrupted = true;
    if (question_kind(g) == QUESTION_DIE && g->turn.step != STEP_BOMBARDMENT)
        stage->rehearsal->is_certain = false;
    const bool is_on_manoeuvres = g->active == stage->seat && g->turn.step != STEP_NONE;
    const bool is_window = question_kind(g) == QUESTION_ABILITY;
    if (!is_on_manoeuvres && !is_window && !has_sequel_left(&stage->course, g))
        return NO_MOVE;
    if (awaits_chance(g))
        return hoped_for_chance(stage);
    return may_decline ? decline : policy_choose(&stage->policy, g, &stage->table.moves);
}

static bool is_done(const Game *g, const char *typed) {
    const Moves only_done = {1, {move_of(VERB_DECLINE, 0)}};
    Move move;
    Error error;
    return parse_move(g, &only_done, typed, &move, &error);
}

void rehearse(const Game *g, const Weights *weights, uint64_t seed, const Plan *plan, Draws draws,
              Rehearsal *rehearsal) {
    Stage stage = {.rehearsal = rehearsal,
                   .game = *g,
                   .table = {.log = note_entry, .log_context = &stage},
                   .course = {.plan = plan, .start = g},
                   .seat = deciding_seat(g),
                   .draws = draws,
                   .objected_to = -1};
    const Player *player = &g->players[stage.seat];
    memset(rehearsal, 0, sizeof *rehearsal);
    rehearsal->is_certain = true;
    if (g->active == stage.seat && g->turn.step != STEP_NONE)
        rehearsal->manoeuvre.target = only(g->turn.system);
    // A redeal would name the seat's unknown cards, and the plan may play one of them.
    if (!player->unknown_action_cards && !player->unknown_secrets)
        redeal(&stage.game, stage.seat, &(Random){.seed = seed});
    policy_reset(&stage.policy, weights, seed);
    policy_commit(&stage.policy, &stage.game, plan->choice);

    Move move = plan->choice.move;
    for (int moves = 0; move != NO_MOVE && moves < MOST_MOVES; moves++, move = next_move(&stage)) {
        note_battles(&stage);
        if (deciding_seat(&stage.game) == stage.seat && !awaits_chance(&stage.game))
            note_deed(&stage, move);
        game_apply(&stage.game, move, &stage.table);
    }
    if (!stage.has_ended)
        rehearsal->after = stage.game;
    // A last "done" does no harm where the engine had nothing more to ask.
    while (stage.course.played < plan->sequel_length &&
           is_done(g, plan->sequel[stage.course.played]))
        stage.course.played++;
    rehearsal->sequel_played = stage.course.played;
    if (stage.objected_to != stage.course.played)
        refuse(&rehearsal->objection, "no decision in this turn is left for it");
}
