#include "selfplay/bench.h"

#include "bots/advice.h"
#include "eval/battle/lineup.h"
#include "selfplay/recipe.h"
#include "selfplay/runner.h"

#include <stdlib.h>
#include <time.h>
#include <xxhash.h>

enum { PLAYERS = 6, SIGNED_GAMES = 4, COPIES = 200000, SEARCHED_ROUND = 3 };

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Six of one bot.
typedef struct {
    BotSpec *spec;
    Sitting sitting;
    GameResult result; // of the last game
    double seconds;    // of this thread's time, over all its games
} Bench;

static bool open_bench(Bench *bench, const char *bot, Error *error) {
    if (!(bench->spec = bot_spec_parse(bot, error)))
        return false;
    for (int seat = 0; seat < PLAYERS; seat++)
        if (!(bench->sitting.bots[seat] = bot_create(bench->spec, 1)))
            return refuse(error, "out of memory");
    return true;
}

static void close_bench(Bench *bench) {
    for (int seat = 0; seat < PLAYERS && bench->sitting.bots[seat]; seat++)
        bot_destroy(bench->sitting.bots[seat]);
    if (bench->spec)
        bot_spec_free(bench->spec);
}

static bool play_on(Bench *bench, int game, Error *error) {
    const uint64_t seed = (uint64_t)game + 1;
    Setup setup = {.edition = EDITION_POK_CODEX, .points = 10, .speaker = NOBODY};
    if (!map_generate(&setup.map, NULL, setup.edition, PLAYERS, seed, error))
        return false;
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    const bool played = play_game(&setup, seed, &bench->sitting, &bench->result, error);
    bench->seconds += seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
    return played;
}

// Hashes text, since the state's bytes hold card ids and line numbers.
static bool sign_move(void *context, const Game *g, MAYBE_UNUSED const Moves *legal, Move move,
                      MAYBE_UNUSED Error *error) {
    uint64_t *signature = context;
    char chars[2 * NOTATION_SIZE];
    Text text = text_in(chars, sizeof chars);
    if (is_over(g)) {
        text_add(&text, "%s wins", seat_id(g, g->winner));
        for (Seat seat = 0; seat < g->player_count; seat++)
            text_add(&text, " %d", g->players[seat].points);
    } else {
        text_add(&text, "%s ", seat_id(g, deciding_seat(g)));
        add_move_notation(&text, g, move);
    }
    *signature = XXH3_64bits_withSeed(chars, text.length, *signature);
    return true;
}

bool bench_signature(const char *const *bots, int count, uint64_t *signature, Error *error) {
    bool sound = true;
    *signature = 0;
    for (int i = 0; sound && i < count; i++) {
        Bench bench = {.sitting = {.watcher = sign_move, .context = signature}};
        sound = open_bench(&bench, bots[i], error);
        for (int game = 0; sound && game < SIGNED_GAMES; game++)
            sound = play_on(&bench, game, error);
        close_bench(&bench);
    }
    return sound;
}

double bench_copy_nanoseconds(void) {
    Game games[2] = {0};
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < COPIES; i++) {
        games[i % 2] = games[1 - i % 2];
        __asm__ volatile("" : : "r"(games) : "memory"); // or the copy is optimised away
    }
    return (seconds_on(CLOCK_THREAD_CPUTIME_ID) - start) * 1e9 / COPIES;
}

bool bench_odds(double seconds, double *milliseconds, Error *error) {
    const Army fleet = {
        .units = {
            [WAR_SUN] = 1, [DREADNOUGHT] = 4, [CARRIER] = 2, [DESTROYER] = 2, [FIGHTER] = 12}};
    const Lineup lineup = {.edition = EDITION_POK_CODEX, .armies = {fleet, fleet}};
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    double spent = 0;
    for (int runs = 1; runs == 1 || spent < seconds; runs++) {
        Game g;
        Battle battle;
        if (!line_up(&lineup, &g, &battle, error))
            return false;
        if (reckon_battle(&g, &battle, (BattleEffort){0}).samples)
            return refuse(error, "the odds of the large battle were not exact");
        spent = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        *milliseconds = 1000 * spent / runs;
    }
    return true;
}

bool bench_games(const char *bot, double seconds, GameSpeed *speed, Error *error) {
    Bench bench = {0};
    double decisions = 0;
    int games = 0;
    bool sound = open_bench(&bench, bot, error);
    while (sound && (games == 0 || bench.seconds < seconds)) {
        sound = play_on(&bench, games++, error);
        decisions += bench.result.decisions;
    }
    if (sound)
        *speed = (GameSpeed){games, 1000 * bench.seconds / games, decisions / games};
    close_bench(&bench);
    return sound;
}

// Keeps the first decision of one round's action phase.
static bool keep_position(void *context, const Game *g, MAYBE_UNUSED const Moves *legal,
                          MAYBE_UNUSED Move move, MAYBE_UNUSED Error *error) {
    Game *position = context;
    if (!position->round && g->round == SEARCHED_ROUND && g->phase == PHASE_ACTION)
        *position = *g;
    return true;
}

static bool find_position(Game *position, Error *error) {
    Bench bench = {.sitting = {.watcher = keep_position, .context = position}};
    position->round = 0;
    const bool played = open_bench(&bench, "baseline", error) && play_on(&bench, 0, error);
    close_bench(&bench);
    return played && (position->round || refuse(error, "the game ended too soon to be searched"));
}

bool bench_search(int threads, double seconds, double *playouts_per_second, Error *error) {
    Game position;
    if (!find_position(&position, error))
        return false;
    Advice *advice = malloc(sizeof *advice);
    if (!advice)
        return refuse(error, "out of memory");
    const AdviceRequest request = {.milliseconds = (int)(1000 * seconds), .threads = threads};
    const double start = seconds_on(CLOCK_MONOTONIC);
    const bool searched = advise(&position, &request, advice, error);
    if (searched)
        *playouts_per_second = advice->playouts / (seconds_on(CLOCK_MONOTONIC) - start);
    free(advice);
    return searched;
}
