#include "bots/reasons.h"

#include "bots/effects.h"
#include "bots/explain.h"
#include "engine/rules/rules.h"

#include <math.h>
#include <stdlib.h>

// Dozens of measures are tried, so a difference must be this many times its 95% margin.
static const double CONVINCING_MARGINS = 1.5;
static const double LEAST_WEIGHT = 0.06;
static const double LEAST_SHARE = 0.4;
static const double LEAST_ODDS_GAP = 0.04;
enum { ENOUGH_REASONS = 2 };

void offer_reason(Reasons *reasons, const Reason *reason) {
    int at = 0;
    while (at < reasons->count && reasons->of[at].subject != reason->subject)
        at++;
    at = least(at, MAX_REASONS - 1);
    if (at < reasons->count && reasons->of[at].weight >= reason->weight)
        return;
    reasons->count = most(reasons->count, at + 1);
    for (; at > 0 && reasons->of[at - 1].weight < reason->weight; at--)
        reasons->of[at] = reasons->of[at - 1];
    reasons->of[at] = *reason;
}

// ---- Before the playouts

// A negative amount would make a feature's meaning untrue. A tuned weight may only offset another,
// so it is a reason only if it has the sign that the baseline gives it.
static void weigh_features(const Inquiry *inquiry, uint64_t seed, Choice choice, float *shares) {
    const Weighting *weights = weighting_for(inquiry->weights, inquiry->g);
    double amounts[WEIGHT_COUNT] = {0};
    Moves legal;
    Policy policy;
    game_moves(inquiry->g, &legal);
    policy_reset(&policy, inquiry->weights, seed);
    policy_features(&policy, inquiry->g, &legal, choice, amounts);
    const Weighting *meant = weighting_for(&inquiry->baseline, inquiry->g);
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        shares[feature] = amounts[feature] > 0 && meant->of[feature] * weights->of[feature] > 0
                              ? (float)(amounts[feature] * weights->of[feature])
                              : 0;
}

bool write_brief(const Inquiry *inquiry, uint64_t seed, const Plan *plan, Brief *brief,
                 Error *error) {
    Rehearsal *rehearsals = malloc(2 * sizeof *rehearsals);
    if (!rehearsals)
        return refuse(error, "out of memory");
    rehearse(inquiry->g, inquiry->weights, seed, plan, FIRST_CARDS, &rehearsals[0]);
    rehearse(inquiry->g, inquiry->weights, seed, plan, LAST_CARDS, &rehearsals[1]);
    memset(brief, 0, sizeof *brief);
    explain(inquiry->g, &rehearsals[0], &brief->candidate);
    list_effects(inquiry, rehearsals, &brief->effects);
    weigh_features(inquiry, seed, plan->choice, brief->shares);
    const int played = rehearsals[0].sequel_played;
    if (played < plan->sequel_length)
        refuse(&brief->objection, "move %d: %.350s", played + 2, rehearsals[0].objection.message);
    free(rehearsals);
    return true;
}

static double chance_of_sweep(const Candidate *candidate) {
    double chance = 1;
    for (int i = 0; i < candidate->fight_count; i++)
        chance *= candidate->fights[i].win;
    return chance;
}

// Two ways of attacking one system differ most plainly in their odds.
static void compare_odds(const Comparison *comparison, Reasons *reasons) {
    const Candidate *own = &comparison->brief->candidate,
                    *other = &comparison->other_brief->candidate;
    const double gap = chance_of_sweep(own) - chance_of_sweep(other);
    Reason reason = {.subject = ABOUT_ODDS, .weight = 3 * fabs(gap), .is_drawback = gap < 0};
    if (!own->fight_count || own->fight_count != other->fight_count ||
        own->manoeuvre.target != other->manoeuvre.target || fabs(gap) < LEAST_ODDS_GAP)
        return;
    Text text = text_in(reason.text, sizeof reason.text);
    text_add(&text, "Has %s odds in battle than %s", gap < 0 ? "worse" : "better",
             comparison->other_name);
    offer_reason(reasons, &reason);
}

// ---- From the playouts

// Something to count at the end of a playout, for a seat.
typedef struct {
    int subject;
    Seat seat;
    int objective; // its place in the inquiry's list, if the subject is one
    double weight; // of one more
} Measurement;

