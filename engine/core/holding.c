#include "engine/core/holding.h"

#include "engine/core/modifiers.h"
#include "engine/rules/notes.h"
#include "engine/rules/planets.h"
#include "engine/rules/settle.h"
#include "engine/rules/units.h"

#include <assert.h>

static const Loan *find_loan(const Game *g, Seat seat, CardId card) {
    for (int i = 0; i < g->loan_count; i++)
        if (g->loans[i].seat == seat && g->loans[i].card == card)
            return &g->loans[i];
    return NULL;
}

bool owns(const Game *g, Seat seat, CardId card) {
    return holds(g, seat, card) && !find_loan(g, seat, card);
}

CardId copy_in(const CardSet *set, CardId card) {
    for (CardId copy = first_copy[card]; copy < CARD_COUNT && first_copy[copy] == first_copy[card];
         copy++)
        if (has_card(set, copy))
            return copy;
    return NO_CARD;
}

static bool is_idle_note(const Game *g, Seat seat, CardId card) {
    return has_card(&card_index.idle_for_owner, card) && note_owner(g, card) == seat;
}

// Every entry is marked, repeat or not, since a branch would cost more. The caller clears slot 0.
static inline void mark_ears(Game *g, uint8_t seat_mark, size_t card) {
    for (int i = 0; i < MAX_ABILITIES; i++)
        g->listeners[card_index.held_slots[card][i]] |= seat_mark;
}

static void listen_while_held(Game *g, Seat seat, CardId card) {
    if (!is_idle_note(g, seat, card)) // rule 69.2
        mark_ears(g, (uint8_t)seat_bit(seat), card);
    g->listeners[0] = 0;
}

static void listen_while_lasting(Game *g, Seat seat, CardId card) {
    const Ear *ears = card_index.ears[card];
    for (const Ear *ear = ears; ear < ears + MAX_ABILITIES && ear->hook; ear++)
        if (ear->hook & LASTING_EAR)
            g->listeners[ear->slot] |= (uint8_t)seat_bit(seat);
}

static void listen_with_lasting_effects(Game *g, Seat seat) {
    for (int i = 0; i < g->lasting_count; i++)
        if (g->lasting[i].seat == seat)
            listen_while_lasting(g, seat, g->lasting[i].card);
}

// An unknown card could be any card of its deck.
KEPT_APART static void listen_with_deck(Game *g, Seat seat, CardKind kind) {
    EACH_CARD (card, &card_index.of_kind[kind])
        mark_ears(g, (uint8_t)seat_bit(seat), card);
}

// Marks the slots of the seat's lasting effects, and of those of its cards that are among these.
static void listen_with(Game *g, Seat seat, const CardSet *among) {
    const Player *player = &g->players[seat];
    const CardSet *color = &card_index.of_seat[seat];
    const CardSet *faction = player->faction ? &card_index.of_faction[player->faction] : color;
#pragma GCC unroll 16 // the card index is constant, so most words come to little
    for (size_t word = 0; word < CARD_WORDS; word++) {
        const uint64_t idle = // rule 69.2
            card_index.idle_for_owner.words[word] & (color->words[word] | faction->words[word]);
        for (uint64_t rest = player->held.words[word] & among->words[word] & ~idle; rest;
             rest &= rest - 1)
            mark_ears(g, (uint8_t)seat_bit(seat), 64 * word + (unsigned)__builtin_ctzll(rest));
    }
    if (player->unknown_action_cards)
        listen_with_deck(g, seat, KIND_ACTION_CARD);
    if (player->unknown_secrets)
        listen_with_deck(g, seat, KIND_SECRET);
    g->listeners[0] = 0;
    listen_with_lasting_effects(g, seat);
}

void recount_listeners(Game *g, Seat seat) {
    for (int slot = 0; slot < MAX_LISTENER_SLOTS; slot++)
        g->listeners[slot] &= (uint8_t)~seat_bit(seat);
    listen_with(g, seat, &card_index.listeners);
}

