// A summary lists systems such as "38+0-4Kd3r;Kips*x;Kp": the tile and its coordinates, then the
// pieces in space and on each planet, with attachments after a star.
#include "protocol/import/hex_summary.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SUMMARY_LENGTH = 1 << 16 };

char color_letter(const char *color) {
    static const char *const colors[] = {"white", "blue",   "purple", "yellow", "red",
                                         "green", "orange", "pink",   "brown"};
    for (int i = 0; i < COUNT_OF(colors); i++)
        if (same_name(color, colors[i]))
            return "WBPYRGEKN"[i];
    return 0;
}

typedef struct {
    char text[PHRASE_SIZE];
    int tile;
    int name_length; // of the tile, with its side and rotation
    System system;   // NOWHERE for a tile that lies loose
    const char *pieces;
} Entry;

static bool take_coordinate(const char **at, int *value) {
    char *end = NULL;
    if ((**at != '+' && **at != '-') || !isdigit((unsigned char)(*at)[1]))
        return false;
    const long number = strtol(*at, &end, 10);
    *value = number < -1000 || number > 1000 ? 1000 : (int)number;
    *at = end;
    return true;
}

static bool next_entry_of(Field summary, const char **cursor, Entry *entry) {
    if (!next_phrase(cursor, ",", entry->text))
        return false;
    const size_t digits = strspn(entry->text, "0123456789");
    const char *at = entry->text + strcspn(entry->text, "+-");
    int x, y;
    entry->name_length = (int)(at - entry->text);
    if (digits == 0 || digits > 6 || entry->name_length > 10 ||
        strlen(entry->text) == PHRASE_SIZE - 1 || !take_coordinate(&at, &x) ||
        !take_coordinate(&at, &y))
        return PROBLEM(summary, "%s is not a tile and its place, such as 18+0+0",
                       quoted(entry->text).chars);
    entry->tile = (int)strtol(entry->text, NULL, 10);
    entry->pieces = at;
    entry->system = entry->tile == TILE_NEXUS         ? SYSTEM_NEXUS
                    : entry->tile == TILE_CREUSS_HOME ? SYSTEM_BEYOND_GATE
                    : hex_at(x, y) == NO_HEX          ? NOWHERE
                                                      : (System)hex_at(x, y);
    return true;
}

bool read_summary_tiles(Field summary, char map[GALAXY_STRING_SIZE]) {
    Galaxy galaxy = {0};
    Entry entry;
    const char *cursor = text_of(summary);
    if (strlen(cursor) > MAX_SUMMARY_LENGTH)
        return PROBLEM(summary, "is longer than %d bytes", MAX_SUMMARY_LENGTH);
    const int earlier_problems = summary.reading->problems->count;
    while (next_entry_of(summary, &cursor, &entry))
        if (entry.system < HEX_COUNT)
            (void)snprintf(galaxy.entries[entry.system], sizeof *galaxy.entries, "%.*s",
                           entry.name_length, entry.text);
    write_galaxy(&galaxy, map);
    return summary.reading->problems->count == earlier_problems;
}

// ---- Pieces

typedef enum { MIRAGE_PASS, ATTACHMENT_PASS, PIECE_PASS, PASS_COUNT } Pass;

typedef struct {
    Draft *d;
    Field summary;
    const char *letters;
    Set *markers;
    Pass pass;
    const Entry *entry;
    char color; // it stays in force to the end of the system
} Reader;

static void refuse_letter(const Reader *r, char letter) {
    caution(r->d, r->summary, "the mark %s in %s is not known; left out",
            quoted((char[]){letter, 0}).chars, quoted(r->entry->text).chars);
}

static CardId attachment_for(char letter, Area area) {
    static const CardId in_space[128] = {
        ['a'] = CARD_CREUSS_ALPHA, ['b'] = CARD_CREUSS_BETA, ['n'] = CARD_ION_STORM};
    static const CardId on_planets[128] = {
        ['c'] = CARD_CYBERNETIC_RESEARCH_FACILITY,
        ['d'] = CARD_DYSON_SPHERE,
        ['f'] = CARD_NANO_FORGE,
        ['i'] = CARD_BIOTIC_RESEARCH_FACILITY,
        ['j'] = CARD_TOMB_OF_EMPHIDIA,
        ['l'] = CARD_STELLAR_CONVERTER,
        ['m'] = CARD_MINING_WORLD,
        ['o'] = CARD_PROPULSION_RESEARCH_FACILITY,
        ['p'] = CARD_PARADISE_WORLD,
        ['q'] = CARD_SLEEPER,
        ['r'] = CARD_RICH_WORLD,
        ['t'] = CARD_TERRAFORM,
        ['u'] = CARD_UL_THE_PROGENITOR,
        ['w'] = CARD_WARFARE_RESEARCH_FACILITY,
        ['x'] = CARD_LAZAX_SURVIVORS,
        ['z'] = CARD_DEMILITARIZED_ZONE,
    };
    const int index = letter & 127;
    return in_space[index] || is_space(area) ? in_space[index] : on_planets[index];
}

