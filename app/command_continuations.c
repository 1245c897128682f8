#include "app/flags.h"
#include "app/interrupts.h"
#include "app/progress.h"
#include "app/series.h"
#include "bots/spec.h"
#include "engine/text/names.h"
#include "selfplay/continuations.h"
#include "selfplay/runner.h"

enum { USUAL_CONTINUATIONS = 32, MOST_CONTINUATIONS = 100000, GAMES_A_THREAD = 32 };

static const char *topic_at(MAYBE_UNUSED const void *list, int index) {
    return topic_names[index];
}

static bool read_topics(const Arguments *arguments, unsigned *topics, Error *error) {
    List list;
    if (!flag_list(arguments, "decisions", &list, error))
        return false;
    *topics = list.count ? 0 : (1U << TOPIC_COUNT) - 1;
    for (int i = 0; i < list.count; i++) {
        const int topic = find_name(list.items[i], "decision", topic_at, NULL, TOPIC_COUNT, error);
        if (topic < 0)
            return blame_flag("decisions", error);
        *topics |= 1U << topic;
    }
    return true;
}

static bool read_study(const Arguments *arguments, Series *series, List *bots, Study *study,
                       Error *error) {
    if (!flag_list(arguments, "bots", bots, error) || !read_series(arguments, series, error))
        return false;
    if (bots->count == 0 || bots->count > MAX_PLAYERS)
        return refuse(error, "continuations needs --bots, a list of 1 to %d", MAX_PLAYERS);
    for (int i = 0; i < bots->count; i++) {
        if (!add_entrant(series, "bots", bots->items[i], error))
            return false;
        if (series->schedule.entrants[i].spec->kind == BOT_RANDOM)
            return refuse(error, "--bots: random has no policy to compare its answers with");
    }
    *study = (Study){&series->schedule, .first_round = 1, .continuations = USUAL_CONTINUATIONS,
                     .threads = series->threads};
    return read_topics(arguments, &study->topics, error) &&
           flag_int(arguments, "from-round", 1, MAX_ROUNDS, &study->first_round, error) &&
           flag_int(arguments, "each", 1, MOST_CONTINUATIONS, &study->continuations, error) &&
           flag_seed(arguments, &series->schedule.seed, error);
}

static void print_mean(const char *label, const Sample *sample, double scale) {
    printf("  %-28s %+.2f", label, scale * sample_mean(sample));
    if (sample->count > 1)
        printf(" (%+.2f to %+.2f)", scale * mean_interval(sample).low,
               scale * mean_interval(sample).high);
    printf("\n");
}

static void print_showings(const Study *study, const Showing *showings) {
    printf(
        "%d decisions, each answer played on %d times. Means by decision, with 95%% intervals.\n",
        (int)showings[0].gain.count, study->continuations);
    for (int i = 0; i < study->schedule->entrant_count && showings[i].gain.count > 0; i++) {
        const Showing *showing = &showings[i];
        printf("\n%s: %.0f playouts in %.0f ms, and leaves the policy's answer in %.0f%%\n",
               study->schedule->entrants[i].name, sample_mean(&showing->playouts),
               sample_mean(&showing->milliseconds), 100 * sample_mean(&showing->differs));
        print_mean("Wins in 100, over the policy", &showing->gain, 100);
        if (i > 0)
            print_mean("and over the bot above", &showing->step, 100);
        print_mean("Points, over the policy", &showing->points, 1);
    }
}

static int carry_out(Study *study) {
    Showing showings[MAX_PLAYERS] = {0};
    const int games = study->schedule->games, at_once = GAMES_A_THREAD * study->threads;
    Progress progress = progress_start(games);
    Error error;
    bool studied = true;
    study->stop = catch_interrupts();
    for (int done = 0; studied && done < games; done += at_once) {
        progress_show(&progress, done, "");
        studied = study_decisions(study, done, least(at_once, games - done), showings, &error);
    }
    progress_clear(&progress);
    print_showings(study, showings);
    return studied ? EXIT_SUCCESS : report_failure(&error);
}

static int run(const Arguments *arguments) {
    Series series = {0};
    List bots;
    Study study;
    Error error;
    const int status = read_study(arguments, &series, &bots, &study, &error)
                           ? carry_out(&study)
                           : report_bad_input(&error);
    free_series(&series);
    return status;
}

COMMAND(continuations) = {
    .name = "continuations",
    .usage = "--bots LIST --games N [FLAGS]",
    .summary = "Measure what search adds to single decisions",
    .details = "One decision is drawn from each game that the first bot's policy plays. Every bot\n"
               "answers it, and the policy plays on from each answer with the same luck.",
    .example = "mecatol continuations --bots mcts:playouts=32,mcts:playouts=256 --games 200",
    .takes_game_flags = true,
    .flags = {{"bots", "LIST", "the bots to compare"},
              {"decisions", "LIST", "picks, actions, follows or votes (default: all four)"},
              {"from-round", "N", "draw no decision from an earlier round"},
              {"games", "N", "how many games to draw from (default 120)"},
              {"each", "N", "continuations of each answer (default 32)"},
              {"threads", "N", "games played at once (default: one for each core)"}},
    .run = run,
};
