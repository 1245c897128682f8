// The deals that a bot opens. Each template first tests cheaply whether it could apply, and is
// priced at most once a round for each partner.
#include "eval/trade_offer.h"

#include "engine/core/redeal.h"
#include "engine/rules/offers.h"

enum { HIGHEST_PRICE = 8 };

// Fills in the offer but for its price. False if the template does not apply.
typedef bool Sketch(Decision *d, Offer *offer);

static const Player *player_on(const Decision *d, const Offer *offer, Side side) {
    return &d->g->players[offer->seats[side]];
}

static bool sell_refresh(Decision *d, Offer *offer) {
    const Seat partner = offer->seats[THEM];
    offer->gives[US].refresh = true;
    return can_grant_refresh(d->g, d->seat, partner) &&
           commodity_value(d->g, partner) > player_on(d, offer, THEM)->commodities + 1 &&
           heir_to_commodities(d, partner) != d->seat;
}

// One for one. Whoever has fewer makes up the difference in trade goods, which come straight back.
static bool swap_commodities(Decision *d, Offer *offer) {
    const Player *us = player_on(d, offer, US), *them = player_on(d, offer, THEM);
    const int fewer = least(us->commodities, them->commodities);
    if (fewer == 0)
        return false;
    const int count =
        least(least(most(us->commodities, them->commodities), 2 * fewer),
              least(us->commodities + us->trade_goods, them->commodities + them->trade_goods));
    for (Side side = US; side <= THEM; side++) {
        offer->gives[side].commodities = least(count, player_on(d, offer, side)->commodities);
        offer->gives[side].goods = count - offer->gives[side].commodities;
    }
    return true;
}

// Where these notes are is public, since they lie faceup anywhere but in their owner's hand.
static bool swap_faceup_notes(Decision *d, Offer *offer, bool for_points) {
    for (Side side = US; side <= THEM; side++) {
        const Seat seat = offer->seats[side];
        EACH_OWN_NOTE (note, d->g, seat)
            if (is_played_on_receipt(*note) && cards[*note]->faction == FACTION_NONE &&
                is_worth_a_point(*note) == for_points && holds(d->g, seat, *note) &&
                may_receive(d->g, offer->seats[opposite(side)], *note))
                add_item(&offer->gives[side], ITEM_CARD, *note);
        if (offer->gives[side].item_count != 1)
            return false;
    }
    return true;
}

static bool swap_support(Decision *d, Offer *offer) {
    return swap_faceup_notes(d, offer, true);
}

static bool swap_alliance(Decision *d, Offer *offer) {
    return !player_on(d, offer, US)->locked_commander &&
           !player_on(d, offer, THEM)->locked_commander && swap_faceup_notes(d, offer, false);
}

// The one that completes a relic.
static bool buy_fragment(Decision *d, Offer *offer) {
    const CardSet *theirs = &player_on(d, offer, THEM)->held;
    EACH_CARD_IN_BOTH (fragment, theirs, &card_index.fragments)
        for (CardKind deck = KIND_CULTURAL; deck < KIND_FRONTIER; deck++) {
            if (cards[fragment]->kind != deck && cards[fragment]->kind != KIND_FRONTIER)
                continue;
            const CardSet ours = fragments_for(d->g, d->seat, deck);
            if (count_cards(&ours) == 2) {
                add_item(&offer->gives[THEM], ITEM_CARD, first_copy[fragment]);
                return true;
            }
        }
    return false;
}

// One of the partner's own notes that they are known to hold. Prices are rough, so among those
// worth having a whim decides as much as their worth does.
static bool buy_note(Decision *d, Offer *offer) {
    const Game *g = d->g;
    const Seat partner = offer->seats[THEM];
    const CardSet notes = notes_of(g, partner);
    CardId best = NO_CARD;
    double best_appeal = 0;
    Random whim = {.seed = random_at(d->policy->seed, g->round, partner)};
    EACH_CARD (note, &notes) {
        if (is_played_on_receipt(note) || !knows_place_of(g, d->seat, note) ||
            !holds(g, partner, note))
            continue;
        const double worth = note_worth(d, note, d->seat);
        const double appeal = worth * (50 + random_below(&whim, 100));
        if (worth > PRICE(d, PRICE_GOOD) && appeal > best_appeal && may_receive(g, d->seat, note)) {
            best = note;
            best_appeal = appeal;
        }
    }
    if (best == NO_CARD)
        dealings_of(d)->tried[BUY_NOTE] |= seat_bit(partner);
    else
        add_item(&offer->gives[THEM], ITEM_CARD, best);
    return best != NO_CARD;
}

