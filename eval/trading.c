// Opening talks, putting an offer together, and answering one.
#include "eval/trade_offer.h"

#include "engine/rules/offers.h"

enum { NEAR_MISS = 2 }; // in trade goods or commodities

static Dealings *current_dealings(Policy *policy, const Game *g, Seat seat) {
    Dealings *dealings = &policy->memories[seat].dealings;
    if (dealings->round != g->round)
        *dealings = (Dealings){.round = g->round, .trusted = dealings->trusted};
    return dealings;
}

Dealings *dealings_of(const Decision *d) {
    return current_dealings(d->policy, d->g, d->seat);
}

static Seats holders_of_faceup_notes(const Game *g, Seat owner) {
    Seats holders = 0;
    EACH_OWN_NOTE (note, g, owner)
        if (has_card(&g->faceup, *note) && cards[*note]->faction == FACTION_NONE)
            holders |= seat_bit(note_holder(g, *note));
    return holders;
}

bool has_forfeited_trust(const Decision *d, Seat partner) {
    return has(dealings_of(d)->trusted & (Seats)~holders_of_faceup_notes(d->g, d->seat), partner);
}

Move opening_move(Decision *d) {
    if (d->known.opening)
        return d->opening;
    Seats partners = 0;
    // Deals end a list, but for doing nothing.
    for (int i = d->policy->in_trial ? 0 : d->legal->count; i-- > 0;) {
        const Move move = d->legal->moves[i];
        if (move_verb(move) == VERB_DEAL)
            partners |= seat_bit(move_subject(move));
        else if (move_verb(move) != VERB_PASS && move_verb(move) != VERB_DECLINE)
            break;
    }
    d->known.opening = true;
    d->opening = NO_MOVE;
    if (!partners)
        return NO_MOVE;
    dealings_of(d)->trusted |= holders_of_faceup_notes(d->g, d->seat);
    if (find_offer(d, partners, &d->policy->proposal) > 0)
        d->opening = move_of(VERB_DEAL, d->policy->proposal.partner);
    return d->opening;
}

void judge_opening(Decision *d, Move move, Tally *tally) {
    if (move == opening_move(d))
        TALLY(tally, DEAL_OPEN, 1);
    else
        TALLY(tally, UNTRIED, 1);
}

static bool is_carrying_out(const Proposal *proposal, const Deal *deal) {
    return proposal->is_under_way && proposal->seat == deal->proposer &&
           proposal->partner == deal->partner && deal->term_count <= proposal->count &&
           memcmp(proposal->terms, deal->terms, deal->term_count * sizeof(Move)) == 0;
}

// Talks can also begin with no plan: by an ability, or in a game that was loaded.
static Move next_term(Decision *d) {
    const Deal *deal = &d->g->deal;
    Proposal *proposal = &d->policy->proposal;
    if (d->policy->in_trial)
        return NO_MOVE;
    if (!is_carrying_out(proposal, deal) && deal->term_count == 0 &&
        find_offer(d, seat_bit(deal->partner), proposal) > 0)
        proposal->is_under_way = true;
    if (is_carrying_out(proposal, deal))
        return deal->term_count < proposal->count ? proposal->terms[deal->term_count]
                                                  : move_of(VERB_PROPOSE, 0);
    const Offer offer = offer_on_table(d);
    const Appraisal items = appraise(d, &offer);
    return score_offer(d, &offer, &items, US) > 0 ? move_of(VERB_PROPOSE, 0) : NO_MOVE;
}

Move wanted_term(Decision *d) {
    if (!d->known.wanted)
        d->wanted = next_term(d);
    d->known.wanted = true;
    return d->wanted;
}

void judge_term(Decision *d, Move move, Tally *tally) {
    if (move == wanted_term(d))
        TALLY(tally, MOVE_AS_PLANNED, 1);
    else
        TALLY(tally, UNTRIED, 1);
}

static bool hands_over_faceup_note(const Bundle *bundle) {
    for (const Move *term = bundle->items; term < bundle->items + bundle->item_count; term++)
        if (term_item(*term) == ITEM_CARD && is_played_on_receipt(term_subject(*term)))
            return true;
    return false;
}

// The same items at the nearest price that suits us, if that leaves the partner something to gain.
static bool find_counter(Decision *d, Offer offer, const Appraisal *items) {
    if (has(dealings_of(d)->countered, offer.seats[THEM]) || !can_honor_offer(d->g) ||
        hands_over_faceup_note(&offer.gives[US]))
        return false;
    for (int step = 0; step < NEAR_MISS && raise_price(d->g, &offer, THEM); step++)
        if (score_offer(d, &offer, items, US) > 0)
            return gain_of(d, &offer, items, THEM) > 0 &&
                   draft(&offer, TEMPLATE_COUNT, &d->policy->proposal);
    return false;
}

