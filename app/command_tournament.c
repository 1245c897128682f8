#include "app/comparison_table.h"
#include "app/design_flags.h"
#include "app/flags.h"
#include "app/output.h"
#include "app/series.h"
#include "app/summary_table.h"
#include "app/tournament_files.h"
#include "protocol/json.h"
#include "selfplay/results.h"

typedef struct {
    Series series;
    List bots;
    FILE *usage;
    const char *usage_name;
} Job;

static bool check_bot_count(const Schedule *schedule, int bots, Error *error) {
    int fewest = MAX_PLAYERS, largest = 0;
    for (int i = 0; i < schedule->recipe_count; i++) {
        fewest = least(fewest, schedule->recipes[i].setup.map.players);
        largest = most(largest, schedule->recipes[i].setup.map.players);
    }
    if (fewest < largest)
        return bots <= fewest ||
               refuse(error, "--bots lists %d, but the smallest table has %d seats", bots, fewest);
    return bots == 1 || bots == fewest ||
           refuse(error, "--bots lists %d, but takes one bot for all or one for each of %d seats",
                  bots, fewest);
}

// At tables of several sizes, the list is repeated until each is full.
static bool read_bots(const Arguments *arguments, Job *job, Error *error) {
    Schedule *schedule = &job->series.schedule;
    List *list = &job->bots;
    if (!flag_list(arguments, "bots", list, error))
        return false;
    if (list->count == 0)
        list->items[list->count++] = "baseline";
    if (!check_bot_count(schedule, list->count, error))
        return false;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        const char *name = list->items[seat % list->count];
        uint8_t entrant = 0;
        while (entrant < schedule->entrant_count &&
               strcmp(schedule->entrants[entrant].name, name) != 0)
            entrant++;
        if (entrant == schedule->entrant_count && !add_entrant(&job->series, "bots", name, error))
            return false;
        schedule->lineup[seat] = entrant;
    }
    return true;
}

static int play_and_report(const Arguments *arguments, Job *job) {
    const Schedule *schedule = &job->series.schedule;
    const Summary *summary = &job->series.summary;
    FILE *report = job->series.out == stdout || job->usage == stdout ? stderr : stdout;
    Error error;
    int status = play_series(&job->series);
    if (job->usage &&
        !write_json_line(job->usage, job->usage_name, usage_json(schedule, summary), &error))
        status = report_failure(&error);
    if (flag_given(arguments, "json")) {
        cJSON *json = summary_json(schedule, summary);
        put_number(json, "failures", job->series.failures);
        if (schedule->rules == BOTH_RULES)
            put(json, "comparison",
                comparison_json(&job->series.comparison, &schedule->house_rules));
        if (!write_json_line(report, "-", json, &error))
            status = report_failure(&error);
    } else if (summary->games > 0 && schedule->rules == BOTH_RULES) {
        print_comparison(report, schedule, &job->series.comparison);
    } else if (summary->games > 0) {
        print_summary(report, schedule, summary);
    }
    return status;
}

static int run(const Arguments *arguments) {
    Job job = {
        .series.duties = {flag_given(arguments, "check"), flag_text(arguments, "saves")},
        .series.out_name = flag_text(arguments, "out"),
        .usage_name = flag_text(arguments, "usage"),
    };
    Series *series = &job.series;
    Error error;
    const bool ready = read_series(arguments, series, &error) &&
                       read_bots(arguments, &job, &error) &&
                       read_design(arguments, &series->schedule, &error) &&
                       open_tournament_files(arguments, series, &job.usage, &error);
    int status = ready ? play_and_report(arguments, &job) : report_bad_input(&error);
    if (!close_output(series->out, series->out_name, &error))
        status = report_failure(&error);
    if (!close_output(job.usage, job.usage_name, &error))
        status = report_failure(&error);
    free_series(series);
    return status;
}

COMMAND(tournament) = {
    .name = "tournament",
    .usage = "--bots LIST --games N [FLAGS]",
    .summary = "Play many games between bots, and sum them up",
    .details = "Bots are written NAME[:KEY=VALUE...]. Mixed bots rotate through the seats on each "
               "set-up.\n"
               "--players and --edition may list several (3-8; base,pok), which then take turns.\n"
               "Ctrl-C stops, and sums up the games so far.",
    .example = "mecatol tournament --bots baseline --games 1000 --seed 1 --out results.jsonl",
    .takes_game_flags = true,
    .flags = {{"bots", "LIST", "one bot for all, or one for each seat (default baseline)"},
              {"games", "N", "how many games to play (default 120)"},
              {"threads", "N", "games played at once (default: one for each core)"},
              {"pool", "LIST", "the factions that random seats are drawn from (default all)"},
              {"ban", "LIST", "factions that are never drawn"},
              {"speaker", "SEAT", "the first speaker, from 0 (default: drawn)"},
              {"rotate", "LIST", "replay each set-up in every rotation of: factions, speaker, all"},
              {"house-rules", "FILE", "change starting units, technologies, goods or decks"},
              {"compare", NULL, "play each game with and without the house rules"},
              {"out", "FILE", "write a line of JSON for each game to a new file, or -", 'o'},
              {"resume", NULL, "go on with the interrupted run in --out, given the same flags"},
              {"saves", "DIR", "keep each game as a saved game in this folder"},
              {"usage", "FILE", "write how often each component took effect to a new file, or -"},
              {"check", NULL, "test the engine's invariants after every move"},
              {"json", NULL, "print the summary as JSON"}},
    .run = run,
};
