// The generic units and their upgrades.
#include "engine/cards/common.h"

CARD(FIGHTER_1) = {
    NAMED("Fighter I", KIND_UNIT, IN_ALL),
    .summary = "A cheap ship that has to be carried.",
    .unit = {FIGHTER, .cost = 1, .combat = {9, 1}, .flags = IS_SHIP | TWO_PER_COST},
};

CARD(FIGHTER_2) = {
    UPGRADE("Fighter II", IN_ALL, [BIOTIC] = 1, [PROPULSION] = 1),
    .summary = "Flies on its own; those without capacity use the fleet pool.",
    .unit = {FIGHTER, .cost = 1, .move = 2, .combat = {8, 1}, .flags = IS_SHIP | TWO_PER_COST},
};

CARD(INFANTRY_1) = {
    NAMED("Infantry I", KIND_UNIT, IN_ALL),
    .summary = "Takes and holds planets.",
    .unit = {INFANTRY, .cost = 1, .combat = {8, 1}, .flags = IS_GROUND_FORCE | TWO_PER_COST},
};

EFFECT(revive_on_six) {
    roll_to_revive(g, f->seat, 6);
}

CARD(INFANTRY_2) = {
    UPGRADE("Infantry II", IN_ALL, [BIOTIC] = 2),
    .summary = "When destroyed, comes back home next turn on a roll of 6 or more.",
    .unit = {INFANTRY, .cost = 1, .combat = {7, 1}, .flags = IS_GROUND_FORCE | TWO_PER_COST},
    .abilities = {REVIVES(revive_on_six)},
};

CARD(DESTROYER_1) = {
    NAMED("Destroyer I", KIND_UNIT, IN_ALL),
    .summary = "A light ship that shoots down fighters.",
    .unit = {DESTROYER, .cost = 1, .move = 2, .combat = {9, 1}, .barrage = {9, 2},
             .flags = IS_SHIP},
};

CARD(DESTROYER_2) = {
    UPGRADE("Destroyer II", IN_ALL, [WARFARE] = 2),
    .summary = "A destroyer with a far heavier barrage.",
    .unit = {DESTROYER, .cost = 1, .move = 2, .combat = {8, 1}, .barrage = {6, 3},
             .flags = IS_SHIP},
};

CARD(CARRIER_1) = {
    NAMED("Carrier I", KIND_UNIT, IN_ALL),
    .summary = "A slow transport.",
    .unit = {CARRIER, .cost = 3, .move = 1, .capacity = 4, .combat = {9, 1}, .flags = IS_SHIP},
};

CARD(CARRIER_2) = {
    UPGRADE("Carrier II", IN_ALL, [PROPULSION] = 2),
    .summary = "A faster, roomier carrier.",
    .unit = {CARRIER, .cost = 3, .move = 2, .capacity = 6, .combat = {9, 1}, .flags = IS_SHIP},
};

CARD(CRUISER_1) = {
    NAMED("Cruiser I", KIND_UNIT, IN_ALL),
    .summary = "A quick warship.",
    .unit = {CRUISER, .cost = 2, .move = 2, .combat = {7, 1}, .flags = IS_SHIP},
};

CARD(CRUISER_2) = {
    UPGRADE("Cruiser II", IN_ALL, [BIOTIC] = 1, [CYBERNETIC] = 1, [WARFARE] = 1),
    .summary = "A quicker cruiser with room for one passenger.",
    .unit = {CRUISER, .cost = 2, .move = 3, .capacity = 1, .combat = {6, 1}, .flags = IS_SHIP},
};

CARD(DREADNOUGHT_1) = {
    NAMED("Dreadnought I", KIND_UNIT, IN_ALL),
    .summary = "A slow, tough warship that can bombard.",
    .unit = {DREADNOUGHT, .cost = 4, .move = 1, .capacity = 1, .combat = {5, 1},
             .bombardment = {5, 1}, .flags = IS_SHIP | SUSTAINS_DAMAGE},
};

CARD(DREADNOUGHT_2) = {
    UPGRADE("Dreadnought II", IN_ALL, [PROPULSION] = 2, [CYBERNETIC] = 1),
    .summary = "A faster dreadnought that is safe from Direct Hit.",
    .unit = {DREADNOUGHT, .cost = 4, .move = 2, .capacity = 1, .combat = {5, 1},
             .bombardment = {5, 1}, .flags = IS_SHIP | SUSTAINS_DAMAGE | IMMUNE_TO_DIRECT_HITS},
};

CARD(WAR_SUN) = {
    UPGRADE("War Sun", IN_ALL, [CYBERNETIC] = 1, [WARFARE] = 3),
    .summary = "The mightiest ship; rival planetary shields fail in its system.",
    .unit = {WAR_SUN, .cost = 12, .move = 2, .capacity = 6, .combat = {3, 3}, .bombardment = {3, 3},
             .flags = IS_SHIP | SUSTAINS_DAMAGE | BREAKS_SHIELDS},
};

CARD(PLAIN_MECH) = {
    NAMED("Mech", KIND_UNIT, SINCE_POK),
    .summary = "The mech of a player without a faction.",
    .unit = {MECH, .cost = 2, .combat = {6, 1}, .flags = IS_GROUND_FORCE | SUSTAINS_DAMAGE},
};

CARD(PDS_1) = {
    NAMED("PDS I", KIND_UNIT, IN_ALL),
    .summary = "Shields its planet and fires on intruders.",
    .unit = {PDS, .space_cannon = {6, 1}, .flags = PLANETARY_SHIELD},
};

CARD(PDS_2) = {
    UPGRADE("PDS II", IN_ALL, [CYBERNETIC] = 1, [WARFARE] = 1),
    .summary = "A PDS that also reaches ships one system away.",
    .unit = {PDS, .space_cannon = {5, 1}, .flags = PLANETARY_SHIELD | DEEP_SPACE_CANNON},
};

CARD(SPACE_DOCK_1) = {
    NAMED("Space Dock I", KIND_UNIT, IN_ALL),
    .summary = "Builds its planet's resources plus 2 units, and berths 3 fighters.",
    .unit = {SPACE_DOCK, .production = 2, .free_fighters = 3, .flags = PRODUCTION_ADDS_RESOURCES},
};

CARD(SPACE_DOCK_2) = {
    UPGRADE("Space Dock II", IN_ALL, [CYBERNETIC] = 2),
    .summary = "Builds its planet's resources plus 4 units, and berths 3 fighters.",
    .unit = {SPACE_DOCK, .production = 4, .free_fighters = 3, .flags = PRODUCTION_ADDS_RESOURCES},
};
