#include "eval/trial.h"

#include "engine/core/redeal.h"
#include "eval/worth.h"

enum { MOST_TRIAL_MOVES = 80, POINT_IN_RESOURCES = 10 };

static uint64_t trial_seed(const Decision *d) {
    return random_at(d->policy->seed, d->g->round,
                     (uint64_t)size_of(d->g->board.exhausted_planets));
}

static const Game *sandbox_of(Decision *d) {
    if (d->policy->is_imagined)
        return d->g;
    if (!d->known.sandbox) {
        d->sandbox = *d->g;
        redeal(&d->sandbox, d->seat, &(Random){.seed = ~trial_seed(d)});
        d->known.sandbox = true;
    }
    return &d->sandbox;
}

// The frame of the innermost window or effect, or -1.
static int effect_frame(const Game *g) {
    int i = g->flow.depth - 1;
    while (i >= 0 && g->flow.frames[i].procedure != PROCEDURE_window &&
           g->flow.frames[i].procedure != PROCEDURE_use_ability &&
           g->flow.frames[i].procedure != PROCEDURE_effect)
        i--;
    return i;
}

bool is_within_effect(const Game *g) {
    const CardId card = asking_card(g);
    return card != NO_CARD && cards[card]->kind != KIND_STRATEGY_CARD && effect_frame(g) >= 0;
}

// A frame at step 0 is dropped when its turn comes, so play stops there.
static void stop_below(Game *g, int frame) {
    for (int i = 0; i < frame; i++)
        g->flow.frames[i].step = 0;
}

// The list of moves is long, and needs no clearing.
static void lay_table(Table *table, Luck *luck) {
    table->luck = luck;
    table->log = NULL;
    table->usage = NULL;
}

// Readies the copy for a rule to be called directly, on top of what is going on.
static void interrupt(Game *g, Table *table) {
    stop_below(g, g->flow.depth);
    g->flow.question = (Question){0};
    g->table = table;
    table->moves.count = 0;
    table->listing = false;
}

// Nobody uses an ability in order to turn down its first choice.
static void make_first_choice(Policy *policy, Game *g, Table *table) {
    const QuestionKind kind = question_kind(g);
    Moves *moves = &table->moves;
    if (kind >= QUESTION_YES_OR_NO && kind <= QUESTION_NUMBER && moves->count > 1 &&
        move_verb(moves->moves[moves->count - 1]) == VERB_DECLINE)
        moves->count--;
    game_apply(g, policy_choose(policy, g, moves), table);
}

static bool is_free(const Ability *ability) {
    static const Cost nothing;
    return memcmp(&ability->cost, &nothing, sizeof nothing) == 0;
}

bool costs_something(Move use) {
    return cards[move_card(use)]->kind == KIND_ACTION_CARD || !is_free(ability_of(use));
}

// An ability of the seat's that answers the one being tried, and costs nothing, is part of it.
static Move free_sequel(const Decision *d, const Game *g, const Moves *legal) {
    const Move first = legal->moves[0];
    return PLANS(d, PURPOSEFUL_STALLS) && deciding_seat(g) == d->seat &&
                   move_verb(first) == VERB_USE && ability_of(first)->on == AFTER_USING_ABILITY &&
                   is_free(ability_of(first))
               ? first
               : NO_MOVE;
}

static void play_on(const Decision *d, Game *g, Table *table, bool is_eager) {
    g->table = NULL;
    if (!is_waiting(g) || is_over(g))
        return;
    Policy policy;
    prepare_trial(d, &policy);
    if (is_eager && deciding_seat(g) == d->seat && !free_sequel(d, g, &table->moves))
        make_first_choice(&policy, g, table);
    for (int i = 0; i < MOST_TRIAL_MOVES && is_waiting(g) && !is_over(g); i++) {
        const Move sequel = free_sequel(d, g, &table->moves);
        game_apply(g, sequel ? sequel : policy_choose(&policy, g, &table->moves), table);
    }
}

