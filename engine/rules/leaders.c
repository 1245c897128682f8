#include "engine/rules/leaders.h"

#include "engine/rules/rules.h"

static void unlock(Game *g, Seat seat, CardId *locked) {
    NOTE(g, LOG_UNLOCK, .seat = seat, .card = *locked);
    end_lasting(g, seat, *locked);
    take_card(g, seat, *locked);
    open_later(g, AFTER_UNLOCKING, EVENT(.seat = seat, .card = *locked));
    *locked = NO_CARD;
}

// Rules 51.6 and 51.10.
void unlock_leaders(Game *g, Seat seat) {
    Player *player = &g->players[seat];
    if (cards[player->locked_commander]->unlocks &&
        cards[player->locked_commander]->unlocks(g, seat))
        unlock(g, seat, &player->locked_commander);
    if (player->locked_hero && objectives_scored(g, seat) >= 3)
        unlock(g, seat, &player->locked_hero);
}

void lock_commander(Game *g, Seat seat, CardId commander) {
    g->players[seat].locked_commander = commander;
    bool by_deed = !cards[commander]->unlocks;
    for (int i = 0; i < MAX_ABILITIES; i++)
        by_deed |= cards[commander]->abilities[i].effect == unlock_commander;
    if (by_deed && !find_lasting(g, seat, commander))
        add_lasting(g, seat, commander, UNTIL_REMOVED, NO_MOVE);
}

void unlock_commander(Game *g, Frame *f) {
    if (g->players[f->seat].locked_commander)
        unlock(g, f->seat, &g->players[f->seat].locked_commander);
}
