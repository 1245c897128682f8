// Changes to faction sheets and decks that a table agrees on before set-up.
#ifndef MECATOL_ENGINE_HOUSE_RULES_H
#define MECATOL_ENGINE_HOUSE_RULES_H

#include "engine/core/state.h"

// The figures of a faction sheet that can be amended. The first are starting units, by UnitType.
enum {
    SHEET_COMMODITIES = UNIT_TYPE_COUNT,
    SHEET_TECHNOLOGIES, // 1 if the printed starting technologies are given, and else 0
    SHEET_FIGURES,
};

enum { LARGEST_FIGURE = 14, HOUSE_RULES_NAME_SIZE = 128 };

int sheet_figure(FactionId faction, const Amendments *amendments, int figure);
void amend_sheet(Amendments *amendments, int figure, int value);
bool is_amended(const Amendments *amendments, int figure);

static inline int figure_of(const Game *g, Seat seat, int figure) {
    return sheet_figure(g->players[seat].faction, &g->players[seat].amendments, figure);
}

// All zero leaves the faction as printed.
typedef struct {
    CardSet technologies; // given as well
    Amendments amendments;
    uint8_t trade_goods;
    int8_t extra_tokens[POOL_COUNT];
} FactionRules;

// Its sets may hold cards of several editions. A game reads those of its own.
typedef struct {
    char name[HOUSE_RULES_NAME_SIZE];
    FactionRules factions[FACTION_COUNT];
    CardSet removed;
} HouseRules;

// For a game whose factions are seated, but which has not begun.
void apply_house_rules(Game *g, const HouseRules *rules);

#endif
