#include "app/command.h"
#include "app/output.h"
#include "app/report/formats.h"
#include "protocol/files.h"
#include "protocol/json.h"
#include "selfplay/report/report.h"
#include "selfplay/report/results_file.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

typedef void Printer(FILE *out, const cJSON *json);

static bool is_an_input(const Arguments *arguments, const char *path) {
    struct stat output, input;
    for (int i = 0; i < arguments->operand_count && stat(path, &output) == 0; i++)
        if (stat(arguments->operands[i], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return true;
    return false;
}

static bool may_write(const Arguments *arguments, const char *path, Error *error) {
    if (is_standard_stream(path) || !file_exists(path))
        return true;
    if (is_an_input(arguments, path))
        refuse(error, "holds the results, and cannot also take the report");
    else if (!flag_given(arguments, "force"))
        refuse(error, "already exists; choose another name, or replace it with --force");
    else
        return true;
    return blame_file(error, path);
}

static const char *csv_path(char path[PATH_MAX], const char *folder, const char *table) {
    (void)snprintf(path, PATH_MAX, "%s/%s.csv", folder, table);
    return path;
}

// Before the results are read, which can take a while.
static bool check_outputs(const Arguments *arguments, Error *error) {
    const char *page = flag_text(arguments, "html"), *folder = flag_text(arguments, "csv");
    char path[PATH_MAX];
    if (page && is_standard_stream(page) && flag_given(arguments, "json"))
        return refuse(error, "--json and --html - cannot both have standard output");
    if (folder && is_standard_stream(folder))
        return refuse(error, "--csv takes a folder, since it writes a file for each table");
    return (!page || may_write(arguments, page, error)) &&
           (!folder || may_write(arguments, csv_path(path, folder, "summary"), error));
}

static bool write_with(Printer *print, const cJSON *json, const Arguments *arguments,
                       const char *path, Error *error) {
    char *text;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    print(out, json);
    if (ferror(out) | fclose(out))
        allocated(NULL);
    const bool written =
        may_write(arguments, path, error) && write_text_file(path, text, REPLACE_EXISTING, error);
    free(text);
    return written;
}

// An empty table gets a file only to replace one from an earlier report.
static bool write_tables(const cJSON *report, const Arguments *arguments, const char *folder,
                         Error *error) {
    char path[PATH_MAX];
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        refuse(error, "cannot make the folder: %s", strerror(errno));
        return blame_file(error, folder);
    }
    for (const cJSON *table = report->child; table; table = table->next) {
        csv_path(path, folder, table->string);
        if (cJSON_IsArray(table) &&
            (table->child ? cJSON_IsObject(table->child) : file_exists(path)) &&
            !write_with(print_csv, table, arguments, path, error))
            return false;
    }
    return write_with(print_csv, report, arguments, csv_path(path, folder, "summary"), error);
}

static bool read_study(const Arguments *arguments, Study *study, int *rules, Error *error) {
    *rules = -1;
    if (!flag_int(arguments, "rules", 0, MAX_RULE_SETS - 1, rules, error))
        return false;
    for (int i = 0; i < arguments->operand_count; i++) {
        Error warning;
        if (!read_results(study, arguments->operands[i], &warning, error))
            return false;
        if (warning.message[0])
            (void)fprintf(stderr, "Warning: %s.\n", warning.message);
    }
    if (study->game_count == 0)
        return refuse(error, "there is no finished game to report on; a results file comes from "
                             "tournament --out");
    if (*rules < 0)
        *rules = usual_rule_set(study);
    return study->rule_sets[*rules].tally ||
           refuse(error, "--rules: no game was played by set %d; try %d", *rules,
                  usual_rule_set(study));
}

// Takes the report.
static int publish(const Arguments *arguments, cJSON *report) {
    const char *page = flag_text(arguments, "html"), *folder = flag_text(arguments, "csv");
    Error error;
    const bool written = (!page || write_with(print_page, report, arguments, page, &error)) &&
                         (!folder || write_tables(report, arguments, folder, &error));
    if (written && flag_given(arguments, "json"))
        return finish_with_json(report);
    if (written && !(page && is_standard_stream(page)))
        print_report(stdout, report, flag_given(arguments, "all"));
    cJSON_Delete(report);
    return written ? EXIT_SUCCESS : report_failure(&error);
}

static int run(const Arguments *arguments) {
    Study *study = study_new();
    Error error;
    int rules;
    const int status =
        check_outputs(arguments, &error) && read_study(arguments, study, &rules, &error)
            ? publish(arguments, report_json(study, rules))
            : report_bad_input(&error);
    study_free(study);
    return status;
}

COMMAND(report) = {
    .name = "report",
    .usage = "RESULTS... [--html FILE] [--csv DIR] [--json]",
    .summary = "Analyse the balance of factions, seats and house rules",
    .details = "RESULTS are files from tournament --out. A game that is in several counts once.",
    .example = "mecatol report results.jsonl --html report.html",
    .least_operands = 1,
    .most_operands = MAX_OPERANDS,
    .flags = {{"html", "FILE", "write one self-contained page with charts"},
              {"csv", "DIR", "write a file for each table"},
              {"json", NULL, "print the report as JSON"},
              {"all", NULL, "print long tables in full"},
              {"rules", "N", "describe the games by this set of house rules (0 is standard)"},
              {"force", NULL, "let --html and --csv replace files"}},
    .run = run,
};
