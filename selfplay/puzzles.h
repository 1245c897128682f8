// Positions with one provably right answer, and attempts at them. tests/puzzles/README.md has the
// files.
#ifndef MECATOL_PUZZLES_H
#define MECATOL_PUZZLES_H

#include "bots/bot.h"

enum { MAX_PUZZLES = 1000, MAX_SCRIPTED_MOVES = 32, PUZZLE_NAME_SIZE = 64 };

typedef struct {
    char moves[MAX_SCRIPTED_MOVES][NOTATION_SIZE];
    int count;
} Script;

// What the answer achieves by the end of this round's scoring, or of this agenda.
typedef enum { CLAIM_WIN, CLAIM_SURVIVE, CLAIM_COUNT } Claim;

typedef struct {
    char name[PUZZLE_NAME_SIZE];
    char kind[PUZZLE_NAME_SIZE];
    Game game; // waiting for the seat's decision
    Seat seat;
    Claim claim;
    bool is_sure; // whatever the dice; if not, the answer is the only move with any chance
    Moves accepted;
    Script line;   // the seat's moves in one right line
    Script threat; // moves that the rivals make whenever they can
} Puzzle;

typedef struct {
    Puzzle *puzzles;
    int count;
} PuzzleSuite;

// Reads the folder's index.json and the positions that it names.
bool puzzles_read(PuzzleSuite *suite, const char *folder, Error *error);
void puzzles_free(PuzzleSuite *suite);

typedef struct {
    Move (*choose)(void *context, const Game *g, const Moves *legal);
    void *context;
} Chooser;

Chooser bot_chooser(Bot *bot);

// The rivals and luck at their hardest. Rivals carry out the threat, and otherwise do as `bot`
// does. The dice are the seat's worst where the answer is sure, and else its best, so that luck
// never decides an attempt.
typedef struct {
    const Puzzle *puzzle;
    Bot *bot;
} Opposition;

Chooser opposition_chooser(Opposition *opposition);

// Plays on from `g`, a state of the puzzle, until the claim is settled. Returns whether it held.
bool puzzle_play_out(const Puzzle *puzzle, Game *g, Chooser solver, Chooser others);

bool puzzle_accepts(const Puzzle *puzzle, Move move);

typedef struct {
    Move first;
    bool is_accepted;
    bool is_solved; // the first move was accepted, and the play that followed made the claim good
} Attempt;

Attempt puzzle_attempt(const Puzzle *puzzle, Bot *solver, Bot *rivals);

#endif
