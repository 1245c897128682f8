// Entering what happened at a real table. The rules ask much that nobody there says aloud: whether
// each player reacts with a card, whether more ships move, who follows. An entry answers no to
// whatever lies between the game and itself.
#ifndef MECATOL_FOLLOWING_H
#define MECATOL_FOLLOWING_H

#include "protocol/saved_game.h"

enum { MAX_TRIAL_MOVES = 2000 };

// A copy of a game to try moves on, with the dice that the game itself would get. It points into
// itself, so it must stay where it was begun.
typedef struct {
    Game g;
    Table table;
    Luck luck;
    Seat own_seat; // whose cards are known, or NOBODY

    Move moves[MAX_TRIAL_MOVES];
    bool implied[MAX_TRIAL_MOVES];
    int count;

    Game position;   // at the start of its current turn
    int before_turn; // how many of the moves came before that
} Trial;

void begin_trial(Trial *trial, const SavedGame *game);

// Passes over the questions that only other players' hidden cards raise, their hidden draws, and
// dice that can hit nothing. Returns whether there were any.
bool skip_hidden(Trial *trial);

// Also declines whatever else the other players may, as one entry.
void skip_optional(Trial *trial);

// The one move that reads like this without its first word, or NO_MOVE.
Move find_by_subject(const Game *g, const Moves *legal, const char *typed);

// Plays "MOVE" or "PLAYER: MOVE". With `skips`, it goes to the first question that the entry
// answers, and may leave out its first word. After an error the trial is of no more use.
bool enter_move(Trial *trial, const char *entry, bool skips, Error *error);

#endif