static double battle_prospect(Decision *d, const Game *g) {
    const Seat seat = d->seat;
    if (!is_fighting(g, seat) || g->combat.called_off)
        return 0;
    const Odds odds = g == d->g ? odds_of(d) : combat_odds(g, seat);
    const Set planets =
        is_space(g->combat.area) ? planets_in(g, g->combat.area) : only(planet_at(g->combat.area));
    const double ground = 2 + resources_of(g, planets) + 0.7 * influence_of(g, planets);
    return odds.win * ground - odds.own_loss + threat_of(g, opponent_of(g, seat)) * odds.their_loss;
}

#define DIFFERS(a, b, field) (memcmp(&(a)->field, &(b)->field, sizeof(a)->field) != 0)

// What has changed for everybody.
static Assets common_assets_touched(const Game *before, const Game *after) {
    Assets assets = 0;
    if (before->winner != after->winner)
        return ALL_ASSETS;
    if (in_edition(before, IN_THUNDERS_EDGE) &&
        (DIFFERS(before, after, plots) || DIFFERS(before, after, board.attachments)))
        assets |= SUNDRIES;
    if (DIFFERS(before, after, laws))
        assets |= SUNDRIES | CARDS;
    if (DIFFERS(before, after, board.resources) || DIFFERS(before, after, board.influence))
        assets |= SUNDRIES | PLANETS;
    return before->speaker != after->speaker ? assets | SUNDRIES : assets;
}

// Most effects touch a few things of one or two players, and only those need to be appraised.
FLATTENED static Assets assets_touched(const Game *before, const Game *after, Seat seat) {
    const Player *was = &before->players[seat], *is = &after->players[seat];
    const Set turned = before->board.exhausted_planets ^ after->board.exhausted_planets;
    Assets assets = has(before->vote.barred ^ after->vote.barred, seat) ? SUNDRIES : 0;
    if (turned & is->planets)
        assets |= SUNDRIES | PLANETS;
    if (DIFFERS(before, after, forces[seat]))
        assets |= SUNDRIES | UNITS;
    if (!DIFFERS(before, after, players[seat]))
        return assets;
    if (was->points != is->points)
        return ALL_ASSETS;
    if (was->planets != is->planets || !was->pools[TACTIC_POOL] != !is->pools[TACTIC_POOL])
        assets |= PLANETS;
    const CardSet known = cards_in_both(&was->held, &card_index.technologies);
    const CardSet known_after = cards_in_both(&is->held, &card_index.technologies);
    if (memcmp(&known, &known_after, sizeof known) != 0)
        assets |= TECHNOLOGIES;
    return assets | SUNDRIES | CARDS;
}

static double change_in_worth(Decision *d, const Game *after, Seat seat, Assets assets) {
    if (d->known.worth_now[seat] != assets)
        d->worth_now[seat] = worth_of(d->g, seat, assets, d->weights);
    d->known.worth_now[seat] = (uint8_t)assets;
    return worth_of(after, seat, assets, d->weights) - d->worth_now[seat];
}

static double change_in_goals(Decision *d, const Game *after, Assets assets) {
    const unsigned by_cards = 1U << MEASURE_OTHER, by_research = 1U << MEASURE_TECHNOLOGY;
    const unsigned measures = by_cards | (assets & TECHNOLOGIES ? by_research : 0) |
                              (assets & (UNITS | PLANETS) ? ~by_research : 0);
    if (d->known.goals_now != measures)
        d->goals_now = goal_standing(outlook_of(d), d->g, d->seat, measures);
    d->known.goals_now = measures;
    return goal_standing(outlook_of(d), after, d->seat, measures) - d->goals_now;
}

