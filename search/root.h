// Sequential halving at the root. Every candidate in the field plays each deal, and the field
// halves after each equal share of the budget. Playouts are handed out one by one and counted in
// that order, whichever thread finishes first. The caller does the locking.
#ifndef MECATOL_SEARCH_ROOT_H
#define MECATOL_SEARCH_ROOT_H

#include "search/evidence.h"

enum { ROOT_BACKLOG = 4 * SEARCH_MAX_THREADS };

typedef struct {
    int number;
    int deal;
    int candidate; // its place in the game's list
} Ticket;

typedef struct {
    bool finished;
    int deal;
    int candidate;
    double win[SEARCH_MAX_SEATS];
} Outcome;

// Outside tickets, candidates are numbered as in the evidence.
typedef struct {
    Evidence evidence;
    SearchCandidate candidates[SEARCH_MAX_CANDIDATES]; // in the game's order
    int index[SEARCH_MAX_CANDIDATES];                  // each candidate's place in that order

    int field[SEARCH_MAX_CANDIDATES]; // rising; the policy's choice is never dropped
    int field_size;
    int places;       // in this round, not counting one kept only for the policy's choice
    double round_end; // as a share of the budget

    double least_gain;
    int next_review; // the deal before which it asks whether to go on
    bool is_settled;

    int deal, turn; // the next playout is of field[turn]
    int issued, counted;
    Outcome backlog[ROOT_BACKLOG];
} Root;

// Priors must be positive and sum to 1.
void root_start(Root *root, int seat, const SearchCandidate *candidates, int count,
                const SearchOptions *options);

// Hands out the next playout, given the share of the budget spent. Returns false if playouts still
// running must be recorded first, or if the root is settled and needs no more.
bool root_issue(Root *root, double spent, Ticket *ticket);
void root_record(Root *root, Ticket ticket, const double win[SEARCH_MAX_SEATS]);

// Fills in the seat, playouts, chances and candidates, but not their plans.
void root_report(const Root *root, SearchResult *result);

#endif
