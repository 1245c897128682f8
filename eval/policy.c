#include "eval/decision.h"

#include <math.h>
#include <stddef.h>

void policy_reset(Policy *policy, const Weights *weights, uint64_t seed) {
    *policy = (Policy){.weights = weights, .seed = seed};
    policy->intent_seat = policy->sortie_seat = policy->outlook_for.seat = NOBODY;
}

void policy_imagine(Policy *policy, Seat seat, uint64_t seed) {
    policy->seed = seed;
    policy->is_imagined = true;
    if (policy->outlook_for.seat != seat) // it would know that seat's real secrets
        policy->outlook_for.seat = NOBODY;
}

void open_decision(Decision *d, Policy *policy, const Game *g, const Moves *legal) {
    d->policy = policy;
    d->weights = weighting_for(policy->weights, g);
    d->is_explaining = false;
    d->bar = -INFINITY;
    d->g = g;
    d->legal = legal;
    d->wants_variety = true;
    d->seat = deciding_seat(g);
    memset(&d->known, 0, sizeof d->known);
}

// Differs from one turn to the next, and once the seat has scored or an objective is revealed.
static uint64_t turn_of(const Decision *d) {
    const Game *g = d->g;
    return (uint64_t)g->round << 32 | (uint64_t)g->phase << 24 | (uint64_t)g->active << 16 |
           (uint64_t)g->objective_count << 8 | g->players[d->seat].points;
}

// The questions that set a course, rather than fill in its details.
static const bool sets_a_course[QUESTION_COUNT] = {
    [QUESTION_STRATEGY_CARD] = true, [QUESTION_ACTION] = true,
    [QUESTION_FOLLOW] = true,        [QUESTION_BUY_TOKENS] = true,
    [QUESTION_RESEARCH] = true,      [QUESTION_RESEARCH_AGAIN] = true,
    [QUESTION_PLACE] = true,         [QUESTION_GAIN_TECHNOLOGY] = true,
    [QUESTION_PRODUCE] = true,       [QUESTION_PAY] = true,
    [QUESTION_DEAL_REPLY] = true,    [QUESTION_READY_PLANET] = true,
    [QUESTION_RECALL_TOKEN] = true,  [QUESTION_ACTIVATE] = true,
};

static bool is_still_fresh(const Decision *d) {
    const Policy *policy = d->policy;
    const Game *g = d->g;
    const QuestionKind kind = question_kind(g);
    if (policy->outlook_for.seat != d->seat)
        return false;
    if (PLANS(d, STEADY_TURNS) && policy->outlook_turn == turn_of(d) &&
        (policy->in_trial || !sets_a_course[kind]))
        return true;
    // Nothing in the outlook changes while an order or a landing is being put together.
    return policy->outlook_for.kind == kind &&
           ((kind == QUESTION_PRODUCE && g->production.batch_count > 0) ||
            (kind == QUESTION_LAND && g->turn.invaded));
}

KEPT_APART static void refresh_outlook(Decision *d) {
    Policy *policy = d->policy;
    d->known.outlook = true;
    if (is_still_fresh(d))
        return;
    look_out(d->g, d->seat, &policy->outlook);
    policy->outlook.posts_sentinels = PLANS(d, SENTINELS);
    policy->outlook.ferries = PLANS(d, FERRIES);
    policy->outlook.is_wary = PLANS(d, WARY_LANDINGS);
    policy->outlook.outside_fleet = PLANS(d, FLOATING_DOCKS) ? STRUCTURE_PIECES : 0;
    policy->outlook_for = (Question){.kind = d->g->flow.question.kind, .seat = d->seat};
    policy->outlook_turn = turn_of(d);
}

const Outlook *outlook_of(Decision *d) {
    if (!d->known.outlook)
        refresh_outlook(d);
    return &d->policy->outlook;
}

// It recalls nothing, so only the dealings of the memories need to be clear.
void prepare_trial(const Decision *d, Policy *trial) {
    const Policy *policy = d->policy;
    memset(trial, 0, offsetof(Policy, memories));
    trial->weights = policy->weights;
    trial->in_trial = true;
    trial->intent_seat = trial->sortie_seat = trial->outlook_for.seat = NOBODY;
    for (Memory *memory = trial->memories; memory < trial->memories + MAX_PLAYERS; memory++) {
        memory->round = memory->uses = 0;
        memory->dealings = (Dealings){0};
    }
    if (PLANS(d, STEADY_TURNS) && policy->outlook_for.seat == d->seat) {
        trial->outlook = policy->outlook;
        trial->outlook_for = (Question){.seat = d->seat};
        trial->outlook_turn = policy->outlook_turn;
    }
}

