#include "engine/rules/board.h"

#include "engine/core/holding.h"
#include "engine/core/modifiers.h"
#include "engine/core/procedure.h"
#include "engine/map/hex.h"
#include "engine/rules/fracture.h"
#include "engine/rules/planets.h"
#include "engine/rules/units.h"

Set planets_in_any(const Game *g, Set systems) {
    Set planets = 0;
    EACH (system, systems & g->board.with_planets)
        planets |= planets_in(g, system);
    return planets;
}

Set systems_of(const Game *g, Set planets) {
    Set systems = 0;
    EACH (planet, planets & ~g->board.stations)
        systems |= only(g->board.planet_system[planet]);
    return systems;
}

static Set union_of(const Set *sets, int count) {
    Set all = 0;
    for (int i = 0; i < count; i++)
        all |= sets[i];
    return all;
}

Set anomaly_systems(const Game *g) {
    return union_of(g->board.anomalies, ANOMALY_COUNT);
}

Set wormhole_systems(const Game *g) {
    return union_of(g->board.wormholes, WORMHOLE_COUNT);
}

Set specialty_planets(const Game *g) {
    return union_of(g->board.specialties, COLOR_COUNT);
}

int count_specialties(const Game *g, Set planets, Color color) {
    int count = 0;
    EACH (planet, planets & g->board.specialties[color])
        count += 1 + printed_planets[g->board.planet_id[planet]].has_specialty_twice;
    return count;
}

Set rival_home_systems(const Game *g, Seat seat) {
    return g->board.home_systems & ~only(g->players[seat].home);
}

Set minor_factions(const Game *g) {
    Set ids = 0;
    EACH (system, g->board.systems)
        ids |= only(g->board.hexes[system].minor_faction);
    return ids & ~only(FACTION_NONE);
}

int anomaly_effect(const Game *g, Seat seat, Anomaly anomaly, int usual, int mover) {
    return MODIFIED(g, ANOMALY_EFFECT, seat, usual, .piece = (Piece)mover,
                    .amount = (int16_t)anomaly);
}

Set mecatol_planet(const Game *g) {
    return g->board.mecatol == NOWHERE ? 0 : only(g->board.mecatol);
}

Set mecatol_system(const Game *g) {
    return systems_of(g, mecatol_planet(g));
}

Planet find_planet(const Game *g, PlanetId id) {
    const uint8_t *found = memchr(g->board.planet_id, (int)id, MAX_PLANETS);
    return found ? (Planet)(found - g->board.planet_id) : NOWHERE;
}

static HexSet lanes_from(const Board *board, uint8_t hex) {
    if (board->lanes[0] == NOWHERE) // more than on any published map
        return systems_joined_to(board->hexes, hex);
    HexSet joined = 0;
    EACH (end, bytes_equal_to(board->lanes, 2 * MAX_CACHED_LANES, hex))
        joined |= hex_bit(board->lanes[end ^ 1]);
    return joined;
}

KEPT_APART static Set joined_from_afar(const Game *g, Set systems) {
    HexSet found = 0;
    EACH (hex, (HexSet)systems & g->board.lane_ends)
        found |= lanes_from(&g->board, hex);
    return (found & g->board.systems) | (fracture_systems(g) ? joined_by_fracture(g, systems) : 0);
}

Set touching(const Game *g, Set systems) {
    const Set beside = neighbors_of_any((HexSet)systems) & g->board.systems;
    return (systems & g->board.lane_ends) || fracture_systems(g)
               ? beside | joined_from_afar(g, systems)
               : beside;
}

Set wormholes_for(const Game *g, Seat seat, Wormhole wormhole) {
    return MODIFIED_SET(g, EXTRA_WORMHOLES, seat, g->board.wormholes[wormhole],
                        .amount = (int16_t)wormhole);
}

Set severed_from(const Game *g, Seat seat, System system) {
    return MODIFIED_SET(g, SEVERED_SYSTEMS, seat, 0, .system = system);
}

static Set through_wormholes(const Game *g, Seat seat, Set systems) {
    Set adjacent = 0;
    for (Wormhole wormhole = 0; wormhole < WORMHOLE_COUNT; wormhole++) {
        const Set ends = wormholes_for(g, seat, wormhole);
        const Set entrances = ends & systems;
        if (entrances) // a system is not adjacent to itself
            adjacent |= size_of(entrances) > 1 ? ends : ends & ~entrances;
    }
    return adjacent;
}

