#include "bots/thinker.h"

#include "engine/core/random.h"

#include <stdlib.h>

struct Bot {
    const BotSpec *spec;
    Random random;
    Policy policy;
    Thinker thinker; // opened only for mcts
};

Bot *bot_create(const BotSpec *spec, int threads) {
    Bot *bot = calloc(1, sizeof *bot);
    if (!bot)
        return NULL;
    bot->spec = spec;
    bot_reset(bot, 0);
    if (spec->kind == BOT_MCTS && !thinker_open(&bot->thinker, spec, threads)) {
        free(bot);
        return NULL;
    }
    return bot;
}

void bot_destroy(Bot *bot) {
    if (bot)
        thinker_close(&bot->thinker);
    free(bot);
}

void bot_reset(Bot *bot, uint64_t seed) {
    bot->random = (Random){.seed = seed};
    policy_reset(&bot->policy, &bot->spec->weights, random_at(seed, 1, 0));
}

Move bot_choose(Bot *bot, const Game *g, const Moves *legal) {
    if (bot->spec->kind == BOT_RANDOM || awaits_chance(g))
        return legal->moves[random_below(&bot->random, legal->count)];
    const Choice choice =
        think(&bot->thinker, bot->spec, &bot->policy, g, legal, random_next(&bot->random));
    policy_commit(&bot->policy, g, choice);
    return choice.move;
}
