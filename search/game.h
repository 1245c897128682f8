// All that the search knows of a game. States and plans are opaque, and aligned to 16 bytes if
// their sizes are. Several threads call these functions at once, each on a state of its own.
#ifndef MECATOL_SEARCH_GAME_H
#define MECATOL_SEARCH_GAME_H

#include <stddef.h>
#include <stdint.h>

enum { SEARCH_MAX_SEATS = 8, SEARCH_MAX_CANDIDATES = 32 };

typedef struct {
    uint64_t key; // names the plan: equal plans have equal keys
    double prior; // the policy's liking for it, on any positive scale
} SearchCandidate;

typedef struct {
    const void *context; // passed to every function
    size_t state_size;
    size_t plan_size;

    // NULL copies state_size bytes.
    void (*copy)(const void *context, void *to, const void *from);

    // Redraws what the seat cannot see and seeds all later chance. The result must depend only on
    // the seed and on what the seat knows, and must leave the same seat to decide.
    void (*redeal)(const void *context, void *state, int seat, uint64_t seed);

    // The seat that must decide, or a negative number at the end of the game or at the horizon.
    int (*decider)(const void *context, const void *state);

    // Fills both arrays with up to SEARCH_MAX_CANDIDATES entries and returns the count. May read
    // only what the decider can see, so that the plans are legal in every redeal.
    int (*candidates)(const void *context, void *state, SearchCandidate *candidates, void *plans);

    // A hash of what the decider can see, or of the part that matters. States with the same key
    // and candidates share what the search learns. NULL limits the search to depth 1.
    uint64_t (*information_key)(const void *context, const void *state);

    // Plays the plan, and on to the next decision worth searching.
    void (*apply)(const void *context, void *state, const void *plan);

    // Lets the policy play to the horizon, which may have been reached already.
    void (*play_out)(const void *context, void *state);

    // Writes each seat's chance to win, from 0 to 1. The array starts zeroed.
    void (*value)(const void *context, const void *state, double win[SEARCH_MAX_SEATS]);
} SearchGame;

#endif
