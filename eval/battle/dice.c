#include "eval/battle/dice.h"

#include "engine/rules/rolls.h"

#include <assert.h>

DieOdds odds_of_die(const Game *g, const Event *roll, Die die) {
    DieOdds odds = {0};
    for (uint8_t face = 1; face <= FACES; face++) {
        die.face = face & 0xFU;
        const int hits = hits_of_die(g, roll, &die);
        assert(hits >= 0 && hits <= MOST_HITS_A_DIE);
        odds.chance[hits] += 1.0 / FACES;
        odds.face[hits] = face;
        odds.most = most(odds.most, hits);
    }
    return odds;
}

void start_roll(RollOdds *roll) {
    roll->most = 0;
    roll->chance[0] = 1;
}

void add_to_roll(RollOdds *roll, const DieOdds *die) {
    for (int i = 0; i < die->most; i++)
        roll->chance[++roll->most] = 0;
    for (int total = roll->most; total >= 0; total--) {
        double chance = 0;
        for (int hits = least(total, die->most); hits >= 0; hits--)
            chance += roll->chance[total - hits] * die->chance[hits];
        roll->chance[total] = chance;
    }
}