static inline Set linked_to(const Game *g, Seat seat, Set systems) {
    const bool may_have_wormhole =
        (systems & wormhole_systems(g)) || listeners_of(g, EXTRA_WORMHOLES, seat);
    return touching(g, systems) | (may_have_wormhole ? through_wormholes(g, seat, systems) : 0);
}

Set adjacent_to(const Game *g, Seat seat, System system) {
    const Set adjacent = linked_to(g, seat, only(system));
    return MODIFIED_SET(g, ADJACENT_SYSTEMS, seat, adjacent, .system = system) & ~only(system) &
           ~severed_from(g, seat, system);
}

Set adjacent_to_any(const Game *g, Seat seat, Set systems) {
    const Set one_by_one = listeners_of(g, ADJACENT_SYSTEMS, seat)
                               ? systems
                               : systems & (g->board.lane_ends | severed_from(g, seat, NOWHERE));
    Set adjacent = linked_to(g, seat, systems & ~one_by_one);
    EACH (system, one_by_one)
        adjacent |= adjacent_to(g, seat, system);
    return adjacent;
}

Set presence(const Game *g, Seat seat) {
    return g->forces[seat].with_units | systems_of(g, g->players[seat].planets);
}

static Set presence_and_surroundings(const Game *g, Seat seat) {
    const Set systems = presence(g, seat);
    return systems | adjacent_to_any(g, seat, systems);
}

static bool is_present_in(const Game *g, Seat seat, Set systems) {
    return (g->forces[seat].with_units & systems) || (presence(g, seat) & systems);
}

FLATTENED Seats neighbors_among(const Game *g, Seat seat, Seats others) {
    const Set near = presence_and_surroundings(g, seat);
    Seats found = (Seats)MODIFIED_SET(g, EXTRA_NEIGHBORS, seat, 0, .amount = 0) & others;
    EACH (other, others) {
        // Rule 60.3: adjacency that only one of the two sees is enough.
        if (is_present_in(g, other, near) ||
            has(MODIFIED_SET(g, EXTRA_NEIGHBORS, other, 0, .amount = 0), seat) ||
            ((listeners_of(g, ADJACENT_SYSTEMS, other) | listeners_of(g, SEVERED_SYSTEMS, seat)) &&
             is_present_in(g, seat, presence_and_surroundings(g, other))))
            found |= seat_bit(other);
    }
    return found;
}

Seats neighbors(const Game *g, Seat seat) {
    return neighbors_among(g, seat, other_seats(g, seat));
}

int room_for_planets(const Game *g) {
    return MAX_PLANETS - size_of(g->board.planets | g->board.purged_planets);
}

int room_beyond_latecomers(const Game *g) {
    enum { BEFORE_THE_EXPANSION = 2 };
    static const PlanetId latecomers[] = {
        PLANET_MIRAGE,     PLANET_CUSTODIA_VIGILIA, PLANET_THUNDERS_EDGE, PLANET_AVERNUS,
        PLANET_THE_TRIAD,  PLANET_COCYTUS,          PLANET_STYX,          PLANET_LETHE,
        PLANET_PHLEGETHON, PLANET_BRINE_POOL,       PLANET_CORAL_REEF,    PLANET_DEEP_ABYSS,
        PLANET_ICE_SHELF,  PLANET_LOST_FLEET};
    const int count = in_edition(g, IN_THUNDERS_EDGE) ? COUNT_OF(latecomers) : BEFORE_THE_EXPANSION;
    int room = MAX_PLANETS - size_of(all_planet_cards(g) | g->board.purged_planets);
    for (int i = 0; i < count; i++)
        room -= find_planet(g, latecomers[i]) == NOWHERE;
    return room;
}

// What set_controller() must know of a planet, even before the board is recounted.
static void classify_planet(Game *g, Planet planet) {
    const PlanetId id = g->board.planet_id[planet];
    if (printed_planets[id].legendary ||
        (id == PLANET_MECATOL_REX && in_edition(g, IN_THUNDERS_EDGE)))
        g->board.legendary |= only(planet);
    if (printed_planets[id].is_station)
        g->board.stations |= only(planet);
}

