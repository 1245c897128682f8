#include "search/root.h"

#include <string.h>

enum {
    FINALISTS = 2,
    DEALS_BEFORE_HALVING = 2,
    DEALS_BEFORE_SETTLING = 6,
    // A budget too small to give each candidate this many goes to those with the highest priors.
    PLAYOUTS_PER_PLACE = 2 * DEALS_BEFORE_HALVING,
};

// Lists 0..count-1 by falling score. Ties keep their order, which qsort does not promise.
static void rank_by(const double *scores, int count, int *order) {
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && scores[order[place - 1]] < scores[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}

static int halved(int places) {
    return (places + 1) / 2;
}

static void start_round(Root *root, int places, double spent) {
    int rounds = 1;
    for (int left = places; left > FINALISTS; left = halved(left))
        rounds++;
    root->places = places;
    root->round_end = spent + (1 - spent) / rounds;
}

void root_start(Root *root, int seat, const SearchCandidate *candidates, int count,
                const SearchOptions *options) {
    double priors[SEARCH_MAX_CANDIDATES] = {0};
    for (int i = 0; i < count; i++) {
        root->candidates[i] = candidates[i];
        priors[i] = candidates[i].prior;
    }
    rank_by(priors, count, root->index);

    memset(&root->evidence, 0, sizeof root->evidence);
    root->evidence.seat = seat;
    root->evidence.count = count;
    root->evidence.caution = options->caution;
    for (int i = 0; i < count; i++) {
        root->evidence.records[i].prior = priors[root->index[i]];
        root->field[i] = i;
    }

    int places = count;
    while (options->playouts > 0 && places > FINALISTS &&
           places * PLAYOUTS_PER_PLACE > options->playouts)
        places--;
    root->field_size = places;
    root->deal = root->turn = root->issued = root->counted = 0;
    root->least_gain = options->least_gain;
    root->next_review = DEALS_BEFORE_SETTLING;
    root->is_settled = false;
    start_round(root, places, 0);
}

// Lists the places in the field, best first.
static void rank_field(const Root *root, int *order) {
    double scores[SEARCH_MAX_CANDIDATES] = {0};
    for (int i = 0; i < root->field_size; i++)
        scores[i] = evidence_advantage(&root->evidence, root->field[i], POLICY_CHOICE);
    rank_by(scores, root->field_size, order);
}

static void halve_field(Root *root, double spent) {
    int order[SEARCH_MAX_CANDIDATES] = {0};
    rank_field(root, order);
    start_round(root, halved(root->places), spent);

    bool stays[SEARCH_MAX_CANDIDATES] = {[POLICY_CHOICE] = true};
    for (int i = 0; i < root->places; i++)
        stays[root->field[order[i]]] = true;
    root->field_size = 0;
    for (int candidate = 0; candidate < root->evidence.count; candidate++)
        if (stays[candidate])
            root->field[root->field_size++] = candidate;
}

static bool round_is_over(const Root *root, double spent) {
    return root->turn == 0 && root->places > FINALISTS && root->deal >= DEALS_BEFORE_HALVING &&
           spent >= root->round_end;
}

static bool is_worth_going_on(const Root *root) {
    int order[SEARCH_MAX_CANDIDATES] = {0};
    rank_field(root, order);
    double regret = 0;
    for (int i = 1; i < root->field_size; i++)
        regret += evidence_regret(&root->evidence, root->field[order[i]], root->field[order[0]]);
    return regret >= root->least_gain;
}

bool root_issue(Root *root, double spent, Ticket *ticket) {
    if (root->issued - root->counted == ROOT_BACKLOG)
        return false;
    if (root->least_gain > 0 && root->deal >= root->next_review) {
        if (root->counted < root->issued || (root->is_settled = !is_worth_going_on(root)))
            return false;
        root->next_review += root->next_review / 3;
    }
    if (round_is_over(root, spent)) {
        if (root->counted < root->issued)
            return false;
        halve_field(root, spent);
    }
    const int candidate = root->field[root->turn];
    root->backlog[root->issued % ROOT_BACKLOG] =
        (Outcome){.deal = root->deal, .candidate = candidate};
    *ticket = (Ticket){root->issued++, root->deal, root->index[candidate]};
    if (++root->turn == root->field_size) {
        root->turn = 0;
        root->deal++;
    }
    return true;
}

void root_record(Root *root, Ticket ticket, const double win[SEARCH_MAX_SEATS]) {
    Outcome *outcome = &root->backlog[ticket.number % ROOT_BACKLOG];
    memcpy(outcome->win, win, sizeof outcome->win);
    outcome->finished = true;
    for (; root->counted < root->issued; root->counted++) {
        const Outcome *next = &root->backlog[root->counted % ROOT_BACKLOG];
        if (!next->finished)
            break;
        evidence_add(&root->evidence, next->candidate, next->deal, next->win);
    }
}

void root_report(const Root *root, SearchResult *result) {
    const Evidence *evidence = &root->evidence;
    int order[SEARCH_MAX_CANDIDATES] = {0};
    rank_field(root, order);
    const int leader = root->field[order[0]];

    result->seat = evidence->seat;
    result->playouts = root->counted;
    result->count = evidence->count;
    const Record *best = &evidence->records[leader];
    for (int seat = 0; seat < SEARCH_MAX_SEATS; seat++)
        result->win[seat] = best->seat_totals[seat] / best->wins.count;

    RankedCandidate ranked[SEARCH_MAX_CANDIDATES];
    double scores[SEARCH_MAX_CANDIDATES] = {0};
    for (int i = 0; i < evidence->count; i++) {
        const SearchCandidate *candidate = &root->candidates[root->index[i]];
        ranked[i] = (RankedCandidate){
            .key = candidate->key, .index = root->index[i], .prior = candidate->prior};
        evidence_estimate(evidence, i, leader, &ranked[i]);
        scores[i] = ranked[i].win + (i == leader); // the leader wins ties
    }
    rank_by(scores, evidence->count, order);
    for (int i = 0; i < evidence->count; i++)
        result->candidates[i] = ranked[order[i]];
}
