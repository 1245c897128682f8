// How a card, leader, unit or faction ability is written down. docs/architecture.md has examples.
#ifndef MECATOL_CARD_H
#define MECATOL_CARD_H

#include "engine/core/random.h"
#include "engine/core/state.h"

// An ability's functions get its frame: `seat` holds it, `event` is what it answers, and `target`
// is what it was aimed at.
typedef void Procedure(Game *g, Frame *f);
typedef bool Condition(const Game *g, const Frame *f);
typedef int ValueChange(const Game *g, const Frame *f, int value);
typedef Set SetChange(const Game *g, const Frame *f, Set set);

#define MAYBE_UNUSED __attribute__((unused))
#define EFFECT(name) static void name(MAYBE_UNUSED Game *g, MAYBE_UNUSED Frame *f)
#define CONDITION(name) static bool name(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f)
#define VALUE_CHANGE(name)                                                                         \
    static int name(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f, MAYBE_UNUSED int value)
#define SET_CHANGE(name)                                                                           \
    static Set name(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f, MAYBE_UNUSED Set set)

typedef struct {
    uint8_t resources;
    uint8_t influence;
    uint8_t trade_goods;
    uint8_t strategy_tokens;
    uint8_t command_tokens; // from the tactic or strategy pool
    uint8_t action_cards;
} Cost;

// Whose events an ability answers.
typedef enum {
    MINE,        // the holder is the event's seat
    ANYONES,     //
    OTHERS,      // the holder is not the event's seat
    AGAINST_ME,  // the holder is the event's other player
    EITHER_SIDE, // the holder is one of the two
} Whose;

enum {
    MANDATORY = 1 << 0,
    AUTOMATIC = 1 << 1, // mandatory, and its order cannot matter, so nobody is asked
    EXHAUSTS = 1 << 2,
    PURGES = 1 << 3,
    REPEATABLE = 1 << 4,      // within one window
    WHILE_LASTING = 1 << 5,   // works while the card's effect lasts, not while the card is held
    START_OF_COMBAT = 1 << 6, // only in the first round
    EACH_PLAYER = 1 << 7,     // an agenda outcome, resolved for each player in speaker order
    RETURNS = 1 << 8,         // a promissory note goes back to its owner afterwards
    FACEUP = 1 << 9,          // works from the play area; a note's others work from the hand
    PRIVATE_SET = 1 << 10,    // the effect keeps hidden cards in its frame's `set`
    FRONTIER = 1 << 11,       // for the bots: ships on a frontier token explore it
    FORTIFIES = 1 << 12,      // for the bots: structures gain infantry, and strike an invader
};

typedef struct {
    Hook on;
    Whose whose;
    Cause during;   // if set, only events with one of these causes
    uint16_t units; // if set, only events about one of these unit types, a bit each
    uint16_t flags;
    Condition *condition;

    // In a window. An ability that lasts cannot be used again while it does.
    const char *label; // tells apart two abilities of one card in the same window
    Procedure *aim;    // asks for the target, before anyone can cancel the card
    Cost cost;
    Duration lasts;
    Procedure *effect;

    // On a number or a set. In a window, `value` says how far the effect could change the amount.
    int amount; // added
    ValueChange *value;
    SetChange *set;
} Ability;

typedef struct {
    uint8_t hits_on;
    uint8_t count;
} Dice;

// The amount of a PLANET_CANNON ability.
#define CANNON_OF(hits_on, count) ((count) << 8 | (hits_on))

// The amount by which an ability says "cannot" to a yes-or-no question, whatever others add.
enum { CANNOT = -100 };

enum {
    IS_SHIP = 1 << 0,
    IS_GROUND_FORCE = 1 << 1,
    SUSTAINS_DAMAGE = 1 << 2,
    PLANETARY_SHIELD = 1 << 3,
    BREAKS_SHIELDS = 1 << 4,
    DEEP_SPACE_CANNON = 1 << 5,
    TWO_PER_COST = 1 << 6,
    PRODUCTION_ADDS_RESOURCES = 1 << 7,
    IMMUNE_TO_DIRECT_HITS = 1 << 8,
    PLACED_IN_SPACE = 1 << 9, // a structure that goes above the planet that it would be placed on
    IMMUNE_TO_UNIT_ABILITIES = 1 << 14, // cannot be assigned their hits
    ONE_OF_A_KIND = 1 << 15, // no other can be placed, and its card's lasting effect ends with it
};

