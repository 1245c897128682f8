// Action cards that answer other cards, or a turn's actions.
#include "engine/cards/common.h"

CONDITION(is_not_sabotage) {
    return f->event.card != f->card;
}

CARD_COPIES(SABOTAGE, 4) = {
    ACTION_CARD("Sabotage", IN_ALL),
    .summary = "Stops another player's action card, unless it is a Sabotage.",
    .abilities = {{WHEN_ACTION_CARD_PLAYED, OTHERS, .condition = is_not_sabotage,
                   .effect = cancel}},
};
