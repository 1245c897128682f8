#include "app/output.h"
#include "app/series.h"
#include "selfplay/results.h"

#include <math.h>

enum { USUAL_LEAD = 3, LARGEST_LEAD = 50, MOST_SEQUENTIAL_GAMES = 100000 };

static bool read_test(const Arguments *arguments, Series *series, Error *error) {
    const char *typed = flag_text(arguments, "lead");
    if (!flag_given(arguments, "sequential"))
        return !typed || refuse(error, "--lead needs --sequential");
    char *end = NULL;
    const double lead = typed ? strtod(typed, &end) : USUAL_LEAD;
    if ((end && end[strspn(end, "% ")]) || !(lead >= 0.1 && lead <= LARGEST_LEAD))
        return refuse(error, "--lead takes percentage points from 0.1 to %d, such as 2.5",
                      LARGEST_LEAD);
    series->match->lead = lead / 100;
    if (!flag_given(arguments, "games"))
        series->schedule.games = MOST_SEQUENTIAL_GAMES;
    return true;
}

static bool read_match(const Arguments *arguments, Series *series, Error *error) {
    const char *bot = flag_text(arguments, "bot");
    const char *against = flag_text(arguments, "against");
    if (!bot)
        return refuse(error, "match needs --bot, the bot to measure");
    for (Seat seat = 1; seat < MAX_PLAYERS; seat++)
        series->schedule.lineup[seat] = 1;
    return read_series(arguments, series, error) && read_test(arguments, series, error) &&
           add_entrant(series, "bot", bot, error) &&
           add_entrant(series, "against", against ? against : "baseline", error) &&
           flag_seed(arguments, &series->schedule.seed, error);
}

static const char *verdict(const Standing *standing, Interval wins) {
    // With fewer wins to expect, one lucky game moves the whole interval above parity.
    enum { LEAST_EXPECTED_WINS = 2 };
    const double parity = sample_mean(&standing->parity);
    if (lround(standing->parity.sum) < LEAST_EXPECTED_WINS)
        return "too few games to tell";
    if (wins.low > parity)
        return "the bot is above it";
    if (wins.high < parity)
        return "the bot is below it";
    return "the difference is within noise";
}

static void print_finding(const Match *match) {
    if (match->finding == UNDECIDED)
        printf("Test          undecided");
    else if (match->finding == STRONGER)
        printf("Test          the bot is stronger");
    else
        printf("Test          the bot does not lead parity by %g points", 100 * match->lead);
    printf(" (log-likelihood ratio %+.2f; %.2f either way decides)\n", match_evidence(match),
           DECISIVE_EVIDENCE);
}

static void print_match(const Schedule *schedule, const Summary *summary, const Match *match) {
    const Standing *standing = &summary->entrants[0];
    const Interval wins = setup_rate_interval(&match->wins);
    const Interval margin = margin_interval(match);
    const double parity = sample_mean(&standing->parity);
    printf("%s against a table of %s: won %d of %d\n", schedule->entrants[0].name,
           schedule->entrants[1].name, (int)standing->wins, summary->games);
    printf("Win rate      %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100 * win_rate(standing),
           100 * wins.low, 100 * wins.high);
    printf("Parity        %.1f%%: %s\n", 100 * parity, verdict(standing, wins));
    const double lead = sample_mean(&standing->margin);
    printf("Point margin  %+.2f over the table's mean", fabs(lead) < 0.005 ? 0 : lead);
    if (standing->games > 1)
        printf(" (95%% interval %+.2f to %+.2f)", margin.low, margin.high);
    printf("\n");
    if (match->lead > 0)
        print_finding(match);
}

static int play_match(const Arguments *arguments, Series *series) {
    const int cycle = schedule_cycle(&series->schedule);
    if (series->schedule.games % cycle && series->match->lead == 0)
        (void)fprintf(
            stderr, "Note: seats are shared evenly only if --games is a multiple of %d.\n", cycle);
    const int status = play_series(series);
    if (flag_given(arguments, "json"))
        return most(status, finish_with_json(
                                match_json(&series->schedule, &series->summary, series->match)));
    if (series->summary.games > 0)
        print_match(&series->schedule, &series->summary, series->match);
    return status;
}

static int run(const Arguments *arguments) {
    Series series = {.match = &(Match){0}};
    Error error;
    const int status = read_match(arguments, &series, &error) ? play_match(arguments, &series)
                                                              : report_bad_input(&error);
    free_series(&series);
    return status;
}

COMMAND(match) = {
    .name = "match",
    .usage = "--bot A --against B --games N [FLAGS]",
    .summary = "Measure one bot against a table of another",
    .details = "A plays each set-up once from every seat. Bots are written NAME[:KEY=VALUE...].\n"
               "--players and --edition may list several, as for tournament.",
    .example = "mecatol match --bot mcts:playouts=128 --against baseline --games 60",
    .takes_game_flags = true,
    .flags = {{"bot", "A", "the bot to measure, in one seat"},
              {"against", "B", "the bot in every other seat (default baseline)"},
              {"games", "N", "how many games to play (default 120)"},
              {"sequential", NULL,
               "stop once a test decides; --games is then a limit (default 100000)"},
              {"lead", "N", "the points of win rate over parity that it looks for (default 3)"},
              {"threads", "N", "games played at once (default: one for each core)"},
              {"json", NULL, "print the result as JSON"}},
    .run = run,
};
