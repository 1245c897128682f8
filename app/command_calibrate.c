#include "app/interrupts.h"
#include "app/series.h"
#include "bots/spec.h"
#include "selfplay/calibration.h"

static bool read_games(const Arguments *arguments, Series *series, Error *error) {
    const char *bot = flag_text(arguments, "bot");
    if (!read_series(arguments, series, error) ||
        !add_entrant(series, "bot", bot ? bot : "heuristic", error))
        return false;
    if (series->schedule.entrants[0].spec->kind == BOT_RANDOM)
        return refuse(error, "--bot: random has no value to calibrate");
    return flag_seed(arguments, &series->schedule.seed, error);
}

static void print_calibration(const Calibration *calibration) {
    printf("Chance     Seats  Predicted     Won  Difference, with its 95%% interval\n");
    for (int i = 0; i < DECILES; i++) {
        const Decile *decile = &calibration->deciles[i];
        if (decile->count > 0)
            printf("%2d-%-3d%% %8lld %9.1f%% %6.1f%%  %+.1f ± %.1f\n", 10 * i, 10 * i + 10,
                   (long long)decile->count, 100 * decile->predicted, 100 * decile->won,
                   100 * (decile->won - decile->predicted), 196 * decile->error);
    }
    printf("\nLog loss over %d games\n", (int)calibration->loss.count);
    printf("  The value              %.3f\n", sample_mean(&calibration->loss));
    printf("  Points and round alone %.3f\n", sample_mean(&calibration->plain_loss));
    printf("  The value's lead       %.3f", sample_mean(&calibration->lead));
    if (calibration->lead.count > 1)
        printf(" (%.3f to %.3f)", mean_interval(&calibration->lead).low,
               mean_interval(&calibration->lead).high);
    printf("\n");
}

static int run(const Arguments *arguments) {
    Series series = {0};
    Calibration calibration;
    Error error;
    int status = EXIT_SUCCESS;
    if (!read_games(arguments, &series, &error))
        status = report_bad_input(&error);
    else if (!calibrate(&series.schedule, &series.schedule.entrants[0].spec->weights,
                        series.threads, catch_interrupts(), &calibration, &error))
        status = report_failure(&error);
    else
        print_calibration(&calibration);
    free_series(&series);
    return status;
}

COMMAND(calibrate) = {
    .name = "calibrate",
    .usage = "--games N [FLAGS]",
    .summary = "Check the win chances against new games",
    .details =
        "The bot plays every seat. Its value is asked at the start and in the middle of each\n"
        "round, and compared with who then won.",
    .example = "mecatol calibrate --games 2000",
    .takes_game_flags = true,
    .flags = {{"bot", "BOT", "whose games and value to use (default heuristic)"},
              {"games", "N", "how many games to play (default 120)"},
              {"threads", "N", "games played at once (default: one for each core)"}},
    .run = run,
};
