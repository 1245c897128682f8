// Reads a position that a person wrote. docs/positions.md describes the fields.
#include "protocol/import/draft.h"

#include "protocol/ids.h"
#include "protocol/odds_army.h"

#include <stdlib.h>
#include <strings.h>

static const char *const position_keys[] = {
    "format",      "version",         "comment",      "map",
    "players",     "edition",         "points",       "no_deals",
    "round",       "phase",           "you",          "active",
    "speaker",     "objectives",      "laws",         "custodians",
    "attachments", "frontier_tokens", "nexus_active", "strategy_card_goods",
    "discarded",   "purged",          "agenda",       "agendas_resolved",
    "votes",       "winner",
};

static const char *const player_keys[] = {
    "faction",
    "comment",
    "home",
    "vp",
    "vp_sources",
    "scored",
    "trade_goods",
    "commodities",
    "tokens",
    "tokens_on_board",
    "strategy_cards",
    "passed",
    "eliminated",
    "technologies",
    "lost_technologies",
    "planets",
    "units",
    "exhausted",
    "action_cards",
    "secrets",
    "notes",
    "notes_in_play",
    "relics",
    "commander",
    "hero",
    "captured",
    "tokens_taken",
    "reviving_infantry",
};

// ---- Units

typedef struct {
    int count[UNIT_TYPE_COUNT], damaged[UNIT_TYPE_COUNT];
} Roster;

// `name` is "carrier" or "damaged dreadnought".
static void enlist(Roster *roster, Field field, const char *name, long count) {
    const bool damaged = strncasecmp(name, "damaged", strlen("damaged")) == 0;
    Error error;
    const int type =
        find_typed_unit(EDITION_POK_CODEX, name + (damaged ? strlen("damaged") : 0), &error);
    if (type < 0)
        PROBLEM(field, "%s", error.message);
    if (type < 0 || (count > UINT8_MAX && !PROBLEM(field, "has more than %d units", UINT8_MAX)))
        return;
    roster->count[type] = least(roster->count[type] + (int)count, INT16_MAX);
    roster->damaged[type] = least(roster->damaged[type] + (damaged ? (int)count : 0), INT16_MAX);
}

// "carrier, 2 fighters", a list of such texts, or {"fighter": 2}.
static Roster read_roster(Field field) {
    Roster roster = {0};
    char phrase[PHRASE_SIZE];
    if (cJSON_IsObject(field.json)) {
        EACH_PART(count, field)
        enlist(&roster, count, count.json->string, number_or(count, 0, UINT8_MAX, 0));
        return roster;
    }
    EACH_ITEM(item, field)
    for (const char *list = text_of(item); next_phrase(&list, ",;+", phrase);) {
        char *name = phrase;
        const long count = *name >= '0' && *name <= '9' ? strtol(phrase, &name, 10) : 1;
        enlist(&roster, item, name + strspn(name, " x"), count);
    }
    return roster;
}

static void give_starting_units(Draft *d, Seat seat) {
    const Game *g = &d->g;
    const Player *player = &g->players[seat];
    Area best = NOWHERE;
    EACH (planet, home_planets(g, seat) & ~(controlled_planets(g) & ~player->planets))
        if (best == NOWHERE || g->board.resources[planet] > g->board.resources[planet_at(best)])
            best = surface_of(planet);
    EACH_UNIT_TYPE (type)
        draft_units(d, d->players[seat], seat, best, type, factions[player->faction].units[type],
                    0);
    if (g->round > 1)
        caution(d, part(d->players[seat], "units"), "is missing; %s has its starting units",
                seat_label(g, seat));
}

static void read_units(Draft *d, Seat seat) {
    const Game *g = &d->g;
    const Field units = part(d->players[seat], "units");
    if (!units.json && !has(d->eliminated, seat))
        give_starting_units(d, seat);
    EACH_PART(place, units) {
        const Area area = same_name(place.json->string, "home")
                              ? g->players[seat].home
                              : area_called(d, place, place.json->string);
        const Roster roster = read_roster(place);
        EACH_UNIT_TYPE (type)
            draft_units(d, place, seat, area, type, roster.count[type], roster.damaged[type]);
    }
}

