#include "search/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The share of memory that goes to slots, which leaves about 12 edges for each node.
enum { BYTES_PER_SLOT_BYTE = 5 };

bool tree_init(Tree *tree, size_t bytes) {
    *tree = (Tree){.slot_count = bytes / BYTES_PER_SLOT_BYTE / sizeof(Node)};
    if (pthread_mutex_init(&tree->lock, NULL) != 0)
        return false;
    if (tree->slot_count == 0)
        return true;
    tree->edge_limit = (bytes - tree->slot_count * sizeof(Node)) / sizeof(Edge);
    tree->slots = calloc(tree->slot_count, sizeof(Node));
    tree->edges = malloc(tree->edge_limit * sizeof(Edge));
    if (tree->slots && tree->edges)
        return true;
    tree_free(tree);
    return false;
}

void tree_free(Tree *tree) {
    pthread_mutex_destroy(&tree->lock);
    free(tree->slots);
    free(tree->edges);
}

void tree_restart(Tree *tree, double exploration) {
    tree->generation++;
    tree->exploration = exploration;
    tree->node_count = 0;
    tree->edge_count = 0;
    tree->full = false;
}

// The node with this key, or the free slot where it belongs.
static Node *find_slot(const Tree *tree, uint64_t key) {
    size_t slot = (size_t)(key % tree->slot_count);
    while (tree->slots[slot].generation == tree->generation && tree->slots[slot].key != key)
        slot = (slot + 1) % tree->slot_count;
    return &tree->slots[slot];
}

static bool add_node(Tree *tree, Node *slot, uint64_t key, size_t edges) {
    if (tree->node_count == tree->slot_count / 2 || tree->edge_count + edges > tree->edge_limit)
        return false;
    *slot = (Node){key, tree->generation, &tree->edges[tree->edge_count]};
    memset(slot->edges, 0, edges * sizeof(Edge));
    tree->node_count++;
    tree->edge_count += edges;
    return true;
}

// PUCT. Each edge starts with one imaginary playout at the node's mean, so the first visit follows
// the policy and one bad result does not bury a candidate.
static int most_promising(const Edge *edges, const SearchCandidate *candidates, int count,
                          double exploration) {
    double total = 0, finished = 0, started = 0;
    for (int i = 0; i < count; i++) {
        total += edges[i].total;
        finished += edges[i].finished;
        started += edges[i].started;
    }
    const double mean = finished > 0 ? total / finished : 0;
    const double curiosity = exploration * sqrt(started + 1);

    int best = 0;
    double best_score = -INFINITY;
    for (int i = 0; i < count; i++) {
        const double score = (edges[i].total + mean) / (edges[i].finished + 1.0) +
                             curiosity * candidates[i].prior / (edges[i].started + 1.0);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

TreeChoice tree_choose(Tree *tree, uint64_t key, const SearchCandidate *candidates, int count) {
    TreeChoice choice = {0};
    pthread_mutex_lock(&tree->lock);
    Node *node = tree->slot_count > 0 ? find_slot(tree, key) : NULL;
    choice.is_new = !node || node->generation != tree->generation;
    if (node && (!choice.is_new || add_node(tree, node, key, (size_t)count))) {
        choice.candidate = most_promising(node->edges, candidates, count, tree->exploration);
        choice.edge = &node->edges[choice.candidate];
        choice.edge->started++;
    } else {
        tree->full = true;
    }
    pthread_mutex_unlock(&tree->lock);
    return choice;
}

void tree_record(Tree *tree, Edge *edge, double win) {
    pthread_mutex_lock(&tree->lock);
    edge->total += win;
    edge->finished++;
    pthread_mutex_unlock(&tree->lock);
}