Planet add_planet(Game *g, PlanetId id, System system) {
    const Planet planet = find_planet(g, PLANET_NONE);
    assert(planet != NOWHERE);
    g->board.planet_id[planet] = (uint8_t)id;
    g->board.planet_system[planet] = system;
    classify_planet(g, planet);
    return planet;
}

void lay_tile(Game *g, System system, Hex hex) {
    const Tile *tile = system_tile(hex.tile);
    g->board.hexes[system] = hex;
    for (int i = 0; tile && i < MAX_TILE_PLANETS && tile->planets[i]; i++)
        add_planet(g, tile->planets[i], system);
}

void activate_nexus(Game *g) {
    g->board.nexus_active = true;
    recount_board(g);
}

static void swap_in_set(Set *systems, System a, System b) {
    if (has(*systems, a) != has(*systems, b))
        *systems ^= only(a) | only(b);
}

static void swap_in_list(uint8_t *places, int count, System a, System b) {
    for (int i = 0; i < count; i++)
        if (places[i] == a || places[i] == b)
            places[i] ^= a ^ b;
}

void swap_systems(Game *g, System a, System b) {
    Board *board = &g->board;
    const Hex hex = board->hexes[a];
    board->hexes[a] = board->hexes[b];
    board->hexes[b] = hex;
    swap_in_set(&board->frontier_tokens, a, b);
    swap_in_list(board->planet_system, MAX_PLANETS, a, b);
    for (int i = 0; i < board->attachment_count; i++)
        swap_in_list(&board->attachments[i].area, 1, a, b);
    for (Seat seat = 0; seat < g->player_count; seat++) {
        swap_in_set(&g->players[seat].command_tokens, a, b);
        swap_in_list(&g->players[seat].home, 1, a, b);
        swap_in_list(g->forces[seat].area, PIECE_COUNT, a, b);
        recount_presence(g, seat);
    }
    swap_in_list(g->forces[NEUTRAL].area, PIECE_COUNT, a, b);
    recount_presence(g, NEUTRAL);
    Set ingresses = board->ingresses;
    swap_in_set(&ingresses, a, b);
    board->ingresses = (uint64_t)ingresses;
    recount_board(g);
    g->flow.unsettled |= g->in_game;
}

// Everybody holds what lies in a system, as they do a law.
static Seats holders_at(const Game *g, Area area) {
    return is_space(area) ? g->in_game
                          : g->in_game & seat_bit(g->board.controller[planet_at(area)]);
}

void attach(Game *g, CardId card, Area area) {
    Board *board = &g->board;
    if (cards[card]->attached.wormholes[0] && is_in_scar(g, area)) {
        NOTE(g, LOG_LOST_IN_SCAR, .card = card, .area = area);
        drop_card(&g->faceup, card);
        return;
    }
    assert(board->attachment_count < MAX_ATTACHMENTS);
    board->attachments[board->attachment_count++] =
        (Attachment){.card = FIT_CARD(card), .area = area};
    add_card(&g->faceup, card);
    EACH (seat, holders_at(g, area))
        take_card(g, seat, card);
    NOTE(g, LOG_ATTACH, .card = card, .area = area);
    if (cards[card]->kind == KIND_TOKEN) // the others were counted when they were drawn or voted on
        count_usage(g, card);
    recount_board(g);
}

static int attachment_index(const Game *g, CardId card) {
    for (int i = 0; i < g->board.attachment_count; i++)
        if (g->board.attachments[i].card == card)
            return i;
    return -1;
}

void detach(Game *g, CardId card) {
    const int index = attachment_index(g, card);
    if (index < 0)
        return;
    EACH (seat, holders_at(g, g->board.attachments[index].area))
        give_up_card(g, seat, card);
    REMOVE_FROM_LIST(g->board.attachments, g->board.attachment_count, index);
    recount_board(g);
}

void lift_token(Game *g, CardId token) {
    if (attached_to(g, token) == NOWHERE)
        return;
    NOTE(g, LOG_TOKEN_LIFTED, .card = token, .area = attached_to(g, token));
    detach(g, token);
    drop_card(&g->faceup, token);
}

