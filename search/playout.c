#include "search/playout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// Processors fetch 64-byte cache lines in pairs.
enum { CACHE_BLOCK = 128 };
enum { DEAL_FOR_CANDIDATES = -1 };

// No candidate is ruled out by its prior alone.
static const double LEAST_PRIOR = 1e-6;

typedef struct {
    Edge *edge;
    int seat;
} Step;

static void *allocate_apart(size_t count, size_t size) {
    if (size > (SIZE_MAX - CACHE_BLOCK) / count)
        return NULL;
    const size_t bytes = (count * size / CACHE_BLOCK + 1) * CACHE_BLOCK;
    void *memory = aligned_alloc(CACHE_BLOCK, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

bool workspace_init(Workspace *workspace, const SearchGame *game) {
    workspace->state = allocate_apart(1, game->state_size);
    workspace->plans = allocate_apart(SEARCH_MAX_CANDIDATES, game->plan_size);
    return workspace->state && workspace->plans;
}

void workspace_free(Workspace *workspace) {
    free(workspace->state);
    free(workspace->plans);
}

const void *workspace_plan(const Workspace *workspace, const SearchGame *game, int candidate) {
    return (const char *)workspace->plans + (size_t)candidate * game->plan_size;
}

static void redeal(const Question *question, void *state, int64_t deal) {
    const SearchGame *game = question->game;
    if (game->copy)
        game->copy(game->context, state, question->state);
    else
        memcpy(state, question->state, game->state_size);
    const uint64_t key[2] = {question->seed, (uint64_t)deal};
    game->redeal(game->context, state, question->seat, XXH3_64bits(key, sizeof key));
}

static void scale_priors(SearchCandidate *candidates, int count, double least) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        if (!isfinite(candidates[i].prior) || candidates[i].prior < least)
            candidates[i].prior = least;
        total += candidates[i].prior;
    }
    for (int i = 0; i < count && total > 0; i++)
        candidates[i].prior /= total;
}

static int list_candidates(const SearchGame *game, Workspace *workspace,
                           SearchCandidate *candidates) {
    const int count =
        game->candidates(game->context, workspace->state, candidates, workspace->plans);
    // The floor is a share of the whole, so it is applied once the game's own scale is gone.
    scale_priors(candidates, count, 0);
    scale_priors(candidates, count, LEAST_PRIOR);
    return count;
}

int playout_root_candidates(const Question *question, Workspace *workspace,
                            SearchCandidate *candidates) {
    redeal(question, workspace->state, DEAL_FOR_CANDIDATES);
    return list_candidates(question->game, workspace, candidates);
}

// With the candidates in the key, a node's edges fit every state that reaches it, however coarse
// the game's own key is. With the depth in it, no playout meets a node twice.
static uint64_t node_key(uint64_t information, int seat, int depth,
                         const SearchCandidate *candidates, int count) {
    uint64_t words[SEARCH_MAX_CANDIDATES + 2] = {information,
                                                 (uint64_t)(depth * SEARCH_MAX_SEATS + seat)};
    for (int i = 0; i < count; i++)
        words[i + 2] = candidates[i].key;
    return XXH3_64bits(words, (size_t)(count + 2) * sizeof *words);
}

// Follows the tree until it has added a node or can go no further. Returns the path's length.
static int descend(const Question *question, Workspace *workspace, Step *path) {
    const SearchGame *game = question->game;
    int length = 0;
    for (int depth = 1; depth < question->depth; depth++) {
        const int seat = game->decider(game->context, workspace->state);
        if (seat < 0)
            break;
        SearchCandidate candidates[SEARCH_MAX_CANDIDATES];
        const int count = list_candidates(game, workspace, candidates);
        if (count <= 0)
            break;
        const uint64_t information = game->information_key(game->context, workspace->state);
        const TreeChoice choice =
            tree_choose(question->tree, node_key(information, seat, depth, candidates, count),
                        candidates, count);
        if (!choice.edge)
            break;
        path[length++] = (Step){choice.edge, seat};
        game->apply(game->context, workspace->state,
                    workspace_plan(workspace, game, choice.candidate));
        if (choice.is_new)
            break;
    }
    return length;
}

void playout_run(const Question *question, Workspace *workspace, int deal, const void *plan,
                 double win[SEARCH_MAX_SEATS]) {
    const SearchGame *game = question->game;
    redeal(question, workspace->state, deal);
    game->apply(game->context, workspace->state, plan);

    Step path[SEARCH_MAX_DEPTH];
    const int length = descend(question, workspace, path);
    game->play_out(game->context, workspace->state);

    memset(win, 0, SEARCH_MAX_SEATS * sizeof *win);
    game->value(game->context, workspace->state, win);
    for (int i = 0; i < length; i++)
        tree_record(question->tree, path[i].edge, win[path[i].seat]);
}
