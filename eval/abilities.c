// Whether to use an ability. No card is known by name: each is tried on a copy of the game, and
// what a trial cannot show is read from its description.
#include "eval/trial.h"

#include "eval/progress.h"

#include <math.h>

// Stops a chain of free abilities that each seem to gain something.
enum { MOST_USES_A_ROUND = 60 };

// How much a close combat has riding on it, in resources. One that may yet come counts a little.
static double combat_stake(Decision *d) {
    const Game *g = d->g;
    const Seat seat = d->seat;
    if (!g->combat.round)
        return g->turn.step != STEP_NONE && has(systems_with_other_units(g, seat), g->turn.system)
                   ? 2
                   : 0;
    if (!is_fighting(g, seat))
        return 0;
    const Odds odds = odds_of(d);
    return 4 * odds.win * (1 - odds.win) * lesser(15, 2 + odds.own_loss + odds.their_loss);
}

static void tally_lasting_hook(Decision *d, const Ability *ability, Tally *tally) {
    const Hook hook = ability->on;
    if (hook == PREDICTIONS_RESOLVE)
        TALLY(tally, USE_PREDICTION, 1);
    else if (hook == PRODUCTION_VALUE || hook == PRODUCTION_DISCOUNT || hook == UNITS_PER_COST)
        TALLY(tally, USE_LASTS_PRODUCTION, least(6, outlook_of(d)->free_resources));
    else if ((hook >= BEFORE_ROLL && hook <= AFTER_COMBAT) ||
             (hook >= DICE_COUNT && hook <= CANNOT_BOMBARD))
        TALLY(tally, USE_LASTS_COMBAT, combat_stake(d));
    else if (hook < ADJACENT_SYSTEMS && hook != MOVE_VALUE &&
             hook != MOVE_BOOSTS) // trials see these
        TALLY(tally, USE_LASTS_OTHER, 1);
}

// What it is worth that a window's amount fell, or that its event was cancelled.
static void tally_cancelling(Decision *d, int fall, Tally *tally) {
    const Event *event = &top_frame(d->g)->event;
    if (event->hook == WHEN_ACTION_CARD_PLAYED)
        TALLY(tally, USE_CANCELS_CARD, fall * (0.5 + is_fighting(d->g, d->seat)));
    else if (event->hook == BEFORE_ASSIGNING_HITS)
        TALLY(tally, USE_CANCELS_HITS, event->seat == d->seat ? fall : -fall);
    else if (event->hook == WHEN_PAYING_FOR_RESEARCH)
        TALLY(tally, USE_SAVES_RESOURCES, event->seat == d->seat ? fall : -fall);
    else if (event->hook == WHEN_SPENDING_STRATEGY_TOKEN)
        TALLY(tally, USE_SAVES_TOKEN, event->seat == d->seat ? fall : -fall);
    else if (fall > 0 && event->seat != d->seat && event->seat < d->g->player_count)
        TALLY(tally, USE_CANCELS_RIVAL,
              threat_of(d->g, event->seat) + 0.5 * is_fighting(d->g, d->seat));
}

// Most agents, and some lasting abilities, can serve any player. A trial cannot show all that they
// would do for a rival.
static bool is_favor(const Decision *d, const Card *card, const Ability *ability) {
    const Event *event = &top_frame(d->g)->event;
    return (card->kind == KIND_AGENT || card->is_agent ||
            (card->kind == KIND_BREAKTHROUGH && ability->whose == OTHERS) ||
            (ability->lasts && !is_kept_hidden(card->kind) && !(ability->flags & PURGES))) &&
           question_kind(d->g) == QUESTION_ABILITY && event->seat != d->seat &&
           event->seat < d->g->player_count && !is_fighting(d->g, d->seat);
}

