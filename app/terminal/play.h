// A sitting in progress. sitting.c runs it, and orders.c has what changes the game.
#ifndef MECATOL_TERMINAL_PLAY_H
#define MECATOL_TERMINAL_PLAY_H

#include "app/terminal/sitting.h"
#include "protocol/following.h"

typedef struct {
    Sitting *sitting;
    const SavedGame *game;
    Seat seat;
    const atomic_bool *interrupted;
    Trial shown;   // the game at the question that the person sees
    SaveSlot copy; // the last file named to "save"
    int lines_shown;
    bool unsaved;
    bool asked; // the pending choices have been printed
    bool leaving;
} Play;

// A command. It takes the rest of its line, and returns whether it worked.
#define ORDER(name) bool name(MAYBE_UNUSED Play *play, MAYBE_UNUSED const char *rest)

ORDER(play_typed_move);
ORDER(let_bot_answer);
ORDER(give_hint);
ORDER(undo);
ORDER(skip_ahead);
ORDER(set_facts);
ORDER(write_position);
ORDER(correct_position);

void let_bots_play(Play *play);

// Brings `shown` up to date.
void look_ahead(Play *play);

void print_log(Play *play, int from);

// Prints the error, and returns false.
bool complain(const Error *error);

#endif