void recount_hands(Game *g, Seats seats) {
    for (int slot = 0; slot < MAX_LISTENER_SLOTS; slot++)
        g->listeners[slot] &= (uint8_t) ~(card_index.hand_slots[slot] & seats);
    EACH (seat, seats)
        listen_with(g, seat, &card_index.beside_hands);
}

// After a seat has lost a card or its effect: only that card's hooks need a recount.
static void recount_hooks_of(Game *g, Seat seat, CardId lost) {
    const Player *player = &g->players[seat];
    if (player->unknown_action_cards || player->unknown_secrets) {
        recount_listeners(g, seat);
        return;
    }
    const Ear *ears = card_index.ears[lost];
    for (const Ear *ear = ears; ear < ears + MAX_ABILITIES && ear->hook; ear++) {
        const int hook = ear->hook % LASTING_EAR;
        g->listeners[ear->slot] &= (uint8_t)~seat_bit(seat);
        EACH_CARD_ON_HOOK (card, &player->held, hook)
            listen_while_held(g, seat, card);
        if (card_index.hooks[hook].has_lasting)
            listen_with_lasting_effects(g, seat);
    }
}

void recount_abilities(Game *g, Seat seat) {
    recount_unit_cards(g, seat);
    recount_listeners(g, seat);
}

// A breakthrough may have a unit card on its back.
static bool bears_on_units(CardId card) {
    return is_unit_card(cards[card]) || cards[card]->kind == KIND_BREAKTHROUGH;
}

static void revalue_relic_planet(Game *g, CardId card) {
    if (cards[card]->is_fragment || cards[card]->worth_as_planet)
        recount_relic_planet(g);
}

void take_card(Game *g, Seat seat, CardId card) {
    add_card(&g->players[seat].held, card);
    if (bears_on_units(card))
        recount_abilities(g, seat);
    else
        listen_while_held(g, seat, card);
    g->flow.unsettled |= seat_bit(seat);
    revalue_relic_planet(g, card);
}

void give_up_card(Game *g, Seat seat, CardId card) {
    const Loan *loan = cards[card]->kind == KIND_TECHNOLOGY ? find_loan(g, seat, card) : NULL;
    if (loan) // a borrowed technology can be lost before it is due back
        REMOVE_FROM_LIST(g->loans, g->loan_count, loan - g->loans);
    drop_card(&g->players[seat].held, card);
    g->players[seat].exhausted &= ~only(card_index.exhaust_bit[card]);
    if (bears_on_units(card))
        recount_abilities(g, seat);
    else
        recount_hooks_of(g, seat, card);
    g->flow.unsettled |= seat_bit(seat);
    revalue_relic_planet(g, card);
}

void lend(Game *g, Seat seat, CardId card, CardId through) {
    if (owns(g, seat, card) || g->loan_count == MAX_LOANS)
        return;
    g->loans[g->loan_count++] =
        (Loan){.card = FIT_CARD(card), .through = FIT_CARD(through), .seat = FIT_NIBBLE(seat)};
    take_card(g, seat, card);
}

void lend_commander(Game *g, Seat seat, Seat owner, CardId through) {
    EACH_CARD_IN_BOTH (card, &g->players[owner].held, &card_index.of_kind[KIND_COMMANDER])
        if (cards[card]->faction == leaders_faction(g, owner))
            lend(g, seat, card, through);
}

void end_loans(Game *g, Seat seat, CardId through) {
    for (int i = g->loan_count - 1; i >= 0; i--) {
        const Loan loan = g->loans[i];
        if (loan.seat != seat || loan.through != through)
            continue;
        REMOVE_FROM_LIST(g->loans, g->loan_count, i);
        if (!find_loan(g, seat, loan.card))
            give_up_card(g, seat, loan.card);
    }
}

void end_loan(Game *g, Seat seat, CardId card, CardId through) {
    for (int i = g->loan_count - 1; i >= 0; i--) {
        const Loan loan = g->loans[i];
        if (loan.seat != seat || loan.card != card || loan.through != through)
            continue;
        REMOVE_FROM_LIST(g->loans, g->loan_count, i);
        if (!find_loan(g, seat, card))
            give_up_card(g, seat, card);
    }
}

