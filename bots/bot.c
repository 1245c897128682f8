#include "bots/spec.h"
#include "bots/world.h"

#include "engine/core/random.h"

#include <stdlib.h>

struct Bot {
    const BotSpec *spec;
    Random random;
    Policy policy;
    Searcher *searcher; // only for mcts
    World world;
    SearchResult result;
};

Bot *bot_create(const BotSpec *spec, int threads) {
    Bot *bot = calloc(1, sizeof *bot);
    if (!bot)
        return NULL;
    bot->spec = spec;
    bot_reset(bot, 0);
    threads = most(1, least(threads, SEARCH_MAX_THREADS));
    if (spec->kind == BOT_MCTS &&
        searcher_create(&world_rules, threads, 0, &bot->searcher) != SEARCH_OK) {
        free(bot);
        return NULL;
    }
    return bot;
}

void bot_destroy(Bot *bot) {
    if (bot && bot->searcher)
        searcher_destroy(bot->searcher);
    free(bot);
}

void bot_reset(Bot *bot, uint64_t seed) {
    bot->random = (Random){.seed = seed};
    policy_reset(&bot->policy, &bot->spec->weights, random_at(seed, 1, 0));
}

// How far behind the policy's choice another may score and still be searched. At 0 the question is
// left to the policy.
static double margin_for(const Game *g) {
    switch (question_kind(g)) {
    case QUESTION_ACTION:
    case QUESTION_STRATEGY_CARD:
        return 12;
    case QUESTION_FOLLOW:
        return 4;
    case QUESTION_VOTE:
    case QUESTION_BREAK_TIE:
        return 3;
    default:
        return 0;
    }
}

static Move search(Bot *bot, const Game *g, const Moves *legal) {
    SearchOptions options = bot->spec->search;
    const int limit = options.playouts ? most(4, least(16, options.playouts / 16)) : 16;
    open_world(&bot->world, g, legal, &bot->policy, limit, margin_for(g));
    options.seed = random_next(&bot->random);
    Choice choice = bot->world.choices[0];
    if (bot->world.choice_count > 1 &&
        searcher_run(bot->searcher, &bot->world, &options, &bot->result) == SEARCH_OK)
        choice = bot->world.choices[bot->result.candidates[0].index];
    policy_commit(&bot->policy, g, choice);
    return choice.move;
}

Move bot_choose(Bot *bot, const Game *g, const Moves *legal) {
    if (bot->spec->kind == BOT_RANDOM || awaits_chance(g))
        return legal->moves[random_below(&bot->random, legal->count)];
    if (bot->searcher && margin_for(g) > 0)
        return search(bot, g, legal);
    return policy_choose(&bot->policy, g, legal);
}
