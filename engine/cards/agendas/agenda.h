// What several agendas share.
#ifndef MECATOL_CARDS_AGENDA_H
#define MECATOL_CARDS_AGENDA_H

#include "engine/cards/common.h"

// The start of a definition. The last arguments are the ballot, and other fields of Agenda.
#define LAW(printed_name, in_editions, ...)                                                        \
    NAMED(printed_name, KIND_AGENDA, in_editions), .agenda = {.is_law = true, .ballot = __VA_ARGS__}
#define DIRECTIVE(printed_name, in_editions, ...)                                                  \
    NAMED(printed_name, KIND_AGENDA, in_editions), .agenda = {.ballot = __VA_ARGS__}

// An outcome that each player resolves, in speaker order.
#define EACH_IF_FOR(what)                                                                          \
    { IF_FOR, .flags = EACH_PLAYER, .effect = (what) }
#define EACH_IF_AGAINST(what)                                                                      \
    { IF_AGAINST, .flags = EACH_PLAYER, .effect = (what) }

static inline bool voted(const Game *g, Seat seat, Verb side) {
    return has(voters_for(g, move_of(side, 0)), seat);
}

ValueChange down_to_zero;
Procedure discard_this_law;
Procedure gain_an_agenda_point;

// Has the card's WHILE_LASTING abilities work for the whole table, from a single lasting effect.
void last_for_everyone(Game *g, CardId card, Duration duration);

// Sets up an AT_NEXT_STRATEGY_PHASE ability, which then resolves once.
Procedure wait_for_strategy_phase;
#define AT_NEXT_STRATEGY_PHASE(what)                                                               \
    { STRATEGY_PHASE_START, .flags = WHILE_LASTING | AUTOMATIC, .effect = (what) }

// Waits. The player destroys `count` of these units, and chooses which.
void destroy_own_units(Game *g, Seat seat, Pieces pieces, int count);

// Waits. The player returns `count` tokens from pools of their choice.
void lose_sheet_tokens(Game *g, Seat seat, int count);

#endif
