// Where the rules let abilities in. The comments name the event fields that a hook fills; `seat`
// is always the player that the event is about.
#ifndef MECATOL_HOOKS_H
#define MECATOL_HOOKS_H

#include "engine/core/ids.h"

typedef enum {
    NO_HOOK,

    // Parts of a card that the rules call by name.
    ACTION,        // a component action
    ANY_TIME,      // free to use during the action phase
    PRIMARY,       // of a strategy card
    SECONDARY,     // amount: 1 if it costs a strategy token
    IF_FOR,        // an agenda's outcomes; the frame's target is the outcome
    IF_AGAINST,    //
    IF_ELECTED,    //
    SCORING_COST,  // what an objective asks for beyond a Cost
    WHEN_EXPLORED, // system, area
    WHEN_RECEIVED, // a relic, or a note that is played on receipt; a note's effect may not wait
    WHEN_LOST,     // a law, relic or faceup note, just before it goes; the effect may not wait

    // Timing windows. Those marked * can be cancelled, or have their amount changed.
    STRATEGY_PHASE_START,
    WHEN_STRATEGY_CARD_CHOSEN, // * card
    STRATEGY_PHASE_END,
    TURN_START,
    WHEN_STRATEGIC_ACTION,  // * card
    AFTER_STRATEGY_ABILITY, // card; after a primary or secondary ability
    AFTER_ACTION,
    WHEN_PASSING, // amount: 1 for the last player to pass
    TURN_END,
    STATUS_PHASE_START,
    WHEN_RETURNING_STRATEGY_CARDS, // *
    WHEN_OBJECTIVE_REVEALED,       // card
    STATUS_PHASE_END,
    AGENDA_PHASE_START,

    WHEN_ACTIVATING,  // system
    AFTER_ACTIVATING, // system
    BEFORE_MOVING,    // system
    BEFORE_ARRIVING,  // system, cause (BY_MOVEMENT, or BY_ABILITY); see Game.movement
    AFTER_SHIPS_MOVE, // system; only if a ship arrived
    BEFORE_ROLL,      // other (the target), system, area, cause, amount (earlier rolls in the step)
    AFTER_ROLL,       // the same; the dice are in Game.roll
    BEFORE_ASSIGNING_HITS,    // * other (who made the hits), system, area, cause, amount
    AFTER_SUSTAINING,         // other (who made the hit), system, area, unit, piece, cause
    ROUND_START,              // other (the defender), system, area, cause; also the start of combat
    BEFORE_RETREATS,          // as ROUND_START
    AFTER_ANNOUNCING_RETREAT, // other
    AFTER_COMBAT_ROLLS,       // as ROUND_START; the hits are in Game.combat
    AFTER_COMBAT_HITS,        // as ROUND_START
    ROUND_END,                // as ROUND_START
    AFTER_COMBAT,             // as ROUND_START; see Game.combat.winner
    INVASION_START,           // system
    AFTER_BOMBARDING,         // other, system, area
    AFTER_COMMITTING,         // other (the planet's controller), system, area
    WHEN_GAINING_CONTROL,     // other (the last controller), system, area
    WHEN_USING_PRODUCTION,    // system; see Game.production
    AFTER_PRODUCING, // system, amount (units), piece (fighters among them), cause (BY_PRODUCTION or
                     // BY_ABILITY)
    AFTER_TACTICAL_ACTION, // system

    WHEN_PAYING_FOR_RESEARCH, // * amount (resources)
    INSTEAD_OF_RESEARCH,
    WAIVING_PREREQUISITES,   // card; the ability's amount is how many it waives
    AFTER_RESEARCH,          // card
    WHEN_ACTION_CARD_PLAYED, // * card
    AFTER_USING_ABILITY,     // card; opened by an ability that another one builds on
    AFTER_EXPLORING,         // system, area
    WHEN_TRADING_PLANET,     // other (who gets it), area
    WHEN_REPLENISHING,
    WHEN_SPENDING_STRATEGY_TOKEN, // *

    WHEN_AGENDA_REVEALED,  // * card
    AFTER_AGENDA_REVEALED, // card
    BEFORE_VOTING,         // card; an ability may set the outcome
    WHEN_CASTING_VOTES,
    AFTER_CASTING_VOTES,
    AFTER_SPEAKER_VOTES,
    WHEN_PLAYER_ELECTED,
    WHEN_OUTCOME_WOULD_RESOLVE, // *
    BEFORE_OUTCOME,
    AFTER_OUTCOME,
    PREDICTIONS_RESOLVE,
    AFTER_VOTE_CLOSES, // also when the agenda was discarded; there is then no outcome

    // Windows that open once the effect that caused them has finished (see settle.h).
    AFTER_UNIT_DESTROYED,     // other (who did it), system, area, unit, card (the unit's), cause
    AFTER_UNITS_PLACED,       // system, area, unit, amount
    AFTER_GAINING_CONTROL,    // other (the last controller), system, area
    AFTER_GAINING_TECHNOLOGY, // card
    AFTER_GAINING_GOODS,      // other (who gave them, or NOBODY), amount; not in a transaction
    AFTER_TRANSACTION,        // other, amount (commodities given); once for each of the two
    AFTER_UNLOCKING,          // card
    AFTER_SPENDING_TOKEN,     // amount (the pool)
    AFTER_DISCARDING,         // card

    // Numbers that abilities change. A yes-or-no question starts from 0.
    ACTIONS_PER_TURN,
    INITIATIVE,
    SKIPS_STRATEGY_PICK,
    GIVES_AWAY_STRATEGY_CARD,
    FOLLOWS_WITH_PRIMARY, // card
    FOLLOW_COST,          // card; in strategy tokens
    STATUS_ACTION_CARDS,
    STATUS_TOKENS,
    HAND_LIMIT,
    SECRET_LIMIT,
    SHOWS_HAND, // other (who is looking), card
    SCORES_WITHOUT_HOME,
    COMMODITY_VALUE,
    PLANET_RESOURCES,   // area; what exhausting it pays
    PLANET_INFLUENCE,   // area
    PLANET_VOTES,       // area
    GOODS_VALUE,        // what one trade good pays
    SPENDS_COMMODITIES, // as if they were trade goods
    TRADES_AT_ANY_DISTANCE,
    TRADES_ACTION_CARDS,
    TRADES_PLANET,            // area
    REFUSES_NOTE,             // card
    DRAWS_SECOND_EXPLORATION, // system, area
    FLEET_POOL_LIMIT,         // tokens in the pool
    FLEET_SIZE_LIMIT,         // ships in a system
    MOVE_VALUE,               // system (where it starts), unit
    MOVE_BOOSTS,              // how many ships may each move one further
    CANNOT_MOVE,              // system (the active one)
    DICE_COUNT,               // other, system, area, unit, cause; for each unit
    HITS_ON,                  // the same
    ROLL_MODIFIER,            // the same
    DIE_HITS,                 // the same, and amount (the face)
    ROLL_HITS,                // other, system, area, cause
    MUST_RETREAT,
    CAN_SUSTAIN,         // system, area, unit; starts from the printed ability
    HITS_PER_SUSTAIN,    //
    HAS_SHIELD,          // system, area, unit; starts from the printed ability
    CANNOT_BOMBARD,      // area
    CUSTODIANS_COST,     //
    PRODUCTION_VALUE,    // system, area, unit
    PRODUCTION_DISCOUNT, // system
    UNITS_PER_COST,      // unit
    CANNOT_PLACE,        // system, area, unit; also bars landing and producing there
    STRUCTURE_LIMIT,     // area, unit
    RESEARCH_COST,       // card (the strategy card)
    CANNOT_RESEARCH,
    IGNORED_PREREQUISITES, // card
    KEEPS_SPECIALTIES_READY,
    CANNOT_USE, // card, amount (which of its abilities)
    CANNOT_VOTE,
    FIXED_VOTES, // votes that are cast in place of exhausting planets
    CANNOT_ADD_VOTES,
    VOTING_ORDER, // starts from the seats between the speaker's left and this one
    PLANETS_READIED_AFTER_AGENDAS,

    // Sets of systems that abilities change.
    ADJACENT_SYSTEMS,    // system, cause (BY_MOVEMENT while moving)
    OPEN_WORMHOLES,      // amount (the wormhole type); during movement
    IGNORED_ANOMALIES,   // amount (the anomaly type); the systems where it does not hinder movement
    CROSSABLE_ANOMALIES, // amount (the anomaly type); those that ships may at least move through
    SAFE_RIFTS,          // those that need no roll
    BLOCKING_SYSTEMS,    // system (where the ship starts); those it may not move through
    UNLOCKED_SYSTEMS,    // those that units may leave despite a command token
    RETREAT_SYSTEMS,     // system; the adjacent ones that a retreat may go to

    HOOK_COUNT,
} Hook;

