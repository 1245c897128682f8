#include "selfplay/referee.h"

#include "selfplay/checks.h"

enum { CLOSE_CHECK_ODDS = 32, STREAM_CHECKS = 1002 };

typedef struct {
    const Referee *referee;
    Random random; // picks the decisions to check closely, and redeals them
} Watch;

static bool check(Watch *watch, const Game *g, const Moves *legal, Move move, Error *error) {
    if (!check_decision(g, legal, move, error))
        return false;
    return is_over(g) || random_below(&watch->random, CLOSE_CHECK_ODDS) != 0 ||
           check_decision_closely(g, legal, &watch->random, error);
}

static bool watch_move(void *context, const Game *g, const Moves *legal, Move move, Error *error) {
    Watch *watch = context;
    const Referee *referee = watch->referee;
    if (referee->stop && atomic_load_explicit(referee->stop, memory_order_relaxed))
        return refuse(error, "stopped");
    return !referee->duties.check || check(watch, g, legal, move, error);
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

bool referee_game(Referee *referee, int game, PlayedGame *played, Error *error) {
    *played = (PlayedGame){.fixture = schedule_fixture(referee->schedule, game)};
    const Fixture *fixture = &played->fixture;
    Watch watch = {.referee = referee, .random.seed = random_at(fixture->seed, STREAM_CHECKS, 0)};
    Sitting sitting = {.watcher = watch_move, .watcher_context = &watch};
    return seat_bots(referee, fixture, &sitting, error) &&
           recipe_setup(fixture->recipe, fixture->seed, &played->setup, error) &&
           play_game(&played->setup, fixture->seed, &sitting, &played->result, error);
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
