// Writes a position as a person would, for them to correct. table_position.c reads it.
#include "protocol/import/draft.h"

#include "engine/rules/capture.h"
#include "protocol/record.h"

typedef struct {
    char chars[MAP_STRING_SIZE];
} Words;

static Words place_name(const Game *g, Area area) {
    Words words;
    Text text = text_in(words.chars, sizeof words.chars);
    Error error;
    const char *printed =
        is_space(area) ? "" : printed_planets[g->board.planet_id[planet_at(area)]].name;
    if (printed[0] && (has(g->board.purged_planets, planet_at(area)) ||
                       find_named_planet(g, printed, &error) >= 0))
        text_add(&text, "%s", printed);
    else
        add_area_id(&text, g, area);
    return words;
}

static void put_name(cJSON *list, const Game *g, CardId card) {
    char label[PHRASE_SIZE];
    Text text = text_in(label, sizeof label);
    add_card_label(&text, g, card);
    put_string(list, NULL, label);
}

static cJSON *put_names(cJSON *parent, const char *key, const Game *g, CardSet set,
                        unsigned kinds) {
    cJSON *list = put_list(parent, key);
    EACH_CARD (card, &set)
        if (has(kinds, (int)cards[card]->kind))
            put_name(list, g, card);
    return list;
}

static cJSON *put_places(cJSON *parent, const char *key, const Game *g, Set set, Area first) {
    cJSON *list = put_list(parent, key);
    EACH (place, set)
        put_string(list, NULL, place_name(g, (Area)(first + place)).chars);
    return list;
}

// `name` is NULL for that of the type.
static void add_to_roster(Text *text, UnitType type, const char *name, int count, Marks marks) {
    if (count == 0)
        return;
    text_add(text, "%s%d %s%s%s", text->length ? ", " : "", count,
             marks & DAMAGED ? "damaged " : "", marks & GALVANIZED ? "galvanized " : "",
             name ? name : "");
    if (!name)
        add_units_label(text, type, 0);
    text_add(text, "%s", count > 1 && type != INFANTRY && type != PDS ? "s" : "");
}

static Words roster_at(const Game *g, Seat seat, Area area) {
    const Forces *forces = &g->forces[seat];
    const Pieces pieces = pieces_at(g, seat, area);
    Words words;
    Text text = text_in(words.chars, sizeof words.chars);
    if (area == SET_ASIDE)
        add_to_roster(&text, FIGHTER, NULL, count_set_aside(g, seat, FIGHTER), 0);
    if (seat == NEUTRAL && area < PURGED_UNITS && !is_space(area))
        add_to_roster(&text, INFANTRY, NULL, garrison_of(g, planet_at(area)), 0);
    EACH (type, types_among(pieces))
        for (Marks marks = 0; marks < MARKINGS; marks++) {
            const Pieces like = pieces & pieces_of_type[type] &
                                (marks & DAMAGED ? forces->damaged : ~forces->damaged) &
                                (marks & GALVANIZED ? forces->galvanized : ~forces->galvanized);
            const bool is_unique =
                (like & forces->on_board) && (unit_of(g, seat, type)->flags & ONE_OF_A_KIND);
            add_to_roster(&text, type, is_unique ? cards[unit_card_of(g, seat, type)]->name : NULL,
                          count_units(g, seat, like), marks);
        }
    return words;
}

static void put_roster(cJSON *parent, const char *key, const Game *g, Seat seat, Area area) {
    const Words words = roster_at(g, seat, area);
    if (words.chars[0])
        put_string(parent, key, words.chars);
}

static cJSON *put_units(cJSON *json, const char *key, const Game *g, Seat seat) {
    cJSON *units = put_object(json, key);
    EACH (system, g->forces[seat].with_units) {
        put_roster(units, place_name(g, system).chars, g, seat, system);
        EACH (planet, planets_in(g, system))
            put_roster(units, place_name(g, surface_of(planet)).chars, g, seat, surface_of(planet));
    }
    return units;
}

