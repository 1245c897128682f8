#include "engine/rules/breakthroughs.h"

#include "engine/rules/rules.h"

CardId breakthrough_of(const Game *g, Seat seat) {
    if (in_edition(g, IN_THUNDERS_EDGE))
        EACH_CARD_IN_BOTH (card, &g->players[seat].held, &card_index.of_kind[KIND_BREAKTHROUGH])
            if (owns(g, seat, card))
                return card;
    return NO_CARD;
}

unsigned synergy_of(const Game *g, Seat seat) {
    if (!in_edition(g, IN_THUNDERS_EDGE))
        return 0;
    unsigned synergy = cards[breakthrough_of(g, seat)]->synergy;
    EACH_CARD_IN_FIXED (relic, &g->players[seat].held, &card_index.of_kind[KIND_RELIC])
        synergy |= cards[relic]->synergy;
    return synergy;
}

static void resolve_on_receipt(Game *g, const Frame *f) {
    const int index = find_ability(f->event.card, WHEN_RECEIVED);
    if (index < 0)
        return;
    Condition *condition = cards[f->event.card]->abilities[index].condition;
    if (condition && !condition(g, &(Frame){.seat = f->seat,
                                            .card = f->event.card,
                                            .ability = (uint8_t)index,
                                            .event = f->event}))
        return;
    count_usage(g, f->event.card);
    resolve_effect(g, f->seat, f->event.card, index, f->event, NO_MOVE);
}

PROCEDURE(gain_breakthrough) {
    BEGIN;
    take_card(g, f->seat, f->event.card);
    NOTE(g, LOG_GAIN_CARD, .seat = f->seat, .card = f->event.card);
    AWAIT(resolve_on_receipt(g, f));
    if (fracture_systems(g))
        return;
    AWAIT(roll_one_die(g, f->seat));
    NOTE(g, LOG_FRACTURE_ROLL, .seat = f->seat, .amount = chosen(g));
    if (chosen(g) == 1 || chosen(g) == 10)
        open_fracture_by(g, f->seat, cards[f->event.card]->synergy);
    END;
}

// A faction that has turned into another gains the other's card.
void gain_breakthrough(Game *g, Seat seat) {
    CardSet own = cards_in_both(&card_index.of_faction[g->players[seat].faction],
                                &card_index.of_kind[KIND_BREAKTHROUGH]);
    own = cards_in_both(&own, &card_index.of_edition[g->edition]);
    if (in_game(g, seat) && !breakthrough_of(g, seat) && count_cards(&own) > 0)
        CALL(g, gain_breakthrough, .seat = seat,
             .event = {.seat = seat, .card = nth_card(&own, 0)});
}
