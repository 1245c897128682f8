// Action cards that are played as a system is activated, or as ships move.
#include "engine/cards/common.h"

CARD_COPIES(FLANK_SPEED, 4) = {
    ACTION_CARD("Flank Speed", IN_ALL),
    .summary = "After you activate a system, all your ships move 1 further.",
    .abilities = {{AFTER_ACTIVATING, .lasts = THIS_ACTION},
                  {MOVE_VALUE, .flags = WHILE_LASTING, .amount = 1}},
};