static void put_forces(cJSON *json, const Game *g, Seat seat) {
    const Player *player = &g->players[seat];
    put_units(json, "units", g, seat);
    put_roster(json, "purged_units", g, seat, PURGED_UNITS);
    cJSON *captured = put_object(json, "captured"), *wrecks = put_object(json, "wrecks");
    EACH (owner, all_below(g->player_count) | only(NEUTRAL)) {
        put_roster(captured, seat_id(g, owner), g, owner, (Area)(CAPTURED_BY + seat));
        put_roster(wrecks, seat_id(g, owner), g, owner, (Area)(WRECK_CAPTURED_BY + seat));
    }
    cJSON *tokens = put_object(captured, "tokens");
    for (int type = 0; type < COUNT_OF(player->captured_tokens); type++)
        put_number(tokens, unit_ids[type], player->captured_tokens[type]);
    drop_blanks(tokens);
    drop_blanks(captured);
    put_number(json, "reviving_infantry", player->reviving_infantry);
    cJSON *taken = put_list(json, "tokens_taken");
    for (const Lasting *effect = g->lasting; effect < g->lasting + g->lasting_count; effect++)
        if (effect->seat == seat && effect->card == CARD_EDICT)
            put_string(taken, NULL, seat_id(g, move_subject(effect->target)));
}

static void put_hand(cJSON *json, const char *key, const Game *g, Seat seat, CardKind kind,
                     bool shown) {
    const CardSet named = shown ? hand_of(g, seat, kind) : (CardSet){0};
    const int unknown = hand_size(g, seat, kind) - count_cards(&named);
    if (count_cards(&named) == 0)
        put_number(json, key, unknown);
    else if (unknown)
        put_number(put_names(json, key, g, named, ANY_KIND), NULL, unknown);
    else
        put_names(json, key, g, named, ANY_KIND);
}

static cJSON *list_under(cJSON *object, const char *key) {
    cJSON *list = cJSON_GetObjectItem(object, key);
    return list ? list : put_list(object, key);
}

static void put_lasting_on_card(cJSON *json, const Game *g, const Lasting *effect) {
    const char *name = cards[effect->card]->name;
    Words words;
    Text text = text_in(words.chars, sizeof words.chars);
    if (cards[effect->card]->stores_trade_goods || effect->card == CARD_ARTUNO_THE_BETRAYER) {
        if (holds(g, effect->seat, effect->card) && !cJSON_HasObjectItem(json, name))
            put_number(json, name, move_subject(effect->target));
    } else if (effect->card == CARD_VAULTS_OF_THE_HEIR) {
        put_name(list_under(json, name), g, move_card(effect->target));
    } else if (effect->card == CARD_VOID_TETHER_TOKEN) {
        add_border_id(&text, effect->target);
        put_string(list_under(json, cards[CARD_VOID_TETHER]->name), NULL, words.chars);
    }
}

static void put_what_lies_on_cards(cJSON *player, const Game *g, Seat seat) {
    cJSON *json = put_object(player, "on_cards");
    for (const Lasting *effect = g->lasting; effect < g->lasting + g->lasting_count; effect++)
        if (effect->seat == seat)
            put_lasting_on_card(json, g, effect);
    for (const Loan *loan = g->loans; loan < g->loans + g->loan_count; loan++) {
        const char *name = cards[loan->through]->name;
        if (loan->seat != seat)
            continue;
        if (loan->through == CARD_YIN_ASCENDANT || loan->through == CARD_SHARE_KNOWLEDGE ||
            loan->through == CARD_MERCENARIES_FOR_HIRE || loan->through == CARD_MINOR_FACTIONS)
            put_name(list_under(json, name), g, loan->card);
        if (loan->through == CARD_VALEFAR_ASSIMILATOR_Z)
            put_string(list_under(json, name), NULL, factions[cards[loan->card]->faction].id);
    }
    put_roster(json, cards[CARD_HOMESICK_PHANTOM]->name, g, seat, SET_ASIDE);
    put_names(json, cards[CARD_DOK_N_PICS_SALVAGE_YARD]->name, g,
              cards_in_both(&g->players[seat].held, &g->faceup), 1 << KIND_ACTION_CARD);
    if (holds(g, seat, CARD_DATA_SKIMMER))
        put_names(json, cards[CARD_DATA_SKIMMER]->name, g, withheld_cards(g), ANY_KIND);
    drop_blanks(json);
}

static void put_plots(cJSON *json, const Game *g, Seat viewer) {
    cJSON *list = put_list(json, "plots");
    for (int i = 0; i < g->plot_count; i++) {
        const CardId card = plot_seen_by(g, i, viewer);
        Words words;
        Text text = text_in(words.chars, sizeof words.chars);
        text_add(&text, "%s", card ? cards[card]->name : "unknown");
        EACH (puppet, g->plots[i].puppets)
            text_add(&text, "%s %s", puppet == first_of(g->plots[i].puppets) ? ":" : ",",
                     seat_id(g, puppet));
        put_string(list, NULL, words.chars);
    }
}

