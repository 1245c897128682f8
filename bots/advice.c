#include "bots/explain.h"
#include "bots/reasons.h"
#include "bots/spec.h"
#include "bots/threat.h"
#include "engine/core/random.h"

#include <math.h>
#include <stdlib.h>

enum { ADVISED_CHOICES = 16, CLOSE_ONES_NAMED = 4 };

// Of the budget, for setting the user's own move against the best.
static const double ASKED_SHARE = 0.4;

// Playouts on shared deals can measure a gap far smaller than any that a player should heed.
static const double SLIGHT_GAP = 0.005;

typedef struct {
    const AdviceRequest *request;
    Advice *advice;
    Weights weights;
    Inquiry *inquiry;
    Brief briefs[MAX_CANDIDATES]; // by plan
    Plan asked;
    Brief asked_brief;
} Consultation;

static bool is_slight(Gap gap) {
    return fabs(gap.mean) + gap.margin < SLIGHT_GAP;
}

static void add_slight_gap(Text *text) {
    text_add(text, "too small to matter: under %.1f percentage points", 100 * SLIGHT_GAP);
}

// The gap must be clear.
static void add_gap(Text *text, Gap gap) {
    const double low = 100 * (fabs(gap.mean) - gap.margin);
    if (low < 0.05) // would be printed as 0.0
        text_add(text, "up to ");
    else
        text_add(text, "%.1f to ", low);
    text_add(text, "%.1f percentage points", 100 * fmin(1, fabs(gap.mean) + gap.margin));
}

void give_verdict(Advice *advice) {
    Text text = text_in(advice->verdict, sizeof advice->verdict);
    int close[MAX_CANDIDATES], count = 0;
    for (int i = 1; i < advice->count; i++)
        if (advice->candidates[i].is_close)
            close[count++] = i;
    advice->is_close = count > 0;
    if (advice->count == 1) {
        text_add(&text, "No other move is worth considering.");
    } else if (count == 0 && is_slight(advice->candidates[1].behind)) {
        text_add(&text, "The first's lead over the second is ");
        add_slight_gap(&text);
        text_add(&text, ".");
    } else if (count == 0) {
        text_add(&text, "The first is clearly best: it leads the second by ");
        add_gap(&text, advice->candidates[1].behind);
        text_add(&text, ".");
    } else {
        const int named = count > CLOSE_ONES_NAMED ? CLOSE_ONES_NAMED - 1 : count;
        text_add(&text, "Too close to call: the playouts do not separate the first from %s ",
                 count == 1 ? "number" : "numbers");
        for (int i = 0; i < named; i++)
            text_add(&text, "%s%d", list_separator(i, named + (named < count)), close[i] + 1);
        if (named < count)
            text_add(&text, " and %d more", count - named);
        text_add(&text, ".");
    }
}

// The best is set against the next that begins with another move, since the same idea with other
// units would share its merits.
static int place_of_alternative(const Inquiry *inquiry) {
    const RankedCandidate *ranking = inquiry->result.candidates;
    for (int place = 1; place < inquiry->result.count; place++)
        if (inquiry->plans[ranking[place].index].choice.move !=
            inquiry->plans[ranking[0].index].choice.move)
            return place;
    return inquiry->result.count > 1;
}

