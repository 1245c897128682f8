// Advice as `suggest --json` prints it. docs/formats.md describes it.
#ifndef MECATOL_ADVICE_JSON_H
#define MECATOL_ADVICE_JSON_H

#include "bots/advice.h"
#include "protocol/json.h"

// `g` is the game that the advice was given for. The caller deletes the result.
cJSON *advice_json(const Game *g, const Advice *advice);

#endif