typedef struct {
    UnitType type;
    uint8_t cost; // 0 if it cannot be produced
    uint8_t move;
    uint8_t capacity;
    uint8_t production;
    uint8_t free_fighters; // that need no capacity in its system
    uint16_t flags;
    Dice combat, barrage, bombardment, space_cannon;
} Unit;

typedef struct {
    uint8_t color; // a Color, or COLOR_COUNT for none
    uint8_t prerequisites[COLOR_COUNT];
    bool cannot_be_copied;
    bool cannot_be_researched;
    bool blank; // cannot be researched, and counts as a technology only through what it copies
} Technology;

// What an objective measures. Bots plan by it.
typedef enum {
    MEASURE_EVENT,    // scored by its ability; a combat in `places` with `units` may do it
    MEASURE_SPENDING, // `cost`
    MEASURE_PLANETS,  // controlled planets among `places`
    MEASURE_UNITS_IN, // systems among `places` with a unit, of `units` if set
    MEASURE_SHIPS_IN, // systems among `places` with a ship
    MEASURE_PIECES,   // `units` on the board
    // The rest use `count`. Their `places`, if any, are the planets or systems that could help.
    MEASURE_TERRITORY,  // planets
    MEASURE_PRESENCE,   // ships in systems
    MEASURE_STRUCTURES, // on planets
    MEASURE_GROUND_FORCES,
    MEASURE_FLEET,
    MEASURE_TECHNOLOGY,
    MEASURE_OTHER,
} Measure;

typedef struct {
    Measure measure;
    uint8_t needed;
    uint16_t units;
    Cost cost;
    Set (*places)(const Game *g, Seat seat);
    int (*count)(const Game *g, Seat seat);
} Objective;

typedef enum {
    FOR_OR_AGAINST,
    ELECT_PLAYER,
    ELECT_PLANET,
    ELECT_LAW,
    ELECT_SCORED_SECRET,
    ELECT_STRATEGY_CARD,
} Ballot;

typedef struct {
    bool is_law;
    bool needs_law; // is replaced when no law is in play
    bool is_covert; // the vote is on the next agenda, which stays hidden
    bool punishes;  // a player would rather not be elected
    uint8_t waives; // a Color, for WAIVING_COLOR
    Ballot ballot;
    Set (*planets)(const Game *g); // narrows an election
} Agenda;

// What a card does to the planet or system that it is attached to. A space dock's may add
// resources.
typedef struct {
    uint8_t resources;
    uint8_t influence;
    uint8_t traits;
    uint8_t specialties;
    uint8_t wormholes[2];          // by side
    uint8_t commodities_per_point; // beneath it, for whoever controls the planet
    bool legendary;
    bool marks_system; // a token that lies in a system without being a wormhole
} Change;

// What a galactic event asks of the set-up.
typedef struct {
    // Runs once the tiles are laid and the players seated, and may refuse the game.
    bool (*prepare)(Game *g, const Map *map, Random *random, Error *error);
    CardId token;                // every player starts with one
    bool takes_equidistants;     // it lays the tiles on the hexes of map_equidistants()
    bool needs_more_than_a_name; // to know that it is in play does not describe the table
} Galactic;

typedef enum {
    KIND_NONE,
    KIND_STRATEGY_CARD,
    KIND_UNIT,
    KIND_TECHNOLOGY,
    KIND_ACTION_CARD,
    KIND_AGENDA,
    KIND_STAGE_1,
    KIND_STAGE_2,
    KIND_SECRET,
    KIND_CULTURAL, // the exploration decks, in the order of Trait
    KIND_HAZARDOUS,
    KIND_INDUSTRIAL,
    KIND_FRONTIER,
    KIND_RELIC,
    KIND_NOTE,
    KIND_TOKEN, // lies on the board as an attachment
    KIND_LEGENDARY,
    KIND_FACTION_ABILITY,
    KIND_AGENT,
    KIND_COMMANDER,
    KIND_HERO,
    KIND_BREAKTHROUGH,
    KIND_PLOT,
    KIND_EVENT, // a galactic event
    KIND_EXPEDITION,
    KIND_NEUTRAL_UNIT,
    KIND_COUNT,
} CardKind;

