// What an effect should pick: by whether it helps or harms, and by trying the likeliest targets.
#include "eval/trial.h"

#include <math.h>

// Positive for what is the seat's own, and negative for a rival's.
static double side_of_owner(const Decision *d, Seat owner) {
    if (owner == d->seat)
        return 1;
    return owner < d->g->player_count ? -0.5 - threat_of(d->g, owner) : 0.1;
}

FLATTENED double stake_in_system(const Decision *d, System system) {
    const Game *g = d->g;
    double stake = 0;
    EACH_SEAT (seat, g)
        if (has(g->forces[seat].with_units, system))
            stake += side_of_owner(d, seat) *
                     force_of(g, seat, pieces_in_system(g, seat, system)).cost / 3;
    EACH (planet, planets_in(g, system))
        stake += side_of_owner(d, g->board.controller[planet]) *
                 (1 + g->board.resources[planet] + g->board.influence[planet]) / 3;
    return stake;
}

// How much the seat cares for the thing that a move picks.
static double stake_in(const Decision *d, Move move) {
    const Game *g = d->g;
    const uint8_t subject = move_subject(move);
    switch (move_verb(move)) {
    case VERB_SYSTEM:
        return stake_in_system(d, subject);
    case VERB_PLANET:
        return side_of_owner(d, g->board.controller[subject]) *
               (1 + g->board.resources[subject] + g->board.influence[subject]);
    case VERB_SEAT:
        return 3 * side_of_owner(d, subject);
    case VERB_PIECE:
        return side_of_owner(d, move_second(move)) *
               unit_price(g, move_second(move), piece_type[subject]);
    case VERB_UNIT:
    case VERB_PLACE:
        return unit_price(g, d->seat, subject);
    case VERB_NUMBER:
        return subject;
    default:
        return 1;
    }
}

void judge_by_intent(Decision *d, Move move, Tally *tally) {
    const Intent intent = d->g->flow.question.intent;
    const double sign = intent == HARMS ? -1 : 1;
    switch (move_verb(move)) {
    case VERB_YES:
        TALLY(tally, PICK_STAKE, intent == HELPS ? 1 : -1);
        break;
    case VERB_FACTION:
        tally_add(tally, FIRST_FACTION_BIAS + move_subject(move), 1);
        break;
    case VERB_CARD:
        tally_card(tally, move_card(move), 0.1 * sign);
        TALLY(tally, PICK_STAKE, sign);
        break;
    case VERB_SYSTEM:
    case VERB_PLANET:
    case VERB_SEAT:
    case VERB_PIECE:
    case VERB_UNIT:
    case VERB_PLACE:
    case VERB_NUMBER:
    case VERB_POOL:
    case VERB_OPTION:
    case VERB_ALL:
    case VERB_TRAIT:
        TALLY(tally, PICK_STAKE, sign * stake_in(d, move));
        break;
    default:
        TALLY(tally, UNTRIED, 1);
    }
}

// What the primary ability of Imperial would score, if the move picks that card for its own use.
static int borrowed_points(Decision *d, Move move) {
    const Game *g = d->g;
    if (!PLANS(d, BORROWED_IMPERIAL) || g->flow.question.intent != HELPS ||
        move != move_of(VERB_CARD, g->strategy_cards[IMPERIAL].card))
        return 0;
    return holds_mecatol(g, d->seat) + outlook_of(d)->public_points;
}

static int best_looking(const Decision *d, const double *looks) {
    int best = -1;
    for (int i = 0; i < d->legal->count; i++)
        if (!d->shortlisted[i] && move_verb(d->legal->moves[i]) != VERB_DECLINE &&
            (best < 0 || looks[i] > looks[best]))
            best = i;
    return best;
}

// Only the targets that look best are tried. Without an intent, those with most at stake are. If
// the first two come to the same, the choice is taken not to matter.
static void try_targets(Decision *d) {
    const Intent intent = d->g->flow.question.intent;
    Target *targets = d->targets;
    double *looks = d->gains;
    for (int i = 0; i < d->legal->count; i++) {
        const double stake = stake_in(d, d->legal->moves[i]);
        looks[i] = intent == NEITHER ? fabs(stake) : intent == HELPS ? stake : -stake;
        looks[i] += borrowed_points(d, d->legal->moves[i]);
        d->shortlisted[i] = false;
    }
    d->known.shortlist = true;
    for (d->target_count = 0; d->target_count < TARGETS_TRIED; d->target_count++) {
        const int best = best_looking(d, looks);
        if (best < 0 || (PLANS(d, FEWER_TRIALS) && !d->wants_variety && d->target_count == 2 &&
                         targets[0].finding.gain == targets[1].finding.gain))
            return;
        const Move move = d->legal->moves[best];
        d->shortlisted[best] = true;
        targets[d->target_count] = (Target){move, find_by_trial(d, move)};
    }
}

void judge_target(Decision *d, Move move, Tally *tally) {
    if (is_constructing(d->g)) {
        judge_construction(d, move, tally);
        return;
    }
    judge_by_intent(d, move, tally);
    if (d->policy->in_trial) {
        TALLY(tally, PICK_WELCOME, borrowed_points(d, move));
        return;
    }
    if (!is_within_effect(d->g))
        return;
    if (!d->known.shortlist)
        try_targets(d);
    for (const Target *target = d->targets; target < d->targets + d->target_count; target++)
        if (target->move == move) {
            tally_finding(&target->finding, tally);
            return;
        }
    TALLY(tally, UNTRIED, 1);
}

void judge_discard(Decision *d, Move move, Tally *tally) {
    const CardId card = move_card(move);
    if (PLANS(d, FIRM_INTENTS))
        TALLY(tally, DISCARD, 1);
    else
        TALLY(tally, PICK_STAKE, -1);
    tally_card(tally, card, -1);
    if (card == NO_CARD || cards[card]->kind != KIND_SECRET)
        return;
    const int gap = objective_gap(d->g, d->seat, card);
    TALLY(tally, DISCARD_NEAR_SECRET, nearness(gap));
    TALLY(tally, DISCARD_FAR_SECRET,
          cards[card]->objective.measure == MEASURE_EVENT ? 0 : least(6, gap));
}
