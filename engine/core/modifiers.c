#include "engine/core/modifiers.h"

#include "engine/core/bytes.h"
#include "engine/core/holding.h"
#include "engine/core/table.h"
#include "engine/rules/notes.h"

static bool is_note_in_place(const Game *g, const Frame *f, const Ability *ability) {
    return (ability->flags & WHILE_LASTING) ||
           ((note_owner(g, f->card) != f->seat || cards[f->card]->works_for_its_owner) &&
            has_card(&g->faceup, f->card) == ((ability->flags & FACEUP) != 0));
}

// Ear.is_narrowed says whether any of these applies.
INLINED bool meets_narrowing(const Game *g, const Frame *f, const Ability *ability) {
    return (!ability->during || (ability->during & f->event.cause)) &&
           (!ability->units || has(ability->units, f->event.unit)) &&
           (!(ability->flags & START_OF_COMBAT) || g->combat.round == 1) &&
           !((ability->flags & (EXHAUSTS | WHILE_LASTING)) == EXHAUSTS &&
             is_exhausted(g, f->seat, f->card)) &&
           (cards[f->card]->kind != KIND_NOTE || is_note_in_place(g, f, ability));
}

INLINED void visit_ability(const Game *g, Frame *f, uint8_t index, bool is_narrowed,
                           AbilityVisitor *visit, void *context) {
    const Ability *ability = &cards[f->card]->abilities[index];
    f->ability = index;
    if ((!is_narrowed || meets_narrowing(g, f, ability)) &&
        (!ability->condition || ability->condition(g, f)))
        visit(g, f, ability, context);
}

INLINED void visit_held_cards(const Game *g, Frame *f, const CardSet *held, const uint16_t *bounds,
                              AbilityVisitor *visit, void *context) {
    const Answerers *end = card_index.answerers + bounds[1];
    f->card = NO_CARD;
    f->target = NO_MOVE;
    for (const Answerers *some = card_index.answerers + bounds[0]; some < end; some++)
        for (uint64_t rest = some->cards & held->words[some->word]; rest; rest &= rest - 1) {
            const uint64_t earlier = some->cards & ~rest & (rest - 1);
            const HookAnswer *answer =
                &card_index.answers[some->first_answer + (unsigned)size_of(earlier)];
            if (answer->card == f->card)
                continue;
            f->card = answer->card;
            for (;; answer = &card_index.answers[answer->next]) {
                visit_ability(g, f, answer->ability, answer->is_narrowed, visit, context);
                if (!answer->next)
                    break;
            }
        }
}

// A bit for each of a card's ears on the hook, at the ear's offset in bytes.
static inline unsigned ears_on(const Ear *ears, int hook) {
    _Static_assert(sizeof(Ear) * MAX_ABILITIES == 16 && offsetof(Ear, hook) == 0, "one block");
    return pairs_equal_to(ears, (uint16_t)hook) & 0x1111;
}

INLINED void visit_lasting_effects(const Game *g, Frame *f, int role, AbilityVisitor *visit,
                                   void *context) {
    for (const Lasting *effect = g->lasting; effect < g->lasting + g->lasting_count; effect++) {
        if (effect->seat != f->seat)
            continue;
        const Ear *ears = card_index.ears[effect->card];
        f->card = effect->card;
        f->target = effect->target;
        EACH (offset, ears_on(ears, f->event.hook + LASTING_EAR)) {
            const uint8_t i = offset / sizeof(Ear);
            if (ears[i].roles >> role & 1)
                visit_ability(g, f, i, ears[i].is_narrowed, visit, context);
        }
    }
}

// A hand with unknown cards might hold any card that is not accounted for.
__attribute__((cold)) static CardSet possibly_held(const Game *g, const Player *player) {
    CardSet possible = {0};
    if (player->unknown_action_cards)
        add_cards(&possible, &card_index.of_kind[KIND_ACTION_CARD]);
    if (player->unknown_secrets)
        add_cards(&possible, &card_index.of_kind[KIND_SECRET]);
    possible = cards_in_both(&possible, &g->deck);
    add_cards(&possible, &player->held);
    return possible;
}

// Inlined, so that the hooks that are asked most call their visitor directly.
INLINED void visit_all(const Game *g, Frame *f, AbilityVisitor *visit, void *context) {
    const Player *player = &g->players[f->seat];
    const HookIndex *index = &card_index.hooks[f->event.hook];
    const int role = AS_SEAT * (f->event.seat == f->seat) + AS_OTHER * (f->event.other == f->seat);
    CardSet with_unknown;
    const CardSet *held = &player->held;
    if (player->unknown_action_cards | player->unknown_secrets) {
        with_unknown = possibly_held(g, player);
        held = &with_unknown;
    }
    visit_held_cards(g, f, held, index->answerers + role, visit, context);
    if (index->has_lasting)
        visit_lasting_effects(g, f, role, visit, context);
}

KEPT_APART void visit_abilities(const Game *g, Seat seat, const Event *event, AbilityVisitor *visit,
                                void *context) {
    visit_all(g, &(Frame){.seat = seat, .event = *event}, visit, context);
}

static void note_answer(MAYBE_UNUSED const Game *g, MAYBE_UNUSED const Frame *f,
                        MAYBE_UNUSED const Ability *ability, void *context) {
    *(bool *)context = true;
}

bool is_answered(const Game *g, const Event *event) {
    bool answered = false;
    EACH (seat, listeners_of(g, event->hook, event->seat))
        visit_abilities(g, seat, event, note_answer, &answered);
    return answered;
}

// An effect that already lasts is not stopped by what later happens to its card (rule 1.3a).
// Of the bans, only a law's can itself be lifted. No law bans a law, so the asking ends there.
static inline bool is_silenced(const Game *g, const Frame *f, const Ability *ability) {
    return listeners_of(g, CANNOT_USE, f->seat) && !(ability->flags & WHILE_LASTING) &&
           (f->event.hook != CANNOT_USE || cards[f->card]->kind == KIND_AGENDA) &&
           MODIFIED(g, CANNOT_USE, f->seat, 0, .card = f->card, .amount = f->ability);
}

static inline void change_value(const Game *g, const Frame *f, const Ability *ability,
                                void *context) {
    int *value = context;
    if (is_silenced(g, f, ability))
        return;
    const int changed = ability->amount + (ability->value ? ability->value(g, f, *value) : *value);
    if (changed != *value)
        count_usage(g, f->card);
    *value = changed;
}

static inline void change_set(const Game *g, const Frame *f, const Ability *ability,
                              void *context) {
    Set *set = context;
    if (is_silenced(g, f, ability))
        return;
    const Set changed = ability->set(g, f, *set);
    if (changed != *set)
        count_usage(g, f->card);
    *set = changed;
}

KEPT_APART int apply_value_changes(const Game *g, Frame *f, int value) {
    EACH (seat, listeners_of(g, f->event.hook, f->event.seat)) {
        f->seat = seat;
        visit_all(g, f, change_value, &value);
    }
    return value;
}

KEPT_APART Set apply_set_changes(const Game *g, Frame *f, Set set) {
    EACH (seat, listeners_of(g, f->event.hook, f->event.seat)) {
        f->seat = seat;
        visit_all(g, f, change_set, &set);
    }
    return set;
}