static void read_captives(Draft *d, Seat seat) {
    EACH_PART(units, part(d->players[seat], "captured")) {
        Field key = units;
        key.json = &(cJSON){.type = cJSON_String, .valuestring = units.json->string};
        const Seat owner = same_name(units.json->string, "tokens") ? seat : seat_at(d, key);
        const Roster roster = read_roster(units);
        EACH_UNIT_TYPE (type)
            draft_captives(d, units, seat, owner, type, roster.count[type]);
    }
}

// ---- Players, in passes, since later fields refer to the earlier ones of every player

static Planet planet_field(const Draft *d, Field field) {
    const Area area = area_at(d, field);
    return area != NOWHERE && (!is_space(area) || PROBLEM(field, "must be a planet"))
               ? planet_at(area)
               : NOWHERE;
}

static Set read_systems(const Draft *d, Field list) {
    Set systems = 0;
    EACH_ITEM(item, list) {
        const System system = system_of(&d->g, area_at(d, item));
        systems |= system == NOWHERE ? 0 : only(system);
    }
    return systems;
}

// "3/3/2", or an object.
static void read_pools(Field field, uint8_t *pools) {
    char phrase[PHRASE_SIZE];
    if (!cJSON_IsString(field.json)) {
        check_parts(field, pool_ids, POOL_COUNT);
        for (Pool pool = 0; pool < POOL_COUNT; pool++)
            pools[pool] = (uint8_t)number_or(part(field, pool_ids[pool]), 0, COMMAND_TOKEN_COUNT,
                                             pools[pool]);
        return;
    }
    int count = 0;
    Field number = field;
    number.json = &(cJSON){.type = cJSON_String, .valuestring = phrase};
    for (const char *list = text_of(field); next_phrase(&list, "/, ", phrase); count++)
        if (count < POOL_COUNT)
            pools[count] = (uint8_t)number_or(number, 0, COMMAND_TOKEN_COUNT, 0);
    if (count != POOL_COUNT)
        PROBLEM(field, "must be the tactic, fleet and strategy pools, as in \"3/3/2\"");
}

static void read_technologies(Draft *d, Seat seat) {
    Game *g = &d->g;
    const Faction *faction = &factions[g->players[seat].faction];
    const Field list = part(d->players[seat], "technologies");
    CardSet starting = {0};
    for (int i = 0; i < COUNT_OF(faction->technologies); i++)
        add_card(&starting, faction->technologies[i]);
    EACH_ITEM(name, part(d->players[seat], "lost_technologies"))
    drop_card(&starting, card_at(d, name, 1 << KIND_TECHNOLOGY));
    EACH_CARD_IN_BOTH (card, &starting, &card_index.of_edition[g->edition])
        take_card(g, seat, card);
    EACH_ITEM(name, list)
    draft_technology(d, name, seat, card_at(d, name, 1 << KIND_TECHNOLOGY));
    if (!list.json && faction->technology_choices && !has(d->eliminated, seat))
        caution(d, list, "is missing, so %s has none of the technologies that it chose at set-up",
                seat_label(g, seat));
}

static void read_sheet(Draft *d, Seat seat) {
    Game *g = &d->g;
    Player *player = &g->players[seat];
    const Field json = d->players[seat];
    d->eliminated |= bool_or(part(json, "eliminated"), false) ? seat_bit(seat) : 0;
    g->passed |= bool_or(part(json, "passed"), false) ? seat_bit(seat) : 0;
    d->score[seat] = number_or(part(json, "vp"), 0, MOST_POINTS, UNSTATED);
    player->trade_goods = (uint8_t)number_or(part(json, "trade_goods"), 0, UINT8_MAX,
                                             g->round > 1 ? 0 : player->trade_goods);
    player->commodities = (uint8_t)number_or(part(json, "commodities"), 0, UINT8_MAX, 0);
    player->reviving_infantry =
        (uint8_t)number_or(part(json, "reviving_infantry"), 0, UINT8_MAX, 0);
    read_pools(part(json, "tokens"), player->pools);
    player->command_tokens = read_systems(d, part(json, "tokens_on_board"));
    read_technologies(d, seat);
    draft_leaders(
        d, seat,
        (LeaderState)name_or(part(json, "commander"), "state", leader_states, PURGED, LOCKED),
        (LeaderState)name_or(part(json, "hero"), "state", leader_states, LEADER_STATE_COUNT,
                             LOCKED));
    EACH_ITEM(name, part(json, "strategy_cards")) {
        const int number =
            cJSON_IsNumber(name.json) ? number_or(name, 1, STRATEGY_CARD_COUNT, 1) : 0;
        draft_strategy_card(d, name, seat,
                            number ? g->strategy_cards[number - 1].card
                                   : card_at(d, name, 1 << KIND_STRATEGY_CARD));
    }
    EACH_ITEM(name, part(json, "scored"))
    draft_scored(d, name, seat, card_at(d, name, OBJECTIVE_KINDS));
    EACH_ITEM(name, part(json, "planets"))
    draft_control(d, name, seat, planet_field(d, name));
}

