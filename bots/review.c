#include "bots/review.h"

#include "bots/reasons.h"
#include "engine/core/redeal.h"
#include "eval/value.h"

#include <stdlib.h>

enum { CONFIRMING_FACTOR = 5, REDEALS_FOR_A_CHANCE = 16, PLAYOUTS_PER_CHOICE = 12 };
enum { SCREENING, CONFIRMING };

// In chance to win. Less is not worth a player's attention.
static const double LEAST_COST = 0.01;

bool is_worth_judging(const Game *g) {
    static const bool worth[QUESTION_COUNT] = {
        [QUESTION_STRATEGY_CARD] = true, [QUESTION_ACTION] = true,    [QUESTION_FOLLOW] = true,
        [QUESTION_RESEARCH] = true,      [QUESTION_SCORE] = true,     [QUESTION_RETREAT] = true,
        [QUESTION_CUSTODIANS] = true,    [QUESTION_LAND] = true,      [QUESTION_PRODUCE] = true,
        [QUESTION_VOTE] = true,          [QUESTION_BREAK_TIE] = true, [QUESTION_DEAL_REPLY] = true,
        [QUESTION_ABILITY] = true,
    };
    return worth[question_kind(g)];
}

void chances_seen_by(const Game *g, Seat viewer, const Weights *weights, uint64_t seed,
                     double win[MAX_PLAYERS]) {
    Random random = {.seed = seed};
    memset(win, 0, MAX_PLAYERS * sizeof *win);
    for (int i = 0; i < REDEALS_FOR_A_CHANCE; i++) {
        Game copy = *g;
        double chances[MAX_PLAYERS] = {0};
        redeal(&copy, viewer, &random);
        win_chances(&copy, weights, chances);
        for (Seat seat = 0; seat < g->player_count; seat++)
            win[seat] += chances[seat] / REDEALS_FOR_A_CHANCE;
    }
}

typedef struct {
    const Occasion *occasion;
    Choice better;
    double cost;
} Suspect;

typedef struct {
    const ReviewRequest *request;
    Inquiry *inquiry;
    Suspect suspects[MAX_SUSPECTS]; // costliest first
    int suspect_count;
    Brief better, played;
    Error *error;
} Court;

static bool is_stopped(const Court *court) {
    return court->request->stop && atomic_load(court->request->stop);
}

static AdviceRequest budget_for(const Court *court, const Occasion *occasion, int stage) {
    const ReviewRequest *request = court->request;
    return (AdviceRequest){
        .playouts = request->playouts * (stage == CONFIRMING ? CONFIRMING_FACTOR : 1),
        .threads = request->threads,
        .seed = random_at(request->seed, (uint32_t)stage, (uint32_t)occasion->move_number),
        .stop = request->stop};
}

static void add_suspect(Court *court, Suspect suspect) {
    int at = court->suspect_count;
    court->suspect_count = least(at + 1, MAX_SUSPECTS);
    for (; at > 0 && court->suspects[at - 1].cost < suspect.cost; at--)
        if (at < MAX_SUSPECTS)
            court->suspects[at] = court->suspects[at - 1];
    if (at < MAX_SUSPECTS)
        court->suspects[at] = suspect;
}

static bool screen(Court *court, const Occasion *occasion) {
    const AdviceRequest budget = budget_for(court, occasion, SCREENING);
    Inquiry *inquiry = court->inquiry;
    inquiry_open(inquiry, &occasion->game, budget.seed,
                 most(4, least(16, budget.playouts / PLAYOUTS_PER_CHOICE)));
    const int played = inquiry_add(inquiry, &occasion->played);
    if (!inquiry_run(inquiry, &budget, NULL, NULL, court->error))
        return false;
    const RankedCandidate *ranking = inquiry->result.candidates;
    const int other = ranking[ranking[0].index == played].index;
    const Gap gap = inquiry_lead(inquiry, other, played);

    // The noisiest gaps would otherwise crowd out the surest.
    if (gap.mean >= LEAST_COST)
        add_suspect(court,
                    (Suspect){occasion, inquiry->plans[other].choice, gap.mean - gap.margin / 2});
    return true;
}

static void add_mistake(Judgement *judgement, const Mistake *mistake) {
    int at = judgement->count++;
    for (; at > 0 && judgement->mistakes[at - 1].cost.mean < mistake->cost.mean; at--)
        judgement->mistakes[at] = judgement->mistakes[at - 1];
    judgement->mistakes[at] = *mistake;
}

// The best of many noisy candidates nearly always seems to beat the move played, so only deals that
// had no part in choosing it may measure the cost.
static bool confirm(Court *court, const Suspect *suspect, Judgement *judgement) {
    const Occasion *occasion = suspect->occasion;
    const AdviceRequest budget = budget_for(court, occasion, CONFIRMING);
    const Plan better = {.choice = suspect->better};
    Inquiry *inquiry = court->inquiry;
    inquiry_open(inquiry, &occasion->game, budget.seed, 1);
    inquiry_pair(inquiry, &better, &occasion->played);
    if (!inquiry_run(inquiry, &budget, NULL, NULL, court->error))
        return false;
    const Gap cost = inquiry_lead(inquiry, 0, 1);
    if (cost.mean < LEAST_COST || !is_clear(cost))
        return true;

    if (!write_brief(inquiry, budget.seed, &better, &court->better, court->error) ||
        !write_brief(inquiry, budget.seed, &occasion->played, &court->played, court->error))
        return false;
    Mistake mistake = {occasion, court->played.candidate, court->better.candidate, cost};
    give_reasons(inquiry, &(Comparison){0, 1, &court->better, &court->played, "as played"},
                 &mistake.better);
    add_mistake(judgement, &mistake);
    return true;
}

static void report(const Court *court, const Judgement *judgement, int count) {
    const ReviewRequest *request = court->request;
    if (request->progress)
        request->progress(request->progress_context,
                          judgement->searched + CONFIRMING_FACTOR * judgement->suspects,
                          count + CONFIRMING_FACTOR * least(count, MAX_SUSPECTS));
}

static bool hold_court(Court *court, const Occasion *occasions, int count, Judgement *judgement) {
    while (judgement->searched < count && !is_stopped(court)) {
        if (!screen(court, &occasions[judgement->searched++]))
            return false;
        report(court, judgement, count);
    }
    while (judgement->suspects < court->suspect_count && !is_stopped(court)) {
        if (!confirm(court, &court->suspects[judgement->suspects++], judgement))
            return false;
        report(court, judgement, count);
    }
    judgement->is_complete = !is_stopped(court);
    return true;
}

bool judge_decisions(const Occasion *occasions, int count, const Weights *weights,
                     const ReviewRequest *request, Judgement *judgement, Error *error) {
    Court court = {.request = request, .inquiry = inquiry_create(weights), .error = error};
    memset(judgement, 0, sizeof *judgement);
    const bool judged = court.inquiry ? hold_court(&court, occasions, count, judgement)
                                      : refuse(error, "out of memory");
    inquiry_destroy(court.inquiry);
    return judged;
}