static void tally_description(Decision *d, Move use, Tally *tally) {
    const Game *g = d->g;
    const Card *card = cards[move_card(use)];
    const Ability *ability = ability_of(use);
    const bool is_card = card->kind == KIND_ACTION_CARD && !(ability->flags & WHILE_LASTING);
    const double future = future_of(g);
    // The bias of these is for owning them.
    if (card->kind != KIND_TECHNOLOGY && card->kind != KIND_AGENDA &&
        card->kind != KIND_BREAKTHROUGH)
        tally_card(tally, move_card(use), 1);
    TALLY(tally, USE_NOTE, card->kind == KIND_NOTE && is_in_hand(g, d->seat, move_card(use)));
    if (is_card) {
        TALLY(tally, USE_ACTION_CARD, future);
        tally_action_cards(outlook_of(d), hand_size(g, d->seat, KIND_ACTION_CARD), -1, tally);
        TALLY(tally, USE_FULL_HAND, most(0, hand_size(g, d->seat, KIND_ACTION_CARD) - 4));
    } else if (ability->flags & PURGES) {
        TALLY(tally, USE_PURGES, future);
        TALLY(tally, USE_HERO, card->kind == KIND_HERO);
        TALLY(tally, USE_RELIC, card->kind == KIND_RELIC);
    } else if (ability->on == ANY_TIME || (ability->flags & REPEATABLE)) {
        TALLY(tally, USE_REPEATABLE, 1);
    } else if (ability->on == ACTION) {
        TALLY(tally, USE_STALLS, (ability->flags & EXHAUSTS) ? 1 : -1);
    } else {
        TALLY(tally, USE_FREE, 1);
    }
    if (is_card || (ability->flags & PURGES))
        TALLY(tally, USE_LAST_CHANCE, future <= 0.25);
    if (ability->cost.action_cards)
        TALLY(tally, USE_FULL_HAND, most(0, hand_size(g, d->seat, KIND_ACTION_CARD) - 4));
    if (is_favor(d, card, ability)) {
        TALLY(tally, USE_FAVOR, 1);
        return;
    }
    if (ability->on == BEFORE_ROLL || ability->on == AFTER_ROLL)
        TALLY(tally, USE_ON_ROLL, combat_stake(d));
    for (int i = 0; i < MAX_ABILITIES && ability->lasts; i++)
        if (card->abilities[i].flags & WHILE_LASTING)
            tally_lasting_hook(d, &card->abilities[i], tally);
}

// Abilities that are offered turn after turn are tried again only when the round has moved on.
static uint16_t moment_of(const Decision *d) {
    const Game *g = d->g;
    return (uint16_t)(g->round << 8 | (g->players[d->seat].pools[TACTIC_POOL] > 0));
}

static bool is_offered_every_turn(Move use) {
    const Hook hook = ability_of(use)->on;
    return hook == ACTION || hook == ANY_TIME || hook == TURN_START || hook == TURN_END;
}

static bool was_a_letdown(const Decision *d, Move use) {
    const Letdown *letdowns = d->policy->memories[d->seat].letdowns;
    for (int i = 0; i < MAX_LETDOWNS; i++)
        if (letdowns[i].use == use && letdowns[i].moment == moment_of(d))
            return true;
    return false;
}

// An ability that could also answer the seat's own activations is kept for those.
static bool is_far_from_the_action(const Decision *d, Move use) {
    const Game *g = d->g;
    const Ability *ability = ability_of(use);
    return ability->on == AFTER_ACTIVATING && ability->whose == ANYONES && g->active != d->seat &&
           !has(g->forces[d->seat].with_units | systems_of(g, g->players[d->seat].planets),
                g->turn.system);
}

static bool is_combat_won(Decision *d) {
    if (!is_fighting(d->g, d->seat))
        return false;
    const Odds odds = odds_of(d);
    return odds.win > 0.95 && odds.own_loss < 1;
}

// What only eases the way, at a price, is kept for a sortie or a combat that needs it.
static bool is_needless(Decision *d, Move use) {
    const Ability *ability = ability_of(use);
    if (!PLANS(d, FEWER_TRIALS) || !costs_something(use))
        return false;
    if (ability->on == ROUND_START)
        return is_combat_won(d);
    return ability->on == AFTER_ACTIVATING && ability->lasts && !ability->effect &&
           is_sortie_sufficient(d);
}