void renew_outlook(Decision *d) {
    if (!d->known.renewed) {
        d->policy->outlook_for.seat = NOBODY;
        d->known.outlook = false;
    }
    d->known.renewed = true;
}

Navy *navy_of(Decision *d) {
    if (!d->known.navy)
        muster(&d->navy, d->g, d->seat, outlook_of(d));
    d->known.navy = true;
    return &d->navy;
}

Odds odds_of(Decision *d) {
    if (!d->known.odds)
        d->odds = combat_odds(d->g, d->seat);
    d->known.odds = true;
    return d->odds;
}

int place_of(const Decision *d, Move move) {
    int place = 0;
    while (d->legal->moves[place] != move)
        place++;
    return place;
}

static bool is_worth_activating(Decision *d, System system) {
    for (Style style = 0; style < STYLE_COUNT; style++) {
        Tally tally = {d->weights};
        if (tally_activation(d, system, style, &tally) && tally.total > 0)
            return true;
    }
    return false;
}

bool has_worthwhile_activation(const Decision *d, const Game *g) {
    if (g->players[d->seat].pools[TACTIC_POOL] == 0)
        return false;
    Policy policy;
    Decision next;
    prepare_trial(d, &policy);
    policy.outlook_for.seat = NOBODY;
    open_decision(&next, &policy, g, NULL);
    next.seat = d->seat;
    next.wants_variety = false;
    Set systems = affordable_activations(g, d->seat) & systems_worth_a_look(&next);
    if (PLANS(d, SHORTLISTS)) {
        Shortlist list;
        shortlist_activations(&next, systems, &list);
        systems = 0;
        for (int i = 0; i < list.count && list.hopes[i].score > 0; i++)
            systems |= only(list.hopes[i].system);
    }
    EACH (system, systems)
        if (is_worth_activating(&next, system))
            return true;
    return false;
}

static void judge_as_welcome(MAYBE_UNUSED Decision *d, MAYBE_UNUSED Move move, Tally *tally) {
    TALLY(tally, PICK_WELCOME, 1);
}

static void judge_as_equal(MAYBE_UNUSED Decision *d, MAYBE_UNUSED Move move,
                           MAYBE_UNUSED Tally *tally) {}

// The judge of each question, and the verbs that it knows. Anything else goes by its intent.
#define VERBS2(a, b) (1ULL << VERB_##a | 1ULL << VERB_##b)
#define VERBS(a) VERBS2(a, a)
#define ANY_PICK                                                                                   \
    (VERBS2(SYSTEM, PLANET) | VERBS2(SEAT, CARD) | VERBS2(UNIT, PIECE) | VERBS2(NUMBER, PLACE) |   \
     VERBS2(YES, OPTION))
#define ANY_OUTCOME (VERBS2(FOR, AGAINST) | VERBS2(SEAT, PLANET) | VERBS(CARD))
_Static_assert(VERB_COUNT <= 64, "a judge's verbs are a bit each");