void clear_tokens(Game *g, System system) {
    g->board.ingresses &= ~(uint64_t)only(system);
    for (int i = g->board.attachment_count - 1; i >= 0; i--) {
        const Attachment token = g->board.attachments[i];
        if (token.area != system)
            continue;
        detach(g, token.card);
        drop_card(&g->faceup, token.card);
    }
}

Attachment *find_attachment(Game *g, CardId card) {
    const int index = attachment_index(g, card);
    return index < 0 ? NULL : &g->board.attachments[index];
}

Area attached_to(const Game *g, CardId card) {
    const int index = attachment_index(g, card);
    return index < 0 ? NOWHERE : g->board.attachments[index].area;
}

Set planets_with_attachments(const Game *g) {
    Set planets = 0;
    for (int i = 0; i < g->board.attachment_count; i++)
        if (!is_space(g->board.attachments[i].area) &&
            cards[g->board.attachments[i].card]->kind != KIND_TOKEN)
            planets |= only(planet_at(g->board.attachments[i].area));
    return planets;
}

static void add_to_sets(Set *sets, unsigned which, int member) {
    EACH (i, which)
        sets[i] |= only(member);
}

static void recount_lanes(Board *board) {
    board->lane_ends = 0;
    memset(board->lanes, NOWHERE, sizeof board->lanes);
    int ends = 0;
    EACH (hex, beside_hyperlanes(board->hexes))
        EACH (other, systems_joined_to(board->hexes, hex) & ~hex_neighbors[hex]) {
            board->lane_ends |= hex_bit(hex);
            if (other >= hex && ends < 2 * MAX_CACHED_LANES) {
                board->lanes[ends] = hex;
                board->lanes[ends + 1] = other;
            }
            ends += other >= hex ? 2 : 0;
        }
    if (ends > 2 * MAX_CACHED_LANES)
        memset(board->lanes, NOWHERE, sizeof board->lanes);
}

static void add_carried_features(Game *g, Seat seat) {
    EACH_UNIT_TYPE (type) {
        const unsigned features = (unsigned)features_of(g, seat, type);
        EACH (piece, features ? pieces_of_type[type] : 0) {
            const System system = system_of(g, area_of(g, seat, piece));
            if (system == NOWHERE)
                continue;
            add_to_sets(g->board.wormholes, features % AN_ANOMALY(0), system);
            add_to_sets(g->board.anomalies, features / AN_ANOMALY(0), system);
        }
    }
}

void recount_features(Game *g) {
    Board *board = &g->board;
    memset(board->wormholes, 0, sizeof board->wormholes);
    memset(board->anomalies, 0, sizeof board->anomalies);
    EACH (system, board->systems) {
        const Tile *tile = system_tile(board->hexes[system].tile);
        if (!tile) // a position is being put together
            continue;
        add_to_sets(board->wormholes, tile->wormholes, system);
        add_to_sets(board->anomalies, tile->anomalies, system);
    }
    if (board->nexus_active && board->hexes[SYSTEM_NEXUS].tile == TILE_NEXUS)
        add_to_sets(board->wormholes, 1 << ALPHA | 1 << BETA, SYSTEM_NEXUS);
    for (const Attachment *token = board->attachments;
         token < board->attachments + board->attachment_count; token++)
        if (is_space(token->area))
            add_to_sets(board->wormholes, cards[token->card]->attached.wormholes[token->flipped],
                        token->area);
    for (Seat seat = 0; seat < g->player_count; seat++)
        add_carried_features(g, seat);
}

int count_wormholes(const Game *g, System system) {
    const Board *board = &g->board;
    if (!has(wormhole_systems(g), system))
        return 0;
    int count = size_of(system_tile(board->hexes[system].tile)->wormholes);
    if (board->nexus_active && board->hexes[system].tile == TILE_NEXUS)
        count += 2;
    for (const Attachment *token = board->attachments;
         token < board->attachments + board->attachment_count; token++)
        if (token->area == system)
            count += size_of(cards[token->card]->attached.wormholes[token->flipped]);
    EACH_SEAT (seat, g)
        EACH (piece, pieces_in_system(g, seat, system))
            count += size_of((unsigned)features_of(g, seat, piece_type[piece]) % AN_ANOMALY(0));
    return count;
}

