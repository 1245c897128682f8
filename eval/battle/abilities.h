// Which abilities could still bear on a battle, and so rule out a short cut.
#ifndef MECATOL_BATTLE_ABILITIES_H
#define MECATOL_BATTLE_ABILITIES_H

#include "engine/core/card.h"

// A card that makes the rest of this combat more than each side rolling its own dice and taking its
// losses in order; or NO_CARD.
CardId complication(const Game *g);

// Whether it matters which dice of this roll hit, and not only how many.
bool tells_dice_apart(const Game *g, const Event *roll);

// A card for which the very numbers of this roll decide the fight; or NO_CARD.
CardId reader_of_faces(const Game *g, const Event *roll);

#endif