static const struct {
    Judge *judge;
    uint64_t verbs;
} judges[QUESTION_COUNT] = {
    [QUESTION_YES_OR_NO] = {judge_target, ANY_PICK},
    [QUESTION_OPTION] = {judge_target, ANY_PICK},
    [QUESTION_SYSTEM] = {judge_target, ANY_PICK},
    [QUESTION_PLANET] = {judge_target, ANY_PICK},
    [QUESTION_SEAT] = {judge_target, ANY_PICK},
    [QUESTION_CARD] = {judge_target, ANY_PICK},
    [QUESTION_UNIT] = {judge_target, ANY_PICK},
    [QUESTION_PIECE] = {judge_target, ANY_PICK},
    [QUESTION_NUMBER] = {judge_target, ANY_PICK},
    [QUESTION_PLACE] = {judge_placement, VERBS(PLACE)},
    [QUESTION_MOVE_TOKEN] = {judge_as_equal, VERBS(BORDER)},
    [QUESTION_READY_PLANET] = {judge_readying, VERBS(PLANET)},
    [QUESTION_EXHAUST_PLANET] = {judge_exhausting, VERBS(PLANET)},
    [QUESTION_GAIN_TOKEN] = {judge_pool, VERBS(POOL)},
    [QUESTION_LOSE_TOKEN] = {judge_pool, VERBS(POOL)},
    [QUESTION_DISCARD] = {judge_discard, VERBS(CARD)},
    [QUESTION_PAY] = {judge_payment, VERBS2(RESOURCES, INFLUENCE) | VERBS(GOODS)},
    [QUESTION_RESEARCH] = {judge_technology, VERBS(CARD)},
    [QUESTION_RESEARCH_AGAIN] = {judge_second_technology, VERBS(YES)},
    [QUESTION_GAIN_TECHNOLOGY] = {judge_technology, VERBS(CARD)},
    [QUESTION_SCAR_TECHNOLOGY] = {judge_technology, VERBS(CARD)},
    [QUESTION_PREREQUISITE] = {judge_exhausting, VERBS(PLANET)},
    [QUESTION_STRATEGY_CARD] = {judge_strategy_card, VERBS(CARD)},
    [QUESTION_ACTION] = {judge_strategic_action, VERBS(STRATEGIC)},
    [QUESTION_FOLLOW] = {judge_follow, VERBS(YES)},
    [QUESTION_BUY_TOKENS] = {judge_token_purchase, VERBS(NUMBER)},
    [QUESTION_SPEAKER] = {judge_speaker, VERBS(SEAT)},
    [QUESTION_ORDER_AGENDAS] = {judge_as_equal, VERBS2(TOP, BOTTOM)},
    [QUESTION_RECALL_TOKEN] = {judge_recall, VERBS(SYSTEM)},
    [QUESTION_FLEET_TOKENS] = {judge_redistribution, VERBS(NUMBER)},
    [QUESTION_STRATEGY_TOKENS] = {judge_redistribution, VERBS(NUMBER)},
    [QUESTION_SCORE] = {judge_score, VERBS(CARD)},
    [QUESTION_SLICE] = {judge_slice, VERBS(SLICE)},
    [QUESTION_THUNDERS_EDGE] = {judge_edge_site, VERBS(SYSTEM)},
    [QUESTION_SETTLER] = {judge_settler, VERBS(SEAT)},
    [QUESTION_INGRESS] = {judge_ingress, VERBS(SYSTEM)},
    [QUESTION_TAKE_INGRESS] = {judge_ingress, VERBS(SYSTEM)},
    [QUESTION_CHALLENGE] = {judge_challenge, VERBS(YES)},
    [QUESTION_MOVE] = {judge_movement, VERBS2(MOVE, BOOST)},
    [QUESTION_LOAD] = {judge_movement, VERBS2(LOAD, VIA)},
    [QUESTION_FIRE] = {judge_as_welcome, VERBS(YES)},
    [QUESTION_BARRAGE] = {judge_as_welcome, VERBS(YES)},
    [QUESTION_RETREAT] = {judge_retreat, VERBS(YES)},
    [QUESTION_RETREAT_TO] = {judge_refuge, VERBS(SYSTEM)},
    [QUESTION_REROLL] = {judge_reroll, VERBS(REROLL)},
    [QUESTION_SUSTAIN] = {judge_as_welcome, VERBS(PIECE)},
    [QUESTION_ASSIGN_HIT] = {judge_casualty, VERBS(PIECE)},
    [QUESTION_BOMBARD] = {judge_bombardment, VERBS(PLANET)},
    [QUESTION_CUSTODIANS] = {judge_as_welcome, VERBS(YES)},
    [QUESTION_LAND] = {judge_landing, VERBS(LAND)},
    [QUESTION_PRODUCE] = {judge_production, VERBS(PRODUCE)},
    [QUESTION_RECLAIM] = {judge_casualty, VERBS(PIECE)},
    [QUESTION_REMOVE_EXCESS] = {judge_casualty, VERBS(PIECE)},
    [QUESTION_FREE_FOLLOWER] = {judge_free_refresh, VERBS(SEAT)},
    [QUESTION_DEAL_TERMS] = {judge_term, VERBS2(GIVE, ASK) | VERBS(PROPOSE)},
    [QUESTION_DEAL_REPLY] = {judge_reply, VERBS2(YES, COUNTER)},
    [QUESTION_VOTE] = {judge_vote, ANY_OUTCOME},
    [QUESTION_VOTE_PLANETS] = {judge_vote_size, VERBS2(ALL, PLANET) | VERBS(GOODS)},
    [QUESTION_BREAK_TIE] = {judge_vote, ANY_OUTCOME},
    [QUESTION_PREDICT] = {judge_prediction, ANY_OUTCOME},
};

