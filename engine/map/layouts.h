// The shapes of board that the rulebook draws, before any tile is dealt.
#ifndef MECATOL_LAYOUTS_H
#define MECATOL_LAYOUTS_H

#include "engine/map/hex.h"

enum { LAYOUT_COUNT = 12, MAX_LAYOUT_HOLES = 12 };

typedef struct {
    uint8_t blue;
    uint8_t red;
} TileCounts;

typedef struct {
    const char *name;
    uint8_t players;
    uint8_t rings;
    TileCounts dealt;          // to each player
    TileCounts speaker_places; // next to Mecatol Rex
    uint8_t homes[MAX_PLAYERS];
    uint8_t trade_goods[MAX_PLAYERS];
    uint8_t holes[MAX_LAYOUT_HOLES]; // within the rings, padded with 0
    Hex hyperlanes[HEX_COUNT];
} Layout;

extern const Layout layouts[LAYOUT_COUNT];

// The layout with this name, or NULL with an error.
const Layout *find_layout(const char *name, Error *error);

// For MIN_PLAYERS to MAX_PLAYERS.
const char *usual_layout_name(int players, Edition edition);

HexSet layout_homes(const Layout *layout);

// Every hex that holds no tile, inside the layout's rings or beyond them.
HexSet layout_holes(const Layout *layout);

#endif