void judge_reply(Decision *d, Move move, Tally *tally) {
    if (d->policy->in_trial) {
        TALLY(tally, UNTRIED, 1);
        return;
    }
    const Offer offer = offer_on_table(d);
    const Appraisal items = appraise(d, &offer);
    if (move_verb(move) == VERB_YES)
        tally_offer(d, &offer, &items, US, tally);
    else if (score_offer(d, &offer, &items, US) <= 0 && find_counter(d, offer, &items))
        TALLY(tally, DEAL_COUNTER, 1);
    else
        TALLY(tally, UNTRIED, 1);
}

// It pays when a note of ours then takes the commodities.
void judge_free_refresh(Decision *d, Move move, Tally *tally) {
    const Offer offer = {.seats = {d->seat, move_subject(move)}, .gives[US].refresh = true};
    if (heir_to_commodities(d, offer.seats[THEM]) == d->seat)
        tally_offer(d, &offer, &(Appraisal){0}, US, tally);
    else
        TALLY(tally, DEAL, 1);
}

void remember_talks(Policy *policy, const Game *g, Move move) {
    const Verb verb = move_verb(move);
    const QuestionKind kind = question_kind(g);
    if (verb != VERB_DEAL && kind != QUESTION_DEAL_TERMS && kind != QUESTION_DEAL_REPLY)
        return;
    const Seat seat = deciding_seat(g);
    Dealings *dealings = current_dealings(policy, g, seat);
    Proposal *proposal = &policy->proposal;
    if (verb == VERB_DEAL || verb == VERB_COUNTER) {
        proposal->is_under_way = proposal->seat == seat && proposal->count > 0;
        if (verb == VERB_COUNTER)
            dealings->countered |= seat_bit(g->deal.proposer);
    } else if (verb == VERB_YES) {
        for (const Move *term = g->deal.terms; term < g->deal.terms + g->deal.term_count; term++)
            if (move_verb(*term) == VERB_ASK && term_item(*term) == ITEM_CARD &&
                is_played_on_receipt(term_subject(*term)))
                dealings->trusted |= seat_bit(g->deal.proposer);
    } else if (verb == VERB_PROPOSE || verb == VERB_DECLINE) {
        // One purchase of a note or a vote a round is enough to ask of the table.
        const bool is_once = proposal->template == BUY_NOTE || proposal->template == BUY_VOTE;
        if (proposal->is_under_way && proposal->template <TEMPLATE_COUNT)
            dealings->tried[proposal->template] |=
                is_once ? ALL_SEATS : seat_bit(proposal->partner);
        *proposal = (Proposal){0};
    }
}

static void find_pacts(Decision *d) {
    const Game *g = d->g;
    const CardSet shown = cards_in_both(&g->players[d->seat].held, &g->faceup);
    d->pacts = (Pacts){0};
    EACH_CARD_IN_BOTH (note, &shown, &card_index.of_kind[KIND_NOTE])
        if (has_card(&card_index.listening[WHEN_ACTIVATING], note))
            *(is_worth_a_point(note) ? &d->pacts.supporters : &d->pacts.lenders) |=
                seat_bit(note_owner(g, note));
    // An owner knows where their own notes are.
    EACH_CARD_IN_BOTH (note, &card_index.of_seat[d->seat], &card_index.listening[AFTER_ACTIVATING])
        if (!holds(g, d->seat, note) && note_holder(g, note) != NOBODY)
            d->pacts.protected |= seat_bit(note_holder(g, note));
    d->known.pacts = true;
}

Set systems_of_supporters(Decision *d) {
    Set systems = 0;
    if (!d->known.pacts)
        find_pacts(d);
    EACH (seat, d->pacts.supporters & other_seats(d->g, d->seat))
        systems |= d->g->forces[seat].with_units;
    return systems;
}

void tally_broken_pacts(Decision *d, System system, Tally *tally) {
    if (!d->known.pacts)
        find_pacts(d);
    const Pacts *pacts = &d->pacts;
    EACH (seat,
          (pacts->supporters | pacts->lenders | pacts->protected) & other_seats(d->g, d->seat))
        if (has(d->g->forces[seat].with_units, system)) {
            TALLY(tally, SORTIE_RETURNS_POINT, has(pacts->supporters, seat));
            TALLY(tally, SORTIE_RETURNS_NOTE, has(pacts->lenders, seat));
            TALLY(tally, SORTIE_INTO_TRUCE, has(pacts->protected, seat));
        }
}
