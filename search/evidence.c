#include "search/evidence.h"

#include <math.h>

// What is believed before any playout, in chance to win: the worth of a prior e times as high, the
// further worth of being the policy's choice, and how far the truth usually lies from that.
static const double WORTH_OF_LOG_PRIOR = 0.02;
static const double WORTH_OF_POLICY_CHOICE = 0.02;
static const double USUAL_SURPRISE = 0.04;

// A lead further than this from the belief, in standard errors, shows that the belief was wrong.
static const double CONVINCING_ERRORS = 2;

// A few playouts can agree by luck, so each variance borrows this many from all the candidates.
static const double BORROWED_PLAYOUTS = 2;
static const double COIN_VARIANCE = 0.25;

static void sample_add(Sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static double sample_mean(Sample sample) {
    return sample.count > 0 ? sample.sum / sample.count : 0;
}

static double sample_scatter(Sample sample) {
    return fmax(0, sample.squares - sample.sum * sample_mean(sample));
}

static double sample_freedom(Sample sample) {
    return fmax(0, sample.count - 1);
}

void evidence_add(Evidence *evidence, int candidate, int deal, const double win[SEARCH_MAX_SEATS]) {
    Record *record = &evidence->records[candidate];
    record->last_deal = deal;
    record->last_win = win[evidence->seat];
    sample_add(&record->wins, record->last_win);
    for (int seat = 0; seat < SEARCH_MAX_SEATS; seat++)
        record->seat_totals[seat] += win[seat];
    for (int rival = 0; rival < candidate; rival++) {
        const Record *other = &evidence->records[rival];
        if (other->wins.count > 0 && other->last_deal == deal)
            sample_add(&record->leads[rival], record->last_win - other->last_win);
    }
}

static Sample lead_over(const Evidence *evidence, int candidate, int rival) {
    if (candidate >= rival)
        return evidence->records[candidate].leads[rival];
    Sample lead = evidence->records[rival].leads[candidate];
    lead.sum = -lead.sum;
    return lead;
}

typedef enum { OF_WINS, OF_LEADS } SampleKind;

// The variance of one playout in the sample, steadied by that of all samples of its kind.
static double variance(const Evidence *evidence, Sample sample, SampleKind kind) {
    double scatter = COIN_VARIANCE, freedom = 1;
    for (int i = 0; i < evidence->count; i++) {
        const Record *record = &evidence->records[i];
        const Sample other = kind == OF_WINS ? record->wins : record->leads[POLICY_CHOICE];
        scatter += sample_scatter(other);
        freedom += sample_freedom(other);
    }
    return (sample_scatter(sample) + BORROWED_PLAYOUTS * scatter / freedom) /
           (sample_freedom(sample) + BORROWED_PLAYOUTS);
}

static double believed_worth(const Evidence *evidence, int candidate) {
    return WORTH_OF_LOG_PRIOR * log(evidence->records[candidate].prior) +
           (candidate == POLICY_CHOICE ? WORTH_OF_POLICY_CHOICE : 0);
}

typedef struct {
    double mean, variance;
} Advantage;

static Advantage advantage_of(const Evidence *evidence, int candidate, int rival) {
    const double belief = believed_worth(evidence, candidate) - believed_worth(evidence, rival);
    const Sample lead = lead_over(evidence, candidate, rival);
    if (lead.count == 0)
        return (Advantage){belief, USUAL_SURPRISE * USUAL_SURPRISE};
    const double surprise = sample_mean(lead) - belief;
    const double noise = variance(evidence, lead, OF_LEADS) / lead.count;
    const double doubt =
        USUAL_SURPRISE * USUAL_SURPRISE +
        fmax(0, surprise * surprise - CONVINCING_ERRORS * CONVINCING_ERRORS * noise);
    const double trust = doubt / (doubt + evidence->caution * noise);
    return (Advantage){belief + surprise * trust, noise * trust};
}

double evidence_advantage(const Evidence *evidence, int candidate, int rival) {
    return advantage_of(evidence, candidate, rival).mean;
}

// The mean of a normal variable's positive part.
double evidence_regret(const Evidence *evidence, int candidate, int leader) {
    const Advantage advantage = advantage_of(evidence, candidate, leader);
    const double spread = sqrt(2 * advantage.variance);
    const double z = advantage.mean / spread;
    return (advantage.mean * erfc(-z) + spread * exp(-z * z) / sqrt(M_PI)) / 2;
}

// Student's t for a 95% interval, within 2% from two degrees of freedom up.
static double student_t(double freedom) {
    return 1.96 + (2.37 + (2.8 + 3.4 / freedom) / freedom) / freedom;
}

static double as_chance(double value) {
    return fmin(1, fmax(0, value));
}

void evidence_estimate(const Evidence *evidence, int candidate, int leader,
                       RankedCandidate *ranked) {
    const Sample wins = evidence->records[candidate].wins;
    const Sample leader_wins = evidence->records[leader].wins;
    const double top = sample_mean(leader_wins);
    ranked->playouts = wins.count;
    ranked->win = as_chance(top + fmin(0, evidence_advantage(evidence, candidate, leader)));
    ranked->low = 0;
    ranked->high = 1;
    if (wins.count == 0)
        return;

    // The interval rests on playouts alone, so a wrong prior cannot narrow or move it. The leader's
    // further deals tell of this candidate too, except for the luck that the two do not share.
    const Sample lead = lead_over(evidence, candidate, leader);
    double squared_error = variance(evidence, wins, OF_WINS) / leader_wins.count;
    if (lead.count > 0)
        squared_error +=
            variance(evidence, lead, OF_LEADS) * (1.0 / lead.count - 1.0 / leader_wins.count);
    const double centre = top + sample_mean(lead);
    const double margin = student_t(sample_freedom(wins) + BORROWED_PLAYOUTS) * sqrt(squared_error);
    ranked->low = fmin(ranked->win, as_chance(centre - margin));
    ranked->high = fmax(ranked->win, as_chance(centre + margin));
}