static void read_candidate(const Consultation *consultation, int place) {
    const Inquiry *inquiry = consultation->inquiry;
    const RankedCandidate *ranking = inquiry->result.candidates, *ranked = &ranking[place];
    const int plan = ranked->index;
    const int other_place = place == 0 ? place_of_alternative(inquiry) : 0;
    const int other = ranking[other_place].index;
    char other_name[32];
    Text name = text_in(other_name, sizeof other_name);
    text_add(&name, "number %d", other_place + 1);
    Candidate *candidate = &consultation->advice->candidates[place];
    memcpy(candidate, &consultation->briefs[plan].candidate, sizeof *candidate);
    candidate->win = ranked->win;
    candidate->low = ranked->low;
    candidate->high = ranked->high;
    candidate->prior = ranked->prior;
    candidate->playouts = ranked->playouts;
    if (place > 0) {
        const Gap gap = inquiry_lead(inquiry, other, plan);
        candidate->behind.mean = gap.mean;
        candidate->behind.margin = gap.margin;
        candidate->behind.deals = gap.deals;
        candidate->is_close = gap.mean <= gap.margin;
    }
    give_reasons(inquiry,
                 &(Comparison){plan, other, &consultation->briefs[plan],
                               &consultation->briefs[other], other_name},
                 candidate);
}

static void read_inquiry(const Consultation *consultation) {
    const Inquiry *inquiry = consultation->inquiry;
    const SearchResult *result = &inquiry->result;
    Advice *advice = consultation->advice;
    memset(advice, 0, sizeof *advice);
    advice->seat = deciding_seat(inquiry->g);
    advice->playouts = result->playouts;
    advice->count = result->count;
    memcpy(advice->win, result->win, sizeof advice->win);
    for (int place = 0; place < result->count; place++)
        read_candidate(consultation, place);
    give_verdict(advice);
    find_threat(inquiry, result->candidates[0].index, &advice->threat);
}

static void report_progress(void *context) {
    const Consultation *consultation = context;
    read_inquiry(consultation);
    consultation->request->progress(consultation->request->progress_context, consultation->advice);
}

// ---- The user's own move

static bool is_same_plan(const Candidate *a, const Candidate *b) {
    return strcmp(a->text, b->text) == 0 && a->move_count == b->move_count &&
           memcmp(a->moves, b->moves, sizeof a->moves) == 0;
}

// Its rehearsal has a seed of its own, so that check_asked_move() and advise() always agree.
static bool read_asked_move(Consultation *consultation, Error *error) {
    const Inquiry *inquiry = consultation->inquiry;
    Brief *brief = &consultation->asked_brief;
    if (!read_plan(&consultation->asked, inquiry->g, inquiry->weights, consultation->request->move,
                   error) ||
        !write_brief(inquiry, 0, &consultation->asked, brief, error))
        return false;
    return !brief->objection.message[0] || refuse(error, "%s", brief->objection.message);
}

void give_asked_verdict(Advice *advice) {
    Text text = text_in(advice->asked_verdict, sizeof advice->asked_verdict);
    const Gap gap = advice->asked.behind;
    if (is_same_plan(&advice->asked, &advice->candidates[0])) {
        text_add(&text, "Your move is the first suggestion.");
        return;
    }
    if (is_slight(gap)) {
        text_add(&text, "The gap between your move and the first suggestion is ");
        add_slight_gap(&text);
    } else if (is_clear(gap)) {
        text_add(&text, "Your move is %s than the first suggestion, by ",
                 gap.mean > 0 ? "worse" : "better");
        add_gap(&text, gap);
    } else {
        text_add(&text, "Your move and the first suggestion are too close to call");
        if (gap.margin < 1)
            text_add(&text, ": they are within %.1f percentage points",
                     100 * (fabs(gap.mean) + gap.margin));
    }
    text_add(&text, ".");
}