static Set oceans_of(const Game *g, Seat seat) {
    Set oceans = 0;
    EACH (planet, g->players[seat].planets)
        oceans |= printed_planets[g->board.planet_id[planet]].is_ocean ? only(planet) : 0;
    return oceans;
}

// Who founded it. Nobody has the Firmament's commander once it has turned.
static FactionId orthodox_faction(const Game *g) {
    const Seat anybody = first_of(g->in_game);
    if (!holds(g, anybody, CARD_ZEALOUS_ORTHODOXY) || holds(g, anybody, CARD_ORTHODOXY_TOKEN))
        return FACTION_NONE;
    EACH_SEAT (seat, g)
        if (borrowed_through(g, seat, CARD_ZEALOUS_ORTHODOXY))
            return cards[borrowed_through(g, seat, CARD_ZEALOUS_ORTHODOXY)]->faction;
    for (Seat seat = 0; seat < g->player_count; seat++)
        if (g->players[seat].faction == FACTION_OBSIDIAN)
            return FACTION_FIRMAMENT;
    return FACTION_NONE;
}

static void put_player_cards(cJSON *json, const Game *g, Seat seat, Seat viewer) {
    const Player *player = &g->players[seat];
    const Faction *faction = &factions[player->faction];
    CardSet in_play = {0}, notes = {0}, lost = {0};
    cJSON *exhausted = put_places(json, "exhausted", g, exhausted_planets(g, seat), surface_of(0));
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++)
        if (g->strategy_cards[i].holder == seat && g->strategy_cards[i].exhausted)
            put_name(exhausted, g, g->strategy_cards[i].card);
    EACH_CARD (card, &player->held) {
        if (!owns(g, seat, card) &&
            (cards[card]->kind == KIND_AGENT || cards[card]->kind == KIND_RELIC))
            continue; // Ssruu's copies follow from the rest
        if (is_exhausted(g, seat, card))
            put_name(exhausted, g, card);
        if (attached_to(g, card) != NOWHERE)
            continue;
        if (has_card(&g->faceup, card))
            add_card(&in_play, card);
        else if (cards[card]->kind == KIND_NOTE && note_owner(g, card) != seat &&
                 (viewer == seat || viewer == note_owner(g, card) || card == CARD_MALEVOLENCY))
            add_card(&notes, card);
    }
    for (int i = 0; i < COUNT_OF(faction->technologies); i++)
        if (in_game(g, seat) &&
            has_card(&card_index.of_edition[g->edition], faction->technologies[i]) &&
            !holds(g, seat, faction->technologies[i]))
            add_card(&lost, faction->technologies[i]);
    CardSet technologies = cards_in_both(&player->held, &card_index.technologies);
    drop_card(&technologies, borrowed_through(g, seat, CARD_SHARE_KNOWLEDGE));
    put_names(json, "technologies", g, technologies, ANY_KIND);
    put_names(json, "lost_technologies", g, lost, ANY_KIND);
    put_names(json, "relics", g, in_play, 1 << KIND_RELIC | EXPLORATION_KINDS);
    put_names(json, "notes_in_play", g, in_play, 1 << KIND_NOTE);
    put_names(json, "notes", g, notes, ANY_KIND);
    CardSet used = events_in_play(g);
    EACH_CARD (event, &used)
        if (!cards[event]->galactic.token || holds(g, seat, cards[event]->galactic.token) ||
            (event == CARD_ZEALOUS_ORTHODOXY && orthodox_faction(g)))
            drop_card(&used, event);
    put_names(json, "used_events", g, used, ANY_KIND);
    const bool has_hero = count_in_both(&player->held, &card_index.of_kind[KIND_HERO]) > 0;
    if (in_edition(g, SINCE_POK) && !player->locked_commander)
        put_string(json, "commander", leader_states[UNLOCKED]);
    if (in_edition(g, SINCE_POK) && !player->locked_hero)
        put_string(json, "hero", leader_states[has_hero ? UNLOCKED : PURGED]);
}