static void read_attachment(const Reader *r, char mark, Area area) {
    Draft *d = r->d;
    const System system = r->entry->system;
    const char letter = (char)tolower((unsigned char)mark);
    if (r->pass != (letter == 'k' ? MIRAGE_PASS : ATTACHMENT_PASS))
        return;
    if (letter == 'k')
        draft_attachment(d, r->summary, CARD_MIRAGE, system, false);
    else if (letter == 'e')
        d->g.board.frontier_tokens |= only(system);
    else if (letter == 'g')
        draft_gamma_token(d, r->summary, system);
    else if (attachment_for(letter, area))
        draft_attachment(d, r->summary, attachment_for(letter, area), area, mark == 'N');
    else if (letter != 'h' && letter != 'v') // tears and Custodia Vigilia follow from other things
        refuse_letter(r, mark);
    if (letter == 'n')
        caution(d, r->summary,
                "does not say which side of the ion storm is alpha; assumed it shows %s",
                mark == 'N' ? "beta" : "alpha");
}

static void read_piece(const Reader *r, char letter, int count, Area area) {
    static const char unit_letters[] = "fiycrdhwmps"; // by UnitType
    const char *unit = strchr(unit_letters, letter);
    const char *color = r->color ? strchr(r->letters, r->color) : NULL;
    const Seat seat = color ? (Seat)(color - r->letters) : NOBODY;
    if (!color)
        caution(r->d, r->summary, "%s has pieces in a colour that nobody plays; left out",
                quoted(r->entry->text).chars);
    else if (unit)
        draft_units(r->d, r->summary, seat, area, (UnitType)(unit - unit_letters), count, 0);
    else if (letter == 't')
        r->d->g.players[seat].command_tokens |= only(r->entry->system);
    else if (letter == 'o')
        r->markers[seat] |= is_space(area) ? 0 : only(planet_at(area));
    else
        refuse_letter(r, letter);
}

// Returns where the region ends.
static const char *read_region(Reader *r, const char *at, Area area) {
    int count = 1;
    for (; *at && *at != ';' && *at != '*'; at++) {
        if (isupper((unsigned char)*at)) {
            r->color = *at;
            count = 1;
        } else if (isdigit((unsigned char)*at)) {
            count = least(UINT8_MAX, (isdigit((unsigned char)at[-1]) ? 10 * count : 0) + *at - '0');
        } else if (r->pass == PIECE_PASS) {
            read_piece(r, *at, count, area);
        }
    }
    for (at += *at == '*'; *at && *at != ';'; at++)
        read_attachment(r, *at, area);
    return at;
}

// The regions follow the planets as printed. A destroyed planet keeps its place, and what lies on
// it is in space.
static Area region_area(const Game *g, System system, int region) {
    const Tile *tile = system_tile(g->board.hexes[system].tile);
    const Set planets = planets_in(g, system);
    EACH (planet, region > 0 && region <= MAX_TILE_PLANETS ? planets : 0)
        if (g->board.planet_id[planet] == tile->planets[region - 1] || !tile->planets[0])
            return surface_of(planet);
    return system;
}

static void read_system_pieces(Reader *r) {
    const Game *g = &r->d->g;
    const System system = r->entry->system;
    const int planets = tile_planet_count(system_tile(r->entry->tile));
    int region = 0;
    r->color = 0;
    for (const char *at = r->entry->pieces;; at++, region++)
        if (!*(at = read_region(r, at, region_area(g, system, region))))
            break;
    if (r->pass == PIECE_PASS && region > 0 && region < planets)
        caution(r->d, r->summary, "%s does not say which planets are meant; assumed the first",
                quoted(r->entry->text).chars);
}

void read_summary_pieces(Draft *d, Field summary, const char *letters, Set markers[MAX_PLAYERS]) {
    const Game *g = &d->g;
    Entry entry;
    Reader r = {
        .d = d, .summary = summary, .letters = letters, .markers = markers, .entry = &entry};
    d->g.board.frontier_tokens = 0;
    for (; r.pass < PASS_COUNT; r.pass++)
        for (const char *cursor = text_of(summary); next_entry_of(summary, &cursor, &entry);)
            if (entry.system != NOWHERE && has(g->board.systems, entry.system) &&
                g->board.hexes[entry.system].tile == entry.tile)
                read_system_pieces(&r);
            else if (entry.pieces[strspn(entry.pieces, ";")] && r.pass == PIECE_PASS)
                caution(d, summary, "%s is not a system of the galaxy; left out",
                        quoted(entry.text).chars);
}