// Names, and numbers of cards that are not known.
static uint8_t read_hand(Draft *d, Field list, Seat seat, unsigned kinds) {
    int unknown = 0;
    EACH_ITEM(item, list)
    if (cJSON_IsNumber(item.json) && (kinds == 1 << KIND_SECRET || kinds == 1 << KIND_ACTION_CARD))
        unknown += number_or(item, 0, MOST_CARDS, 0);
    else
        draft_held(d, item, seat, card_at(d, item, kinds));
    return (uint8_t)least(unknown, MOST_CARDS);
}

static void read_cards(Draft *d, Seat seat) {
    Game *g = &d->g;
    Player *player = &g->players[seat];
    const Field json = d->players[seat], secrets = part(json, "secrets");
    player->unknown_action_cards =
        read_hand(d, part(json, "action_cards"), seat, 1 << KIND_ACTION_CARD);
    player->unknown_secrets =
        secrets.json ? read_hand(d, secrets, seat, 1 << KIND_SECRET) : !secrets_scored(g, seat);
    read_hand(d, part(json, "relics"), seat, 1 << KIND_RELIC | EXPLORATION_KINDS);
    read_hand(d, part(json, "notes"), seat, 1 << KIND_NOTE);
    EACH_ITEM(name, part(json, "notes_in_play"))
    draft_note_in_play(d, name, seat, card_at(d, name, 1 << KIND_NOTE));
    EACH_ITEM(owner, part(json, "tokens_taken"))
    draft_taken_token(d, owner, seat, seat_at(d, owner));
    read_captives(d, seat);
}

static CardSet held_by_name(const Game *g, Seat seat, const char *name) {
    CardSet called = {0};
    EACH_CARD (card, &g->players[seat].held)
        if (owns(g, seat, card) && same_name(name, "agent") && cards[card]->kind == KIND_AGENT)
            add_card(&called, card);
    for (CardKind kind = 0; kind < KIND_COUNT; kind++) {
        const CardId card = known_card(g, name, 1U << kind);
        if (card && (holds(g, seat, card) || kind == KIND_STRATEGY_CARD))
            add_card(&called, card);
    }
    return called;
}

static void read_exhausted(Draft *d, Seat seat) {
    Game *g = &d->g;
    EACH_ITEM(item, part(d->players[seat], "exhausted")) {
        const char *name = text_of(item);
        const CardSet called = held_by_name(g, seat, name);
        Error error;
        const int planet =
            find_named_planet(g, same_name(name, "mecatol") ? "mecatol_rex" : name, &error);
        if (same_name(name, "planets"))
            exhaust_planets(g, g->players[seat].planets);
        else if (planet >= 0 && has(g->players[seat].planets, planet))
            exhaust_planets(g, only(planet));
        else if (planet >= 0 || (!count_cards(&called) && known_card(g, name, ANY_KIND)))
            PROBLEM(item, "%s does not have %s", seat_label(g, seat), quoted(name).chars);
        else if (!count_cards(&called) && name[0])
            PROBLEM(item, "is none of the player's cards, and an %s", error.message);
        EACH_CARD (card, &called)
            draft_exhausted(d, item, seat, card);
    }
}

static void read_point_sources(Draft *d, Seat seat) {
    const Field sources = part(d->players[seat], "vp_sources");
    int8_t *points = d->g.players[seat].points_from;
    check_parts(sources, point_source_ids, POINT_SOURCE_COUNT);
    for (int source = 0; source < POINT_SOURCE_COUNT; source++)
        points[source] = (int8_t)number_or(part(sources, point_source_ids[source]), -MOST_POINTS,
                                           MOST_POINTS, points[source]);
    d->g.board.custodians_removed |= points[POINTS_CUSTODIANS] > 0;
}