static double measure(const Inquiry *inquiry, const Measurement *what, const Ending *ending) {
    switch (what->subject) {
    case ABOUT_WINNING:
        return ending->winner == what->seat;
    case ABOUT_POINTS:
    case ABOUT_RIVAL_POINTS:
        return ending->points[what->seat];
    case ABOUT_CUSTODIANS:
        return ending->custodian == what->seat;
    case ABOUT_IMPERIAL:
        return ending->imperial_points[what->seat] > 0;
    case ABOUT_MECATOL:
        return mecatol_planet(inquiry->g) &&
               ending->controller[inquiry->g->board.mecatol] == what->seat;
    case ABOUT_PLANETS:
        return ending->planets;
    case ABOUT_UNITS:
        return ending->unit_cost;
    case ABOUT_TECHNOLOGIES:
        return ending->technologies;
    case ABOUT_TOKENS:
        return ending->tokens;
    case ABOUT_GOODS:
        return ending->trade_goods;
    default:
        return has(ending->scored[what->seat], what->objective);
    }
}

static const char *amount_counted(int subject) {
    switch (subject) {
    case ABOUT_POINTS:
    case ABOUT_RIVAL_POINTS:
        return "points";
    case ABOUT_PLANETS:
        return "planets";
    case ABOUT_UNITS:
        return "resources' worth of units";
    case ABOUT_TECHNOLOGIES:
        return "technologies";
    case ABOUT_TOKENS:
        return "command tokens";
    case ABOUT_GOODS:
        return "trade goods";
    default:
        return NULL;
    }
}

static void add_event(Text *text, const Game *g, const Measurement *what) {
    if (what->subject == ABOUT_WINNING && what->seat == deciding_seat(g))
        text_add(text, "Wins");
    else if (what->subject == ABOUT_WINNING)
        text_add(text, "%s wins", seat_label(g, what->seat));
    else if (what->subject == ABOUT_CUSTODIANS)
        text_add(text, "Takes the custodians");
    else if (what->subject == ABOUT_IMPERIAL)
        text_add(text, "Scores Imperial's point");
    else if (what->subject == ABOUT_MECATOL)
        text_add(text, "Ends up with Mecatol Rex");
    else
        text_add(text, "Scores %s", cards[what->subject]->name);
}

static double mean_of(const Inquiry *inquiry, const Measurement *what, int plan) {
    Differences values = {0};
    for (int deal = 0; deal < KEPT_DEALS; deal++)
        if (inquiry_ending(inquiry, deal, plan))
            add_difference(&values, measure(inquiry, what, inquiry_ending(inquiry, deal, plan)));
    return gap_of(values, 0).mean;
}

static Gap paired_gap(const Inquiry *inquiry, const Comparison *comparison,
                      const Measurement *what) {
    Differences differences = {0};
    for (int deal = 0; deal < KEPT_DEALS; deal++) {
        const Ending *own = inquiry_ending(inquiry, deal, comparison->plan);
        const Ending *other = inquiry_ending(inquiry, deal, comparison->other);
        if (own && other)
            add_difference(&differences,
                           measure(inquiry, what, own) - measure(inquiry, what, other));
    }
    return gap_of(differences, 1);
}

static void add_finding(Text *text, const Inquiry *inquiry, const Comparison *comparison,
                        const Measurement *what, double own, double others) {
    const Game *g = inquiry->g;
    const int round = most(inquiry_horizon(inquiry, comparison->plan),
                           inquiry_horizon(inquiry, comparison->other));
    if (!amount_counted(what->subject)) {
        add_event(text, g, what);
        add_horizon(text, g, round);
        text_add(text, " in %s%d%% of playouts (%s: %d%%)",
                 own > 0 && own < others && own < 0.5 ? "only " : "", percent_of(own),
                 comparison->other_name, percent_of(others));
        return;
    }
    if (what->seat == deciding_seat(g))
        text_add(text, "Ends");
    else
        text_add(text, "%s ends", seat_label(g, what->seat));
    text_add(text, " round %d with %.1f %s (%s: %.1f)", round, own, amount_counted(what->subject),
             comparison->other_name, others);
}

// The deals that both plans played decide whether they differ. The figures are from all of each
// plan's playouts, so that a plan has the same ones wherever it is mentioned.
static void compare_endings(const Inquiry *inquiry, const Comparison *comparison, Measurement what,
                            Reasons *reasons) {
    const Gap gap = paired_gap(inquiry, comparison, &what);
    if (fabs(gap.mean) <= CONVINCING_MARGINS * gap.margin)
        return;
    const double own = mean_of(inquiry, &what, comparison->plan);
    const double others = mean_of(inquiry, &what, comparison->other);
    Reason reason = {.subject = what.subject,
                     .weight = what.weight * (gap.mean > 0 ? own - others : others - own),
                     .is_drawback = (gap.mean > 0) != (what.seat == deciding_seat(inquiry->g))};
    if (reason.weight < LEAST_WEIGHT)
        return;
    if (what.subject == ABOUT_WINNING && gap.mean > 0)
        reason.weight *= 2; // who does win says more than who does not
    Text text = text_in(reason.text, sizeof reason.text);
    add_finding(&text, inquiry, comparison, &what, own, others);
    offer_reason(reasons, &reason);
}

