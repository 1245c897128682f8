// Conditions and effects that several cards share.
#ifndef MECATOL_CARDS_COMMON_H
#define MECATOL_CARDS_COMMON_H

#include "engine/rules/rules.h"

// The start of a card's definition.
#define TECHNOLOGY(printed_name, in_editions, its_color, ...)                                      \
    .name = (printed_name), .kind = KIND_TECHNOLOGY, .editions = (in_editions),                    \
    .technology = {.color = (its_color), .prerequisites = {__VA_ARGS__}}
#define UPGRADE(printed_name, in_editions, ...)                                                    \
    TECHNOLOGY(printed_name, in_editions, COLOR_COUNT, __VA_ARGS__)
#define NO_PREREQUISITES 0

#define NAMED(printed_name, its_kind, in_editions)                                                 \
    .name = (printed_name), .kind = (its_kind), .editions = (in_editions)
#define ACTION_CARD(printed_name, in_editions) NAMED(printed_name, KIND_ACTION_CARD, in_editions)

// What an ability was aimed at.
static inline uint8_t target_of(const Frame *f) {
    return move_subject(f->target);
}

// A figure or a condition in the text of the frame's card, as other cards have adjusted it.
static inline int card_figure(const Game *g, const Frame *f, int printed) {
    return MODIFIED(g, CARD_FIGURE, f->seat, printed, .card = f->card);
}

// About the holder, and the event's system or area.
Condition has_units_there;
Condition has_ships_there;
Condition has_structures_there;
Condition won_the_combat;
Condition can_place_infantry_there;
Procedure place_infantry_there;
Procedure draw_an_action_card;
Procedure draw_two_action_cards;
Procedure draw_a_secret_objective;
Procedure gain_a_trade_good;
Procedure attach_to_system;
Condition is_about_attached_planet;
Procedure cancel;

// On WHEN_INVADING: when ground forces are committed to a planet, the holder's units there coexist.
Condition could_coexist;
Procedure coexist_there;

// About the holder.
Condition has_planet_for_infantry;
Procedure aim_infantry_at_own_planet; // for place_chosen()
Procedure garrison_every_planet;
Condition can_deploy_on_own_planet; // a mech
Procedure deploy_on_own_planet;

// One commodity. The card's options must be "gain" and "convert".
Procedure gain_or_convert;

Procedure aim_to_help_any_player;
SetChange every_system;
SetChange add_nebulae;
SetChange join_alpha_and_beta;

// Promissory notes.
Condition is_about_note_owner;
Condition note_owner_has_units_there;
Procedure play_faceup;
#define RETURNED_BY_ACTIVATION                                                                     \
    {                                                                                              \
        WHEN_ACTIVATING, .flags = FACEUP | AUTOMATIC | RETURNS,                                    \
                         .condition = note_owner_has_units_there                                   \
    }

// Infantry that come back: `revive_on` is the lowest roll that does it.
Condition is_this_unit;
Condition has_reviving_infantry;
Procedure return_reviving_infantry;
void roll_to_revive(Game *g, Seat seat, int revive_on);
#define REVIVES(roll)                                                                              \
    {AFTER_UNIT_DESTROYED, .flags = AUTOMATIC, .condition = is_this_unit, .effect = (roll)}, {     \
        TURN_START, .flags = MANDATORY, .condition = has_reviving_infantry,                        \
                    .effect = return_reviving_infantry                                             \
    }

// Predictions: the target is the outcome predicted.
Procedure aim_at_outcome;
Procedure give_up_vote;
Condition predicted_correctly;
#define RIDER(reward)                                                                              \
    {AFTER_AGENDA_REVEALED, .aim = aim_at_outcome, .lasts = THIS_AGENDA, .effect = give_up_vote},  \
    {                                                                                              \
        PREDICTIONS_RESOLVE, .flags = WHILE_LASTING | MANDATORY, .condition = predicted_correctly, \
                             .effect = (reward)                                                    \
    }

#endif
