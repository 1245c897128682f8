#include "eval/battle/exact.h"

#include "engine/core/game.h"
#include "engine/rules/combat.h"
#include "eval/battle/abilities.h"
#include "eval/battle/chain.h"
#include "eval/battle/room.h"
#include "eval/battle/throws.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { GAVE_UP = -1, MOST_DEPTH = 500, MOST_SWEEPS = 2000, FIRST_SLOTS = 256 };
static const double NEGLIGIBLE = 1e-10;

typedef enum { ROLLING, DECIDED, CHAINED } NodeKind;

// A moment at which dice are rolled, or the battle ends.
typedef struct {
    uint64_t hash;
    double chance; // that has arrived here and not gone on
    NodeKind kind;
    int finished_before; // the node whose outcomes were all played just before this one's, or -1
    union {
        struct {
            int first_edge, edge_count;
        };
        Remnant remnants[2];
        int rungs[2];
    };
} Node;

typedef struct {
    int to;
    double chance;
} Edge;

typedef struct {
    Fray *fray;
    Node *nodes;
    Edge *edges;
    int *slots; // open addressing by hash: a node's index plus 1
    int node_count, node_room, edge_count, edge_room, slot_count;
    int last_finished;
    int most_edges, depth;
    Chain chain;
    CardId obstacle;
} Graph;

// ---- Finding equal states

static int *slot_for(const Graph *graph, uint64_t hash) {
    const uint64_t mask = (uint64_t)graph->slot_count - 1;
    uint64_t at = hash & mask;
    while (graph->slots[at] && graph->nodes[graph->slots[at] - 1].hash != hash)
        at = (at + 1) & mask;
    return &graph->slots[at];
}

static bool make_room_for_a_node(Graph *graph) {
    if (!MAKE_ROOM(graph->nodes, graph->node_room, graph->node_count + 1))
        return false;
    if (2 * graph->node_count < graph->slot_count)
        return true;
    free(graph->slots);
    graph->slot_count = most(FIRST_SLOTS, 4 * graph->slot_count);
    graph->slots = calloc((size_t)graph->slot_count, sizeof(int));
    for (int i = 0; graph->slots && i < graph->node_count; i++)
        *slot_for(graph, graph->nodes[i].hash) = i + 1;
    return graph->slots != NULL;
}

// Forgets what cannot change the rest of the fight.
static uint64_t hash_of_state(const Fray *fray, Game *g) {
    if (fray->is_decided)
        return XXH3_64bits(fray->remnants, sizeof fray->remnants);
    g->combat.round = (uint8_t)least(g->combat.round, 2);
    memset(g->combat.misses, 0, sizeof g->combat.misses);
    memset(g->combat.types_lost, 0, sizeof g->combat.types_lost);
    return game_hash(g);
}

// ---- Playing every outcome

static int visit(Graph *graph, Game *g);

static bool play_outcomes(Graph *graph, int index, const Game *g) {
    struct {
        Throws throws;
        Game game;
    } *work = malloc(sizeof *work); // too large for a deep recursion's stack
    if (!work)
        return false;
    list_throws(g, &work->throws);
    const int first = graph->edge_count, count = work->throws.count;
    graph->nodes[index].first_edge = first;
    graph->nodes[index].edge_count = count;
    graph->edge_count += count;
    bool played = graph->edge_count <= graph->most_edges &&
                  MAKE_ROOM(graph->edges, graph->edge_room, graph->edge_count);
    for (int i = 0; played && i < count; i++) {
        work->game = *g;
        fight_on(graph->fray, &work->game, make_throw(&work->throws, i, &work->game));
        const int to = visit(graph, &work->game);
        graph->edges[first + i] = (Edge){to, chance_of_throw(&work->throws, i)};
        played = to != GAVE_UP;
    }
    free(work);
    return played;
}

static bool opens_combat_rolls(const Game *g) {
    const Frame *f = top_frame(g);
    return f->procedure == PROCEDURE_throw_dice && (f->event.cause & BY_COMBAT) && f->i == 0 &&
           f->event.seat == g->combat.seats[ATTACKER];
}

static bool describe(Graph *graph, int index, Game *g) {
    Node *node = &graph->nodes[index];
    if (graph->fray->is_decided) {
        node->kind = DECIDED;
        memcpy(node->remnants, graph->fray->remnants, sizeof node->remnants);
        return true;
    }
    if (opens_combat_rolls(g)) {
        const CardId card = complication(g);
        if (!card) {
            node->kind = CHAINED;
            return join_chain(&graph->chain, g, node->rungs);
        }
        graph->obstacle = card;
    }
    const CardId reader = reader_of_faces(g, &top_frame(g)->event);
    if (reader) {
        graph->obstacle = reader;
        return false;
    }
    const bool played = ++graph->depth <= MOST_DEPTH && play_outcomes(graph, index, g);
    graph->depth--;
    graph->nodes[index].finished_before = graph->last_finished;
    graph->last_finished = index;
    return played;
}

// The node of the state that the fray has just reached. It spoils the game.
static int visit(Graph *graph, Game *g) {
    if (!make_room_for_a_node(graph))
        return GAVE_UP;
    const uint64_t hash = hash_of_state(graph->fray, g);
    int *slot = slot_for(graph, hash);
    if (*slot)
        return *slot - 1;
    const int index = graph->node_count++;
    graph->nodes[index] = (Node){.hash = hash};
    *slot = index + 1;
    return describe(graph, index, g) ? index : GAVE_UP;
}

// ---- Letting the chances flow

// Goes from the first roll to the last, so only a state that recurs needs another sweep. Returns
// the chance that is still under way.
static double sweep(Graph *graph) {
    Node *nodes = graph->nodes;
    for (int i = graph->last_finished; i >= 0; i = nodes[i].finished_before) {
        const double chance = nodes[i].chance;
        const Edge *edges = graph->edges + nodes[i].first_edge;
        nodes[i].chance = 0;
        for (int j = 0; chance > 0 && j < nodes[i].edge_count; j++)
            nodes[edges[j].to].chance += chance * edges[j].chance;
    }
    double under_way = 0;
    for (int i = graph->last_finished; i >= 0; i = nodes[i].finished_before)
        under_way += nodes[i].chance;
    return under_way;
}

static bool solve(Graph *graph, BattleOdds *odds) {
    graph->nodes[0].chance = 1;
    for (int sweeps = 0; sweep(graph) > NEGLIGIBLE; sweeps++)
        if (sweeps == MOST_SWEEPS)
            return false;
    const Node *const end = graph->nodes + graph->node_count;
    for (const Node *node = graph->nodes; node < end; node++)
        if (node->kind == CHAINED && !add_to_chain(&graph->chain, node->rungs, node->chance))
            return false;
    for (const Node *node = graph->nodes; node < end; node++)
        if (node->kind == DECIDED)
            add_ending(odds, &node->remnants[ATTACKER], &node->remnants[DEFENDER], node->chance);
    run_chain(&graph->chain, odds);
    return true;
}

bool reckon_exactly(Fray *fray, const Game *staged, int most_outcomes, BattleOdds *odds) {
    Graph graph = {.fray = fray, .last_finished = -1, .most_edges = most_outcomes};
    Game g = *staged;
    fight_on(fray, &g, NO_MOVE);
    const bool solved = visit(&graph, &g) != GAVE_UP && solve(&graph, odds);
    odds->obstacle = solved ? NO_CARD : graph.obstacle;
    free(graph.nodes);
    free(graph.edges);
    free(graph.slots);
    free_chain(&graph.chain);
    return solved;
}
