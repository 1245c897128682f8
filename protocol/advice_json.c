#include "protocol/advice_json.h"

#include "protocol/ids.h"

#include <math.h>

static void put_chance(cJSON *parent, const char *key, double chance) {
    put_number(parent, key, round(chance * 1e4) / 1e4);
}

static void put_candidate(cJSON *list, const Candidate *candidate) {
    cJSON *json = put_object(list, NULL);
    cJSON *moves = put_list(json, "moves");
    for (int i = 0; i < candidate->move_count; i++)
        put_string(moves, NULL, candidate->moves[i]);
    put_string(json, "text", candidate->text);
    put_chance(json, "win", candidate->win);
    cJSON *interval = put_list(json, "ci95");
    put_chance(interval, NULL, candidate->low);
    put_chance(interval, NULL, candidate->high);
    put_number(json, "playouts", candidate->playouts);
    put_chance(json, "prior", candidate->prior);
    cJSON *reasons = put_list(json, "reasons");
    for (int i = 0; i < candidate->reason_count; i++)
        put_string(reasons, NULL, candidate->reasons[i]);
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
        put_candidate(candidates, &advice->candidates[i]);
    return json;
}
