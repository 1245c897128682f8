#include "protocol/display/forecast.h"

#include "protocol/ids.h"
#include "protocol/odds_query.h"

enum { QUICK_SAMPLES = 2000 };

static bool fields_units(const SideOdds *side) {
    EACH_UNIT_TYPE (type)
        if (side->fielded[type])
            return true;
    return false;
}

void put_forecast(cJSON *list, const Game *g, const Battle *battle) {
    const BattleOdds odds = reckon_battle(g, battle, (BattleEffort){.samples = QUICK_SAMPLES});
    if (odds.defender == NOBODY || !fields_units(&odds.sides[ATTACKER]))
        return;
    cJSON *row = put_object(list, NULL);
    put_area(row, "at", g, battle->area);
    put(row, "seats", cJSON_CreateIntArray((int[]){battle->attacker, odds.defender}, 2));
    put_battle_odds(row, &odds);
}
