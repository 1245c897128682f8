#include "engine/core/redeal.h"

#include "engine/core/game.h"
#include "engine/rules/rules.h"

static bool has_notes_abroad(const Game *g, Seat owner) {
    EACH_OWN_NOTE (note, g, owner)
        if (!holds(g, owner, *note) && !has_card(&g->faceup, *note) &&
            note_holder(g, *note) != NOBODY)
            return true;
    return false;
}

static bool is_witness(const Game *g, Seats witnesses, Seat viewer) {
    return viewer == NOBODY ? !(g->in_game & ~witnesses) : has(witnesses, viewer);
}

static inline bool may_be_shown(const Game *g, Seat viewer, Seat holder) {
    return listeners_of(g, SHOWS_HAND, holder) & (seat_bit(holder) | seat_bit(viewer));
}

static inline bool is_shown(const Game *g, Seat viewer, Seat holder, CardId card) {
    return may_be_shown(g, viewer, holder) &&
           MODIFIED(g, SHOWS_HAND, holder, 0, .other = viewer, .card = card);
}

bool sees_in_hand(const Game *g, Seat viewer, Seat holder, CardId card) {
    return viewer == holder || is_shown(g, viewer, holder, card) ||
           is_witness(g, seen_by(g, card), viewer);
}

static CardSet witnessed_cards(const Game *g, Seat viewer) {
    CardSet seen = {0};
    for (int i = 0; i < g->sighting_count; i++)
        if (is_witness(g, g->sightings.seats[i], viewer))
            add_card(&seen, g->sightings.cards[i]);
    return seen;
}

static void add_shown_cards(const Game *g, Seat viewer, Seat holder, CardKind kind, CardSet *seen) {
    const CardSet hand = hand_of(g, holder, kind);
    const CardId any = next_in_both(&hand, &hand, NO_CARD);
    if (any && is_shown(g, viewer, holder, any))
        add_cards(seen, &hand);
}

CardSet seen_in_hand(const Game *g, Seat viewer, Seat holder, CardKind kind) {
    const CardSet hand = hand_of(g, holder, kind);
    if (viewer == holder)
        return hand;
    CardSet seen = witnessed_cards(g, viewer);
    if (may_be_shown(g, viewer, holder))
        add_shown_cards(g, viewer, holder, kind, &seen);
    return cards_in_both(&hand, &seen);
}

static bool is_note_placed(const Game *g, Seat viewer, CardId note) {
    return note_owner(g, note) == viewer || is_played_on_receipt(note) ||
           has_card(&g->faceup, note) || note_holder(g, note) == NOBODY;
}

bool knows_place_of(const Game *g, Seat viewer, CardId card) {
    if (viewer < g->player_count && holds(g, viewer, card))
        return true;
    // A note is known to its owner, and to all while it cannot be in anybody else's hand.
    if (cards[card]->kind == KIND_NOTE &&
        (is_note_placed(g, viewer, card) || !has_notes_abroad(g, note_owner(g, card))))
        return true;
    const Seat holder = note_holder(g, card); // it finds any card
    return holder == NOBODY ? is_witness(g, seen_by(g, card), viewer)
                            : sees_in_hand(g, viewer, holder, card);
}

void list_unplaced_notes(const Game *g, Seat viewer, Seat owner, UnplacedNotes *list) {
    list->count = 0;
    if (owner == viewer || !has_notes_abroad(g, owner))
        return;
    Seats asked = seat_bit(viewer), showing = asked;
    EACH_OWN_NOTE (note, g, owner) {
        if (is_played_on_receipt(*note) || has_card(&g->faceup, *note))
            continue;
        const Seat holder = holds(g, owner, *note) ? owner : note_holder(g, *note);
        if (holder == NOBODY)
            continue;
        if (!has(asked, holder) && is_shown(g, viewer, holder, *note))
            showing |= seat_bit(holder);
        asked |= seat_bit(holder);
        if (has(showing, holder) || is_witness(g, seen_by(g, *note), viewer))
            continue;
        list->notes[list->count] = *note;
        list->holders[list->count++] = holder;
    }
}

