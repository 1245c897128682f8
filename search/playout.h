// One thread's walk from a redeal of the root, down the tree, to the horizon.
#ifndef MECATOL_SEARCH_PLAYOUT_H
#define MECATOL_SEARCH_PLAYOUT_H

#include "search/search.h"
#include "search/tree.h"

// The same for every playout of a search.
typedef struct {
    const SearchGame *game;
    const void *state;
    int seat;
    uint64_t seed;
    int depth;
    Tree *tree;
} Question;

// A thread's own memory, which shares no cache line with any other.
typedef struct {
    void *state;
    void *plans;
} Workspace;

bool workspace_init(Workspace *workspace, const SearchGame *game);
void workspace_free(Workspace *workspace);
const void *workspace_plan(const Workspace *workspace, const SearchGame *game, int candidate);

// Lists the root's candidates from a redeal and leaves their plans in the workspace.
int playout_root_candidates(const Question *question, Workspace *workspace,
                            SearchCandidate *candidates);

// Playouts of the same deal get the same hidden cards and the same luck.
void playout_run(const Question *question, Workspace *workspace, int deal, const void *plan,
                 double win[SEARCH_MAX_SEATS]);

#endif