static void tally_use(Decision *d, Move use, const Finding *finding, Tally *tally) {
    const Game *g = d->g;
    tally_finding(finding, tally);
    if (ability_of(use)->on == ACTION)
        TALLY(tally, USE_WAITS, least(2, outlook_of(d)->actions_left) * rivals_to_act(g, d->seat));
    TALLY(tally, USE_FREE_UNITS, finding->free_units);
    if (finding->ends_turn && g->active != d->seat && g->turn.step != STEP_NONE)
        TALLY(tally, USE_STOPS_ATTACK, greater(0, stake_in_system(d, g->turn.system) - 1));
    if (question_kind(g) == QUESTION_ABILITY)
        tally_cancelling(d, finding->fall, tally);
    tally_description(d, use, tally);
    TALLY(tally, UNTRIED, finding->leads_nowhere);
}

// In resources: how near two findings are to count as the same, and how far behind the best choice
// an action must have been not to be tried again.
static const double MUCH_THE_SAME = 0.5, WELL_BEHIND = 1;

static Precedent *precedent_for(Memory *memory, Move use) {
    for (int i = 0; i < MAX_PRECEDENTS; i++)
        if (memory->precedents[i].use == use)
            return &memory->precedents[i];
    Precedent *oldest = &memory->precedents[memory->next_precedent];
    memory->next_precedent = (uint8_t)((memory->next_precedent + 1) % MAX_PRECEDENTS);
    *oldest = (Precedent){.use = use};
    return oldest;
}

static bool still_holds(Decision *d, const Precedent *precedent) {
    const int age = d->g->round - precedent->round;
    if (!is_offered_every_turn(precedent->use))
        return age <= 1 && precedent->is_settled &&
               (precedent->finding.gain <= 0 || !costs_something(precedent->use));
    if (age > 0)
        return false;
    Tally tally = {d->weights};
    tally_use(d, precedent->use, &precedent->finding, &tally);
    return tally.total + WELL_BEHIND < d->bar;
}

// Combats, sorties and the cards that rivals play differ too much for one to say anything of the
// next.
static Finding finding_for(Decision *d, Move use) {
    if (!PLANS(d, FEWER_TRIALS) || d->wants_variety || is_fighting(d->g, d->seat) ||
        is_about_to_move(d) || ability_of(use)->on == WHEN_ACTION_CARD_PLAYED)
        return find_by_trial(d, use);
    Precedent *precedent = precedent_for(&d->policy->memories[d->seat], use);
    if (still_holds(d, precedent))
        return precedent->finding;
    const Finding finding = find_by_trial(d, use), *last = &precedent->finding;
    const bool agrees = precedent->round && fabs(finding.gain - last->gain) < MUCH_THE_SAME &&
                        finding.fall == last->fall && finding.ends_turn == last->ends_turn;
    *precedent = (Precedent){finding, use, d->g->round, agrees};
    return finding;
}

void judge_ability(Decision *d, Move use, Tally *tally) {
    Memory *memory = &d->policy->memories[d->seat];
    if (cards[move_card(use)]->kind == KIND_EXPEDITION) {
        judge_expedition(d, use, tally);
        return;
    }
    if (d->policy->in_trial || was_a_letdown(d, use) || is_far_from_the_action(d, use) ||
        is_needless(d, use)) {
        TALLY(tally, USE_NOT_NOW, 1);
        // Or it could still beat an early pass.
        TALLY(tally, UNTRIED, is_stall(d, use) || PLANS(d, NO_IDLE_USES));
        return;
    }
    if (memory->round == d->g->round && memory->uses >= MOST_USES_A_ROUND &&
        (is_offered_every_turn(use) || (ability_of(use)->flags & REPEATABLE))) {
        TALLY(tally, UNTRIED, 1);
        return;
    }
    if (cards[move_card(use)]->kind == KIND_SECRET) {
        TALLY(tally, SCORE_POINTS, 1);
        return;
    }
    const Finding finding = finding_for(d, use);
    tally_use(d, use, &finding, tally);
    if (tally->total <= 0 && is_offered_every_turn(use) && !d->is_explaining) {
        memory->letdowns[memory->next_letdown] = (Letdown){use, moment_of(d)};
        memory->next_letdown = (uint8_t)((memory->next_letdown + 1) % MAX_LETDOWNS);
    }
}
