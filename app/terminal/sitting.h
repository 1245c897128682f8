// A person playing one seat in the terminal, against bots.
#ifndef MECATOL_TERMINAL_SITTING_H
#define MECATOL_TERMINAL_SITTING_H

#include "app/terminal/save_slot.h"
#include "bots/bot.h"

typedef struct {
    SavedGame *game;
    Seat seat;
    Bot *bots[MAX_PLAYERS]; // the person's own answers for them when asked to
    int threads;            // for hints
    SaveSlot slot;
} Sitting;

// Plays until the person leaves. Returns false if the game could not be saved.
bool play_in_terminal(Sitting *sitting, Error *error);

#endif
