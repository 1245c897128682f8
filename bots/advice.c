#include "bots/explain.h"
#include "bots/spec.h"

#include <math.h>
#include <stdlib.h>

enum { ADVISED_CHOICES = 16 };

typedef struct {
    Weights weights;
    World world;
    SearchResult result;
} Workspace;

static bool search(const AdviceRequest *request, Workspace *space, Error *error) {
    SearchOptions options = search_defaults();
    options.playouts = request->playouts;
    options.milliseconds = request->playouts ? 0 : request->milliseconds;
    options.seed = request->seed;
    options.stop = request->stop;
    Searcher *searcher;
    SearchStatus status = searcher_create(&world_rules, request->threads, 0, &searcher);
    if (status == SEARCH_OK) {
        status = searcher_run(searcher, &space->world, &options, &space->result);
        searcher_destroy(searcher);
    }
    return status == SEARCH_OK || refuse(error, "%s", search_status_text(status));
}

static bool fill_advice(const Game *g, const AdviceRequest *request, Workspace *space,
                        Advice *advice, Error *error) {
    if (!load_shipped_weights(&space->weights, error))
        return false;
    Moves legal;
    Policy policy;
    game_moves(g, &legal);
    policy_reset(&policy, &space->weights, request->seed);
    open_world(&space->world, g, &legal, &policy, ADVISED_CHOICES, INFINITY);
    if (!search(request, space, error))
        return false;

    const SearchResult *result = &space->result;
    memset(advice, 0, sizeof *advice);
    advice->seat = deciding_seat(g);
    advice->playouts = result->playouts;
    advice->count = result->count;
    memcpy(advice->win, result->win, sizeof advice->win);
    for (int i = 0; i < result->count; i++) {
        const RankedCandidate *ranked = &result->candidates[i];
        Candidate *candidate = &advice->candidates[i];
        candidate->win = ranked->win;
        candidate->low = ranked->low;
        candidate->high = ranked->high;
        candidate->prior = ranked->prior;
        candidate->playouts = ranked->playouts;
        explain(g, &legal, &space->weights, request->seed, space->world.choices[ranked->index],
                candidate);
    }
    return true;
}

bool advise(const Game *g, const AdviceRequest *request, Advice *advice, Error *error) {
    if (is_over(g))
        return refuse(error, "the game is over, so there is nothing to decide");
    if (!is_waiting(g) || awaits_chance(g))
        return refuse(error, "the game is waiting for a die or a card, not for a decision");
    Workspace *space = malloc(sizeof *space);
    const bool advised =
        space ? fill_advice(g, request, space, advice, error) : refuse(error, "out of memory");
    free(space);
    return advised;
}