static void put_player(cJSON *list, const Game *g, Seat seat, Seat viewer) {
    const Player *player = &g->players[seat];
    cJSON *json = put_object(list, NULL);
    put_string(json, "faction", factions[player->faction].id);
    if (player->leaders_of)
        put_string(json, "leaders", factions[player->leaders_of].id);
    put_bool(json, "home_purged", g->board.hexes[player->home].tile == HEX_EMPTY);
    put_bool(json, "eliminated", !in_game(g, seat));
    put_number(json, "vp", player->points);
    cJSON *scored = put_list(json, "scored"), *sources = put_object(json, "vp_sources");
    for (int i = 0; i < g->objective_count; i++)
        if (has(g->objectives[i].scored_by, seat) ||
            (g->objectives[i].is_plotted && !g->objectives[i].is_public && seat == plot_owner(g)))
            put_name(scored, g, g->objectives[i].card);
    for (int source = POINTS_CUSTODIANS; source < POINT_SOURCE_COUNT; source++)
        if (source != POINTS_SUPPORT)
            put_number(sources, point_source_ids[source], player->points_from[source]);
    drop_blanks(sources);
    put_names(json, "strategy_cards", g, strategy_cards_of(g, seat), ANY_KIND);
    put_bool(json, "passed", has(g->passed, seat));
    Error pools;
    refuse(&pools, "%d/%d/%d", player->pools[TACTIC_POOL], player->pools[FLEET_POOL],
           player->pools[STRATEGY_POOL]);
    put_string(json, "tokens", pools.message);
    put_places(json, "tokens_on_board", g, player->command_tokens, 0);
    put_number(json, "commodities", player->commodities);
    put_places(json, "planets", g, own_planets_on_board(g, seat) | stations_of(g, seat),
               surface_of(0));
    put_player_cards(json, g, seat, viewer);
    put_what_lies_on_cards(json, g, seat);
    if (seat == plot_owner(g))
        put_plots(json, g, viewer);
    put_forces(json, g, seat);
    drop_blanks(json);
    // Left out, these would not read as nothing.
    if (!g->forces[seat].on_board)
        put_object(json, "units");
    if (in_edition(g, IN_THUNDERS_EDGE))
        put_bool(json, "breakthrough", breakthrough_of(g, seat) != NO_CARD);
    if (holds(g, seat, CARD_OCEANBOUND))
        put_places(json, "oceans", g, oceans_of(g, seat), surface_of(0));
    put_number(json, "trade_goods", player->trade_goods);
    put_hand(json, "action_cards", g, seat, KIND_ACTION_CARD, seat == viewer);
    put_hand(json, "secrets", g, seat, KIND_SECRET, seat == viewer);
}

static void put_attachment(cJSON *attachments, const Game *g, Area area, const char *name) {
    put_string(list_under(attachments, place_name(g, area).chars), NULL, name);
}

static bool is_printed_in(const Board *board, Planet planet, System system) {
    const Tile *tile = system_tile(board->hexes[system].tile);
    return tile && memchr(tile->planets, board->planet_id[planet], MAX_TILE_PLANETS);
}

static void put_attachments(cJSON *json, const Game *g, CardSet *purged) {
    const Board *board = &g->board;
    cJSON *attachments = put_object(json, "attachments");
    EACH (system, fracture_systems(g))
        if (board->hexes[system].tile == TILE_MUAAT_SUPERNOVA)
            put_attachment(attachments, g, system, "Nova Seed");
    for (const Attachment *at = board->attachments;
         at < board->attachments + board->attachment_count; at++)
        if (!cards[at->card]->agenda.is_law && first_copy[at->card] != CARD_BREACH)
            put_attachment(attachments, g, at->area,
                           at->flipped ? "Ion Storm beta" : cards[at->card]->name);
    EACH (planet, board->planets) {
        const char *name = printed_planets[board->planet_id[planet]].name;
        if (is_planet_token(name))
            put_attachment(attachments, g, board->planet_system[planet], name);
        if (board->planet_id[planet] == PLANET_MIRAGE)
            drop_card(purged, CARD_MIRAGE);
    }
    // The planets of a tile that was replaced are gone from the map string already.
    EACH (planet, board->purged_planets)
        EACH (system, board->systems)
            if (is_printed_in(board, planet, system)) {
                put_attachment(attachments, g, surface_of(planet), "Stellar Converter");
                drop_card(purged, CARD_STELLAR_CONVERTER);
            }
}

