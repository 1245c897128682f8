// What house rules change, from pairs of games that differ in nothing else.
#include "selfplay/report/rows.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double standard; // the total under the standard rules
    SetupSample change;
} Paired;

typedef struct {
    Paired wins, points;
} PairedForm;

typedef struct {
    Paired rounds, ended_on_points;
    PairedForm factions[MAX_RIVALS], bots[MAX_RIVALS], seats[MAX_BOARDS][MAX_PLAYERS];
} Pairs;

static void add_paired(Paired *paired, uint64_t setup, int standard, int house) {
    paired->standard += standard;
    observe(&paired->change, setup, house - standard);
}

static void add_pair(Pairs *pairs, const GameRecord *standard, const GameRecord *house) {
    add_paired(&pairs->rounds, house->setup, standard->rounds, house->rounds);
    add_paired(&pairs->ended_on_points, house->setup, standard->ended_on_points,
               house->ended_on_points);
    for (int seat = 0; seat < house->players; seat++) {
        PairedForm *forms[] = {&pairs->factions[house->factions[seat]],
                               &pairs->bots[house->bots[seat]], &pairs->seats[house->board][seat]};
        for (int i = 0; i < COUNT_OF(forms); i++) {
            add_paired(&forms[i]->wins, house->setup, seat == standard->winner,
                       seat == house->winner);
            add_paired(&forms[i]->points, house->setup, standard->points[seat],
                       house->points[seat]);
        }
    }
}

// The study's order puts a standard game before the others of its seating.
static void find_pairs(const Study *study, int house_rules, Pairs *pairs) {
    const GameRecord *standard = NULL;
    for (const GameRecord *game = study->games; game < study->games + study->game_count; game++)
        if (game->rules == NO_HOUSE_RULES) {
            standard = game;
        } else if (standard && game->rules == house_rules && game->setup == standard->setup &&
                   game->seating == standard->seating) {
            add_pair(pairs, standard, game);
            standard = NULL;
        }
}

static void put_change(cJSON *row, const Paired *paired, Estimate change, int rows) {
    put_number(row, "pairs", paired->change.count);
    put_figure(row, "standard", paired->standard / paired->change.count);
    put_figure(row, "house", paired->standard / paired->change.count + change.value);
    put_estimate(row, "change", change);
    put_verdict(row, "verdict", change, rows);
}

static void put_form_change(cJSON *row, const PairedForm *form, int rows) {
    const Estimate points = mean_estimate(&form->points.change);
    put_change(row, &form->wins, difference_estimate(&form->wins.change), rows);
    put_estimate(row, "vp_change", points);
    put_verdict(row, "vp_verdict", points, rows);
}

static int count_paired(const PairedForm *forms, int count) {
    int paired = 0;
    for (int i = 0; i < count; i++)
        paired += forms[i].wins.change.count > 0;
    return paired;
}

// `changed` is optional, and has a field for each name that the rules single out. Those are the
// question that was asked, so they are judged as a table of their own.
static void add_rivals(const Draft *draft, const char *table, const char *key, NameList list,
                       const PairedForm *forms, const cJSON *changed) {
    const int count = count_paired(forms, MAX_RIVALS);
    cJSON *rows = put_list(draft->json, table);
    for (int name = 0; name < MAX_RIVALS && count > 1; name++)
        if (forms[name].wins.change.count > 0) {
            const bool is_changed =
                cJSON_HasObjectItem(changed, draft->study->names[list].names[name]);
            cJSON *row = put_object(rows, NULL);
            put_named(row, key, draft, list, name);
            if (list == NAMES_OF_FACTIONS)
                put_bool(row, "changed", is_changed);
            put_form_change(row, &forms[name], is_changed ? cJSON_GetArraySize(changed) : count);
        }
    sort_rows(rows, "change");
}

static void add_seats(const Draft *draft, const Pairs *pairs) {
    cJSON *rows = put_list(draft->json, "what_if_seats");
    int count = 0;
    for (int board = 0; board < MAX_BOARDS; board++)
        count += count_paired(pairs->seats[board], MAX_PLAYERS);
    for (int board = 0; board < MAX_BOARDS; board++)
        for (int seat = 0; seat < count_paired(pairs->seats[board], MAX_PLAYERS); seat++) {
            cJSON *row = put_object(rows, NULL);
            put_place(row, board, seat);
            put_form_change(row, &pairs->seats[board][seat], count);
        }
}

static void add_measure(cJSON *rows, const char *id, const char *name, const Paired *paired,
                        Estimate change) {
    if (paired->change.count == 0)
        return;
    cJSON *row = put_object(rows, NULL);
    put_string(row, "measure", id);
    put_string(row, "measure_name", name);
    put_change(row, paired, change, 2);
}

void add_what_if(const Draft *draft, int house_rules) {
    Pairs *pairs = allocated(calloc(1, sizeof *pairs));
    const cJSON *changes = house_rules < 0 ? NULL : draft->study->rule_sets[house_rules].changes;
    find_pairs(draft->study, house_rules, pairs);
    put_figure(draft->json, "compared_rules",
               pairs->rounds.change.count > 0 ? (double)house_rules : NAN);
    put_number(draft->json, "pairs", pairs->rounds.change.count);
    add_rivals(draft, "what_if_factions", "faction", NAMES_OF_FACTIONS, pairs->factions,
               cJSON_GetObjectItem(changes, "factions"));
    add_seats(draft, pairs);
    add_rivals(draft, "what_if_bots", "bot", NAMES_OF_BOTS, pairs->bots, NULL);
    cJSON *rows = put_list(draft->json, "what_if_games");
    add_measure(rows, "mean_rounds", "Mean final round", &pairs->rounds,
                mean_estimate(&pairs->rounds.change));
    add_measure(rows, "ended_on_points", "Share ended on points", &pairs->ended_on_points,
                difference_estimate(&pairs->ended_on_points.change));
    free(pairs);
}