// The kinds that start in a deck, that are held in a hand, and that can leave the game.
static inline bool is_drawn(CardKind kind) {
    return kind >= KIND_ACTION_CARD && kind <= KIND_RELIC;
}

static inline bool is_kept_hidden(CardKind kind) {
    return kind == KIND_ACTION_CARD || kind == KIND_SECRET || kind == KIND_NOTE;
}

static inline bool can_be_purged(CardKind kind) {
    return kind > KIND_SECRET;
}

enum { MAX_ABILITIES = 4, MAX_OPTIONS = 4 };

typedef struct {
    const char *name;
    const char *id; // only where another card of the edition has the same name
    const char *summary;
    CardKind kind;
    Editions editions;
    FactionId faction;
    Ability abilities[MAX_ABILITIES];
    const char *options[MAX_OPTIONS]; // names for the choices that its effects offer
    bool exhaustible;                 // although no ability of its own exhausts it
    bool attaches;                    // an exploration card, to the planet explored
    bool is_fragment;
    bool is_agent;            // although it is of another kind
    bool played_on_receipt;   // a promissory note
    bool marks_stations;      // a token, held by whoever controls a space station
    bool keeps_action_cards;  // they lie faceup in its holder's play area, and go where it goes
    bool works_for_its_owner; // a promissory note, despite rule 69.2
    bool cannot_be_cancelled; // an action card
    bool only_in_positions;   // no rule or card brings it into play
    bool can_be_traded;       // a relic
    bool stores_trade_goods;  // as a lasting effect whose target is their number

    Unit unit; // a unit card or a unit upgrade, if it has flags or production
    Technology technology;
    Objective objective;
    Agenda agenda;
    Change attached;
    Galactic galactic;
    uint8_t initiative;
    uint8_t synergy; // a breakthrough's two colors, a bit each
    uint8_t planet;  // PlanetId of a legendary planet
    // A commander; or a unit card that covers another, by the seat's own cards, effects or units.
    bool (*unlocks)(const Game *g, Seat seat);
    // A relic that is spent like the card of its `planet`: both its values for its owner.
    int (*worth_as_planet)(const Game *g, Seat seat);
} Card;

// Defines a card and gives it the id CARD_<id>. It must start a line.
#define CARD(id) const Card card_##id
#define CARD_COPIES(id, copies) CARD(id)
#define CARD_PER_SEAT(id) CARD(id) // one in each colour: CARD_<id> + seat

extern const Card *const cards[CARD_COUNT];

// Copies that nobody can tell apart share a first copy, which moves and frames use for them all.
// Cards that differ only in colour do not, but they share a printed card.
extern const CardId first_copy[CARD_COUNT];
extern const CardId printed_card[CARD_COUNT];

// What a card's id is made from.
static inline const char *unique_name(const Card *card) {
    return card->id ? card->id : card->name;
}

static inline bool lies_in_system(const Card *card) {
    return card->attached.wormholes[0] || card->attached.marks_system;
}

static inline bool is_unit_card(const Card *card) {
    return card->unit.flags != 0 || card->unit.production > 0 || card->kind == KIND_NEUTRAL_UNIT;
}

static inline bool is_unit_upgrade(const Card *card) {
    return card->kind == KIND_TECHNOLOGY && is_unit_card(card);
}

// An index into Game.listeners. Slot 0 stands in where no card listens, and stays empty.
typedef uint16_t ListenerSlot;

// How a holder stands to an event: a bit for being its seat, and one for being its other player.
enum { AS_SEAT = 1, AS_OTHER = 2, ROLE_COUNT = 4 };

