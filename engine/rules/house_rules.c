#include "engine/rules/house_rules.h"

#include "engine/rules/rules.h"

_Static_assert(SHEET_FIGURES <= 2 * sizeof(Amendments), "each figure takes half a byte");

static int nibble(const Amendments *amendments, int figure) {
    return amendments->nibbles[figure / 2] >> (figure % 2 * 4) & 15;
}

bool is_amended(const Amendments *amendments, int figure) {
    return nibble(amendments, figure) != 0;
}

int sheet_figure(FactionId faction, const Amendments *amendments, int figure) {
    if (is_amended(amendments, figure))
        return nibble(amendments, figure) - 1;
    if (figure < UNIT_TYPE_COUNT)
        return factions[faction].units[figure];
    return figure == SHEET_COMMODITIES ? factions[faction].commodities : 1;
}

void amend_sheet(Amendments *amendments, int figure, int value) {
    amendments->nibbles[figure / 2] ^=
        (uint8_t)((nibble(amendments, figure) ^ (value + 1)) << (figure % 2 * 4));
}

void apply_house_rules(Game *g, const HouseRules *rules) {
    EACH_CARD_IN_BOTH (card, &rules->removed, &g->deck) {
        drop_card(&g->deck, card);
        if (!can_be_purged(cards[card]->kind))
            g->cards_removed++;
    }
    EACH_SEAT (seat, g) {
        Player *player = &g->players[seat];
        const FactionRules *own = &rules->factions[player->faction];
        player->amendments = own->amendments;
        player->trade_goods += own->trade_goods;
        for (Pool pool = 0; pool < POOL_COUNT; pool++)
            player->pools[pool] = (uint8_t)(player->pools[pool] + own->extra_tokens[pool]);
        EACH_CARD_IN_BOTH (card, &own->technologies, &card_index.of_edition[g->edition])
            take_card(g, seat, card);
    }
}
