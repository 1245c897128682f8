#include "selfplay/comparison.h"

#include "engine/factions/factions.h"
#include "selfplay/house_rules.h"
#include "selfplay/results.h"

static void add_pair(Paired *paired, int setup, double standard, double house) {
    sample_add(&paired->standard, standard);
    sample_add(&paired->house, house);
    setup_sample_add(&paired->change, setup, house - standard);
}

void comparison_add(Comparison *comparison, const PlayedGame *game) {
    const GameResult *standard = &comparison->last.result, *house = &game->result;
    const int setup = game->fixture.setup;
    if (!game->fixture.has_house_rules) {
        comparison->last = *game;
        return;
    }
    if (standard->players == 0 || comparison->last.fixture.game != game->fixture.game - 1)
        return;
    add_pair(&comparison->rounds, setup, standard->rounds, house->rounds);
    for (Seat seat = 0; seat < house->players; seat++) {
        const FactionId id = house->seats[seat].faction;
        add_pair(&comparison->wins[id], setup, standard->winner == seat, house->winner == seat);
        add_pair(&comparison->points[id], setup, standard->seats[seat].points,
                 house->seats[seat].points);
    }
}

static void put_paired(cJSON *parent, const char *key, const Paired *paired,
                       Interval (*interval)(const SetupSample *)) {
    cJSON *json = put_object(parent, key);
    add_mean(json, "standard", &paired->standard);
    add_mean(json, "house", &paired->house);
    add_figure(json, "difference", setup_mean(&paired->change));
    add_interval(json, "ci95", interval(&paired->change));
}

cJSON *comparison_json(const Comparison *comparison, const HouseRules *rules) {
    cJSON *json = allocated(cJSON_CreateObject());
    put_number(json, "pairs", comparison->rounds.change.count);
    put_paired(json, "rounds", &comparison->rounds, setup_mean_interval);
    cJSON *list = put_list(json, "factions");
    for (FactionId id = 1; id < FACTION_COUNT; id++) {
        if (comparison->wins[id].change.count == 0)
            continue;
        cJSON *row = put_object(list, NULL);
        put_string(row, "faction", factions[id].id);
        put_bool(row, "changed", changes_faction(rules, id));
        put_number(row, "pairs", comparison->wins[id].change.count);
        put_paired(row, "win_rate", &comparison->wins[id], setup_change_interval);
        put_paired(row, "vp", &comparison->points[id], setup_mean_interval);
    }
    return json;
}