static int styles_of(const Decision *d, Move move) {
    if (move_verb(move) == VERB_ACTIVATE)
        return STYLE_COUNT;
    const bool is_vote =
        question_kind(d->g) == QUESTION_VOTE && has(ANY_OUTCOME, (int)move_verb(move));
    return is_vote && d->g->agendas_resolved == 0 ? 2 : 1;
}

// An unknown card could be any of its deck, so to count on one would be to take one's pick.
static bool names_unknown_card(const Decision *d, Move move) {
    const Player *player = &d->g->players[d->seat];
    return (move_verb(move) == VERB_USE || move_verb(move) == VERB_CARD) &&
           (player->unknown_action_cards || player->unknown_secrets) &&
           !copy_in(&player->held, move_card(move)) && is_in_hand(d->g, d->seat, move_card(move));
}

// False if there is no such choice.
INLINED bool tally_choice(Decision *d, Move move, Style style, Tally *tally) {
    const Verb verb = move_verb(move);
    const QuestionKind kind = question_kind(d->g);
    if (names_unknown_card(d, move))
        return false;
    if (verb == VERB_ACTIVATE)
        return tally_activation(d, move_subject(move), style, tally);
    if (verb == VERB_USE)
        judge_ability(d, move, tally);
    else if (verb == VERB_DEAL)
        judge_opening(d, move, tally);
    else if (verb == VERB_PASS)
        judge_pass(d, move, tally);
    else if (has(judges[kind].verbs, (int)verb))
        judges[kind].judge(d, move, tally);
    else if (verb != VERB_DECLINE)
        judge_by_intent(d, move, tally);

    // Votes spent on the first agenda are missing from the second.
    if (style == SEND_ALL) {
        TALLY(tally, VOTE_ALL_IN, 1);
        TALLY(tally, VOTE_ALL_IN_STAKE, d->gains[place_of(d, move)]);
    }
    return true;
}

// The best choices so far.
typedef struct {
    Choice *choices;
    int count, limit;
    Terms *terms; // optional
} Ranking;

// Of equal choices, the first weighed stays ahead.
static void insert(Ranking *ranking, Choice choice) {
    Choice *choices = ranking->choices;
    int at = ranking->count;
    for (; at > 0 && choices[at - 1].score < choice.score; at--)
        if (at < ranking->limit)
            choices[at] = choices[at - 1];
    if (at < ranking->limit)
        choices[at] = choice;
    ranking->count = least(ranking->count + 1, ranking->limit);
}

static uint16_t terms_in(const Terms *terms) {
    return terms ? (uint16_t)terms->count : 0;
}

INLINED void weigh_move(Decision *d, Move move, Ranking *ranking) {
    Terms *terms = ranking->terms;
    const int styles = styles_of(d, move);
    for (int style = 0; style < styles; style++) {
        Tally tally = {.weights = d->weights, .terms = terms};
        const uint16_t first_term = terms_in(terms);
        if (!tally_choice(d, move, (Style)style, &tally) ||
            (ranking->limit == 1 && tally.total <= d->bar))
            continue;
        insert(ranking, (Choice){move, (uint8_t)style, tally.total, first_term, terms_in(terms)});
        d->bar = ranking->choices[0].score;
    }
}

static void weigh_every_move(Decision *d, Ranking *ranking) {
    for (const Move *move = d->legal->moves; move < d->legal->moves + d->legal->count; move++)
        if (move_verb(*move) != VERB_ACTIVATE || has(systems_worth_a_look(d), move_subject(*move)))
            weigh_move(d, *move, ranking);
}

// An offer lists dozens of terms, of which one at most is wanted.
static void weigh_wanted_term(Decision *d, Ranking *ranking) {
    const Move wanted = wanted_term(d);
    for (const Move *move = d->legal->moves; move < d->legal->moves + d->legal->count; move++)
        if (*move == wanted || (move_verb(*move) != VERB_GIVE && move_verb(*move) != VERB_ASK))
            weigh_move(d, *move, ranking);
}

