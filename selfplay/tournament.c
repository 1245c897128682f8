#include "selfplay/tournament.h"

#include "bots/spec.h"
#include "protocol/json.h"

#include <limits.h>
#include <stdlib.h>

enum { NO_LAYOUT = -1 };

// A schedule with all that it points to, so that no other rank reads a flag or a file.
typedef struct {
    Schedule schedule;
    Duties duties;
    int layouts[MAX_RECIPES];
    char saves[PATH_MAX];
    BotSpec specs[];
} Brief;

typedef struct {
    PlayedGame game;
    GameEnd end;
    Error error;
} Outcome;

static void pack_brief(Brief *brief, const Tournament *tournament) {
    const Schedule *schedule = tournament->schedule;
    Text saves = text_in(brief->saves, sizeof brief->saves);
    brief->schedule = *schedule;
    brief->duties = tournament->duties;
    text_add(&saves, "%s", tournament->duties.saves ? tournament->duties.saves : "");
    for (int i = 0; i < schedule->recipe_count; i++) {
        const Layout *layout = schedule->recipes[i].layout;
        brief->layouts[i] = layout ? (int)(layout - layouts) : NO_LAYOUT;
    }
    for (int i = 0; i < schedule->entrant_count; i++)
        brief->specs[i] = *schedule->entrants[i].spec;
}

static void link_brief(void *bytes) {
    Brief *brief = bytes;
    Schedule *schedule = &brief->schedule;
    brief->duties.saves = brief->saves[0] ? brief->saves : NULL;
    for (int i = 0; i < schedule->recipe_count; i++)
        schedule->recipes[i].layout =
            brief->layouts[i] == NO_LAYOUT ? NULL : &layouts[brief->layouts[i]];
    for (int i = 0; i < schedule->entrant_count; i++)
        schedule->entrants[i] = (Entrant){.name = "", .spec = &brief->specs[i]};
}

static size_t play(const void *bytes, void *scratch, const atomic_bool *stop, int game,
                   void *result) {
    const Brief *brief = bytes;
    Referee *referee = scratch;
    Outcome *outcome = result;
    referee->schedule = &brief->schedule;
    referee->duties = brief->duties;
    referee->stop = stop;
    outcome->end = referee_game(referee, game, &outcome->game, &outcome->error);
    return sizeof *outcome;
}

static void leave(void *referee) {
    referee_leave(referee);
}

const Craft playing_games = {.result_size = sizeof(Outcome),
                             .scratch_size = sizeof(Referee),
                             .link = link_brief,
                             .perform = play,
                             .clean_up = leave};

typedef struct {
    const Tournament *tournament;
    TournamentEnd end; // if it ends the work
    Error *error;
} Taker;

static bool take_outcome(void *context, int number, void *result) {
    Taker *taker = context;
    const Tournament *tournament = taker->tournament;
    Outcome *outcome = result;
    PlayedGame *game = &outcome->game;

    // The game came pointing into the brief of whoever played it.
    game->fixture = schedule_fixture(tournament->schedule, number);
    game->setup.house_rules =
        game->fixture.has_house_rules ? &tournament->schedule->house_rules : NULL;

    if (outcome->end == GAME_LOST || (outcome->end == GAME_FAILED && !tournament->take_failure)) {
        *taker->error = outcome->error;
        taker->end = TOURNAMENT_GAME_FAILED;
        return false;
    }
    const bool taken = outcome->end == GAME_SOUND
                           ? tournament->take_game(tournament->context, game, taker->error)
                           : tournament->take_failure(tournament->context, &game->fixture,
                                                      &outcome->error, taker->error);
    taker->end = taken ? TOURNAMENT_FINISHED : TOURNAMENT_FAILED;
    return taken && !(tournament->is_decided && tournament->is_decided(tournament->context));
}

static void tick(void *context) {
    const Tournament *tournament = ((Taker *)context)->tournament;
    if (tournament->tick)
        tournament->tick(tournament->context);
}

TournamentEnd run_tournament(const Tournament *tournament, Error *error) {
    const size_t size =
        sizeof(Brief) + (size_t)tournament->schedule->entrant_count * sizeof(BotSpec);
    Taker taker = {tournament, TOURNAMENT_FINISHED, error};
    const Work work = {.craft = &playing_games,
                       .brief = allocated(calloc(1, size)),
                       .brief_size = size,
                       .first = tournament->first_game,
                       .end = tournament->schedule->games,
                       .threads = tournament->threads,
                       .stop = tournament->stop,
                       .take = take_outcome,
                       .tick = tick,
                       .context = &taker};
    pack_brief(work.brief, tournament);
    const WorkEnd end = run_work(&work, error);
    free(work.brief);
    if (end == WORK_STOPPED)
        return TOURNAMENT_STOPPED;
    return end == WORK_NOT_STARTED ? TOURNAMENT_FAILED : taker.end;
}