void end_loans_of(Game *g, CardId card) {
    for (int i = g->loan_count - 1; i >= 0; i--) {
        const Loan loan = g->loans[i];
        if (loan.card != card)
            continue;
        REMOVE_FROM_LIST(g->loans, g->loan_count, i);
        give_up_card(g, loan.seat, card);
    }
}

CardId borrowed_through(const Game *g, Seat seat, CardId through) {
    for (int i = 0; i < g->loan_count; i++)
        if (g->loans[i].seat == seat && g->loans[i].through == through)
            return g->loans[i].card;
    return NO_CARD;
}

static uint8_t exhaust_bit(const Game *g, Seat seat, CardId card) {
    const Loan *loan = find_loan(g, seat, card);
    if (loan && card_index.exhaust_bit[loan->through])
        return card_index.exhaust_bit[loan->through];
    return card_index.exhaust_bit[card];
}

bool is_exhausted(const Game *g, Seat seat, CardId card) {
    return g->players[seat].exhausted &&
           has(g->players[seat].exhausted, exhaust_bit(g, seat, card));
}

// Cards that are borrowed through one card are readied with it.
static void ready_bits(Game *g, Seat seat, Set bits) {
    Player *player = &g->players[seat];
    if (listeners_of(g, AFTER_READYING, seat))
        EACH_CARD (card, &player->held)
            if (has(bits & player->exhausted, exhaust_bit(g, seat, card)))
                open_later(g, AFTER_READYING, EVENT(.seat = seat, .card = card));
    player->exhausted &= ~bits;
}

void set_exhausted(Game *g, Seat seat, CardId card, bool exhausted) {
    const Set bit = only(exhaust_bit(g, seat, card)) & ~(Set)1;
    if (!exhausted) {
        ready_bits(g, seat, bit);
        return;
    }
    if ((bit & ~g->players[seat].exhausted) && listeners_of(g, AFTER_EXHAUSTING, seat))
        open_later(g, AFTER_EXHAUSTING, EVENT(.seat = seat, .card = card));
    g->players[seat].exhausted |= bit;
}

void ready_all_cards(Game *g, Seat seat) {
    ready_bits(g, seat, ~(Set)0);
}

void add_lasting(Game *g, Seat seat, CardId card, Duration duration, Move target) {
    if (g->lasting_count == MAX_LASTING)
        return;
    g->lasting[g->lasting_count++] = (Lasting){
        .target = target, .card = FIT_CARD(card), .seat = seat, .duration = FIT_NIBBLE(duration)};
    listen_while_lasting(g, seat, card);
}

const Lasting *find_lasting(const Game *g, Seat seat, CardId card) {
    for (int i = 0; i < g->lasting_count; i++)
        if (g->lasting[i].seat == seat && g->lasting[i].card == card)
            return &g->lasting[i];
    return NULL;
}

static void remove_lasting(Game *g, int index) {
    const Lasting ended = g->lasting[index];
    REMOVE_FROM_LIST(g->lasting, g->lasting_count, index);
    recount_hooks_of(g, ended.seat, ended.card);
}

void end_lasting(Game *g, Seat seat, CardId card) {
    for (int i = g->lasting_count - 1; i >= 0; i--)
        if (g->lasting[i].seat == seat && g->lasting[i].card == card)
            remove_lasting(g, i);
}

void end_effects_at(Game *g, System system) {
    for (int i = g->lasting_count - 1; i >= 0; i--) {
        const Move target = g->lasting[i].target;
        if (target == move_of(VERB_SYSTEM, system) ||
            (move_verb(target) == VERB_BORDER &&
             (move_subject(target) == system || move_second(target) == system)))
            remove_lasting(g, i);
    }
}

void expire(Game *g, Duration duration) {
    for (int i = g->lasting_count - 1; i >= 0; i--)
        if (g->lasting[i].duration == duration)
            remove_lasting(g, i);
}