static CardId draw_again(Game *g, CardKind kind, Random *random) {
    const CardSet deck = cards_in_both(&g->deck, &card_index.of_kind[kind]);
    const CardId card = nth_card(&deck, random_below(random, count_cards(&deck)));
    drop_card(&g->deck, card);
    return card;
}

// Many cards are drawn, so the deck is laid out once.
static void fill_hands(Game *g, CardKind kind, const int *missing, Random *random) {
    CardId deck[CARD_COUNT];
    CardId *end = deck;
    EACH_CARD_OF_KIND (card, &g->deck, kind)
        *end++ = card;
    int count = (int)(end - deck);
    Random draws = *random;
    EACH_SEAT (seat, g)
        for (const int left = most(0, count - missing[seat]); count > left;) {
            CardId *place = &deck[random_below(&draws, count)];
            drop_card(&g->deck, *place);
            add_card(&g->players[seat].held, *place);
            *place = deck[--count];
        }
    *random = draws;
}

// Returns how many cards the seat must be dealt again.
static int return_to_deck(Game *g, Seat seat, CardKind kind, const CardSet *kept) {
    CardSet *held = &g->players[seat].held;
    int count = 0;
    EACH (word, card_index.words_of_kind[kind]) {
        const uint64_t hidden =
            held->words[word] & card_index.of_kind[kind].words[word] & ~kept->words[word];
        held->words[word] &= ~hidden;
        g->deck.words[word] |= hidden;
        count += size_of(hidden);
    }
    return count;
}

static void redeal_hands(Game *g, Seat viewer, Random *random) {
    int action_cards[MAX_PLAYERS], secrets[MAX_PLAYERS];
    const CardSet deck = g->deck;
    CardSet kept = witnessed_cards(g, viewer);
    add_cards(&kept, &g->faceup);
    EACH_SEAT (seat, g) {
        Player *player = &g->players[seat];
        action_cards[seat] = player->unknown_action_cards;
        secrets[seat] = player->unknown_secrets;
        player->unknown_action_cards = player->unknown_secrets = 0;
        if (seat == viewer)
            continue;
        if (may_be_shown(g, viewer, seat)) {
            add_shown_cards(g, viewer, seat, KIND_ACTION_CARD, &kept);
            add_shown_cards(g, viewer, seat, KIND_SECRET, &kept);
        }
        action_cards[seat] += return_to_deck(g, seat, KIND_ACTION_CARD, &kept);
        secrets[seat] += return_to_deck(g, seat, KIND_SECRET, &kept);
    }
    for (int i = g->sighting_count - 1; i >= 0; i--) {
        const CardId card = g->sightings.cards[i];
        if (has_card(&g->deck, card) && !has_card(&deck, card))
            forget_card(g, card);
    }
    fill_hands(g, KIND_ACTION_CARD, action_cards, random);
    fill_hands(g, KIND_SECRET, secrets, random);
}

// Each hand keeps as many of this owner's notes as it had.
static void redeal_notes(Game *g, Seat viewer, Seat owner, Random *random) {
    UnplacedNotes unseen;
    list_unplaced_notes(g, viewer, owner, &unseen);
    if (unseen.count == 0)
        return;
    int counts[MAX_PLAYERS] = {0};
    for (int i = 0; i < unseen.count; i++) {
        counts[unseen.holders[i]]++;
        drop_card(&g->players[unseen.holders[i]].held, unseen.notes[i]);
        forget_card(g, unseen.notes[i]);
    }
    EACH_SEAT (seat, g)
        for (int i = 0; i < counts[seat]; i++) {
            const int place = random_below(random, unseen.count);
            add_card(&g->players[seat].held, unseen.notes[place]);
            REMOVE_FROM_LIST(unseen.notes, unseen.count, place);
        }
}

