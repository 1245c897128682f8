// A search of a list of plans that also keeps how its playouts ended, deal by deal.
#ifndef MECATOL_INQUIRY_H
#define MECATOL_INQUIRY_H

#include "bots/plan.h"
#include "bots/world.h"

#include <pthread.h>

// A playout at the horizon.
typedef struct {
    uint64_t scored[MAX_PLAYERS]; // since the root, as bits of Inquiry.objectives
    uint8_t points[MAX_PLAYERS];
    uint8_t imperial_points[MAX_PLAYERS]; // since the root
    Seat controller[MAX_PLANETS];
    Seat winner, custodian; // the custodian took the token since the root
    uint8_t round;          // the last one that was played

    // The deciding seat's.
    int16_t planets, resources, influence, unit_cost, technologies, tokens, trade_goods;
} Ending;

typedef struct {
    int count;
    double sum, squares;
} Differences;

void add_difference(Differences *differences, double difference);

// `doubt` is the scatter that is assumed before any is seen, so that a few deals prove nothing.
Gap gap_of(Differences differences, double doubt);

// Endings are kept of the first deals. A deal's playouts are over long before its slot is reused.
enum { KEPT_DEALS = 512, OPEN_DEALS = 2048, MAX_WATCHED_OBJECTIVES = 64 };

typedef struct {
    uint64_t seed;
    uint32_t played; // by plan
    float win[MAX_CANDIDATES];
} OpenDeal;

// It is large, and belongs on the heap.
typedef struct {
    const Game *g;
    const Weights *weights;
    Weights baseline; // says which features are meant as merits, and which as drawbacks
    World world;
    Plan plans[MAX_CANDIDATES];
    double priors[MAX_CANDIDATES];
    int count;
    CardId objectives[MAX_WATCHED_OBJECTIVES]; // the public ones, and the seat's own secrets
    int objective_count;
    SearchResult result; // a candidate's index is its plan's

    pthread_mutex_t lock; // guards the rest while the search runs
    int deals;
    OpenDeal open_deals[OPEN_DEALS];
    Differences leads[MAX_CANDIDATES][MAX_CANDIDATES];
    uint32_t ended[KEPT_DEALS]; // by plan
    Ending endings[KEPT_DEALS][MAX_CANDIDATES];
} Inquiry;

// NULL when out of memory. It keeps the pointer.
Inquiry *inquiry_create(const Weights *weights);
void inquiry_destroy(Inquiry *inquiry);

// Starts on a decision with the policy's best plans, up to `limit`. It keeps the pointer.
void inquiry_open(Inquiry *inquiry, const Game *g, uint64_t seed, int limit);

// Adds a plan that stays in the field to the end. Returns its index.
int inquiry_add(Inquiry *inquiry, const Plan *plan);

// The later plans move up.
void inquiry_drop(Inquiry *inquiry, int plan);

// Leaves only these two, as plans 0 and 1, to play the same deals.
void inquiry_pair(Inquiry *inquiry, const Plan *first, const Plan *second);

// Takes the budget, seed, threads and stop flag from the request. `progress` is optional, and is
// called with the lock held and the result so far in place.
bool inquiry_run(Inquiry *inquiry, const AdviceRequest *request, void (*progress)(void *context),
                 void *context, Error *error);

Gap inquiry_lead(const Inquiry *inquiry, int plan, int other);

// The plan's ending in one of the KEPT_DEALS, or NULL if it did not play that one.
const Ending *inquiry_ending(const Inquiry *inquiry, int deal, int plan);

// The last round that the plan's playouts reached.
int inquiry_horizon(const Inquiry *inquiry, int plan);

#endif