// ---- The table

// Mirage comes first, since other attachments may be on it.
static void read_attachments(Draft *d, bool mirage) {
    EACH_PART(place, part(d->file, "attachments"))
    EACH_ITEM(item, place) {
        const char *name = text_of(item);
        const bool beta = same_name(name, "Ion Storm beta");
        if (same_name(name, "Mirage") != mirage)
            continue;
        const CardId card = beta || same_name(name, "Ion Storm alpha")
                                ? card_called(d, item, "Ion Storm", ANY_KIND)
                                : known_card(&d->g, name, EXPLORATION_KINDS);
        draft_attachment(d, item, card ? card : card_at(d, item, ANY_KIND),
                         area_called(d, place, place.json->string), beta);
    }
}

// "Fleet Regulations", or "Minister of War: Sol".
static void read_law(Draft *d, Field item) {
    char name[PHRASE_SIZE];
    const char *text = text_of(item);
    const char *colon = known_card(&d->g, text, 1 << KIND_AGENDA) ? NULL : strrchr(text, ':');
    Text head = text_in(name, sizeof name);
    text_add(&head, "%.*s", colon ? (int)(colon - text) : PHRASE_SIZE, text);
    const CardId card = text[0] ? card_called(d, item, name, 1 << KIND_AGENDA) : NO_CARD;
    if (card && !colon && cards[card]->agenda.is_law &&
        cards[card]->agenda.ballot != FOR_OR_AGAINST)
        PROBLEM(item, "say what was elected, as in \"%s: NAME\"", cards[card]->name);
    else if (card)
        draft_law(d, item, card,
                  colon ? outcome_called(d, item, colon + 1 + strspn(colon + 1, " "), card)
                        : move_of(VERB_FOR, 0));
}

// {"hacan": "5 for", "sol": "abstain"}
static void read_votes(Draft *d) {
    const Field votes = part(d->file, "votes");
    if (votes.json && !part(d->file, "agenda").json && !d->options->agenda)
        PROBLEM(votes, "needs the field agenda");
    EACH_PART(item, d->agenda ? votes : root_field(NULL, votes.reading)) {
        Field key = item;
        key.json = &(cJSON){.type = cJSON_String, .valuestring = item.json->string};
        const Seat seat = seat_at(d, key);
        const char *text = text_of(item);
        char *outcome = NULL;
        const long count = strtol(text, &outcome, 10);
        if (seat == NOBODY || !text[0])
            continue;
        d->voted |= seat_bit(seat);
        d->votes[seat] =
            (CastVotes){.field = item, .count = outcome == text ? UNSTATED : (int)count};
        if (count < 0 || count > UINT8_MAX)
            PROBLEM(item, "must have from 0 to %d votes", UINT8_MAX);
        else if (!same_name(text, "abstain") && d->votes[seat].count != 0)
            d->votes[seat].outcome =
                outcome_called(d, item, outcome + strspn(outcome, " "), d->agenda);
    }
}

static void read_piles(Draft *d) {
    Game *g = &d->g;
    EACH_ITEM(name, part(d->file, "discarded")) {
        const CardId card = draft_draw(
            d, name,
            card_at(d, name, 1 << KIND_ACTION_CARD | 1 << KIND_AGENDA | EXPLORATION_KINDS));
        if (card)
            discard_card(g, card);
    }
    EACH_ITEM(name, part(d->file, "purged"))
    draft_draw(d, name, card_at(d, name, 1 << KIND_RELIC | EXPLORATION_KINDS));
    EACH_PART(goods, part(d->file, "strategy_card_goods")) {
        const CardId card = card_called(d, goods, goods.json->string, 1 << KIND_STRATEGY_CARD);
        if (card)
            strategy_card(g, card)->trade_goods = (uint8_t)number_or(goods, 0, MOST_CARDS, 0);
    }
}

