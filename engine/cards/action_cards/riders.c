// Action cards that predict an agenda's outcome.
#include "engine/cards/common.h"

EFFECT(gain_a_point) {
    gain_points(g, f->seat, 1, POINTS_ACTION_CARD);
}

CARD(IMPERIAL_RIDER) = {
    ACTION_CARD("Imperial Rider", IN_ALL),
    .summary = "Predict an agenda instead of voting; a right guess is worth a point.",
    .abilities = {RIDER(gain_a_point)},
};
