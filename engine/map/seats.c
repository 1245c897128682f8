#include "engine/map/seats.h"

#include "engine/core/set.h"
#include "engine/map/layouts.h"
#include "engine/map/tiles.h"

typedef struct {
    HexSet named;  // a faction's home tile
    HexSet zeros;  // any home, or in some dialects a hole
    HexSet others; // any other tile
} Marks;

bool check_player_count(int players, Error *error) {
    return (players >= MIN_PLAYERS && players <= MAX_PLAYERS) ||
           refuse(error, "a game has %d to %d players, not %d", MIN_PLAYERS, MAX_PLAYERS, players);
}

static Marks marks_of(const Map *map) {
    Marks marks = {0};
    for (int hex = 0; hex < HEX_COUNT; hex++)
        if (map->hexes[hex].tile == HEX_HOME)
            marks.zeros |= hex_bit(hex);
        else if (is_home_tile(map->hexes[hex].tile))
            marks.named |= hex_bit(hex);
        else if (map->hexes[hex].tile != HEX_EMPTY)
            marks.others |= hex_bit(hex);
    return marks;
}

// The homes of a layout for `players` (any, if 0) that fits the marks in some rotation, or none.
// With `same_holes`, the layout's holes must hold the zeros left over and no tile.
static HexSet fit_layout(Marks marks, int players, bool same_holes) {
    for (int turns = 0; turns < HEX_SIDES; turns++)
        for (const Layout *layout = layouts; layout < layouts + LAYOUT_COUNT; layout++) {
            if (players && layout->players != players)
                continue;
            const HexSet homes = hexes_turned(layout_homes(layout), turns);
            const HexSet holes = hexes_turned(layout_holes(layout), turns);
            const bool homes_fit = (marks.named | (marks.zeros & homes)) == homes;
            const bool holes_fit = !(marks.zeros & ~homes & ~holes) && !(marks.others & holes);
            if (homes_fit && (holes_fit || !same_holes))
                return homes;
        }
    return 0;
}

// The homes that the marks most likely mean, which may be too few or too many.
static HexSet choose_homes(Marks marks, int players, bool marks_holes) {
    const HexSet all = marks.named | marks.zeros;
    if (size_of(all) <= (players ? players : MAX_PLAYERS))
        return all;
    if (players && size_of(marks.named) == players)
        return marks.named;
    // A known board for another number of players is a mistake, not a board with holes.
    HexSet homes = fit_layout(marks, players, true);
    if (!homes)
        homes = fit_layout(marks, 0, true);
    if (!homes && players && !marks_holes)
        homes = fit_layout(marks, players, false);
    return homes ? homes : all;
}

static bool refuse_homes(HexSet homes, int players, Error *error) {
    Text text = text_in(error->message, sizeof error->message);
    const int count = size_of(homes);
    text_add(&text, "the map has %d home system%s", count, count == 1 ? "" : "s");
    if (homes)
        text_add(&text, " (at position%s", count == 1 ? "" : "s");
    EACH (hex, homes)
        text_add(&text, " %d%s", hex, homes >> hex == 1 ? ")" : ",");
    if (players)
        text_add(&text, ", but there are %d players", players);
    else
        text_add(&text, ", but a game has %d to %d players", MIN_PLAYERS, MAX_PLAYERS);
    text_add(&text, "; write 0 for a home and -1 for a hole");
    return false;
}

static void seat_clockwise(Map *map, HexSet homes) {
    map->players = 0;
    EACH (hex, homes) {
        int seat = map->players++;
        for (; seat > 0 && hex_is_before(hex, map->homes[seat - 1]); seat--)
            map->homes[seat] = map->homes[seat - 1];
        map->homes[seat] = hex;
    }
}

static bool has_hyperlanes(const Map *map) {
    for (int hex = 0; hex < HEX_COUNT; hex++)
        if (is_hyperlane(map->hexes[hex].tile))
            return true;
    return false;
}

// Complete setup, step 6: the cramped seats of five players without hyperlanes are compensated.
static void give_trade_goods(Map *map, HexSet homes, Error *error) {
    if (map->players != 5 || has_hyperlanes(map))
        return;
    const Layout *layout = find_layout("5p", error);
    for (int turns = 0; turns < HEX_SIDES; turns++) {
        if (hexes_turned(layout_homes(layout), turns) != homes)
            continue;
        for (int seat = 0; seat < map->players; seat++)
            for (int drawn = 0; drawn < layout->players; drawn++)
                if (map->homes[seat] == hex_turned(layout->homes[drawn], turns))
                    map->trade_goods[seat] = layout->trade_goods[drawn];
    }
}

bool map_seat_players(Map *map, int players, bool marks_holes, Error *error) {
    const Marks marks = marks_of(map);
    const HexSet homes = choose_homes(marks, players, marks_holes);
    const int count = size_of(homes);
    if (count < MIN_PLAYERS || count > MAX_PLAYERS || (players && count != players))
        return refuse_homes(homes, players, error);
    EACH (hex, marks.zeros & ~homes)
        map->hexes[hex].tile = HEX_EMPTY;
    seat_clockwise(map, homes);
    give_trade_goods(map, homes, error);
    return true;
}