// What an ability listens to, so that a lookup need not read its card.
typedef struct {
    uint16_t hook; // plus LASTING_EAR if it works while lasting; NO_HOOK after the last
    ListenerSlot slot : 11;
    uint16_t roles : 4;       // a bit for each role in which the holder answers
    uint16_t is_narrowed : 1; // by more than its role and its condition
} Ear;

enum { LASTING_EAR = 1 << 15 };

typedef struct {
    ListenerSlot for_own_events, for_any_event;
    CardWords words; // of CardIndex.listening
    uint16_t
        answerers[ROLE_COUNT + 1]; // where each role's begin in CardIndex.answerers, and the end
    bool has_lasting;
} HookIndex;

// The cards in one word of a CardSet that answer a hook in one role.
typedef struct {
    uint64_t cards;
    uint32_t word;
    uint32_t first_answer; // they have one each in CardIndex.answers, in order
} Answerers;

typedef struct {
    CardId card;   // the first copy
    uint16_t next; // the card's next answer to the same, or 0
    uint8_t ability;
    bool is_narrowed;
} HookAnswer;

enum { MAX_ANSWERERS = 2048, MAX_ANSWERS = 4096 };

// A unit card's figures. The build writes them as bytes.
typedef union {
    uint8_t bytes[sizeof(Unit)];
    Unit unit;
} UnitFigures;

enum { MAX_UNIT_CARDS = 256, MAX_OWN_NOTES = 7 };

// Computed from the cards while building (engine/tools/index_cards.c).
typedef struct {
    CardSet listening[HOOK_COUNT]; // without the abilities that work while lasting
    CardSet of_kind[KIND_COUNT];
    CardSet of_edition[EDITION_COUNT];
    CardSet of_faction[FACTION_COUNT]; // FACTION_NONE has the generic cards
    CardSet of_color[COLOR_COUNT];
    CardSet of_seat[MAX_PLAYERS]; // cards that come in each colour
    CardSet fragments;
    CardSet idle_for_owner;                 // the notes that rule 69.2 applies to
    CardSet technologies;                   // without the blank ones
    CardSet unit_cards;                     // with the upgrades
    CardSet listeners;                      // the union of `listening`
    CardSet drawn;                          // those that start in a deck
    CardSet beside_hands;                   // the listeners that use any of `hand_slots`
    uint8_t hand_slots[MAX_LISTENER_SLOTS]; // all seats, in the slots that a hidden card can fill
    ListenerSlot held_slots[CARD_COUNT][MAX_ABILITIES]; // filled up with repeats, or all 0
    uint8_t exhaust_bit[CARD_WORDS * 64];               // 0 if the card is never exhausted
    Ear ears[CARD_COUNT][MAX_ABILITIES];
    HookIndex hooks[HOOK_COUNT];
    Answerers answerers[MAX_ANSWERERS];
    HookAnswer answers[MAX_ANSWERS];
    CardWords words_of_kind[KIND_COUNT];
    CardId own_notes[EDITION_COUNT][FACTION_COUNT][MAX_PLAYERS][MAX_OWN_NOTES + 1]; // to NO_CARD

    // Unit cards are numbered from 1, so that a byte can name one.
    uint8_t unit_number[CARD_COUNT];
    CardId numbered_unit_card[MAX_UNIT_CARDS];
    UnitFigures numbered_unit[MAX_UNIT_CARDS];
} CardIndex;

extern const CardIndex card_index;

static inline int count_of_kind(const CardSet *set, CardKind kind) {
    return count_in_words(set, &card_index.of_kind[kind], card_index.words_of_kind[kind]);
}

// These visit a set's cards in id order, and cannot `break`.
#define EACH_CARD_OF_KIND(card, set, kind)                                                         \
    EACH_CARD_IN_WORDS (card, set, &card_index.of_kind[kind], card_index.words_of_kind[kind])
#define EACH_CARD_ON_HOOK(card, set, hook)                                                         \
    EACH_CARD_IN_WORDS (card, set, &card_index.listening[hook], card_index.hooks[hook].words)

#endif
