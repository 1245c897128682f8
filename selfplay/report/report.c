#include "selfplay/report/report.h"

#include "selfplay/report/rows.h"

static int first_with_games(const Study *study, int from) {
    for (int rules = from; rules < study->rule_set_count; rules++)
        if (study->rule_sets[rules].tally)
            return rules;
    return -1;
}

int usual_rule_set(const Study *study) {
    return first_with_games(study, NO_HOUSE_RULES);
}

static void add_rule_sets(const Draft *draft) {
    cJSON *rows = put_list(draft->json, "rule_sets");
    for (int rules = 0; rules < draft->study->rule_set_count; rules++) {
        const RuleSet *set = &draft->study->rule_sets[rules];
        if (!set->tally)
            continue;
        cJSON *row = put_object(rows, NULL);
        const char *name = words_in(set->changes, "name");
        put_number(row, "rules", rules);
        put_printable(row, "name",
                      name[0]        ? name
                      : set->changes ? "House rules"
                                     : "Standard rules");
        put_number(row, "games", (double)set->tally->games);
        cJSON *changes = cJSON_Duplicate(set->changes, true);
        cJSON_DeleteItemFromObjectCaseSensitive(changes, "name");
        char *text = cJSON_PrintUnformatted(changes);
        put_printable(row, "changes", text ? text : "");
        cJSON_free(text);
        cJSON_Delete(changes);
    }
}

static void put_numbers(cJSON *json, const char *key, uint64_t set) {
    cJSON *list = put_list(json, key);
    EACH (number, set)
        put_number(list, NULL, number);
}

static void add_scope(const Draft *draft) {
    const Study *study = draft->study;
    put_string(draft->json, "format", "mecatol-report");
    put_number(draft->json, "version", 1);
    put_number(draft->json, "games", (double)draft->tally->games);
    put_number(draft->json, "duplicates", (double)study->duplicates);
    put_number(draft->json, "cut_off_lines", (double)study->cut_off_lines);
    put_number(draft->json, "failed_games", (double)study->failures);
    cJSON *list = put_list(draft->json, "failed_seeds");
    for (int i = 0; i < study->failures && i < MAX_NOTED_FAILURES; i++)
        put_number(list, NULL, (double)study->failed_seeds[i]);
    list = put_list(draft->json, "editions");
    EACH (edition, draft->tally->editions)
        put_printable(list, NULL, study->names[NAMES_OF_EDITIONS].names[edition]);
    put_numbers(draft->json, "players", draft->tally->table_sizes);
    put_numbers(draft->json, "points", draft->tally->goals);
    put_number(draft->json, "rules", draft->rules);
}

cJSON *report_json(Study *study, int rules) {
    const Draft draft = {study, rules, study->rule_sets[rules].tally,
                         allocated(cJSON_CreateObject())};
    study_sort(study);
    add_scope(&draft);
    add_rule_sets(&draft);
    add_standings(&draft);
    add_human_results(&draft);
    add_matchups(&draft);
    add_course(&draft);
    add_what_if(&draft, rules == NO_HOUSE_RULES ? first_with_games(study, 1) : rules);
    add_findings(&draft);
    return draft.json;
}
