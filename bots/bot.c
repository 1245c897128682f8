#include "bots/spec.h"

#include "engine/core/random.h"

#include <stdlib.h>

struct Bot {
    const BotSpec *spec;
    Random random;
};

Bot *bot_create(const BotSpec *spec, MAYBE_UNUSED int threads) {
    Bot *bot = calloc(1, sizeof *bot);
    if (bot)
        bot->spec = spec;
    return bot;
}

void bot_destroy(Bot *bot) {
    free(bot);
}

void bot_reset(Bot *bot, uint64_t seed) {
    bot->random = (Random){.seed = seed};
}

Move bot_choose(Bot *bot, MAYBE_UNUSED const Game *g, const Moves *legal) {
    return legal->moves[random_below(&bot->random, legal->count)];
}

bool advise(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const AdviceRequest *request,
            MAYBE_UNUSED Advice *advice, Error *error) {
    return refuse(error, "this build has no searching bot to give advice");
}
