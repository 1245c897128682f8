#include "eval/battle/tally.h"

#include "engine/rules/combat.h"
#include "engine/rules/hits.h"

Remnant remnant_of(const Game *g, Seat seat, Area area) {
    Remnant remnant = {0};
    if (seat == NOBODY)
        return remnant;
    // Fighters may join an invasion, but cannot hold the planet.
    EACH (piece, hittable(g, seat, area) & (is_space(area) ? ~0ULL : ~FIGHTER_PIECES)) {
        remnant.units[piece_type[piece]] += (uint8_t)fighting_units(g, seat, piece);
        remnant.damaged[piece_type[piece]] += has(g->forces[seat].damaged, piece);
        remnant.stands = true;
    }
    return remnant;
}

static void add_survivors(SideOdds *side, const Remnant *remnant, double chance) {
    EACH_UNIT_TYPE (type) {
        side->survivors[type] += chance * remnant->units[type];
        side->damaged[type] += chance * remnant->damaged[type];
    }
}

void add_ending(BattleOdds *odds, const Remnant *attacker, const Remnant *defender, double chance) {
    if (attacker->stands == defender->stands)
        odds->draw += chance;
    else
        odds->wins[attacker->stands ? ATTACKER : DEFENDER] += chance;
    add_survivors(&odds->sides[ATTACKER], attacker, chance);
    add_survivors(&odds->sides[DEFENDER], defender, chance);
}
