// What a bot's name and options come to. Only bots/ looks inside.
#ifndef MECATOL_SPEC_H
#define MECATOL_SPEC_H

#include "bots/bot.h"

typedef enum { BOT_RANDOM, BOT_KIND_COUNT } BotKind;

struct BotSpec {
    BotKind kind;
};

#endif
