// The odds of a battle in a game, quickly enough to follow a player's clicks.
#ifndef MECATOL_DISPLAY_FORECAST_H
#define MECATOL_DISPLAY_FORECAST_H

#include "eval/battle/battle.h"
#include "protocol/json.h"

// Adds to the list, unless one side would bring nothing.
void put_forecast(cJSON *list, const Game *g, const Battle *battle);

#endif
