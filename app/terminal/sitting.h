// A person playing one seat in the terminal: against bots, or at a real table whose game they
// enter.
#ifndef MECATOL_TERMINAL_SITTING_H
#define MECATOL_TERMINAL_SITTING_H

#include "app/terminal/save_slot.h"
#include "protocol/handler.h"

typedef struct {
    Handler *handler; // has the game
    Seat seat;
    bool follows;                  // the person enters everybody's moves
    const char *bots[MAX_PLAYERS]; // the person's own answers for them when asked to
    int threads;
    SaveSlot slot;
} Sitting;

// Plays until the person leaves. Returns false if the game could not be saved.
bool play_in_terminal(Sitting *sitting, Error *error);

#endif
