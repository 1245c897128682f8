#include "app/output.h"
#include "app/progress.h"
#include "app/terminal/advice.h"
#include "app/terminal/input.h"
#include "app/terminal/opening.h"
#include "app/terminal/screen.h"
#include "bots/explain.h"
#include "engine/text/sentences.h"
#include "protocol/review.h"

#include <math.h>

enum { MISTAKES_SHOWN = 5, PLAN_COLUMN = 11 };

static void print_row(const Game *g, const char *label, const Waypoint *waypoint) {
    printf("%-9s", label);
    for (Seat seat = 0; seat < g->player_count; seat++)
        printf(" %4d%% (%2d)", percent_of(waypoint->win[seat]), waypoint->points[seat]);
    printf("\n");
}

static void print_chances(const Review *review) {
    const Game *g = &review->end;
    const int last = review->waypoint_count - 1;
    print_in(INK_BOLD, "Chance to win (and points) as each round began, by what %s knew\n",
             review->seat == NOBODY ? "everybody" : seat_label(g, review->seat));
    printf("%9s", "");
    for (Seat seat = 0; seat < g->player_count; seat++)
        print_in(seat, " %10.10s", seat_label(g, seat));
    printf("\n");
    for (int i = 0; i < last; i++) {
        char label[32];
        snprintf(label, sizeof label, "Round %d", review->waypoints[i].round);
        if (i == 0 || review->waypoints[i].round != review->waypoints[i - 1].round)
            print_row(g, label, &review->waypoints[i]);
    }
    print_row(g, is_over(g) ? "End" : "Now", &review->waypoints[last]);
}

static void print_swings(const Review *review) {
    if (review->swing_count > 0)
        print_in(INK_BOLD, "\nTurning points for %s\n", seat_label(&review->end, review->subject));
    for (int i = 0; i < review->swing_count; i++) {
        const Waypoint *from = &review->waypoints[review->swings[i]];
        const int column = printf("Round %-2d %3d%% to %3d%%  ", from->round,
                                  percent_of(from[0].win[review->subject]),
                                  percent_of(from[1].win[review->subject]));
        print_wrapped(column, from->next);
    }
}

static void print_labelled(const char *label, const char *text) {
    printf("%*s", PLAN_COLUMN, label);
    print_wrapped(PLAN_COLUMN, text);
}

static void print_mistake(const Mistake *mistake, int place) {
    const Game *g = &mistake->occasion->game;
    const Gap *cost = &mistake->cost;
    PARAGRAPH(prompt);
    add_prompt(&prompt, g);
    printf("\n%d. Round %d, %s phase: cost %.1f percentage points (%.1f to %.1f)\n", place,
           g->round, phase_ids[g->phase], 100 * cost->mean, 100 * (cost->mean - cost->margin),
           100 * fmin(1, cost->mean + cost->margin));
    if (mistake->occasion->last_event[0])
        print_labelled("After: ", mistake->occasion->last_event);
    if (question_kind(g) != QUESTION_ACTION && question_kind(g) != QUESTION_STRATEGY_CARD)
        print_labelled("Asked: ", prompt.chars);
    printf("%*s", PLAN_COLUMN, "Played: ");
    print_plan(g, &mistake->played, PLAN_COLUMN);
    printf("%*s", PLAN_COLUMN, "Better: ");
    print_plan(g, &mistake->better, PLAN_COLUMN);
}

static void print_judgement(const Review *review) {
    const Judgement *judgement = &review->judgement;
    if (review->seat == NOBODY) {
        printf("\nGive --seat to have a seat's decisions judged.\n");
        return;
    }
    print_in(INK_BOLD, "\nCostliest decisions of %s\n", seat_label(&review->end, review->seat));
    PARAGRAPH(summary);
    text_add(
        &summary,
        "Decisions searched: %d of %d. Tried again on fresh deals: %d. Shown to be costly: %d.",
        judgement->searched, review->occasion_count, judgement->suspects, judgement->count);
    if (!judgement->is_complete)
        text_add(&summary, " The review was cut short.");
    else if (judgement->count == 0 && judgement->searched > 0)
        text_add(&summary, " More --playouts would find smaller losses.");
    if (judgement->count > 0)
        text_add(&summary, " A cost is the chance to win that was given up, with the bot playing "
                           "on for everybody.");
    print_wrapped(0, summary.chars);
    for (int i = 0; i < least(judgement->count, MISTAKES_SHOWN); i++)
        print_mistake(&judgement->mistakes[i], i + 1);
    if (judgement->count > MISTAKES_SHOWN)
        printf("\n--json lists all %d.\n", judgement->count);
}

static void show_progress(void *context, int done, int total) {
    Progress *progress = context;
    progress->total = total;
    progress_show(progress, done, "");
}

static int judge(const Arguments *arguments, Review *review, ReviewRequest request) {
    Error error;
    Progress progress = progress_start(1);
    request.stop = catch_interruptions();
    request.progress = show_progress;
    request.progress_context = &progress;
    const bool judged = review_judge(review, &request, &error);
    progress_clear(&progress);
    if (!judged)
        return report_failure(&error);
    if (review->warning.message[0])
        fprintf(stderr, "mecatol: warning: %s\n", review->warning.message);
    if (flag_given(arguments, "json"))
        return finish_with_json(review_json(review));
    print_chances(review);
    print_swings(review);
    print_judgement(review);
    return EXIT_SUCCESS;
}

static int review_game(const Arguments *arguments, const SavedGame *game) {
    ReviewRequest request = {.playouts = USUAL_REVIEW_PLAYOUTS};
    Seat seat = saved_game_human_seat(game);
    Error error;
    if (!flag_seat(arguments, saved_game_state(game), &seat, &error) ||
        !flag_int(arguments, "playouts", 1, MOST_REVIEW_PLAYOUTS, &request.playouts, &error) ||
        !flag_threads(arguments, &request.threads, &error) ||
        !flag_seed(arguments, &request.seed, &error))
        return report_bad_input(&error);
    Review *review = review_open(game, seat, &error);
    const int status = review ? judge(arguments, review, request) : report_failure(&error);
    review_free(review);
    return status;
}

static int run(const Arguments *arguments) {
    Error error;
    SavedGame *game = open_game(arguments->operands[0], &error);
    const int status = game ? review_game(arguments, game) : report_bad_input(&error);
    saved_game_free(game);
    return status;
}

COMMAND(review) = {
    .name = "review",
    .usage = "FILE [--seat S] [--playouts N] [--threads N] [--seed N] [--json]",
    .summary = "Find where a played game was won and lost",
    .details = "It charts the chances to win, and searches the seat's decisions for better ones,\n"
               "using only what that seat knew at the time. Ctrl-C ends it early.",
    .example = "mecatol review game.json --seat sol",
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"seat", "S", "the seat to judge (default: the one that you played)"},
              {"playouts", "N", "how many games to play out for each decision (default 100)"},
              {"threads", "N", "search threads (default: one for each core)"},
              {"seed", "N", "the search's seed (default: from the clock, and printed)"},
              {"json", NULL, "print the review as JSON"}},
    .run = run,
};