// Those that could be drawn or held, and are nowhere.
static CardSet purged_cards(const Game *g) {
    CardSet purged = card_index.of_edition[g->edition];
    drop_cards(&purged, &g->deck);
    drop_cards(&purged, &g->discard);
    drop_cards(&purged, &g->faceup);
    EACH_SEAT (seat, g)
        drop_cards(&purged, &g->players[seat].held);
    EACH_CARD (note, &card_index.of_kind[KIND_NOTE])
        if (!cards[note]->faction || !in_game(g, note_owner(g, note)))
            drop_card(&purged, note);
    return purged;
}

static void put_common_cards(cJSON *json, const Game *g) {
    cJSON *objectives = put_list(json, "objectives"), *laws = put_list(json, "laws");
    CardSet elected = {0}, purged = purged_cards(g);
    for (const Law *law = g->laws; law < g->laws + g->law_count; law++) {
        Words words;
        Text text = text_in(words.chars, sizeof words.chars);
        text_add(&text, "%s: ", cards[law->card]->name);
        add_subject_label(&text, g, law->outcome);
        put_string(laws, NULL,
                   move_verb(law->outcome) == VERB_FOR ? cards[law->card]->name : words.chars);
        if (move_verb(law->outcome) == VERB_CARD)
            add_card(&elected, move_card(law->outcome));
    }
    for (const Scoreboard *row = g->objectives; row < g->objectives + g->objective_count; row++)
        if (row->is_public && !(has_card(&elected, row->card) && row->scored_by))
            put_name(objectives, g, row->card);
    cJSON *goods = put_object(json, "strategy_card_goods");
    for (int i = 0; i < STRATEGY_CARD_COUNT; i++)
        put_number(goods, cards[g->strategy_cards[i].card]->name, g->strategy_cards[i].trade_goods);
    drop_blanks(goods);
    put_attachments(json, g, &purged);
    put_names(json, "discarded", g, g->discard, ANY_KIND & ~(1U << KIND_TECHNOLOGY));
    cJSON *list =
        put_names(json, "purged", g, purged,
                  1 << KIND_RELIC | EXPLORATION_KINDS | 1 << KIND_ACTION_CARD | 1 << KIND_NOTE);
    EACH_CARD_IN_BOTH (technology, &g->discard, &card_index.technologies)
        put_name(list, g, technology);
}

// A place of the Fracture or of a minor faction that is left out would have its first guards.
static void put_neutral_units(cJSON *json, const Game *g) {
    cJSON *units = put_units(json, "neutral", g, NEUTRAL);
    EACH (planet, planets_in_any(g, fracture_systems(g))) {
        const Area posts[] = {g->board.planet_system[planet], surface_of(planet)};
        for (int i = 0; i < COUNT_OF(posts) && hides_a_relic(g, planet); i++)
            if (!cJSON_HasObjectItem(units, place_name(g, posts[i]).chars))
                put_string(units, place_name(g, posts[i]).chars, "none");
    }
    EACH (system, g->board.systems)
        EACH (planet, g->board.hexes[system].minor_faction ? planets_in(g, system) : 0)
            if (possessor_of(g, planet) == NOBODY)
                put_string(units, place_name(g, surface_of(planet)).chars, "none");
}

static void put_expedition_and_fracture(cJSON *json, const Game *g) {
    cJSON *claims = put_object(json, "expedition");
    for (Slice slice = 0; slice < SLICE_COUNT; slice++)
        if (g->board.expedition[slice] != NOBODY)
            put_string(claims, slice_ids[slice], seat_id(g, g->board.expedition[slice]));
    put_bool(json, "fracture", fracture_systems(g) != 0);
    put_places(json, "ingresses", g, g->board.ingresses, 0);
    put_neutral_units(json, g);
}

static void put_breaches(cJSON *json, const Game *g) {
    cJSON *breaches = put_object(json, "breaches");
    EACH (system, g->board.systems)
        for (const Attachment *at = g->board.attachments;
             at < g->board.attachments + g->board.attachment_count; at++)
            if (at->area == system && first_copy[at->card] == CARD_BREACH)
                put_string(list_under(breaches, cards[CARD_BREACH]->options[at->flipped]), NULL,
                           place_name(g, system).chars);
}