static void appraise_changes(Decision *d, const Game *after, Outcome *outcome) {
    const Game *before = sandbox_of(d);
    const Assets common = common_assets_touched(before, after);
    EACH_SEAT (seat, before) {
        Assets assets = common | assets_touched(before, after, seat);
        if (!assets)
            continue;
        if (!PLANS(d, FEWER_TRIALS))
            assets = ALL_ASSETS;
        outcome->worth[seat] = change_in_worth(d, after, seat, assets);
        outcome->points[seat] = after->players[seat].points - d->g->players[seat].points;
        if (seat == d->seat && !is_over(after) && in_game(after, seat))
            outcome->goals = change_in_goals(d, after, assets);
    }
}

bool is_about_to_move(const Decision *d) {
    const Turn *turn = &d->g->turn;
    return d->g->active == d->seat && turn->step != STEP_NONE && turn->step <= STEP_MOVEMENT;
}

static Outcome outcome_in(Decision *d, const Game *g) {
    Outcome outcome = {.amount = is_waiting(g) ? 0 : result(g)};
    if (g != d->g)
        appraise_changes(d, g, &outcome);
    if (is_over(g) || !in_game(g, d->seat))
        return outcome;
    outcome.battle = battle_prospect(d, g);
    outcome.free_units =
        g->production.free_types & ~d->g->production.free_types ? g->production.limit : 0;
    outcome.ends_turn = g->turn.ended && !d->g->turn.ended;
    if (g->active == d->seat && !g->turn.ended && g->turn.step != STEP_NONE &&
        is_about_to_move(d) && !(PLANS(d, FEWER_TRIALS) && is_sortie_sufficient(d))) {
        Navy navy;
        Sortie sortie;
        muster(&navy, g, d->seat, outlook_of(d));
        outcome.sortie = best_sortie(&navy, d->weights, g->turn.system, &sortie);
    }
    return outcome;
}

bool is_stall(const Decision *d, Move move) {
    return PLANS(d, PURPOSEFUL_STALLS) && move_verb(move) == VERB_USE &&
           ability_of(move)->on == ACTION && !(ability_of(move)->flags & (EXHAUSTS | PURGES)) &&
           cards[move_card(move)]->kind != KIND_ACTION_CARD;
}

// What others would do in the same window happens either way, unless a card is waiting.
static bool is_tried_alone(const Decision *d) {
    return PLANS(d, FEWER_TRIALS) && question_kind(d->g) == QUESTION_ABILITY &&
           top_frame(d->g)->event.hook != WHEN_ACTION_CARD_PLAYED;
}

Outcome try_move(Decision *d, Move move) {
    if (!survives_redeal(d->g, sandbox_of(d), move))
        return outcome_in(d, d->g);
    Game g = *sandbox_of(d);
    Luck luck = {.seed = trial_seed(d)};
    Table table;
    lay_table(&table, &luck);
    if (move_verb(move) == VERB_USE && question_kind(&g) != QUESTION_ABILITY) {
        Event event = question_kind(&g) == QUESTION_PREREQUISITE ? top_frame(&g)->event
                                                                 : EVENT(.seat = d->seat);
        event.hook = (uint16_t)ability_of(move)->on;
        interrupt(&g, &table);
        use_ability(&g, d->seat, move, event);
    } else {
        // To judge cancelling a card, the card itself must be allowed to resolve.
        const int frame = effect_frame(&g);
        const Frame *f = &g.flow.frames[frame];
        stop_below(&g, frame - (f->procedure == PROCEDURE_window &&
                                f->event.hook == WHEN_ACTION_CARD_PLAYED));
        if (is_tried_alone(d))
            close_window(&g);
        game_apply(&g, move, &table);
    }
    play_on(d, &g, &table, move_verb(move) == VERB_USE && ability_of(move)->on == ACTION);
    Outcome outcome = outcome_in(d, &g);
    outcome.leads_nowhere = is_stall(d, move) && gain_from(d, &outcome) < 0 &&
                            (is_over(&g) || !has_worthwhile_activation(d, &g));
    return outcome;
}