// The vote's outcomes head the legal moves, in the order that a pledge counts them.
static bool buy_vote(Decision *d, Offer *offer) {
    int best = -1;
    double best_score = PRICE(d, PRICE_LOBBYING);
    for (int i = 0; i < d->legal->count && move_verb(d->legal->moves[i]) != VERB_DEAL; i++) {
        Tally tally = {d->weights};
        judge_vote(d, d->legal->moves[i], &tally);
        if (tally.total > best_score) {
            best = i;
            best_score = tally.total;
        }
    }
    if (best >= 0)
        add_item(&offer->gives[THEM], ITEM_VOTE, best);
    return best >= 0;
}

static Seats largest_voter(const Game *g, Seats among) {
    Seats largest = 0;
    int most_votes = 0;
    EACH (seat, among)
        if (can_pledge_votes(g, seat) && available_votes(g, seat) > most_votes) {
            most_votes = available_votes(g, seat);
            largest = seat_bit(seat);
        }
    return largest;
}

// The cheapest tests, which look only at the deciding seat and the moment.
static Seats worth_asking(const Decision *d, Template template, Seats partners) {
    const Game *g = d->g;
    const Player *player = &g->players[d->seat];
    const bool is_own_turn = question_kind(g) == QUESTION_ACTION;
    const int funds = player->commodities + player->trade_goods;
    switch (template) {
    case SELL_REFRESH:
        return g->turn.granting_free_follows ? partners : 0;
    case SWAP_COMMODITIES:
        return player->commodities > 0 ? partners : 0;
    case SWAP_SUPPORT:
        if (PLANS(d, EARLY_SUPPORT))
            return (is_own_turn || question_kind(g) == QUESTION_VOTE) && player->points > 0
                       ? partners
                       : 0;
        return is_own_turn && 3 * player->points >= g->points_to_win - 1 ? partners : 0;
    case SWAP_ALLIANCE:
        return is_own_turn && !player->locked_commander ? partners : 0;
    case BUY_FRAGMENT:
        return is_own_turn && funds >= 2 && count_in_both(&player->held, &card_index.fragments) >= 2
                   ? partners
                   : 0;
    case BUY_NOTE: // with commodities that found no swap
        return is_own_turn && player->commodities > 0 ? partners : 0;
    default:
        return question_kind(g) == QUESTION_VOTE && funds > 0 ? largest_voter(g, partners) : 0;
    }
}

static const struct {
    Sketch *sketch;
    bool has_price;
    Side payer;
} templates[TEMPLATE_COUNT] = {
    [SELL_REFRESH] = {sell_refresh, true, THEM},
    [SWAP_COMMODITIES] = {swap_commodities},
    [SWAP_SUPPORT] = {swap_support},
    [SWAP_ALLIANCE] = {swap_alliance},
    [BUY_FRAGMENT] = {buy_fragment, true, US},
    [BUY_NOTE] = {buy_note, true, US},
    [BUY_VOTE] = {buy_vote, true, US},
};

// Raises the price until the seller would take it. Returns our score, or 0 if the two never meet.
static double settle_price(Decision *d, Template template, Offer *offer) {
    const Appraisal items = appraise(d, offer);
    const Side payer = templates[template].payer;
    const bool has_price = templates[template].has_price;
    for (int price = 1; price <= (has_price ? HIGHEST_PRICE : 1); price++) {
        if (has_price && !raise_price(d->g, offer, payer))
            return 0;
        const double seller = score_offer(d, offer, &items, opposite(payer));
        if (seller <= 0)
            continue;
        const double buyer = score_offer(d, offer, &items, payer);
        return buyer <= 0 ? 0 : payer == US ? buyer : seller;
    }
    return 0;
}

double find_offer(Decision *d, Seats partners, Proposal *proposal) {
    Dealings *dealings = dealings_of(d);
    double best = 0;
    for (Template template = 0; template <TEMPLATE_COUNT &&best == 0; template ++) {
        const Seats untried = partners & (Seats)~dealings->tried[template];
        EACH (partner, untried ? worth_asking(d, template, untried) : 0) {
            Offer offer = {.seats = {d->seat, partner}};
            if (!templates[template].sketch(d, &offer))
                continue;
            const double score = settle_price(d, template, &offer);
            if (score <= 0)
                dealings->tried[template] |= template == BUY_VOTE ? ALL_SEATS : seat_bit(partner);
            else if (score > best && draft(&offer, template, proposal))
                best = score;
        }
    }
    return best;
}