static bool is_mentioned(const Reasons *reasons, int subject) {
    for (int i = 0; i < reasons->count; i++)
        if (reasons->of[i].subject == subject)
            return true;
    return false;
}

static bool names_a_point(const Reasons *reasons) {
    for (int i = 0; i < reasons->count; i++)
        if (reasons->of[i].weight >= 0.3 &&
            (reasons->of[i].subject < CARD_COUNT || reasons->of[i].subject == ABOUT_CUSTODIANS ||
             reasons->of[i].subject == ABOUT_IMPERIAL))
            return true;
    return false;
}

// Where games end within the horizon, what a seat owns at the end tells only how soon they did.
static void compare_playouts(const Inquiry *inquiry, const Comparison *comparison,
                             Reasons *reasons) {
    static const Measurement means[] = {
        {ABOUT_MECATOL, .weight = 0.5}, {ABOUT_PLANETS, .weight = 0.3},
        {ABOUT_UNITS, .weight = 0.04},  {ABOUT_TECHNOLOGIES, .weight = 0.4},
        {ABOUT_TOKENS, .weight = 0.12}, {ABOUT_GOODS, .weight = 0.05},
    };
    const Seat seat = deciding_seat(inquiry->g);
    EACH_SEAT (winner, inquiry->g)
        compare_endings(inquiry, comparison, (Measurement){ABOUT_WINNING, winner, .weight = 3},
                        reasons);
    for (int i = 0; i < inquiry->objective_count; i++) {
        const CardId card = inquiry->objectives[i];
        compare_endings(inquiry, comparison, (Measurement){card, seat, i, objective_points(card)},
                        reasons);
    }
    compare_endings(inquiry, comparison, (Measurement){ABOUT_CUSTODIANS, seat, .weight = 1},
                    reasons);
    compare_endings(inquiry, comparison, (Measurement){ABOUT_IMPERIAL, seat, .weight = 1}, reasons);
    if (is_mentioned(reasons, ABOUT_WINNING))
        return;
    if (!names_a_point(reasons))
        compare_endings(inquiry, comparison, (Measurement){ABOUT_POINTS, seat, .weight = 1},
                        reasons);
    EACH (rival, other_seats(inquiry->g, seat))
        compare_endings(inquiry, comparison,
                        (Measurement){ABOUT_RIVAL_POINTS, rival, .weight = 0.3}, reasons);
    for (int i = 0; i < COUNT_OF(means); i++)
        compare_endings(inquiry, comparison,
                        (Measurement){means[i].subject, seat, .weight = means[i].weight}, reasons);
}

// ---- From the policy

// Features that a plan's text or effects have said already, or that say nothing to a player.
static bool goes_without_saying(int feature) {
    return feature == FEATURE_SORTIE_PLANET || feature == FEATURE_SORTIE_RESOURCES ||
           feature == FEATURE_SORTIE_INFLUENCE || feature == FEATURE_SORTIE_MECATOL ||
           feature == FEATURE_MOVE_AS_PLANNED || feature == FEATURE_SCORE_POINTS ||
           feature == FEATURE_PLAY;
}

// The features that are true of the plan, and do most to part its score from the other's.
static void compare_features(const Comparison *comparison, Reasons *reasons) {
    const bool is_alone = comparison->plan == comparison->other;
    Reasons likings = {0};
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        const double share = fabsf(comparison->brief->shares[feature]);
        const double others = is_alone ? 0 : fabsf(comparison->other_brief->shares[feature]);
        Reason reason = {.subject = ABOUT_LIKING + feature,
                         .weight = share - others,
                         .is_drawback = comparison->brief->shares[feature] < 0};
        if (reason.weight < LEAST_SHARE || others > share / 3 || goes_without_saying(feature))
            continue;
        Text text = text_in(reason.text, sizeof reason.text);
        text_add(&text, "%s", feature_meanings[feature]);
        offer_reason(&likings, &reason);
    }
    for (int i = 0; i < likings.count && reasons->count < ENOUGH_REASONS; i++)
        reasons->of[reasons->count++] = likings.of[i];
}

void give_reasons(const Inquiry *inquiry, const Comparison *comparison, Candidate *candidate) {
    Reasons reasons = comparison->brief->effects;
    compare_odds(comparison, &reasons);
    if (comparison->plan != comparison->other && !is_mentioned(&reasons, ABOUT_WINNING))
        compare_playouts(inquiry, comparison, &reasons);
    if (!is_mentioned(&reasons, ABOUT_WINNING))
        compare_features(comparison, &reasons);
    candidate->reason_count = reasons.count;
    for (int i = 0; i < reasons.count; i++) {
        memcpy(candidate->reasons[i], reasons.of[i].text, REASON_SIZE);
        candidate->is_drawback[i] = reasons.of[i].is_drawback;
    }
}