Outcome try_agenda(Decision *d, Move outcome) {
    Game g = *sandbox_of(d);
    Luck luck = {.seed = trial_seed(d)};
    Table table;
    lay_table(&table, &luck);
    g.vote.outcome = outcome;
    g.sealed_planets = g.sealed_votes = 0;    // the redeal has made them up
    if (question_kind(&g) == QUESTION_VOTE) { // some agendas reward those who voted for the outcome
        g.vote.cast_for[d->seat] = outcome;
        g.vote.votes[d->seat] = 1;
    }
    interrupt(&g, &table);
    resolve_outcome(&g);
    play_on(d, &g, &table, false);
    if (!is_waiting(&g)) {
        interrupt(&g, &table);
        open_window_for_all(&g, PREDICTIONS_RESOLVE, EVENT(.card = g.vote.card, .amount = 1));
        play_on(d, &g, &table, false);
    }
    return outcome_in(d, &g);
}

// Declining changes nothing in a window where nobody else can answer, unless a card is waiting.
static bool has_window_to_itself(Decision *d) {
    const Event *event = &top_frame(d->g)->event;
    const Game *g = sandbox_of(d);
    EACH (other, other_seats(g, d->seat))
        if (has(listeners_of(g, event->hook, other), other))
            return false;
    return event->hook != WHEN_ACTION_CARD_PLAYED;
}

const Outcome *baseline_of(Decision *d) {
    const Move decline = move_of(VERB_DECLINE, 0);
    const QuestionKind kind = question_kind(d->g);
    if (!d->known.baseline) {
        const bool is_triable =
            (kind == QUESTION_ABILITY && !is_tried_alone(d) && !has_window_to_itself(d)) ||
            (kind >= QUESTION_YES_OR_NO && kind <= QUESTION_NUMBER && is_within_effect(d->g));
        d->baseline = is_triable && d->legal->moves[d->legal->count - 1] == decline
                          ? try_move(d, decline)
                          : outcome_in(d, d->g);
        d->known.baseline = true;
    }
    return &d->baseline;
}

double gain_from(Decision *d, const Outcome *outcome) {
    const Outcome *before = baseline_of(d);
    double gain = POINT_IN_RESOURCES * (outcome->goals - before->goals) + outcome->battle -
                  before->battle + outcome->sortie - before->sortie;
    EACH_SEAT (seat, d->g)
        gain += (outcome->worth[seat] - before->worth[seat]) *
                (seat == d->seat ? 1 : -threat_of(d->g, seat));
    return gain;
}

Finding find_by_trial(Decision *d, Move move) {
    const Outcome outcome = try_move(d, move);
    const Outcome *before = baseline_of(d);
    Finding finding = {.gain = gain_from(d, &outcome),
                       .goal_gain = 10 * (outcome.goals - before->goals),
                       .battle_gain = outcome.battle - before->battle,
                       .sortie_gain = outcome.sortie - before->sortie,
                       .free_units = outcome.free_units,
                       .ends_turn = outcome.ends_turn,
                       .leads_nowhere = outcome.leads_nowhere};
    EACH (rival, other_seats(d->g, d->seat))
        finding.harm += before->worth[rival] - outcome.worth[rival];
    if (question_kind(d->g) == QUESTION_ABILITY)
        finding.fall = top_frame(d->g)->event.amount - outcome.amount;
    return finding;
}

void tally_finding(const Finding *finding, Tally *tally) {
    TALLY(tally, USE_GAIN, finding->gain);
    TALLY(tally, USE_GOAL_GAIN, finding->goal_gain);
    TALLY(tally, USE_BATTLE_GAIN, finding->battle_gain);
    TALLY(tally, USE_SORTIE_GAIN, finding->sortie_gain);
    TALLY(tally, USE_HARM, greater(-8, lesser(8, finding->harm)));
    TALLY(tally, USE_NO_GAIN, finding->gain == 0);
}
