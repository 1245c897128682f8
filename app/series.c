#include "app/series.h"

#include "app/flags.h"
#include "app/game_flags.h"
#include "app/interrupts.h"
#include "app/output.h"
#include "app/progress.h"
#include "engine/factions/factions.h"
#include "selfplay/results.h"
#include "selfplay/results_header.h"
#include "selfplay/tournament.h"

#include <inttypes.h>
#include <unistd.h>

enum { USUAL_GAMES = 120, MOST_GAMES = 1000000000 };

bool read_series(const Arguments *arguments, Series *series, Error *error) {
    Schedule *schedule = &series->schedule;
    schedule->games = USUAL_GAMES;
    series->threads = most(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
    return flag_int(arguments, "games", 1, MOST_GAMES, &schedule->games, error) &&
           flag_int(arguments, "threads", 1, MAX_TOURNAMENT_THREADS, &series->threads, error) &&
           (schedule->recipe_count = read_recipes(arguments, schedule->recipes, error)) > 0;
}

bool add_entrant(Series *series, const char *flag, const char *name, Error *error) {
    Schedule *schedule = &series->schedule;
    BotSpec *spec = bot_spec_parse(name, error);
    if (!spec)
        return blame_flag(flag, error);
    schedule->entrants[schedule->entrant_count++] = (Entrant){name, spec};
    return true;
}

void free_series(Series *series) {
    while (series->schedule.entrant_count > 0)
        bot_spec_free(series->schedule.entrants[--series->schedule.entrant_count].spec);
}

typedef struct {
    Series *series;
    Progress progress;
} Scorer;

static bool take_game(void *context, const PlayedGame *game, Error *error) {
    Series *series = ((Scorer *)context)->series;
    if (series->out && !write_json_line(series->out, series->out_name,
                                        game_line_json(&series->schedule, game), error))
        return false;
    summary_add(&series->summary, game);
    if (series->schedule.rules == BOTH_RULES)
        comparison_add(&series->comparison, game);
    return true;
}

static void show_progress(void *context) {
    Scorer *scorer = context;
    const Summary *summary = &scorer->series->summary;
    char note[32];
    Text text = text_in(note, sizeof note);
    if (scorer->series->shows_win_rate)
        text_add(&text, "wins %.1f%%", 100 * win_rate(&summary->entrants[0]));
    progress_show(&scorer->progress, summary->games, note);
}

// A tournament's first game has the tournament's seed, and its bots sit as listed.
static void print_replay_command(const Schedule *schedule, const Fixture *fixture) {
    const Setup *setup = &fixture->recipe->setup;
    char chars[4096];
    Text text = text_in(chars, sizeof chars);
    text_add(&text, "--seed %" PRIu64 " --edition %s --players %d --points %d --map '",
             fixture->seed, edition_names[setup->edition], setup->map.players, setup->points);
    if (fixture->recipe->layout)
        text_add(&text, "%s", fixture->recipe->layout->name);
    else
        map_write(setup->map.hexes, &text);
    for (Seat seat = 0; seat < setup->map.players; seat++)
        text_add(&text, "%s%s", seat ? "," : "' --factions ",
                 setup->factions[seat] ? factions[setup->factions[seat]].id : "random");
    for (Seat seat = 0; seat < setup->map.players; seat++)
        text_add(&text, "%s%s", seat ? "," : " --bots '",
                 schedule->entrants[fixture->entrants[seat]].name);
    (void)fprintf(stderr, "To play it again:\n  mecatol tournament --check --games 1 %s'\n", chars);
}

static void report_end(const Series *series, TournamentEnd end, const Error *error) {
    const int played = series->summary.games;
    if (end == TOURNAMENT_STOPPED) {
        (void)fprintf(stderr, "mecatol: interrupted after %d of %d games\n", played,
                      series->schedule.games);
    } else if (end == TOURNAMENT_GAME_FAILED) {
        const Fixture fixture = schedule_fixture(&series->schedule, played);
        (void)fprintf(stderr, "mecatol: game %d, seed %" PRIu64 ": %s\n", played, fixture.seed,
                      error->message);
        print_replay_command(&series->schedule, &fixture);
    } else if (end == TOURNAMENT_FAILED) {
        report_failure(error);
    }
}

int play_series(Series *series) {
    Error error;
    const atomic_bool *interrupted = catch_interrupts();
    if (series->out &&
        !write_json_line(series->out, series->out_name,
                         results_header_json(&series->schedule, MECATOL_VERSION), &error))
        return report_failure(&error);

    Scorer scorer = {series, progress_start(series->schedule.games)};
    if (series->out && isatty(fileno(series->out)))
        scorer.progress.visible = false;
    const Tournament tournament = {.schedule = &series->schedule,
                                   .duties = series->duties,
                                   .threads = series->threads,
                                   .stop = interrupted,
                                   .take_game = take_game,
                                   .tick = show_progress,
                                   .context = &scorer};
    const TournamentEnd end = run_tournament(&tournament, &error);
    progress_clear(&scorer.progress);
    report_end(series, end, &error);
    return end == TOURNAMENT_FINISHED ? EXIT_SUCCESS : EXIT_FAILURE;
}
