#include "tests/search/toy.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

double toy_roll(const Toy *toy, int stream) {
    const uint64_t key[2] = {toy->luck, (uint64_t)stream};
    return (double)(XXH3_64bits(key, sizeof key) >> 11) * 0x1p-53;
}

static void race_payoff(const ToyRules *rules, const Toy *toy, double *win) {
    const int move = toy->moves[0];
    win[0] = rules->worth[move] + rules->shared_noise * (2 * toy_roll(toy, 0) - 1) +
             rules->own_noise * (2 * toy_roll(toy, 1 + move) - 1);
    win[1] = 1 - win[0];
}

ToyRules toy_race(int options, double shared_noise, double own_noise) {
    ToyRules rules = {.turns = 1,
                      .options = options,
                      .payoff = race_payoff,
                      .shared_noise = shared_noise,
                      .own_noise = own_noise};
    for (int move = 0; move < options; move++)
        rules.worth[move] = 0.5;
    return rules;
}

static void redeal(const void *context, void *state, int seat, uint64_t seed) {
    (void)context;
    Toy *toy = state;
    toy->luck = seed;
    if (seat == 0)
        toy->card = toy_roll(toy, -1) < 0.5;
}

static int decider(const void *context, const void *state) {
    const ToyRules *rules = context;
    const Toy *toy = state;
    if (toy->turn == rules->turns)
        return -1;
    return toy->turn == 0 ? 0 : rules->second_seat;
}

static int candidates(const void *context, void *state, SearchCandidate *list, void *plans) {
    (void)state;
    const ToyRules *rules = context;
    for (int move = 0; move < rules->options; move++) {
        const double prior = rules->priors ? rules->priors[move] : 1.0 / (4 + move);
        list[move] = (SearchCandidate){(uint64_t)move, prior};
        ((int *)plans)[move] = move;
    }
    return rules->options;
}

static uint64_t information_key(const void *context, const void *state) {
    const ToyRules *rules = context;
    return rules->sight(state);
}

static void apply(const void *context, void *state, const void *plan) {
    (void)context;
    Toy *toy = state;
    toy->moves[toy->turn++] = *(const int *)plan;
}

static void play_out(const void *context, void *state) {
    const ToyRules *rules = context;
    while (decider(rules, state) >= 0)
        apply(rules, state, &(int){0});
    if (rules->playouts && atomic_fetch_add(rules->playouts, 1) + 1 == rules->stop_after)
        atomic_store(rules->stop, true);
}

static void value(const void *context, const void *state, double win[SEARCH_MAX_SEATS]) {
    const ToyRules *rules = context;
    rules->payoff(rules, state, win);
}

SearchGame toy_game(const ToyRules *rules) {
    return (SearchGame){.context = rules,
                        .state_size = sizeof(Toy),
                        .plan_size = sizeof(int),
                        .redeal = redeal,
                        .decider = decider,
                        .candidates = candidates,
                        .information_key = rules->sight ? information_key : NULL,
                        .apply = apply,
                        .play_out = play_out,
                        .value = value};
}

SearchOptions toy_options(int playouts, int depth, int seed) {
    SearchOptions options = search_defaults();
    options.playouts = playouts;
    options.depth = depth;
    options.seed = (uint64_t)seed;
    return options;
}

SearchResult toy_search_from(const ToyRules *rules, Toy toy, SearchOptions options, int threads) {
    const SearchGame game = toy_game(rules);
    Searcher *searcher;
    SearchResult result;
    assert_int_equal(searcher_create(&game, threads, 1 << 14, &searcher), SEARCH_OK);
    assert_int_equal(searcher_run(searcher, &toy, &options, &result), SEARCH_OK);
    for (int i = 0; i < result.count; i++) {
        assert_int_equal(*(const int *)result.candidates[i].plan, result.candidates[i].index);
        result.candidates[i].plan = NULL;
    }
    searcher_destroy(searcher);
    return result;
}

SearchResult toy_search(const ToyRules *rules, SearchOptions options) {
    return toy_search_from(rules, (Toy){0}, options, 1);
}

const RankedCandidate *toy_move(const SearchResult *result, int move) {
    int place = 0;
    while (place < result->count - 1 && result->candidates[place].index != move)
        place++;
    assert_int_equal(result->candidates[place].index, move);
    return &result->candidates[place];
}

void assert_same_result(const SearchResult *a, const SearchResult *b) {
    assert_int_equal(a->count, b->count);
    assert_int_equal(a->nodes, b->nodes);
    for (int seat = 0; seat < SEARCH_MAX_SEATS; seat++)
        assert_true(a->win[seat] == b->win[seat]);
    for (int i = 0; i < a->count; i++) {
        const RankedCandidate *x = &a->candidates[i], *y = &b->candidates[i];
        assert_int_equal(x->key, y->key);
        assert_int_equal(x->playouts, y->playouts);
        assert_true(x->win == y->win && x->low == y->low && x->high == y->high);
    }
}
