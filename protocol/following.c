#include "protocol/following.h"

#include "engine/rules/rules.h"
#include "engine/text/notation.h"
#include "engine/text/sentences.h"

#include <stdio.h>
#include <stdlib.h>

static void note_checkpoint(void *context, const Game *g, const LogEntry *entry) {
    Trial *trial = context;
    if (entry->type != LOG_CHECKPOINT)
        return;
    game_position(g, &trial->position);
    trial->before_turn = trial->count;
}

void begin_trial(Trial *trial, const SavedGame *game) {
    const Luck *luck = saved_game_luck(game);
    trial->g = *saved_game_state(game);
    trial->position = *saved_game_position(game);
    trial->luck = luck ? *luck : (Luck){0};
    trial->table = (Table){.luck = luck ? &trial->luck : NULL,
                           .log = note_checkpoint,
                           .log_context = trial,
                           .moves = *saved_game_moves(game)};
    trial->own_seat = saved_game_human_seat(game);
    trial->count = trial->before_turn = 0;
}

static bool apply(Trial *trial, Move move, bool implied) {
    if (move == NO_MOVE || trial->count == MAX_TRIAL_MOVES)
        return false;
    trial->implied[trial->count] = implied;
    trial->moves[trial->count++] = move;
    game_apply(&trial->g, move, &trial->table);
    return true;
}

static bool is_own(const Trial *trial) {
    return deciding_seat(&trial->g) == trial->own_seat;
}

// An ability that must be used, and is asked about only because a hidden card could come first.
static Move compulsory_ability(const Trial *trial) {
    const Game *g = &trial->g;
    const Moves *legal = &trial->table.moves;
    if (question_kind(g) == QUESTION_ABILITY && g->flow.question.secret)
        for (int i = 0; i < legal->count; i++)
            if ((ability_of(legal->moves[i])->flags & WHILE_LASTING) ||
                !is_in_hand(g, deciding_seat(g), move_card(legal->moves[i])))
                return legal->moves[i];
    return NO_MOVE;
}

// The rules roll a barrage even at no fighters. Players do not, unless a card makes it count.
static bool is_idle_die(const Game *g) {
    if (question_kind(g) != QUESTION_DIE || top_frame(g)->event.cause != BY_BARRAGE)
        return false;
    const Event *roll = &top_frame(g)->event;
    EACH_CARD (card, &g->players[roll->seat].held)
        for (int i = 0; i < MAX_ABILITIES; i++)
            if (cards[card]->abilities[i].on == WHEN_ROLL_STANDS &&
                cards[card]->abilities[i].during == BY_BARRAGE)
                return false;
    return !g->roll.hits_any_ship && !(combatants(g, roll->other) & FIGHTER_PIECES);
}

// The answer that nobody would have noticed, or NO_MOVE. One's own cards are always named.
static Move quiet_answer(const Trial *trial) {
    const Moves *legal = &trial->table.moves;
    for (int i = 0; i < legal->count; i++)
        if (move_verb(legal->moves[i]) == VERB_DECLINE ||
            (!is_own(trial) && (move_verb(legal->moves[i]) == VERB_DRAW_UNKNOWN ||
                                legal->moves[i] == move_of(VERB_CARD, NO_CARD))))
            return legal->moves[i];
    return is_idle_die(&trial->g) ? move_of(VERB_DIE, 1) : compulsory_ability(trial);
}

static bool is_hidden(const Trial *trial) {
    const Move answer = quiet_answer(trial);
    if (is_idle_die(&trial->g))
        return true;
    return !is_own(trial) && answer != NO_MOVE &&
           (trial->g.flow.question.secret || move_verb(answer) != VERB_DECLINE);
}

bool skip_hidden(Trial *trial) {
    const int before = trial->count;
    while (is_hidden(trial) && apply(trial, quiet_answer(trial), true))
        continue;
    return trial->count > before;
}

void skip_optional(Trial *trial) {
    const int before = trial->count;
    while ((!is_own(trial) || is_hidden(trial)) && apply(trial, quiet_answer(trial), true))
        continue;
    if (trial->count > before)
        trial->implied[trial->count - 1] = false;
}

// ---- Entries

Move find_by_subject(const Game *g, const Moves *legal, const char *typed) {
    Move found = NO_MOVE;
    for (int i = 0; i < legal->count; i++) {
        char notation[NOTATION_SIZE];
        Text text = text_in(notation, sizeof notation);
        add_move_notation(&text, g, legal->moves[i]);
        const char *subject = strchr(notation, ' ');
        if (subject ? !same_name(typed, subject)
                    : !(move_verb(legal->moves[i]) == VERB_DECLINE && same_name(typed, "no")))
            continue;
        if (found)
            return NO_MOVE;
        found = legal->moves[i];
    }
    return found;
}

// Takes "PLAYER:" off the front. Without it, `seat` is NOBODY.
static bool read_speaker(const Game *g, const char **entry, Seat *seat, Error *error) {
    const size_t length = strcspn(*entry, ":");
    *seat = NOBODY;
    if (!(*entry)[length])
        return true;
    char name[NOTATION_SIZE], *end;
    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), *entry);
    const long number = strtol(name, &end, 10);
    const bool is_number = end > name && !*end && number >= 0 && number < g->player_count;
    const int found = is_number ? (int)number : find_seat(g, name, error);
    *seat = (Seat)found;
    *entry += length + 1 + strspn(*entry + length + 1, " \t");
    return found >= 0;
}

static bool blame_question(const Game *g, Error *error) {
    const Error cause = *error;
    char prompt[120];
    Text text = text_in(prompt, sizeof prompt);
    add_prompt(&text, g);
    return refuse(error, "%s. An answer from %s is needed first: %s", cause.message,
                  seat_label(g, deciding_seat(g)), prompt);
}

// The entry as an answer to the pending question, or NO_MOVE.
static Move answer_in(const Trial *trial, Seat seat, const char *typed, bool loosely,
                      Error *error) {
    const Game *g = &trial->g;
    Move move = NO_MOVE;
    if (is_over(g))
        refuse(error, "the game is over by then");
    else if (seat != NOBODY && seat != deciding_seat(g))
        refuse(error, "%s has no such decision", seat_label(g, seat));
    else if (!parse_move(g, &trial->table.moves, typed, &move, error) && loosely)
        move = find_by_subject(g, &trial->table.moves, typed);
    return move;
}

bool enter_move(Trial *trial, const char *entry, bool skips, Error *error) {
    Seat seat;
    if (!read_speaker(&trial->g, &entry, &seat, error))
        return false;
    // Of all the questions on the way, the first to suggest a move has the most useful error.
    bool has_suggestion = false;
    for (;;) {
        Error cause;
        const Move move = answer_in(trial, seat, entry, skips, &cause);
        const Move quiet = skips ? quiet_answer(trial) : NO_MOVE;
        // A "done" or a die is meant for a question that the person can see.
        const bool is_vague = move_verb(move) == VERB_DECLINE || move_verb(move) == VERB_DIE;
        if (move != NO_MOVE && !(is_vague && skips && is_hidden(trial)))
            return apply(trial, move, false) ||
                   refuse(error, "more than %d moves at once", MAX_TRIAL_MOVES);
        if (move == NO_MOVE && !has_suggestion) {
            *error = cause;
            has_suggestion = strstr(cause.message, "did you mean") != NULL;
        }
        if (quiet == NO_MOVE)
            return skips && !has_suggestion && !is_over(&trial->g) &&
                   blame_question(&trial->g, error);
        if (!apply(trial, quiet, true))
            return refuse(error, "more than %d moves at once", MAX_TRIAL_MOVES);
    }
}