static void recount_systems(Game *g) {
    Board *board = &g->board;
    board->systems = board->home_systems = 0;
    for (System system = 0; system < MAX_SYSTEMS; system++)
        if (system_tile(board->hexes[system].tile))
            board->systems |= only(system);
    for (Seat seat = 0; seat < g->player_count; seat++)
        if (g->players[seat].home != NOWHERE &&
            board->hexes[g->players[seat].home].tile != HEX_EMPTY)
            board->home_systems |= only(g->players[seat].home);
    recount_lanes(board);
    board->edge = map_edge(board->hexes) | (board->systems & ~all_below(HEX_COUNT));
}

static bool is_of_minor_faction(const Game *g, Planet planet) {
    const System system = g->board.planet_system[planet];
    const Hex hex = system == NOWHERE ? (Hex){0} : g->board.hexes[system];
    return hex.minor_faction && is_home_tile(hex.tile) &&
           !printed_planets[g->board.planet_id[planet]].is_station &&
           memchr(system_tile(hex.tile)->planets, g->board.planet_id[planet], MAX_TILE_PLANETS);
}

static void recount_planets(Game *g) {
    enum { ALL_TRAITS = (1 << TRAIT_COUNT) - 1 };
    Board *board = &g->board;
    board->planets = board->home_planets = board->legendary = board->stations = 0;
    memset(board->traits, 0, sizeof board->traits);
    memset(board->specialties, 0, sizeof board->specialties);
    for (Seat seat = 0; seat < g->player_count; seat++)
        g->players[seat].planets = 0;
    for (Planet planet = 0; planet < MAX_PLANETS; planet++) {
        const PrintedPlanet *printed = &printed_planets[board->planet_id[planet]];
        board->resources[planet] = printed->resources;
        board->influence[planet] = printed->influence;
        if (board->planet_id[planet] == PLANET_NONE || has(board->purged_planets, planet) ||
            printed->is_relic)
            continue;
        board->planets |= only(planet);
        add_to_sets(board->traits, is_of_minor_faction(g, planet) ? ALL_TRAITS : printed->traits,
                    planet);
        add_to_sets(board->specialties, printed->specialties, planet);
        classify_planet(g, planet);
        if (board->controller[planet] != NOBODY)
            g->players[board->controller[planet]].planets |= only(planet);
    }
    board->with_planets = systems_of(g, board->planets);
    EACH (home, board->home_systems)
        board->home_planets |= planet_cards_in(g, home);
    board->mecatol = find_planet(g, PLANET_MECATOL_REX);
    if (board->mecatol != NOWHERE && has(board->purged_planets, board->mecatol))
        board->mecatol = NOWHERE;
    recount_relic_planet(g);
}

static void apply_attachment(Game *g, const Attachment *attachment) {
    Board *board = &g->board;
    const Change *change = &cards[attachment->card]->attached;
    if (is_space(attachment->area))
        return;
    const Planet planet = planet_at(attachment->area);
    // A second specialty becomes one more of each value instead.
    const bool spare_specialty = change->specialties && has(specialty_planets(g), planet);
    board->resources[planet] += (uint8_t)(change->resources + spare_specialty);
    board->influence[planet] += (uint8_t)(change->influence + spare_specialty);
    add_to_sets(board->specialties, spare_specialty ? 0 : change->specialties, planet);
    add_to_sets(board->traits, change->traits, planet);
    add_to_sets(&board->legendary, change->legendary, planet);
}

static void apply_docks(Game *g, Seat seat) {
    EACH (dock, dock_yield(g, seat) ? pieces_of_type[SPACE_DOCK] : 0) {
        const Area area = area_of(g, seat, dock);
        if (!is_space(area) && system_of(g, area) != NOWHERE)
            g->board.resources[planet_at(area)] += dock_yield(g, seat);
    }
}

bool units_shape_board(const Game *g, Seat seat) {
    EACH_UNIT_TYPE (type)
        if (features_of(g, seat, type))
            return true;
    return dock_yield(g, seat);
}

void recount_board(Game *g) {
    recount_systems(g);
    recount_planets(g);
    recount_features(g);
    for (int i = 0; i < g->board.attachment_count; i++)
        apply_attachment(g, &g->board.attachments[i]);
    for (Seat seat = 0; seat < g->player_count; seat++)
        apply_docks(g, seat);
}
