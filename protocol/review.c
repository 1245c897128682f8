#include "protocol/review.h"

#include "bots/spec.h"
#include "engine/text/sentences.h"
#include "protocol/position.h"
#include "protocol/record.h"

#include <math.h>
#include <stdlib.h>

static const double LEAST_SWING = 0.05;

typedef struct {
    Review *review;
    const SavedGame *game;
    int round;
    int move_number;
    Occasion *open; // the decision whose moves are being gathered
} Replay;

// A list has room up to the next power of two.
static void *grown(void *items, int count, size_t size) {
    return count & (count - 1) ? items
                               : allocated(realloc(items, (size_t)most(1, 2 * count) * size));
}

static Text next_text(const Review *review) {
    return text_in(review->waypoints[review->waypoint_count - 1].next, REASON_SIZE);
}

static void add_waypoint(Review *review, const Game *g, int move_number) {
    static const char *const happenings[PHASE_COUNT] = {
        [PHASE_STRATEGY] = "Strategy cards are picked",
        [PHASE_STATUS] = "Objectives are scored, and the next is revealed",
        [PHASE_AGENDA] = "An agenda is resolved",
    };
    review->waypoints = grown(review->waypoints, review->waypoint_count, sizeof(Waypoint));
    Waypoint *waypoint = &review->waypoints[review->waypoint_count++];
    *waypoint = (Waypoint){g->round, g->phase, move_number};
    chances_seen_by(g, review->seat, &review->weights, 0, waypoint->win);
    for (Seat seat = 0; seat < g->player_count; seat++)
        waypoint->points[seat] = g->players[seat].points;
    Text text = next_text(review);
    if (is_over(g))
        return;
    if (g->phase == PHASE_ACTION)
        text_add(&text, "Turn of %s", seat_label(g, g->active));
    else if (happenings[g->phase])
        text_add(&text, "%s", happenings[g->phase]);
}

// A turn goes by its action, and an agenda by its outcome. Both are public.
static void note_entry(void *context, const Game *g, const LogEntry *entry) {
    Replay *replay = context;
    Review *review = replay->review;
    if (entry->type == LOG_CHECKPOINT)
        replay->open = NULL;
    if (g->round != replay->round)
        return; // the next round starts from its own position
    if (entry->type == LOG_CHECKPOINT) {
        Game position;
        game_position(g, &position);
        add_waypoint(review, &position, replay->move_number + 1);
        return;
    }
    const bool is_action =
        entry->type == LOG_ACTIVATE || entry->type == LOG_STRATEGIC_ACTION ||
        entry->type == LOG_PASS ||
        (entry->type == LOG_USE && g->turn.actions == 0 && entry->event.seat == g->active &&
         g->flow.question.kind == QUESTION_ACTION);
    if (review->waypoint_count > 0 && (is_action || entry->type == LOG_OUTCOME)) {
        Text text = next_text(review);
        add_log_entry(&text, g, entry, NOBODY);
    }
}

// A decision takes in the seat's further moves until it learns something new, so that hindsight has
// no part in it. It does not learn that a rival has let a hidden card go by.
static void note_move(Replay *replay, const Game *g, const Step *step, Move move) {
    Review *review = replay->review;
    if (awaits_chance(g) || deciding_seat(g) != review->seat) {
        if (awaits_chance(g) || !g->flow.question.secret || move_verb(move) != VERB_DECLINE)
            replay->open = NULL;
        return;
    }
    Plan *plan = replay->open ? &replay->open->played : NULL;
    if (plan && !is_fresh_decision(g) && plan->sequel_length < COUNT_OF(plan->sequel)) {
        memcpy(plan->sequel[plan->sequel_length++], step->move, NOTATION_SIZE);
        return;
    }
    replay->open = NULL;
    // Talks leave the seat the same decision to make, and it is judged then.
    if (!is_worth_judging(g) || move_verb(move) == VERB_DEAL)
        return;
    review->occasions = grown(review->occasions, review->occasion_count, sizeof(Occasion));
    replay->open = &review->occasions[review->occasion_count++];
    replay->open->game = *g;
    replay->open->move_number = replay->move_number;
    Text text = text_in(replay->open->last_event, sizeof replay->open->last_event);
    if (step->line > 0 && step->line <= saved_game_log_length(replay->game))
        text_add(&text, "%s", saved_game_log_line(replay->game, step->line - 1, review->seat));
    start_plan(&replay->open->played, g, &review->weights, move);
}

static bool replay_round(Review *review, const SavedGame *game, int index) {
    const Round *round = &game->rounds.items[index];
    const int end = index + 1 < game->rounds.count ? round[1].start.steps : game->steps.count;
    Replay replay = {review, game, round->number, round->start.steps};
    Table table = {.log = note_entry, .log_context = &replay};
    Error error;
    Reading reading = {.error = &error};
    Game g;
    if (!read_position(root_field(round->position, &reading), &g))
        return false;
    game_start(&g, &table);
    while (replay.move_number < end) {
        const Step *step = &game->steps.items[replay.move_number++];
        Move move;
        if (!parse_move(&g, &table.moves, step->move, &move, &error) ||
            (!awaits_chance(&g) && deciding_seat(&g) != step->seat))
            return false;
        note_move(&replay, &g, step, move);
        game_apply(&g, move, &table);
    }
    return true;
}

static double swing_after(const Review *review, int waypoint) {
    const Waypoint *from = &review->waypoints[waypoint];
    return fabs(from[1].win[review->subject] - from->win[review->subject]);
}

static void find_swings(Review *review) {
    const double *last = review->waypoints[review->waypoint_count - 1].win;
    review->subject = review->seat == NOBODY ? 0 : review->seat;
    for (Seat seat = 0; review->seat == NOBODY && seat < review->end.player_count; seat++)
        if (last[seat] > last[review->subject])
            review->subject = seat;
    for (int i = 0; i + 1 < review->waypoint_count && review->swing_count < MAX_SWINGS; i++) {
        int larger = 0;
        for (int other = 0; other + 1 < review->waypoint_count; other++)
            larger += swing_after(review, other) > swing_after(review, i);
        if (larger < MAX_SWINGS && swing_after(review, i) >= LEAST_SWING)
            review->swings[review->swing_count++] = i;
    }
}

Review *review_open(const SavedGame *game, Seat seat, Error *error) {
    Review *review = allocated(calloc(1, sizeof *review));
    review->end = *saved_game_state(game);
    review->seat = seat;
    if (!load_shipped_weights(&review->weights, error)) {
        review_free(review);
        return NULL;
    }
    Text warning = text_in(review->warning.message, sizeof review->warning.message);
    for (int i = 0; i < game->rounds.count; i++)
        if (game->rounds.items[i].number > 0 && !replay_round(review, game, i))
            text_add(&warning, "%s%d",
                     warning.length ? ", " : "the review leaves out what does not replay of round ",
                     game->rounds.items[i].number);
    if (is_over(&review->end) || review->waypoint_count == 0)
        add_waypoint(review, &review->end, game->steps.count + 1);
    find_swings(review);
    return review;
}

void review_free(Review *review) {
    if (!review)
        return;
    free(review->waypoints);
    free(review->occasions);
    free(review);
}

bool review_judge(Review *review, const ReviewRequest *request, Error *error) {
    return judge_decisions(review->occasions, review->occasion_count, &review->weights, request,
                           &review->judgement, error);
}