// The outcomes of a covert vote have been read out, so the replacement must have the same.
static CardId draw_lookalike(Game *g, CardId hidden, Random *random) {
    CardSet alike = cards_in_both(&g->deck, &card_index.of_kind[KIND_AGENDA]);
    EACH_CARD (card, &alike)
        if (!could_be_hidden_agenda(g, hidden, card))
            drop_card(&alike, card);
    const CardId card = nth_card(&alike, random_below(random, count_cards(&alike)));
    drop_card(&g->deck, card);
    return card;
}

// Whoever had seen the card in a place has now seen its replacement.
static void redeal_agendas(Game *g, Seat viewer, Random *random) {
    AgendaOrder *order = &g->agenda_order;
    CardId *places[sizeof *order / sizeof(CardId)];
    Seats witnesses[COUNT_OF(places)];
    const CardId hidden = hidden_agenda(g);
    int count = 0;
    // A hidden agenda comes first, while there is sure to be a card that fits.
    for (int i = 0; i < COUNT_OF(order->in_hand) && order->in_hand[i]; i++)
        places[count++] = &order->in_hand[i];
    for (int i = 0; i < order->top_count; i++)
        places[count++] = &order->top[i];
    for (int i = 0; i < order->bottom_count; i++)
        places[count++] = &order->bottom[i];

    for (int i = 0; i < count; i++) {
        witnesses[i] = seen_by(g, *places[i]);
        if (!is_witness(g, witnesses[i], viewer)) {
            forget_card(g, *places[i]);
            add_card(&g->deck, *places[i]);
        }
    }
    for (int i = 0; i < count; i++)
        if (!is_witness(g, witnesses[i], viewer)) {
            *places[i] = hidden && i == 0 ? draw_lookalike(g, hidden, random)
                                          : draw_again(g, KIND_AGENDA, random);
            show_card(g, *places[i], witnesses[i]);
        }
}

static void redeal_plots(Game *g, Seat viewer, Random *random) {
    for (int i = 0; i < g->plot_count; i++)
        g->plots[i].card = plot_seen_by(g, i, viewer);
    for (int i = 0; i < g->plot_count; i++)
        if (!g->plots[i].card) {
            const CardSet spare = spare_plots(g);
            g->plots[i].card = nth_card(&spare, random_below(random, count_cards(&spare)));
        }
}

static void forget_private_sets(Game *g, Seat viewer) {
    for (Frame *f = g->flow.frames; f < g->flow.frames + g->flow.depth; f++)
        if (f->card && f->seat != viewer &&
            (cards[f->card]->abilities[f->ability].flags & PRIVATE_SET))
            f->set = 0;
}

KEPT_APART FLATTENED void redeal(Game *g, Seat viewer, Random *random) {
    Seats changed = g->in_game;
    if (viewer < g->player_count && !g->players[viewer].unknown_action_cards &&
        !g->players[viewer].unknown_secrets)
        changed = other_seats(g, viewer);
    redeal_hands(g, viewer, random);
    redeal_agendas(g, viewer, random);
    redeal_plots(g, viewer, random);
    if (g->sealed_votes)
        redeal_sealed_votes(g, viewer, random);
    forget_private_sets(g, viewer);
    EACH_SEAT (owner, g)
        redeal_notes(g, viewer, owner, random);
    recount_hands(g, changed);
}

bool survives_redeal(const Game *g, const Game *redealt, Move move) {
    bool any_unknown = false;
    EACH_SEAT (seat, g)
        any_unknown |= has_unknown_cards(g, seat);
    if (!any_unknown || (move_verb(move) != VERB_CARD && move_verb(move) != VERB_USE &&
                         move_verb(move) != VERB_NUMBER))
        return true;
    Moves legal;
    game_moves(redealt, &legal);
    for (int i = 0; i < legal.count; i++)
        if (legal.moves[i] == move)
            return true;
    return false;
}