// The deals are fresh, since the best candidate was chosen for doing well on the search's own.
static bool weigh_asked_move(Consultation *consultation, AdviceRequest budget, Error *error) {
    Inquiry *inquiry = consultation->inquiry;
    Advice *advice = consultation->advice;
    const int best = inquiry->result.candidates[0].index;
    budget.seed = random_at(budget.seed, 1, 0);
    inquiry_pair(inquiry, &inquiry->plans[best], &consultation->asked);
    if (!inquiry_run(inquiry, &budget, NULL, NULL, error))
        return false;

    const Candidate *first = &advice->candidates[0];
    Candidate *asked = &advice->asked;
    *asked = consultation->asked_brief.candidate;
    asked->behind = inquiry_lead(inquiry, 0, 1);
    asked->is_close = !is_clear(asked->behind);
    asked->playouts = asked->behind.deals;
    asked->win = fmin(1, fmax(0, first->win - asked->behind.mean));
    const double margin = hypot((first->high - first->low) / 2, asked->behind.margin);
    asked->low = fmax(0, asked->win - margin);
    asked->high = fmin(1, asked->win + margin);
    give_reasons(
        inquiry,
        &(Comparison){1, 0, &consultation->asked_brief, &consultation->briefs[best], "number 1"},
        asked);
    advice->has_asked = true;
    advice->playouts += inquiry->result.playouts;
    give_asked_verdict(advice);
    return true;
}

// ---- Consulting

static void close_consultation(Consultation *consultation) {
    if (consultation)
        inquiry_destroy(consultation->inquiry);
    free(consultation);
}

static bool prepare(Consultation *consultation, const Game *g, const AdviceRequest *request,
                    Error *error) {
    if (is_over(g))
        return refuse(error, "the game is over, so there is nothing to decide");
    if (!is_waiting(g) || awaits_chance(g))
        return refuse(error, "the game is waiting for a die or a card, not for a decision");
    if (consultation)
        consultation->inquiry = inquiry_create(&consultation->weights);
    if (!consultation || !consultation->inquiry) {
        refuse(error, "out of memory");
        return false;
    }
    if (!load_shipped_weights(&consultation->weights, error))
        return false;
    consultation->request = request;
    inquiry_open(consultation->inquiry, g, request->seed, ADVISED_CHOICES);
    return !request->move || read_asked_move(consultation, error);
}

static int share_of(int budget, double share) {
    return budget ? most(1, (int)lround(budget * share)) : 0;
}

static AdviceRequest part_of(const AdviceRequest *request, double share) {
    AdviceRequest part = *request;
    part.playouts = share_of(request->playouts, share);
    part.milliseconds = share_of(request->milliseconds, share);
    return part;
}

// Two styles of one activation may come to the same moves, and a list should have them once.
static bool write_briefs(Consultation *consultation, Error *error) {
    Inquiry *inquiry = consultation->inquiry;
    Brief *briefs = consultation->briefs;
    for (int i = 0; i < inquiry->count;) {
        if (!write_brief(inquiry, consultation->request->seed, &inquiry->plans[i], &briefs[i],
                         error))
            return false;
        int twin = 0;
        while (!is_same_plan(&briefs[twin].candidate, &briefs[i].candidate))
            twin++;
        if (twin < i)
            inquiry_drop(inquiry, i);
        else
            i++;
    }
    return true;
}

static bool consult(Consultation *consultation, Advice *advice, Error *error) {
    const AdviceRequest *request = consultation->request;
    const AdviceRequest budget = part_of(request, request->move ? 1 - ASKED_SHARE : 1);
    Inquiry *inquiry = consultation->inquiry;
    consultation->advice = advice;
    if (!write_briefs(consultation, error))
        return false;
    if (!inquiry_run(inquiry, &budget, request->progress ? report_progress : NULL, consultation,
                     error))
        return false;
    read_inquiry(consultation);
    return !request->move || weigh_asked_move(consultation, part_of(request, ASKED_SHARE), error);
}

bool advise(const Game *g, const AdviceRequest *request, Advice *advice, Error *error) {
    Consultation *consultation = calloc(1, sizeof *consultation);
    const bool advised =
        prepare(consultation, g, request, error) && consult(consultation, advice, error);
    close_consultation(consultation);
    return advised;
}

bool check_asked_move(const Game *g, const char *move, Error *error) {
    Consultation *consultation = calloc(1, sizeof *consultation);
    const bool is_playable = prepare(consultation, g, &(AdviceRequest){.move = move}, error);
    close_consultation(consultation);
    return is_playable;
}
