#include "search/search.h"

#include "search/playout.h"
#include "search/root.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

// Some systems give a thread far less than the main one, and a game's policy may need as much.
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    Searcher *searcher;
    pthread_t thread;
    Workspace workspace;
} Worker;

struct Searcher {
    SearchGame game;
    Workspace root_workspace; // holds the root's plans
    Tree tree;

    // Fixed while a search runs.
    Question question;
    SearchOptions options;
    double start;
    double last_report; // only the calling thread uses it

    pthread_mutex_t lock; // guards the root
    pthread_cond_t recorded;
    Root root;

    int threads;
    Worker workers[]; // the first is the calling thread
};

static bool init_locks(Searcher *searcher) {
    if (pthread_mutex_init(&searcher->lock, NULL) != 0)
        return false;
    if (pthread_cond_init(&searcher->recorded, NULL) == 0)
        return true;
    pthread_mutex_destroy(&searcher->lock);
    return false;
}

SearchStatus searcher_create(const SearchGame *game, int threads, size_t tree_bytes,
                             Searcher **created) {
    *created = NULL;
    if (threads < 1 || threads > SEARCH_MAX_THREADS)
        return SEARCH_BAD_THREADS;
    Searcher *searcher = calloc(1, sizeof *searcher + (size_t)threads * sizeof(Worker));
    if (!searcher || !tree_init(&searcher->tree, tree_bytes)) {
        free(searcher);
        return SEARCH_NO_MEMORY;
    }
    if (!init_locks(searcher)) {
        tree_free(&searcher->tree);
        free(searcher);
        return SEARCH_NO_MEMORY;
    }
    searcher->game = *game;
    searcher->threads = threads;
    bool ready = workspace_init(&searcher->root_workspace, game);
    for (int i = 0; i < threads && ready; i++) {
        searcher->workers[i].searcher = searcher;
        ready = workspace_init(&searcher->workers[i].workspace, game);
    }
    if (!ready) {
        searcher_destroy(searcher);
        return SEARCH_NO_MEMORY;
    }
    *created = searcher;
    return SEARCH_OK;
}

void searcher_destroy(Searcher *searcher) {
    if (!searcher)
        return;
    for (int i = 0; i < searcher->threads; i++)
        workspace_free(&searcher->workers[i].workspace);
    workspace_free(&searcher->root_workspace);
    tree_free(&searcher->tree);
    pthread_cond_destroy(&searcher->recorded);
    pthread_mutex_destroy(&searcher->lock);
    free(searcher);
}

SearchOptions search_defaults(void) {
    return (SearchOptions){.depth = 1, .caution = 1, .exploration = 1};
}

static double now_in_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// The share of the budget that is gone: 1 or more when no further playout should start.
static double budget_spent(const Searcher *searcher, int own_playouts) {
    const SearchOptions *options = &searcher->options;
    const int issued = searcher->root.issued;
    if (issued == 0)
        return 0;
    if (issued == INT_MAX || searcher->root.is_settled ||
        (options->stop && atomic_load(options->stop)))
        return 1;
    const double of_playouts = options->playouts > 0 ? (double)issued / options->playouts : 0;
    if (options->milliseconds == 0)
        return of_playouts;

    // Looking part of a playout ahead centres the last thread's finish on the deadline.
    const double elapsed = now_in_milliseconds() - searcher->start;
    const double playout = own_playouts > 0 ? elapsed / own_playouts : 0;
    const double ahead = playout * searcher->threads / (searcher->threads + 1);
    return fmax(of_playouts, (elapsed + ahead) / options->milliseconds);
}

static void report(const Searcher *searcher, SearchResult *result) {
    root_report(&searcher->root, result);
    for (int i = 0; i < result->count; i++)
        result->candidates[i].plan =
            workspace_plan(&searcher->root_workspace, &searcher->game, result->candidates[i].index);
}

