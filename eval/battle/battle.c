#include "eval/battle/battle.h"

#include "engine/rules/units.h"
#include "eval/battle/exact.h"

#include <math.h>

// A sampled battle takes about as long as this many outcomes of a roll. Few samples still leave
// enough for the opening of a large battle.
enum { OUTCOMES_A_SAMPLE = 10, LEAST_OUTCOMES = 5000, MOST_OUTCOMES = 2000000 };

void bring_to_battle(const Game *g, Battle *battle, Pieces pieces) {
    EACH (piece, pieces & g->forces[battle->attacker].on_board)
        battle->arriving[piece] = units_under(g, battle->attacker, piece);
}

static void sample(Fray *fray, const Game *staged, BattleEffort effort, BattleOdds *odds) {
    Luck luck = {.seed = effort.seed};
    fray->table.luck = &luck;
    odds->samples = effort.samples;
    for (int i = 0; i < effort.samples; i++) {
        Game g = *staged;
        fight_on(fray, &g, NO_MOVE);
        add_ending(odds, &fray->remnants[ATTACKER], &fray->remnants[DEFENDER],
                   1.0 / effort.samples);
    }
    fray->table.luck = NULL;
}

// With the types that only an ability brings into the fight.
static void count_fielded(const Game *g, Seat seat, Area area, SideOdds *side) {
    const Remnant fighting = remnant_of(g, seat, area);
    EACH_UNIT_TYPE (type)
        side->fielded[type] = fighting.units[type] || side->survivors[type] == 0
                                  ? fighting.units[type]
                                  : (uint8_t)count_at(g, seat, type, area);
}

BattleOdds reckon_battle(const Game *g, const Battle *battle, BattleEffort effort) {
    Game staged;
    Fray fray;
    stage_battle(g, battle, &staged, &fray);
    BattleOdds odds = {.defender = fray.seats[DEFENDER]};
    effort.samples =
        effort.samples > 0 ? least(effort.samples, MOST_BATTLE_SAMPLES) : USUAL_BATTLE_SAMPLES;
    const int outcomes =
        most(LEAST_OUTCOMES, least(OUTCOMES_A_SAMPLE * effort.samples, MOST_OUTCOMES));
    if (effort.always_samples || !reckon_exactly(&fray, &staged, outcomes, &odds))
        sample(&fray, &staged, effort, &odds);
    for (int side = ATTACKER; side <= DEFENDER; side++)
        count_fielded(&staged, fray.seats[side], battle->area, &odds.sides[side]);
    return odds;
}

// Agresti and Coull's interval, which does not vanish when every sample agrees.
double margin_of(const BattleOdds *odds) {
    const double chances[] = {odds->wins[ATTACKER], odds->draw, odds->wins[DEFENDER]};
    const double trials = odds->samples + 4;
    double widest = 0;
    for (int i = 0; odds->samples && i < COUNT_OF(chances); i++) {
        const double chance = (chances[i] * odds->samples + 2) / trials;
        widest = fmax(widest, 1.96 * sqrt(chance * (1 - chance) / trials));
    }
    return widest;
}