// What brought an event about, a bit each so that an ability can name several.
typedef uint16_t Cause;
enum {
    BY_SPACE_COMBAT = 1 << 0,
    BY_GROUND_COMBAT = 1 << 1,
    BY_BARRAGE = 1 << 2,
    BY_BOMBARDMENT = 1 << 3,
    BY_CANNON_OFFENSE = 1 << 4,
    BY_CANNON_DEFENSE = 1 << 5,
    BY_ABILITY = 1 << 6,
    BY_MOVEMENT = 1 << 7,
    BY_PRODUCTION = 1 << 8,

    BY_COMBAT = BY_SPACE_COMBAT | BY_GROUND_COMBAT,
    BY_SPACE_CANNON = BY_CANNON_OFFENSE | BY_CANNON_DEFENSE,
    BY_UNIT_ABILITY = BY_BARRAGE | BY_BOMBARDMENT | BY_SPACE_CANNON,
};

// Something that happens, or a question that the rules put to abilities.
typedef struct {
    uint8_t hook;
    Seat seat;
    Seat other;
    System system;
    Area area;
    UnitType unit;
    Piece piece;
    uint8_t repeats; // how many more times the same thing happened at once
    Cause cause;
    CardId card;
    int16_t amount;
} Event;

#define EVENT(...) ((Event){__VA_ARGS__})

#endif
