#include "engine/core/windows.h"

#include "engine/core/holding.h"
#include "engine/rules/combat.h"
#include "engine/rules/decks.h"
#include "engine/rules/hands.h"
#include "engine/rules/notes.h"
#include "engine/rules/objectives.h"
#include "engine/rules/payment.h"
#include "engine/rules/settle.h"

// A window's frame keeps its mode in `b`, and in `a` where its part of Flow.resolved starts.
enum { CLOSED = 1, COMPULSORY = 2, FOR_ALL = 4, REOPENED = 8 };

static const Ability *ability_in(const Frame *f) {
    return &cards[f->card]->abilities[f->ability];
}

static bool is_usable(const Game *g, const Frame *f, const Ability *ability) {
    if (ability->flags & WHILE_LASTING)
        return true;
    return !(ability->lasts &&
             (g->lasting_count == MAX_LASTING || find_lasting(g, f->seat, f->card))) &&
           can_pay(g, f->seat, ability->cost) &&
           (cards[f->card]->kind != KIND_SECRET || may_score_now(g, f->seat, f->card)) &&
           !MODIFIED(g, CANNOT_USE, f->seat, 0, .card = f->card, .amount = f->ability);
}

static uint16_t resolved_key(Seat seat, Move use) {
    return (uint16_t)(seat << 12 | move_count(use) << 10 | move_card(use));
}

typedef struct {
    Moves *list;
    int first_resolved;
    uint16_t required_flags;
    Move automatic;
    bool mandatory;
} Offering;

// Rule 1.18: once for each occurrence. Copies of a card share a key, which gives rule 2.6b.
static bool was_resolved(const Game *g, int first, uint16_t key) {
    for (int i = first; i < g->flow.resolved_count; i++)
        if (g->flow.resolved[i] == key)
            return true;
    return false;
}

FLATTENED static void offer_if_usable(const Game *g, const Frame *f, const Ability *ability,
                                      void *context) {
    Offering *offering = context;
    const Move use = counted_move(VERB_USE, f->card, f->ability);
    if (was_resolved(g, offering->first_resolved, resolved_key(f->seat, use)) ||
        (offering->required_flags & ~ability->flags) || !is_usable(g, f, ability) ||
        offering->list->count == MAX_MOVES - 1)
        return;
    offering->list->moves[offering->list->count++] = use;
    if ((ability->flags & AUTOMATIC) && !offering->automatic)
        offering->automatic = use;
    offering->mandatory |= (ability->flags & MANDATORY) != 0;
}

void list_abilities(const Game *g, Seat seat, Hook hook, Event event, Moves *list) {
    if (!has(listeners_of(g, hook, event.seat), seat))
        return;
    Offering offering = {.list = list, .first_resolved = MAX_RESOLVED};
    event.hook = (uint16_t)hook;
    visit_abilities(g, seat, &event, offer_if_usable, &offering);
}

void offer_abilities(Game *g, Seat seat, Hook hook, Event event) {
    list_abilities(g, seat, hook, event, &g->table->moves);
}

static void add_potential(const Game *g, const Frame *f, const Ability *ability, void *context) {
    int *amount = context;
    if (is_usable(g, f, ability))
        *amount = ability->amount + (ability->value ? ability->value(g, f, *amount) : *amount);
}

int potential_amount(const Game *g, Hook hook, Event event) {
    int amount = event.amount;
    event.hook = (uint16_t)hook;
    if (has(listeners_of(g, hook, event.seat), event.seat))
        visit_abilities(g, event.seat, &event, add_potential, &amount);
    return amount;
}

void keep_secret_if_raised_by_hand(Game *g) {
    const Moves *list = &g->table->moves;
    int open_options = 0;
    if (!is_waiting(g))
        return;
    for (int i = 0; i < list->count && open_options < 2; i++) {
        const Move move = list->moves[i];
        open_options += move_verb(move) != VERB_USE || (ability_of(move)->flags & WHILE_LASTING) ||
                        !is_in_hand(g, g->flow.question.seat, move_card(move));
    }
    if (open_options < 2)
        keep_question_secret(g);
}

static Event event_for(const Frame *window) {
    Event event = window->event;
    if (window->b & FOR_ALL)
        event.seat = window->seat;
    return event;
}