// A purged home keeps its tile here, since the map must have a place for each player.
static Words map_string(const Game *g) {
    Hex hexes[MAX_SYSTEMS];
    memcpy(hexes, g->board.hexes, sizeof hexes);
    for (Seat seat = 0; seat < g->player_count; seat++) {
        const FactionId id = starting_faction(g->players[seat].faction);
        Hex *home = &hexes[g->players[seat].home];
        EACH (whose, factions[id].borrows_home_of ? factions[id].borrows_home_of : only(id)) {
            const uint8_t tile = factions[whose].home_tile;
            const Planet planet = find_planet(g, system_tile(tile)->planets[0]);
            if (home->tile == HEX_EMPTY &&
                (whose == id || (planet != NOWHERE && has(g->board.purged_planets, planet))))
                home->tile = tile;
        }
    }
    Words words;
    Text text = text_in(words.chars, sizeof words.chars);
    map_write(hexes, &text);
    return words;
}

// Strategy picks are fields of such a position, though they are moves in a save. The phase starts
// again when it is read, and so the Keleres must not have had their trade good yet.
static Game moment_to_write(const SavedGame *game) {
    if (game->now.phase != PHASE_STRATEGY && !is_over(&game->now))
        return game->turn_position;
    Game g = game->now;
    EACH (seat, is_over(&g) ? 0 : g.in_game)
        if (holds(&g, seat, CARD_COUNCIL_PATRONAGE) &&
            g.players[seat].trade_goods > game->turn_position.players[seat].trade_goods)
            g.players[seat].trade_goods--;
    return g;
}

static void put_events_in_play(cJSON *json, const Game *g) {
    put_names(json, "events", g, events_in_play(g), ANY_KIND);
    cJSON *minors = put_list(json, "minor_factions");
    EACH (minor, minor_factions(g))
        put_string(minors, NULL, factions[minor].id);
    EACH_CARD_OF_KIND (commander, &g->faceup, KIND_COMMANDER)
        put_string(json, "mercenary", factions[cards[commander]->faction].id);
    if (orthodox_faction(g))
        put_string(json, "orthodoxy", factions[orthodox_faction(g)].id);
    cJSON *commodities = put_object(json, "commodities_on");
    EACH (planet, g->board.home_planets)
        put_number(commodities, place_name(g, surface_of(planet)).chars, stockpile_on(g, planet));
    for (int i = 0; i < g->board.attachment_count; i++)
        if (g->board.attachments[i].commodities)
            put_number(commodities, place_name(g, g->board.attachments[i].area).chars,
                       g->board.attachments[i].commodities);
    drop_blanks(commodities);
}

cJSON *table_position_json(const SavedGame *game, Seat viewer) {
    const Game moment = moment_to_write(game);
    const Game *g = &moment, *now = &game->now;
    cJSON *json = allocated(cJSON_CreateObject());
    put_string(json, "format", "mecatol_position");
    put_number(json, "version", 1);
    put_string(json, "edition", edition_names[g->edition]);
    put_number(json, "points", g->points_to_win);
    put_bool(json, "no_deals", g->no_deals);
    put_string(json, "map", map_string(g).chars);
    put_number(json, "round", g->round);
    put_string(json, "phase", phase_ids[g->phase]);
    const char *const keys[] = {"you", "active", "speaker", "winner"};
    const Seat seats[] = {viewer, g->active, g->speaker, g->winner};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (seats[i] != NOBODY)
            put_string(json, keys[i], seat_id(g, seats[i]));
    if (now->vote.card && !has_card(&g->faceup, now->vote.card) &&
        !has_card(&g->discard, now->vote.card))
        put_string(json, "agenda", cards[now->vote.card]->name);
    put_number(json, "agendas_resolved", g->agendas_resolved);
    put_bool(json, "custodians", g->board.custodians_removed);
    put_bool(json, "nexus_active", g->board.nexus_active);
    put_events_in_play(json, g);
    put_common_cards(json, g);
    put_expedition_and_fracture(json, g);
    drop_blanks(json);
    for (Seat seat = 0; seat < g->player_count; seat++)
        if (g->players[seat].faction == cards[CARD_BREACH]->faction)
            put_breaches(json, g);
    put_places(json, "frontier_tokens", g, g->board.frontier_tokens, 0);
    cJSON *players = put_list(json, "players");
    for (Seat seat = 0; seat < g->player_count; seat++)
        put_player(players, g, seat, viewer);
    return json;
}
