#include "bots/effects.h"

#include "engine/rules/rules.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const Game *before, *after[2];
    Seat seat;
    bool is_certain;
    Reasons *effects;
} Contrast;

// A drawback has a negative weight.
__attribute__((format(printf, 4, 5))) static void state(const Contrast *contrast, int subject,
                                                        double weight, const char *format, ...) {
    char words[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    Reason reason = {.subject = subject, .weight = fabs(weight), .is_drawback = weight < 0};
    Text text = text_in(reason.text, sizeof reason.text);
    text_add(&text, "%s%s", words, contrast->is_certain ? "" : ", if the dice allow");
    offer_reason(contrast->effects, &reason);
}

typedef bool Test(const Game *g, Seat seat, CardId card);

static bool can_score(const Game *g, Seat seat, CardId card) {
    return !has_scored(g, seat, card) && fulfils(g, seat, card) &&
           (!scoreboard_of(g, card) || may_score_public_objectives(g, seat));
}

static bool has_in_hand(const Game *g, Seat seat, CardId card) {
    return has_scored(g, seat, card) || can_score(g, seat, card);
}

static bool turns(const Contrast *contrast, Test *test, Seat seat, CardId card, bool to) {
    return test(contrast->before, seat, card) != to && test(contrast->after[0], seat, card) == to &&
           test(contrast->after[1], seat, card) == to;
}

static void note_progress(const Contrast *contrast, CardId card) {
    const Objective *objective = &cards[card]->objective;
    const Seat seat = contrast->seat;
    if (objective->measure == MEASURE_EVENT || objective->measure == MEASURE_SPENDING ||
        has_in_hand(contrast->before, seat, card))
        return;
    const int progress = least(objective_progress(contrast->after[0], seat, card),
                               objective_progress(contrast->after[1], seat, card));
    if (progress > objective_progress(contrast->before, seat, card) &&
        progress < objective->needed && 2 * progress >= objective->needed)
        state(contrast, card, 0.6 / (objective->needed - progress), "Works toward %s: %d of %d",
              cards[card]->name, progress, objective->needed);
}

static void note_objective(const Contrast *contrast, CardId card) {
    const Game *g = contrast->before;
    const char *name = cards[card]->name;
    const int points = objective_points(card);
    if (turns(contrast, has_scored, contrast->seat, card, true))
        state(contrast, card, 2 * points, "Scores %s", name);
    else if (turns(contrast, has_in_hand, contrast->seat, card, true))
        state(contrast, card, 1.5 * points, "Qualifies for %s", name);
    else if (turns(contrast, has_in_hand, contrast->seat, card, false))
        state(contrast, card, -points, "No longer qualifies for %s", name);
    else
        note_progress(contrast, card);
    if (!scoreboard_of(g, card))
        return;
    EACH (rival, other_seats(g, contrast->seat))
        if (turns(contrast, has_in_hand, rival, card, false))
            state(contrast, ABOUT_RIVAL_POINTS,
                  g->players[rival].points + points >= g->points_to_win ? 4 : 0.5 * points,
                  "Keeps %s from qualifying for %s", seat_label(g, rival), name);
}

static bool gains_from(const Contrast *contrast, PointSource source) {
    const int8_t before = contrast->before->players[contrast->seat].points_from[source];
    return contrast->after[0]->players[contrast->seat].points_from[source] > before &&
           contrast->after[1]->players[contrast->seat].points_from[source] > before;
}

static void note_points(const Contrast *contrast) {
    const Seat winner = contrast->after[0]->winner;
    if (winner == contrast->seat && contrast->after[1]->winner == winner)
        state(contrast, ABOUT_WINNING, 100, "Wins the game");
    else if (winner != NOBODY && contrast->after[1]->winner == winner)
        state(contrast, ABOUT_WINNING, -100, "Lets %s win the game",
              seat_label(contrast->before, winner));
    if (gains_from(contrast, POINTS_CUSTODIANS))
        state(contrast, ABOUT_CUSTODIANS, 2, "Scores the custodians' point");
    if (gains_from(contrast, POINTS_IMPERIAL))
        state(contrast, ABOUT_IMPERIAL, 2, "Scores a point for Mecatol Rex");
    if (gains_from(contrast, POINTS_AGENDA))
        state(contrast, ABOUT_POINTS, 2, "Scores a point from the agenda");
}

static void note_planets(const Contrast *contrast) {
    const Game *g = contrast->before;
    const Set gained = contrast->after[0]->players[contrast->seat].planets &
                       contrast->after[1]->players[contrast->seat].planets & g->board.planets &
                       ~g->players[contrast->seat].planets;
    const int resources = resources_of(g, gained);
    if (gained)
        state(contrast, ABOUT_PLANETS, 0.25 * size_of(gained),
              "Adds %d resource%s and %d influence a round", resources, resources == 1 ? "" : "s",
              influence_of(g, gained));
}

void list_effects(const Inquiry *inquiry, const Rehearsal rehearsals[2], Reasons *effects) {
    const Contrast contrast = {.before = inquiry->g,
                               .after = {&rehearsals[0].after, &rehearsals[1].after},
                               .seat = deciding_seat(inquiry->g),
                               .is_certain = rehearsals[0].is_certain || rehearsals[1].is_certain,
                               .effects = effects};
    note_points(&contrast);
    for (int i = 0; i < inquiry->objective_count; i++)
        note_objective(&contrast, inquiry->objectives[i]);
    note_planets(&contrast);
}
