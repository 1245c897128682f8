#include "engine/rules/trade_goods.h"

#include "engine/core/windows.h"
#include "engine/factions/factions.h"
#include "engine/rules/settle.h"

static void add_trade_goods(Game *g, Seat seat, int count) {
    Player *player = &g->players[seat];
    player->trade_goods = (uint8_t)least(player->trade_goods + count, UINT8_MAX);
    g->flow.unsettled |= seat_bit(seat);
    NOTE(g, LOG_GOODS, .seat = seat, .amount = (int16_t)count);
}

void gain_trade_goods(Game *g, Seat seat, int count) {
    if (count <= 0 || !in_game(g, seat))
        return;
    add_trade_goods(g, seat, count);
    open_later(g, AFTER_GAINING_GOODS, EVENT(.seat = seat, .amount = (int16_t)count));
}

int commodity_value(const Game *g, Seat seat) {
    return seat_value(g, COMMODITY_VALUE, seat, factions[g->players[seat].faction].commodities);
}

void gain_commodities(Game *g, Seat seat, int count) {
    Player *player = &g->players[seat];
    player->commodities = (uint8_t)least(player->commodities + count, commodity_value(g, seat));
}

void convert_commodities(Game *g, Seat seat, int count) {
    count = least(count, g->players[seat].commodities);
    g->players[seat].commodities -= (uint8_t)count;
    if (count > 0)
        add_trade_goods(g, seat, count);
}

void replenish_commodities(Game *g, Seat seat) {
    gain_commodities(g, seat, commodity_value(g, seat));
    NOTE(g, LOG_REPLENISH, .seat = seat);
    WINDOW(g, WHEN_REPLENISHING, .seat = seat);
}
