// Questions that the rules put to abilities: what is this number, what is this set of systems.
#ifndef MECATOL_MODIFIERS_H
#define MECATOL_MODIFIERS_H

#include "engine/core/card.h"

// Most hooks use only one of their two slots, and for a known hook the other then costs nothing.
static inline Seats listeners_in(const Game *g, Hook hook, ListenerSlot slot) {
    return __builtin_constant_p(hook) && !slot ? 0 : g->listeners[slot];
}

// The seats with an ability on a hook that answers only their own events, and those with any other.
static inline Seats listeners_for_own(const Game *g, Hook hook) {
    return listeners_in(g, hook, card_index.hooks[hook].for_own_events);
}

static inline Seats listeners_for_any(const Game *g, Hook hook) {
    return listeners_in(g, hook, card_index.hooks[hook].for_any_event);
}

// The seats that might answer an event. When there are none, this is all that a hook costs.
static inline Seats listeners_of(const Game *g, Hook hook, Seat seat) {
    return listeners_for_any(g, hook) | (listeners_for_own(g, hook) & seat_bit(seat));
}

// The frame holds the event, and is then lent to each ability in turn.
int apply_value_changes(const Game *g, Frame *f, int value);
Set apply_set_changes(const Game *g, Frame *f, Set set);

#define FRAME_FOR(on, ...) (&(Frame){.event = {.hook = (uint16_t)(on), __VA_ARGS__}})

// The arguments after the starting value fill an Event.
#define MODIFIED(g, hook, whom, value, ...)                                                        \
    (listeners_of(g, hook, whom)                                                                   \
         ? apply_value_changes(g, FRAME_FOR(hook, .seat = (whom), __VA_ARGS__), value)             \
         : (value))
#define MODIFIED_SET(g, hook, whom, set, ...)                                                      \
    (listeners_of(g, hook, whom)                                                                   \
         ? apply_set_changes(g, FRAME_FOR(hook, .seat = (whom), __VA_ARGS__), set)                 \
         : (set))

static inline int modified(const Game *g, Hook hook, Event event, int value) {
    event.hook = (uint16_t)hook;
    return listeners_of(g, hook, event.seat)
               ? apply_value_changes(g, &(Frame){.event = event}, value)
               : value;
}

// For a hook whose event is only a seat.
static inline int seat_value(const Game *g, Hook hook, Seat seat, int value) {
    return MODIFIED(g, hook, seat, value, .amount = 0);
}

// Calls `visit` with each of a seat's abilities that answers the event and meets its condition.
typedef void AbilityVisitor(const Game *g, const Frame *f, const Ability *ability, void *context);
void visit_abilities(const Game *g, Seat seat, const Event *event, AbilityVisitor *visit,
                     void *context);

// Whether any seat has such an ability.
bool is_answered(const Game *g, const Event *event);

#endif