static void ask_for_ability(Game *g, const Frame *f) {
    Offering offering = {.list = &g->table->moves,
                         .first_resolved = f->a,
                         .required_flags = (f->b & REOPENED) ? EXHAUSTS : 0};
    const Event event = event_for(f);
    visit_abilities(g, f->seat, &event, offer_if_usable, &offering);
    if (offering.automatic) {
        offering.list->count = 0;
        offer(g, offering.automatic);
    }
    const bool must = offering.automatic || offering.mandatory ||
                      ((f->b & COMPULSORY) && f->seat == f->event.seat);
    ask(g, f->seat, QUESTION_ABILITY, NEITHER, must ? REQUIRED : OPTIONAL);
    keep_secret_if_raised_by_hand(g);
}

// Rules 1.19 and 1.20: initiative order from the active player, or clockwise from the speaker.
static bool goes_by_initiative(const Game *g) {
    return g->phase == PHASE_ACTION || g->phase == PHASE_STATUS;
}

static int first_place(const Game *g) {
    if (!goes_by_initiative(g))
        return g->speaker;
    for (int i = 0; i < g->player_count; i++)
        if (g->initiative_order[i] == g->active)
            return i;
    return 0;
}

Seat first_to_resolve(const Game *g, Seats among) {
    for (int i = 0; i < g->player_count; i++) {
        const int place = (first_place(g) + i) % g->player_count;
        const Seat seat = goes_by_initiative(g) ? g->initiative_order[place] : (Seat)place;
        if (has(among, seat))
            return seat;
    }
    return NOBODY;
}

static Seats window_listeners(const Game *g, const Frame *f) {
    const Hook hook = f->event.hook;
    return f->b & FOR_ALL ? listeners_for_own(g, hook) | listeners_for_any(g, hook)
                          : listeners_of(g, hook, f->event.seat);
}

// Goes on round the table to the next player who listens, unless all have declined before then.
static bool turn_to_listener(const Game *g, Frame *f) {
    const Seats listeners = window_listeners(g, f);
    const int count = g->player_count, start = first_place(g) + f->i;
    const bool by_initiative = goes_by_initiative(g);
    for (int skipped = 0, place = start % count; skipped < count - f->n; skipped++) {
        const Seat seat = by_initiative ? g->initiative_order[place] : (Seat)place;
        if (has(listeners, seat)) {
            f->seat = seat;
            f->i = (int16_t)(f->i + skipped);
            f->n = (int16_t)(f->n + skipped);
            return true;
        }
        place = place + 1 < count ? place + 1 : 0;
    }
    return false;
}

static bool is_open(const Game *g, const Frame *f) {
    const Hook hook = f->event.hook;
    return !(f->b & CLOSED) && !(hook == ROUND_START && !combat_goes_on(g)) &&
           !(hook == AFTER_ACTIVATING && g->turn.ended);
}

// `i` counts places round the table, and `n` the players who have declined in a row.
PROCEDURE(window) {
    BEGIN;
    f->a = g->flow.resolved_count;
    for (; is_open(g, f) && turn_to_listener(g, f); f->i++, f->n++) {
        ASK(ask_for_ability(g, f));
        if (declined(g) && window_listeners(g, f) == seat_bit(f->seat))
            break;
        if (declined(g))
            continue;
        assert(g->flow.resolved_count < MAX_RESOLVED);
        if (g->flow.resolved_count == MAX_RESOLVED)
            break;
        f->target = g->flow.answer;
        g->flow.resolved[g->flow.resolved_count++] = resolved_key(f->seat, f->target);
        AWAIT(use_ability(g, f->seat, f->target, event_for(f)));
        // A cancelled card counts as not played (rule 2.6b).
        if (!result(g) || (ability_of(f->target)->flags & REPEATABLE))
            g->flow.resolved[--g->flow.resolved_count] = 0;
        f->n = -1;
    }
    while (g->flow.resolved_count > f->a)
        g->flow.resolved[--g->flow.resolved_count] = 0;
    give_result(g, f->event.amount);
    END;
}

void open_compulsory_window(Game *g, Hook hook, Event event) {
    event.hook = (uint16_t)hook;
    CALL(g, window, .event = event, .b = COMPULSORY);
}

void open_window_for_all(Game *g, Hook hook, Event event) {
    event.hook = (uint16_t)hook;
    CALL(g, window, .event = event, .b = FOR_ALL);
}

void reopen_window(Game *g, Hook hook, Event event) {
    event.hook = (uint16_t)hook;
    CALL(g, window, .event = event, .b = REOPENED);
}

static Frame *innermost_window(Game *g) {
    Frame *f = &g->flow.frames[g->flow.depth - 1];
    while (f->procedure != PROCEDURE_window)
        f--;
    return f;
}

Event *window_event(Game *g) {
    return &innermost_window(g)->event;
}

void close_window(Game *g) {
    innermost_window(g)->b |= CLOSED;
}

void cancel_event(Game *g) {
    window_event(g)->amount = 0;
    close_window(g);
}

