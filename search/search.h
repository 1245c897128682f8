// Information-set Monte Carlo tree search for the seat that must decide.
#ifndef MECATOL_SEARCH_H
#define MECATOL_SEARCH_H

#include "search/game.h"

#include <stdatomic.h>
#include <stdbool.h>

enum { SEARCH_MAX_THREADS = 256, SEARCH_MAX_DEPTH = 32 };

typedef enum {
    SEARCH_OK,
    SEARCH_NO_MEMORY,
    SEARCH_BAD_THREADS,
    SEARCH_BAD_BUDGET,
    SEARCH_BAD_DEPTH,
    SEARCH_BAD_TUNING,
    SEARCH_NO_DECISION,
} SearchStatus;

typedef struct SearchResult SearchResult;

// Gets the result so far, on the thread that called searcher_run(), while the others search on.
typedef void SearchProgress(void *context, const SearchResult *so_far);

typedef struct {
    int playouts;     // 0 for no limit
    int milliseconds; // 0 for no limit; with both limits, the first to be reached ends the search
    uint64_t seed;
    int depth;               // decisions searched in a row; 1 is the root alone
    double caution;          // how hard results are shrunk towards the priors; 0 is not at all
    double least_gain;       // it ends early once a better answer would be worth less than this
    double exploration;      // the weight of priors against results below the root
    const atomic_bool *stop; // optional; once true, the search answers with what it has

    SearchProgress *progress; // optional
    void *progress_context;
    int progress_milliseconds; // the least time between calls
} SearchOptions;

typedef struct {
    const void *plan; // valid until the searcher runs again or is destroyed
    uint64_t key;
    int index;    // its place in the game's list of candidates
    double prior; // scaled so that the priors sum to 1
    int playouts;
    double win;
    double low, high; // 95% interval
} RankedCandidate;

struct SearchResult {
    int seat;
    int playouts;
    int threads; // fewer than the searcher has if the system refused to start some
    int nodes;
    bool tree_full;
    double win[SEARCH_MAX_SEATS]; // after the best candidate
    int count;
    RankedCandidate candidates[SEARCH_MAX_CANDIDATES]; // best first
};

// Owns all the memory that searching needs. It runs one search at a time.
typedef struct Searcher Searcher;

// Copies the table. tree_bytes caps the tree below the root, and may be 0 for depth 1.
SearchStatus searcher_create(const SearchGame *game, int threads, size_t tree_bytes,
                             Searcher **created);
void searcher_destroy(Searcher *searcher);

// Depth 1 and the usual tuning. The caller adds a budget.
SearchOptions search_defaults(void);

// Makes at least one playout, however early it is stopped.
SearchStatus searcher_run(Searcher *searcher, const void *state, const SearchOptions *options,
                          SearchResult *result);

const char *search_status_text(SearchStatus status);

#endif
