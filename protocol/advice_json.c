#include "protocol/advice_json.h"

#include "protocol/ids.h"

#include <math.h>

void put_chance(cJSON *parent, const char *key, double chance) {
    put_number(parent, key, round(chance * 1e4) / 1e4 + 0.0); // the sum has no minus zero
}

void put_interval(cJSON *parent, const char *key, double low, double high) {
    cJSON *interval = put_list(parent, key);
    put_chance(interval, NULL, fmax(-1, low));
    put_chance(interval, NULL, fmin(1, high));
}

static void put_unit_counts(cJSON *parent, const char *key, const int counts[UNIT_TYPE_COUNT]) {
    cJSON *json = put_object(parent, key);
    for (int type = 0; type < UNIT_TYPE_COUNT; type++)
        if (counts[type] > 0)
            put_number(json, unit_ids[type], counts[type]);
}

static void put_manoeuvre(cJSON *parent, const Game *g, const Manoeuvre *manoeuvre) {
    if (!manoeuvre->target)
        return;
    cJSON *json = put_object(parent, "plan");
    put_area(json, "system", g, first_of(manoeuvre->target));
    put_systems(json, "from", g, manoeuvre->origins);
    put_planets(json, "planets", g, manoeuvre->landings);
    put_unit_counts(json, "units", manoeuvre->moved);
    put_unit_counts(json, "produce", manoeuvre->produced);
}

static void put_fight(cJSON *list, const Game *g, const Fight *fight) {
    cJSON *json = put_object(list, NULL);
    put_string(json, "kind", is_space(fight->area) ? "space" : "ground");
    put_area(json, "at", g, fight->area);
    put_seat(json, "against", fight->opponent);
    put_chance(json, "win", fight->win);
    put_string(json, "method", fight->is_exact ? "exact" : "sampled");
}

cJSON *put_plan(cJSON *parent, const char *key, const Game *g, const Candidate *candidate) {
    cJSON *json = put_object(parent, key);
    cJSON *moves = put_list(json, "moves");
    for (int i = 0; i < candidate->move_count; i++)
        put_string(moves, NULL, candidate->moves[i]);
    put_string(json, "text", candidate->text);
    put_manoeuvre(json, g, &candidate->manoeuvre);
    cJSON *battles = put_list(json, "battles");
    for (int i = 0; i < candidate->fight_count; i++)
        put_fight(battles, g, &candidate->fights[i]);
    cJSON *reasons = put_list(json, "reasons");
    cJSON *drawbacks = put_list(json, "drawbacks");
    for (int i = 0; i < candidate->reason_count; i++) {
        put_string(reasons, NULL, candidate->reasons[i]);
        if (candidate->is_drawback[i])
            put_number(drawbacks, NULL, i);
    }
    return json;
}

static cJSON *put_candidate(cJSON *parent, const char *key, const Game *g,
                            const Candidate *candidate) {
    const Gap *gap = &candidate->behind;
    cJSON *json = put_plan(parent, key, g, candidate);
    put_chance(json, "win", candidate->win);
    put_interval(json, "ci95", candidate->low, candidate->high);
    put_number(json, "playouts", candidate->playouts);
    put_chance(json, "prior", candidate->prior);
    put_chance(json, "behind", gap->mean);
    put_interval(json, "behind_ci95", gap->mean - gap->margin, gap->mean + gap->margin);
    put_bool(json, "close", candidate->is_close);
    return json;
}

static void put_threat(cJSON *parent, const Game *g, const Threat *threat) {
    if (!threat->text[0])
        return;
    cJSON *json = put_object(parent, "threat");
    put_seat(json, "seat", threat->rival);
    put_string(json, "text", threat->text);
    if (threat->planet)
        put_area(json, "planet", g, surface_of(first_of(threat->planet)));
}

cJSON *advice_json(const Game *g, const Advice *advice) {
    cJSON *json = allocated(cJSON_CreateObject());
    put_seat(json, "seat", advice->seat);
    put_number(json, "playouts", advice->playouts);
    cJSON *win = put_list(json, "win");
    for (int seat = 0; seat < g->player_count; seat++)
        put_chance(win, NULL, advice->win[seat]);
    cJSON *candidates = put_list(json, "candidates");
    for (int i = 0; i < advice->count; i++)
        put_candidate(candidates, NULL, g, &advice->candidates[i]);
    put_bool(json, "close", advice->is_close);
    put_string(json, "verdict", advice->verdict);
    put_threat(json, g, &advice->threat);
    if (advice->has_asked)
        put_string(put_candidate(json, "asked", g, &advice->asked), "verdict",
                   advice->asked_verdict);
    return json;
}