// Called with the lock held. Nothing can be said until each candidate has played a deal.
static void report_progress(Searcher *searcher) {
    const SearchOptions *options = &searcher->options;
    if (!options->progress || searcher->root.counted < searcher->root.evidence.count ||
        now_in_milliseconds() - searcher->last_report < options->progress_milliseconds)
        return;
    SearchResult so_far = {.threads = searcher->threads};
    report(searcher, &so_far);
    pthread_mutex_unlock(&searcher->lock);
    options->progress(options->progress_context, &so_far);
    searcher->last_report = now_in_milliseconds();
    pthread_mutex_lock(&searcher->lock);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Searcher *searcher = worker->searcher;
    int playouts = 0;
    pthread_mutex_lock(&searcher->lock);
    for (double spent; (spent = budget_spent(searcher, playouts)) < 1;) {
        Ticket ticket;
        if (!root_issue(&searcher->root, spent, &ticket)) {
            if (!searcher->root.is_settled)
                pthread_cond_wait(&searcher->recorded, &searcher->lock);
            continue;
        }
        pthread_mutex_unlock(&searcher->lock);

        const void *plan =
            workspace_plan(&searcher->root_workspace, &searcher->game, ticket.candidate);
        double win[SEARCH_MAX_SEATS];
        playout_run(&searcher->question, &worker->workspace, ticket.deal, plan, win);
        playouts++;

        pthread_mutex_lock(&searcher->lock);
        root_record(&searcher->root, ticket, win);
        pthread_cond_broadcast(&searcher->recorded);
        if (worker == searcher->workers)
            report_progress(searcher);
    }
    pthread_mutex_unlock(&searcher->lock);
    return NULL;
}

static bool start_thread(Worker *worker) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                         pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

// Returns how many threads took part.
static int spend_budget(Searcher *searcher) {
    int running = 1;
    while (running < searcher->threads && start_thread(&searcher->workers[running]))
        running++;
    work(&searcher->workers[0]);
    for (int i = 1; i < running; i++)
        pthread_join(searcher->workers[i].thread, NULL);
    return running;
}

static SearchStatus check_options(const SearchOptions *options) {
    if (options->playouts < 0 || options->milliseconds < 0 ||
        (options->playouts == 0 && options->milliseconds == 0))
        return SEARCH_BAD_BUDGET;
    if (options->depth < 1 || options->depth > SEARCH_MAX_DEPTH)
        return SEARCH_BAD_DEPTH;
    if (!isfinite(options->caution) || options->caution < 0 || !isfinite(options->exploration) ||
        options->exploration <= 0)
        return SEARCH_BAD_TUNING;
    return SEARCH_OK;
}

SearchStatus searcher_run(Searcher *searcher, const void *state, const SearchOptions *options,
                          SearchResult *result) {
    *result = (SearchResult){0};
    const SearchStatus status = check_options(options);
    if (status != SEARCH_OK)
        return status;
    const SearchGame *game = &searcher->game;
    const int seat = game->decider(game->context, state);
    if (seat < 0)
        return SEARCH_NO_DECISION;

    searcher->start = searcher->last_report = now_in_milliseconds();
    searcher->options = *options;
    searcher->question = (Question){.game = game,
                                    .state = state,
                                    .seat = seat,
                                    .seed = options->seed,
                                    .depth = game->information_key ? options->depth : 1,
                                    .tree = &searcher->tree};
    SearchCandidate candidates[SEARCH_MAX_CANDIDATES];
    const int count =
        playout_root_candidates(&searcher->question, &searcher->root_workspace, candidates);
    if (count <= 0)
        return SEARCH_NO_DECISION;
    root_start(&searcher->root, seat, candidates, count, options);
    tree_restart(&searcher->tree, options->exploration);

    result->threads = spend_budget(searcher);

    result->nodes = (int)searcher->tree.node_count;
    result->tree_full = searcher->tree.full;
    report(searcher, result);
    return SEARCH_OK;
}

const char *search_status_text(SearchStatus status) {
    _Static_assert(SEARCH_MAX_THREADS == 256 && SEARCH_MAX_DEPTH == 32, "the texts name both");
    static const char *const texts[] = {
        [SEARCH_OK] = "the search succeeded",
        [SEARCH_NO_MEMORY] = "there is not enough memory for the search",
        [SEARCH_BAD_THREADS] = "the number of threads must be from 1 to 256",
        [SEARCH_BAD_BUDGET] = "the search needs a positive number of playouts or milliseconds",
        [SEARCH_BAD_DEPTH] = "the search depth must be from 1 to 32",
        [SEARCH_BAD_TUNING] = "caution must be 0 or more, and exploration more than 0",
        [SEARCH_NO_DECISION] = "nobody has a decision to make",
    };
    return texts[status];
}