void take_cancelled_card(Game *g, Seat seat) {
    Frame *use = innermost_window(g) - 1; // see use_ability()
    const CardId copy = (CardId)use->a;
    use->a = use->b = 0;
    drop_card(&g->faceup, copy);
    take_card(g, seat, copy);
    show_card(g, copy, ALL_SEATS);
    NOTE(g, LOG_GAIN_CARD, .seat = seat, .card = copy);
}

PROCEDURE(aim) {
    ability_in(f)->aim(g, f);
}

PROCEDURE(effect) {
    ability_in(f)->effect(g, f);
}

void resolve_effect(Game *g, Seat seat, CardId card, int ability, Event event, Move target) {
    if (cards[card]->abilities[ability].effect)
        CALL(g, effect, .seat = seat, .card = card, .ability = (uint8_t)ability, .event = event,
             .target = target);
}

// The price of research is paid after the cost of waiving its prerequisites.
static int resources_still_due(const Frame *f) {
    return ability_in(f)->on == WAIVING_PREREQUISITES ? f->event.amount : 0;
}

// `a` is the copy that was played, if this is an action card. `b` says that it lay faceup, and a
// player who has the choice plays such a copy first.
static void lay_down_action_card(Game *g, Frame *f) {
    const CardId faceup = faceup_copy(g, f->seat, f->card);
    f->b = faceup != NO_CARD;
    f->a = (int16_t)(faceup ? faceup : reveal_from_hand(g, f->seat, f->card));
    if (faceup)
        give_up_card(g, f->seat, faceup);
}

PROCEDURE(use_ability) {
    const Ability *ability = ability_in(f);
    BEGIN;
    if (ability->flags & WHILE_LASTING)
        f->target = find_lasting(g, f->seat, f->card)->target;
    else if (cards[f->card]->kind == KIND_ACTION_CARD)
        lay_down_action_card(g, f);
    else if (cards[f->card]->kind == KIND_NOTE && !(ability->flags & FACEUP))
        show_card(g, f->card, ALL_SEATS);
    if (ability->aim) {
        AWAIT(CALL(g, aim, .seat = f->seat, .card = f->card, .ability = f->ability,
                   .event = f->event));
        f->target = g->flow.answer;
    }
    if (cards[f->card]->kind != KIND_SECRET && !(ability->flags & AUTOMATIC))
        LOG_ENTRY(g, .type = LOG_USE, .event = {.seat = f->seat, .card = f->card},
                  .move = f->target, .card_seen_by = ALL_SEATS);

    if (f->a && !cards[f->card]->cannot_be_cancelled) {
        AWAIT(WINDOW(g, WHEN_ACTION_CARD_PLAYED, .seat = f->seat, .card = f->card, .amount = 1));
        f->n = !result(g);
    }
    if (f->n) {
        NOTE(g, LOG_CANCELLED, .seat = f->seat, .card = f->card);
    } else {
        count_usage(g, f->card);
        if (ability->flags & EXHAUSTS)
            set_exhausted(g, f->seat, f->card, true);
        AWAIT(pay_keeping(g, f->seat, ability->cost, resources_still_due(f)));
        if (ability->lasts)
            add_lasting(g, f->seat, f->card, ability->lasts, f->target);
        AWAIT(resolve_effect(g, f->seat, f->card, f->ability, f->event, f->target));
        if (ability->flags & PURGES)
            purge(g, f->seat, copy_in(&g->players[f->seat].held, f->card));
        if (ability->flags & RETURNS)
            return_note(g, f->card);
    }
    if (f->b)
        purge_action_card(g, f->seat, (CardId)f->a);
    else if (f->a)
        discard_played_card(g, f->seat, (CardId)f->a);
    if (ability->on != WHEN_DIE_ROLLED) // the die's own effect is only half done
        AWAIT(settle(g));
    give_result(g, !f->n);
    END;
}

void use_ability(Game *g, Seat seat, Move use, Event event) {
    CALL(g, use_ability, .seat = seat, .card = move_card(use), .ability = move_count(use),
         .event = event);
}

int find_ability(CardId card, Hook hook) {
    for (int i = 0; i < MAX_ABILITIES; i++)
        if (cards[card]->abilities[i].on == hook)
            return i;
    return -1;
}

void resolve_at_once(Game *g, Seat seat, CardId card, Hook hook, Move target) {
    const int ability = find_ability(card, hook);
    Frame f = {.seat = seat, .card = card, .ability = (uint8_t)ability, .target = target};
    if (ability >= 0)
        cards[card]->abilities[ability].effect(g, &f);
}
