#include "protocol/review.h"

#include "engine/text/sentences.h"
#include "protocol/advice_json.h"
#include "protocol/ids.h"

static cJSON *put_moment(cJSON *list, int round, Phase phase, int move_number) {
    cJSON *json = put_object(list, NULL);
    put_number(json, "round", round);
    put_string(json, "phase", phase_ids[phase]);
    put_number(json, "move_number", move_number);
    return json;
}

static void put_waypoint(cJSON *list, const Waypoint *waypoint, int players) {
    cJSON *json = put_moment(list, waypoint->round, waypoint->phase, waypoint->move_number);
    cJSON *win = put_list(json, "win");
    cJSON *points = put_list(json, "vp");
    for (int seat = 0; seat < players; seat++) {
        put_chance(win, NULL, waypoint->win[seat]);
        put_number(points, NULL, waypoint->points[seat]);
    }
    put_string(json, "text", waypoint->next);
}

static void put_swing(cJSON *list, const Waypoint *from, Seat subject) {
    cJSON *json = put_moment(list, from->round, from->phase, from->move_number);
    put_seat(json, "seat", subject);
    put_chance(json, "from", from[0].win[subject]);
    put_chance(json, "to", from[1].win[subject]);
    put_string(json, "text", from->next);
}

static void put_mistake(cJSON *list, const Mistake *mistake) {
    const Game *g = &mistake->occasion->game;
    const Gap *cost = &mistake->cost;
    char prompt[2 * MOVE_TEXT_SIZE];
    Text text = text_in(prompt, sizeof prompt);
    add_prompt(&text, g);
    cJSON *json = put_moment(list, g->round, g->phase, mistake->occasion->move_number);
    put_string(json, "after", mistake->occasion->last_event);
    put_string(json, "prompt", prompt);
    put_plan(json, "played", g, &mistake->played);
    put_plan(json, "better", g, &mistake->better);
    put_chance(json, "cost", cost->mean);
    put_interval(json, "ci95", cost->mean - cost->margin, cost->mean + cost->margin);
    put_number(json, "deals", cost->deals);
}

cJSON *review_json(const Review *review) {
    const Judgement *judgement = &review->judgement;
    cJSON *json = allocated(cJSON_CreateObject());
    put_seat(json, "seat", review->seat);
    put_seat(json, "winner", review->end.winner);
    cJSON *list = put_list(json, "chances");
    for (int i = 0; i < review->waypoint_count; i++)
        put_waypoint(list, &review->waypoints[i], review->end.player_count);
    list = put_list(json, "swings");
    for (int i = 0; i < review->swing_count; i++)
        put_swing(list, &review->waypoints[review->swings[i]], review->subject);
    list = put_list(json, "mistakes");
    for (int i = 0; i < judgement->count; i++)
        put_mistake(list, &judgement->mistakes[i]);
    put_number(json, "decisions", judgement->searched);
    put_number(json, "suspects", judgement->suspects);
    put_bool(json, "complete", judgement->is_complete);
    if (review->warning.message[0])
        put_string(json, "warning", review->warning.message);
    return json;
}