// The cheapest to weigh go first, so that they set a bar for the activations and the abilities.
static void weigh_promising_actions(Decision *d, Ranking *ranking) {
    const Move *first = d->legal->moves, *end = first + d->legal->count;
    Set systems = 0;
    for (; first < end && move_verb(*first) == VERB_ACTIVATE; first++)
        systems |= only(move_subject(*first));
    for (const Move *move = first; move < end; move++)
        if (move_verb(*move) != VERB_USE && move_verb(*move) != VERB_DEAL)
            weigh_move(d, *move, ranking);
    if (systems) {
        Shortlist list;
        shortlist_activations(d, systems, &list);
        for (int i = 0; i < list.count && list.hopes[i].score >= d->bar; i++)
            weigh_move(d, move_of(VERB_ACTIVATE, list.hopes[i].system), ranking);
    }
    for (const Move *move = first; move < end; move++)
        if (move_verb(*move) == VERB_USE)
            weigh_move(d, *move, ranking);
}

static int rank(Policy *policy, const Game *g, const Moves *legal, Choice *ranked, int limit,
                Terms *terms) {
    Decision d;
    Ranking ranking = {.choices = ranked, .limit = limit, .terms = terms};
    open_decision(&d, policy, g, legal);
    d.wants_variety = limit > 1 && !terms;
    // Talks use up no action, so the other moves can be weighed after them.
    if (!d.wants_variety && d.weights->of[FEATURE_DEAL_OPEN] > 0 && opening_move(&d)) {
        ranked[0] = (Choice){d.opening, .score = d.weights->of[FEATURE_DEAL_OPEN]};
        return 1;
    }
    if (question_kind(g) == QUESTION_ACTION && PLANS(&d, SHORTLISTS) && !d.wants_variety)
        weigh_promising_actions(&d, &ranking);
    else if (question_kind(g) == QUESTION_DEAL_TERMS && !d.wants_variety)
        weigh_wanted_term(&d, &ranking);
    else if (!awaits_chance(g))
        weigh_every_move(&d, &ranking);
    if (ranking.count == 0)
        ranked[ranking.count++] = (Choice){legal->moves[0], SEND_NOTHING};
    return ranking.count;
}

int policy_rank(Policy *policy, const Game *g, const Moves *legal, Choice *ranked, int limit) {
    return rank(policy, g, legal, ranked, limit, NULL);
}

int policy_weigh(Policy *policy, const Game *g, const Moves *legal, Choice *ranked, int limit,
                 Terms *terms) {
    terms->count = 0;
    return rank(policy, g, legal, ranked, limit, terms);
}

void policy_commit(Policy *policy, const Game *g, Choice choice) {
    const Seat seat = deciding_seat(g);
    remember_talks(policy, g, choice.move);
    if (move_verb(choice.move) == VERB_ACTIVATE || question_kind(g) == QUESTION_VOTE) {
        policy->intent = choice;
        policy->intent_seat = seat;
        const bool is_drafted =
            policy->drafted.move == choice.move && policy->drafted.style == choice.style;
        policy->sortie_seat = is_drafted ? seat : NOBODY;
    } else if (move_verb(choice.move) == VERB_USE) {
        Memory *memory = &policy->memories[seat];
        memory->uses = memory->round == g->round ? (uint8_t)least(memory->uses + 1, UINT8_MAX) : 1;
        memory->round = g->round;
        if (policy->intent_seat == seat && g->turn.step <= STEP_MOVEMENT)
            policy->intent_seat = NOBODY; // the ability may change what can reach the system
    }
    policy->drafted.move = NO_MOVE;
}

Move policy_choose(Policy *policy, const Game *g, const Moves *legal) {
    Choice best;
    policy_rank(policy, g, legal, &best, 1);
    policy_commit(policy, g, best);
    return best.move;
}

void policy_features(Policy *policy, const Game *g, const Moves *legal, Choice choice,
                     double *amounts) {
    Decision d;
    Terms terms;
    terms.count = 0;
    open_decision(&d, policy, g, legal);
    d.is_explaining = true;
    tally_choice(&d, choice.move, choice.style, &(Tally){.weights = d.weights, .terms = &terms});
    for (int i = 0; i < terms.count; i++)
        amounts[terms.terms[i].weight] += terms.terms[i].amount;
}