static void read_turn(Draft *d) {
    Game *g = &d->g;
    const Field file = d->file, agenda = part(file, "agenda"),
                custodians = part(file, "custodians");
    Phase usual = agenda.json                 ? PHASE_AGENDA
                  : part(file, "active").json ? PHASE_ACTION
                                              : PHASE_STRATEGY;
    if (usual == PHASE_STRATEGY) {
        const CardSet unpicked = strategy_cards_of(g, NOBODY);
        const int picks = size_of(g->in_game & ~d->eliminated) * (g->player_count <= 4 ? 2 : 1);
        usual = STRATEGY_CARD_COUNT - count_cards(&unpicked) >= picks ? PHASE_ACTION : usual;
    }
    g->phase = (uint8_t)chosen_phase(
        d, (Phase)(PHASE_STRATEGY +
                   name_or(part(file, "phase"), "phase", phase_ids + PHASE_STRATEGY,
                           PHASE_COUNT - PHASE_STRATEGY, (int)usual - PHASE_STRATEGY)));
    g->speaker = seat_at(d, part(file, "speaker"));
    g->active = seat_at(d, part(file, "active"));
    g->winner = seat_at(d, part(file, "winner"));
    d->you = seat_at(d, part(file, "you"));
    g->agendas_resolved = (uint8_t)number_or(part(file, "agendas_resolved"), 0, 1, 0);
    d->agenda = agenda.json ? card_at(d, agenda, 1 << KIND_AGENDA) : NO_CARD;
    read_votes(d);

    const Seat taker = cJSON_IsBool(custodians.json) ? NOBODY : seat_at(d, custodians);
    g->board.custodians_removed = taker != NOBODY || cJSON_IsTrue(custodians.json);
    if (taker != NOBODY)
        add_points(d, taker, POINTS_CUSTODIANS, 1);
}

static bool begin(Draft *d) {
    const Field list = part(d->file, "players"), map = part(d->file, "map");
    const Edition edition = (Edition)name_or(part(d->file, "edition"), "edition", edition_names,
                                             EDITION_COUNT, EDITION_POK_CODEX);
    Seating seats[MAX_PLAYERS];
    int count = 0;
    EACH_ITEM(player, list) {
        const bool bare = cJSON_IsString(player.json);
        const Field name = bare ? player : part(player, "faction");
        Seating seating = faction_called(d, name, text_of(name));
        seating.field = player;
        seating.field.json = bare ? NULL : player.json;
        check_parts(seating.field, player_keys, COUNT_OF(player_keys));
        const Field home = part(seating.field, "home");
        const System hex = home.json ? read_hex(home) : NOWHERE;
        seating.hex = recover(home) ? hex : NOWHERE;
        if (count < MAX_PLAYERS)
            seats[count] = seating;
        count++;
    }
    if (!map.json)
        PROBLEM(map, "is missing; give a map string");
    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        return PROBLEM(list, "must list %d to %d players", MIN_PLAYERS, MAX_PLAYERS);
    return map.json && draft_begin(d, edition, map, text_of(map), seats, count);
}

SavedGame *read_table_position(Draft *d) {
    Game *g = &d->g;
    const Field file = d->file, frontier = part(file, "frontier_tokens");
    if (number_or(part(file, "version"), 1, INT32_MAX, 1) > 1) {
        PROBLEM(part(file, "version"), "needs a newer Mecatol; this one reads version 1");
        return NULL;
    }
    check_parts(file, position_keys, COUNT_OF(position_keys));
    if (!begin(d))
        return NULL;
    draft_points_to_win(d, part(file, "points"));
    g->no_deals = bool_or(part(file, "no_deals"), false);
    g->round = (uint8_t)number_or(part(file, "round"), 1, MOST_ROUNDS, 0);
    g->board.nexus_active = bool_or(part(file, "nexus_active"), false);
    read_attachments(d, true);
    read_attachments(d, false);
    g->board.frontier_tokens = frontier.json ? read_systems(d, frontier)
                                             : g->board.frontier_tokens & ~g->board.with_planets;
    EACH_ITEM(name, part(file, "objectives"))
    draft_objective(d, name, card_at(d, name, OBJECTIVE_KINDS));
    EACH_SEAT (seat, g)
        read_sheet(d, seat);
    EACH_ITEM(law, part(file, "laws"))
    read_law(d, law);
    EACH_SEAT (seat, g)
        read_units(d, seat);
    EACH_SEAT (seat, g)
        read_cards(d, seat);
    read_piles(d);
    read_turn(d);
    settle_board(d);
    EACH_SEAT (seat, g) {
        read_exhausted(d, seat);
        read_point_sources(d, seat);
    }
    return draft_finish(d);
}
