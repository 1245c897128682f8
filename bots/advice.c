#include "bots/explain.h"
#include "bots/spec.h"

#include <math.h>
#include <stdlib.h>

enum { ADVISED_CHOICES = 16 };

typedef struct {
    const Game *g;
    const AdviceRequest *request;
    Advice *advice;
    Moves legal;
    Weights weights;
    World world;
    SearchResult result;
} Workspace;

static void read_result(Workspace *space, const SearchResult *result) {
    Advice *advice = space->advice;
    memset(advice, 0, sizeof *advice);
    advice->seat = deciding_seat(space->g);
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
        explain(space->g, &space->legal, &space->weights, space->request->seed,
                space->world.choices[ranked->index], candidate);
    }
}

static void report_progress(void *context, const SearchResult *so_far) {
    Workspace *space = context;
    read_result(space, so_far);
    space->request->progress(space->request->progress_context, space->advice);
}

static bool search(Workspace *space, Error *error) {
    const AdviceRequest *request = space->request;
    SearchOptions options = search_defaults();
    options.playouts = request->playouts;
    options.milliseconds = request->playouts ? 0 : request->milliseconds;
    options.seed = request->seed;
    options.stop = request->stop;
    options.progress = request->progress ? report_progress : NULL;
    options.progress_context = space;
    options.progress_milliseconds = request->progress_milliseconds;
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
    space->g = g;
    space->request = request;
    space->advice = advice;
    if (!load_shipped_weights(&space->weights, error))
        return false;
    Policy policy;
    game_moves(g, &space->legal);
    policy_reset(&policy, &space->weights, request->seed);
    open_world(&space->world, g, &space->legal, &policy, ADVISED_CHOICES, INFINITY);
    if (!search(space, error))
        return false;
    read_result(space, &space->result);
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
