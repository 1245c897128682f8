// Games of a move or two whose best play is known. Seat 0 moves first, and the policy always plays
// move 0.
#ifndef MECATOL_TESTS_TOY_H
#define MECATOL_TESTS_TOY_H

#include "search/search.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    uint64_t luck;
    int card; // 0 or 1, and hidden from seat 0
    int turn;
    int moves[2];
} Toy;

typedef struct ToyRules ToyRules;
struct ToyRules {
    int turns;
    int options;                       // at each turn
    int second_seat;                   // who makes the second move
    uint64_t (*sight)(const Toy *toy); // what that seat has seen
    void (*payoff)(const ToyRules *rules, const Toy *toy, double *win);
    const double *priors; // NULL for priors that fall gently

    // For toy_race.
    double worth[SEARCH_MAX_CANDIDATES];
    double shared_noise, own_noise;

    atomic_int *playouts; // counted if not NULL
    atomic_bool *stop;    // raised once stop_after have been counted
    int stop_after;
};

// A number from 0 to 1 that depends only on the deal and the stream.
double toy_roll(const Toy *toy, int stream);

// One move, which wins with its worth, give or take noise shared by all moves and noise of its own.
// Every move starts out worth a half.
ToyRules toy_race(int options, double shared_noise, double own_noise);

SearchGame toy_game(const ToyRules *rules);
SearchOptions toy_options(int playouts, int depth, int seed);

// Searches with a searcher of its own, so the result has no plans.
SearchResult toy_search_from(const ToyRules *rules, Toy toy, SearchOptions options, int threads);
SearchResult toy_search(const ToyRules *rules, SearchOptions options);

const RankedCandidate *toy_move(const SearchResult *result, int move);
void assert_same_result(const SearchResult *a, const SearchResult *b);

#endif
