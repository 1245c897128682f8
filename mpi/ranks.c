#include "mpi/ranks.h"

#include "protocol/json.h"
#include "selfplay/tournament.h"
#include "selfplay/tuning/remote_lessons.h"

#include <assert.h>
#include <mpi.h>
#include <stdlib.h>
#include <time.h>

// An order is two numbers, and its tag says what they mean. MPI need not buffer a message, so only
// an idle rank is sent one. Only the main thread may call MPI, as MPI_THREAD_FUNNELED requires.
enum {
    TAG_BRIEF, // the craft, and the size of the brief, which is broadcast next
    TAG_TASK,  // its number
    TAG_DISMISSAL,
    TAG_RESULT, // the one message that goes to the leader
};

static const Craft *const crafts[] = {&playing_games, &playing_lessons};

// MPI's own waiting would spin, on a core that another rank may need.
static MPI_Status await_message(int source) {
    enum { SHORTEST_NAP = 50000, LONGEST_NAP = 2000000 };
    MPI_Status status;
    int arrived;
    for (int nap = SHORTEST_NAP;; nap = least(nap + nap / 8, LONGEST_NAP)) {
        MPI_Iprobe(source, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
        if (arrived)
            return status;
        nanosleep(&(struct timespec){.tv_nsec = nap}, NULL);
    }
}

// ---- The leader

static struct {
    Cluster cluster;
    int *tasks; // by rank: what it was last given
    int *idle;  // a stack of ranks
    int idle_count;
    int result_size;
    int finished; // the rank whose result is to be collected
} leader;

static void give_order(int rank, int tag, int first, int second) {
    MPI_Send((int[]){first, second}, 2, MPI_INT, rank, tag, MPI_COMM_WORLD);
}

static bool has_idle_rank(void) {
    return leader.idle_count > 0;
}

static void assign(int task) {
    const int rank = leader.idle[--leader.idle_count];
    leader.tasks[rank] = task;
    give_order(rank, TAG_TASK, task, 0);
}

static int next_finished(void) {
    MPI_Status status;
    int arrived = false;
    // A probe that fetches a message from the network may only report it the next time.
    for (int i = 0; i < 2 && !arrived; i++)
        MPI_Iprobe(MPI_ANY_SOURCE, TAG_RESULT, MPI_COMM_WORLD, &arrived, &status);
    if (!arrived)
        return -1;
    leader.finished = status.MPI_SOURCE;
    return leader.tasks[leader.finished];
}

static void collect(void *result) {
    MPI_Recv(result, leader.result_size, MPI_BYTE, leader.finished, TAG_RESULT, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    leader.idle[leader.idle_count++] = leader.finished;
}

// Work that ends early leaves ranks in the middle of a task.
static void drop_late_results(void) {
    void *result = allocated(malloc((size_t)leader.result_size + 1));
    while (leader.idle_count < leader.cluster.ranks) {
        leader.finished = await_message(MPI_ANY_SOURCE).MPI_SOURCE;
        collect(result);
    }
    free(result);
}

static void begin(const Work *work) {
    int craft = 0;
    while (craft < COUNT_OF(crafts) && crafts[craft] != work->craft)
        craft++;
    assert(craft < COUNT_OF(crafts));
    drop_late_results();
    leader.result_size = (int)work->craft->result_size;
    for (int rank = 1; rank <= leader.cluster.ranks; rank++)
        give_order(rank, TAG_BRIEF, craft, (int)work->brief_size);
    MPI_Bcast(work->brief, (int)work->brief_size, MPI_BYTE, LEADER, MPI_COMM_WORLD);
}

void lead_ranks(int ranks) {
    leader.cluster = (Cluster){ranks - 1, begin, has_idle_rank, assign, next_finished, collect};
    leader.tasks = allocated(calloc((size_t)ranks, sizeof(int)));
    leader.idle = allocated(calloc((size_t)ranks, sizeof(int)));
    for (int rank = 1; rank < ranks; rank++)
        leader.idle[leader.idle_count++] = rank;
    if (ranks > 1)
        use_cluster(&leader.cluster);
}

void dismiss_ranks(void) {
    drop_late_results();
    for (int rank = 1; rank <= leader.cluster.ranks; rank++)
        give_order(rank, TAG_DISMISSAL, 0, 0);
    free(leader.tasks);
    free(leader.idle);
}

// ---- The other ranks

// The tag of the next order.
static int take_order(int order[2]) {
    const int tag = await_message(LEADER).MPI_TAG;
    MPI_Recv(order, 2, MPI_INT, LEADER, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return tag;
}

// Does the tasks of the brief that `order` announces. Returns the tag of the order that ends them.
static int work_to_brief(int order[2]) {
    const Craft *craft = crafts[order[0]];
    void *brief = allocated(malloc((size_t)order[1]));
    void *scratch = allocated(calloc(1, craft->scratch_size + 1));
    void *result = allocated(calloc(1, craft->result_size));
    MPI_Bcast(brief, order[1], MPI_BYTE, LEADER, MPI_COMM_WORLD);
    craft->link(brief);
    int tag;
    while ((tag = take_order(order)) == TAG_TASK) {
        const size_t size = craft->perform(brief, scratch, NULL, order[0], result);
        MPI_Send(result, (int)size, MPI_BYTE, LEADER, TAG_RESULT, MPI_COMM_WORLD);
    }
    if (craft->clean_up)
        craft->clean_up(scratch);
    free(result);
    free(scratch);
    free(brief);
    return tag;
}

void follow_leader(void) {
    int order[2];
    for (int tag = take_order(order); tag == TAG_BRIEF;)
        tag = work_to_brief(order);
}
