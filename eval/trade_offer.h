// An offer as the deciding seat sees it, and its worth to both sides in resources. Amounts are
// summed before they are priced, so it makes no difference how the terms were split.
#ifndef MECATOL_TRADE_OFFER_H
#define MECATOL_TRADE_OFFER_H

#include "engine/rules/transactions.h"
#include "eval/decision.h"

#define PRICE(d, feature) ((d)->weights->of[FEATURE_##feature])

typedef enum { US, THEM } Side;

static inline Side opposite(Side side) {
    return side == US ? THEM : US;
}

// What one side hands over.
typedef struct {
    Move items[MAX_TERMS]; // terms, for all but the amounts and the refresh
    int item_count;
    int goods, commodities, fee;
    bool refresh;
} Bundle;

typedef struct {
    Seat seats[2];
    Bundle gives[2];
} Offer;

static inline void add_item(Bundle *bundle, Item item, int subject) {
    bundle->items[bundle->item_count++] = term_of(VERB_GIVE, item, subject, 0);
}

// What the items of an offer do for each side. It holds whatever amounts are added to them.
typedef struct {
    double gain[2];
    int points[2];       // gained at once
    int maybe_points[2]; // that a planet or a new relic could bring
    int maybe_goods[2];  // that a note could bring
    int fragments[2];    // gained, or lost
    bool crowns[2];      // that side's vote would help a rival to win
    bool trusts_again;   // we give a faceup note to one who has forfeited one
} Appraisal;

// trade_offer.c
Offer offer_on_table(const Decision *d);
Appraisal appraise(Decision *d, const Offer *offer);
double gain_of(Decision *d, const Offer *offer, const Appraisal *items, Side side);

// How one side should see an offer. Ours draws on our secrets; theirs is a guess from public facts.
void tally_offer(Decision *d, const Offer *offer, const Appraisal *items, Side side, Tally *tally);
double score_offer(Decision *d, const Offer *offer, const Appraisal *items, Side side);

// Has a side pay 1 more, or take 1 less. False if it cannot.
bool raise_price(const Game *g, Offer *offer, Side payer);

// False if the offer needs too many terms.
bool draft(const Offer *offer, Template template, Proposal *proposal);

// What a seat has, with the most that it could visibly score next, if it had this much more.
int points_in_sight(const Game *g, Seat seat, int more_goods, int more_fragments);

// trade_items.c
bool is_worth_a_point(CardId note);
double note_worth(const Decision *d, CardId note, Seat holder);
void appraise_items(Decision *d, const Offer *offer, Side giver, Appraisal *appraisal);
void appraise_fragments(Decision *d, const Offer *offer, Side side, Appraisal *appraisal);

// Who gets the commodities when a seat replenishes, or NOBODY if the deciding seat cannot tell.
Seat heir_to_commodities(const Decision *d, Seat seat);

// trade_votes.c
void appraise_pledge(Decision *d, const Offer *offer, Side voter, Move term, Appraisal *appraisal);

// trade_templates.c. Finds an offer that suits both sides, and returns its score or else 0.
double find_offer(Decision *d, Seats partners, Proposal *proposal);

// trading.c
Dealings *dealings_of(const Decision *d);

// Whether a player has had one of our faceup notes, and lost it by attacking us.
bool has_forfeited_trust(const Decision *d, Seat partner);

#endif
