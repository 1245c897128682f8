#include "app/command.h"
#include "app/output.h"
#include "engine/core/state.h"
#include "selfplay/bench.h"

#include <inttypes.h>
#include <math.h>

enum { USUAL_MILLISECONDS = 1000, MOST_MILLISECONDS = 600000 };

// The shipped weights change from release to release, so their games are not signed.
static const char *const bots[] = {"random", "baseline", "heuristic"};
enum { SIGNED_BOTS = 2 };
static const char build[] = MECATOL_BUILD_TYPE ", " MECATOL_COMPILER;

typedef struct {
    char signature[17];
    double copy_nanoseconds;
    double odds_milliseconds;
    GameSpeed games[COUNT_OF(bots)];
    double one_thread, two_threads; // playouts a second
} Figures;

static bool measure(Figures *figures, double seconds, Error *error) {
    uint64_t signature;
    if (!bench_signature(bots, SIGNED_BOTS, &signature, error))
        return false;
    (void)snprintf(figures->signature, sizeof figures->signature, "%016" PRIx64, signature);
    figures->copy_nanoseconds = bench_copy_nanoseconds();
    for (int i = 0; i < COUNT_OF(bots); i++)
        if (!bench_games(bots[i], seconds, &figures->games[i], error))
            return false;
    return bench_odds(seconds / 4, &figures->odds_milliseconds, error) &&
           bench_search(1, seconds, &figures->one_thread, error) &&
           bench_search(2, seconds, &figures->two_threads, error);
}

static void add_figure(cJSON *object, const char *name, double value) {
    cJSON_AddNumberToObject(object, name, round(value * 1000) / 1000);
}

static cJSON *figures_json(const Figures *figures) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "version", MECATOL_VERSION);
    cJSON_AddStringToObject(object, "build", build);
    cJSON_AddStringToObject(object, "signature", figures->signature);
    add_figure(object, "state_bytes", sizeof(Game));
    add_figure(object, "state_copy_ns", figures->copy_nanoseconds);
    add_figure(object, "battle_odds_ms", figures->odds_milliseconds);
    for (int i = 0; i < COUNT_OF(bots); i++) {
        cJSON *bot = cJSON_AddObjectToObject(object, bots[i]);
        add_figure(bot, "games", figures->games[i].games);
        add_figure(bot, "ms_per_game", figures->games[i].milliseconds);
        add_figure(bot, "decisions_per_game", figures->games[i].decisions);
    }
    cJSON *search = cJSON_AddObjectToObject(object, "playouts_per_second");
    add_figure(search, "one_thread", figures->one_thread);
    add_figure(search, "two_threads", figures->two_threads);
    add_figure(search, "ratio", figures->two_threads / figures->one_thread);
    return object;
}

static void print_figures(const Figures *figures) {
    printf("Build              %s, %s\n", MECATOL_VERSION, build);
    printf("Signature          %s\n", figures->signature);
    printf("State              %zu bytes, copied in %.0f ns\n", sizeof(Game),
           figures->copy_nanoseconds);
    for (int i = 0; i < COUNT_OF(bots); i++)
        printf("Game of %-10s %.2f ms of one core, %.0f decisions (mean of %d)\n", bots[i],
               figures->games[i].milliseconds, figures->games[i].decisions,
               figures->games[i].games);
    printf("Battle odds        %.2f ms of one core, exact, for 21 ships a side\n",
           figures->odds_milliseconds);
    printf("Search, 1 thread   %.0f playouts a second\n", figures->one_thread);
    printf("Search, 2 threads  %.0f playouts a second, %.2f times as many\n", figures->two_threads,
           figures->two_threads / figures->one_thread);
}

static int run(const Arguments *arguments) {
    Figures figures;
    Error error;
    int milliseconds = USUAL_MILLISECONDS;
    if (!flag_int(arguments, "ms", 1, MOST_MILLISECONDS, &milliseconds, &error))
        return report_bad_input(&error);
    if (!measure(&figures, milliseconds / 1000.0, &error))
        return report_failure(&error);
    if (flag_given(arguments, "json"))
        return finish_with_json(figures_json(&figures));
    print_figures(&figures);
    return EXIT_SUCCESS;
}

COMMAND(bench) = {
    .name = "bench",
    .usage = "[--ms N] [--json]",
    .summary = "Measure speed, and print a signature of fixed-seed play",
    .details = "All games have six players. A change that is only a speed-up or a refactoring\n"
               "leaves the signature as it was.",
    .example = "mecatol bench --json",
    .flags = {{"ms", "N", "the time for each measurement of games and search (default 1000)"},
              {"json", NULL, "print the figures as JSON"}},
    .run = run,
};
