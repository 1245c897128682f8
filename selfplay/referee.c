#include "selfplay/referee.h"

#include "protocol/position.h"
#include "protocol/saved_game.h"
#include "selfplay/checks.h"

#include <limits.h>

enum { CLOSE_CHECK_ODDS = 256, RELOAD_ODDS = 64, STREAM_CHECKS = 1002 };

// What the referee keeps during one game.
typedef struct {
    const Referee *referee;
    Random random;    // picks what is checked closely, and redeals
    SavedGame *saved; // optional: follows the game move by move
    Game last_checked;
    bool reload_failed;
    Error reload_error;
} Watch;

static bool is_stopped(const Referee *referee) {
    return referee->stop && atomic_load_explicit(referee->stop, memory_order_relaxed);
}

// Files hold positions between turns, which only the log shows.
static void check_checkpoint(void *context, const Game *g, const LogEntry *entry) {
    Watch *watch = context;
    if (entry->type != LOG_CHECKPOINT || watch->reload_failed ||
        random_below(&watch->random, RELOAD_ODDS) != 0)
        return;
    Game position;
    game_position(g, &position);
    watch->reload_failed = !check_reload(&position, &watch->reload_error);
}

static bool check(Watch *watch, const Game *g, const Moves *legal, Move move, Error *error) {
    if (!check_decision(g, &watch->last_checked, legal, move, error))
        return false;
    if (watch->reload_failed)
        return refuse(error, "after a reload, %s", watch->reload_error.message);
    return is_over(g) || random_below(&watch->random, CLOSE_CHECK_ODDS) != 0 ||
           check_decision_closely(g, legal, &watch->random, error);
}

static bool watch_move(void *context, const Game *g, const Moves *legal, Move move, Error *error) {
    Watch *watch = context;
    if (is_stopped(watch->referee))
        return refuse(error, "stopped");
    if (watch->referee->duties.check && !check(watch, g, legal, move, error))
        return false;
    if (watch->saved && !is_over(g))
        saved_game_play(watch->saved, move);
    return true;
}

static bool seat_bots(Referee *referee, const Fixture *fixture, Sitting *sitting, Error *error) {
    int seated[MAX_PLAYERS] = {0};
    for (Seat seat = 0; seat < fixture->recipe->setup.map.players; seat++) {
        const int entrant = fixture->entrants[seat];
        Bot **bot = &referee->bots[entrant][seated[entrant]++];
        if (!*bot && !(*bot = bot_create(referee->schedule->entrants[entrant].spec, 1)))
            return refuse(error, "out of memory");
        sitting->bots[seat] = *bot;
    }
    return true;
}

static bool start_save(Watch *watch, const PlayedGame *played, Error *error) {
    Game position;
    if (!game_set_up(&position, &played->setup, played->fixture.seed, error))
        return false;
    watch->saved = saved_game_start(&position, &(Luck){.seed = played->fixture.seed});
    return true;
}

static bool write_save(const Watch *watch, int game, Error *error) {
    char path[PATH_MAX];
    Text text = text_in(path, sizeof path);
    const Duties *duties = &watch->referee->duties;
    add_save_path(&text, duties->saves, game);
    return saved_game_write(watch->saved, path,
                            duties->replaces_saves ? REPLACE_EXISTING : KEEP_EXISTING, error);
}

GameEnd referee_game(Referee *referee, int game, PlayedGame *played, Error *error) {
    *played = (PlayedGame){.fixture = schedule_fixture(referee->schedule, game)};
    const Fixture *fixture = &played->fixture;
    Watch watch = {.referee = referee, .random.seed = random_at(fixture->seed, STREAM_CHECKS, 0)};
    Sitting sitting = {.watcher = watch_move,
                       .log = referee->duties.check ? check_checkpoint : NULL,
                       .context = &watch};
    if (!seat_bots(referee, fixture, &sitting, error))
        return GAME_LOST;
    if (!fixture_setup(referee->schedule, fixture, &played->setup, error) ||
        (referee->duties.saves && !start_save(&watch, played, error)))
        return GAME_FAILED;

    Error cause;
    GameEnd end = GAME_SOUND;
    if (!play_game(&played->setup, fixture->seed, &sitting, &played->result, &cause)) {
        refuse(error, "after %d decisions: %s", played->result.decisions, cause.message);
        end = is_stopped(referee) ? GAME_LOST : GAME_FAILED;
    }
    // A game that failed is the one most worth keeping.
    if (watch.saved && end != GAME_LOST && !write_save(&watch, game, error))
        end = GAME_LOST;
    saved_game_free(watch.saved);
    return end;
}

void referee_leave(Referee *referee) {
    for (int entrant = 0; entrant < MAX_PLAYERS; entrant++)
        for (int i = 0; i < MAX_PLAYERS && referee->bots[entrant][i]; i++)
            bot_destroy(referee->bots[entrant][i]);
    memset(referee->bots, 0, sizeof referee->bots);
}

void add_save_path(Text *text, const char *folder, int game) {
    text_add(text, "%s/game-%06d.json", folder, game);
}
