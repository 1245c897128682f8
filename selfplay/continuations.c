#include "selfplay/continuations.h"

#include "bots/thinker.h"
#include "engine/core/random.h"
#include "eval/value.h"
#include "selfplay/parallel.h"
#include "selfplay/runner.h"

#include <stdlib.h>
#include <time.h>

enum { STREAM_STUDY = 1010, STREAM_SEARCHES, STREAM_CONTINUATIONS };

const char *const topic_names[TOPIC_COUNT] = {"picks", "actions", "follows", "votes"};

static Topic topic_of(const Game *g) {
    switch (question_kind(g)) {
    case QUESTION_STRATEGY_CARD:
        return PICKS;
    case QUESTION_ACTION:
        return g->turn.actions == 0 && g->players[deciding_seat(g)].pools[TACTIC_POOL] > 0
                   ? TACTICAL_ACTIONS
                   : TOPIC_COUNT;
    case QUESTION_FOLLOW:
        return FOLLOWS;
    case QUESTION_VOTE:
        return VOTES;
    default:
        return TOPIC_COUNT;
    }
}

typedef struct {
    Game game;
    Policy policy;
} Moment;

typedef struct {
    Choice choice;
    double win, margin;
    double playouts, milliseconds;
} Answer;

// The policy's answer is the first.
typedef struct {
    bool was_found;
    Answer answers[1 + MAX_PLAYERS];
} Case;

typedef struct {
    const Study *study;
    int first;
    Case *cases;
} Cases;

// Draws one of the game's decisions by lot.
static bool find_moment(const Study *study, const Fixture *fixture, Moment *moment, bool *was_found,
                        Error *error) {
    Moment now;
    Game *g = &now.game;
    if (!recipe_game(fixture->recipe, fixture->seed, g, error))
        return false;
    Luck luck = {.seed = fixture->seed};
    Table table = {.luck = &luck};
    Random random = {.seed = random_at(fixture->seed, STREAM_STUDY, 0)};
    policy_reset(&now.policy, &study->schedule->entrants[0].spec->weights, random_next(&random));
    game_start(g, &table);
    for (int seen = 0, moves = 0; !is_over(g) && moves < MAX_DECISIONS; moves++) {
        Choice choice;
        policy_rank(&now.policy, g, &table.moves, &choice, 1);
        if (has(study->topics, (int)topic_of(g)) && g->round >= study->first_round &&
            move_verb(choice.move) != VERB_DEAL && random_below(&random, ++seen) == 0) {
            *moment = now;
            *was_found = true;
        }
        policy_commit(&now.policy, g, choice);
        game_apply(g, choice.move, &table);
    }
    return true;
}

static double processor_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool ask_bot(const BotSpec *spec, const Moment *moment, const Moves *legal, uint64_t seed,
                    Answer *answer) {
    Thinker thinker;
    if (!thinker_open(&thinker, spec, 1))
        return false;
    Policy policy = moment->policy;
    policy.weights = &spec->weights;
    const double start = processor_milliseconds();
    answer->choice = think(&thinker, spec, &policy, &moment->game, legal, seed);
    answer->milliseconds = processor_milliseconds() - start;
    answer->playouts = thinker.result.playouts;
    thinker_close(&thinker);
    return true;
}

// The hands are the game's own, and only the luck to come is new.
static void play_on(const Moment *moment, int count, uint64_t seed, Answer *answer) {
    const Seat seat = deciding_seat(&moment->game);
    for (int i = 0; i < count; i++) {
        Moment next = *moment;
        Game *g = &next.game;
        Luck luck = {.seed = random_at(seed, STREAM_CONTINUATIONS, (uint64_t)i)};
        Table table = {.luck = &luck};
        next.policy.seed = bot_seed(luck.seed, 0);
        policy_commit(&next.policy, g, answer->choice);
        game_apply(g, answer->choice.move, &table);
        for (int moves = 0; !is_over(g) && moves < MAX_DECISIONS; moves++)
            game_apply(g, policy_choose(&next.policy, g, &table.moves), &table);
        Prediction result;
        predict(g, next.policy.weights, &result);
        answer->win += result.win[seat] / count;
        answer->margin += result.margin[seat] / count;
    }
}

static bool is_same_choice(Choice a, Choice b) {
    return a.move == b.move && a.style == b.style;
}

static void judge_answers(const Moment *moment, Answer *answers, int count, int continuations,
                          uint64_t seed) {
    bool is_disputed = false;
    for (int i = 1; i < count; i++)
        is_disputed |= !is_same_choice(answers[0].choice, answers[i].choice);
    for (int i = 0; i < count && is_disputed; i++) {
        int first = 0;
        while (!is_same_choice(answers[first].choice, answers[i].choice))
            first++;
        if (first == i)
            play_on(moment, continuations, seed, &answers[i]);
        answers[i].win = answers[first].win;
        answers[i].margin = answers[first].margin;
    }
}

static bool study_case(void *context, int index, Error *error) {
    const Cases *cases = context;
    const Study *study = cases->study;
    const Schedule *schedule = study->schedule;
    const Fixture fixture = schedule_fixture(schedule, cases->first + index);
    Answer *answers = cases->cases[index].answers;
    Moment moment;
    if (study->stop && atomic_load(study->stop))
        return refuse(error, "interrupted");
    if (!find_moment(study, &fixture, &moment, &cases->cases[index].was_found, error))
        return false;
    if (!cases->cases[index].was_found)
        return true;
    Moves legal;
    game_moves(&moment.game, &legal);
    Policy policy = moment.policy;
    policy_rank(&policy, &moment.game, &legal, &answers[0].choice, 1);
    for (int i = 0; i < schedule->entrant_count; i++)
        if (!ask_bot(schedule->entrants[i].spec, &moment, &legal,
                     random_at(fixture.seed, STREAM_SEARCHES, 0), &answers[1 + i]))
            return refuse(error, "out of memory");
    judge_answers(&moment, answers, 1 + schedule->entrant_count, study->continuations,
                  fixture.seed);
    return true;
}

static void add_answer(Showing *showing, const Answer *answer, const Answer *usual) {
    sample_add(&showing->gain, answer->win - usual->win);
    sample_add(&showing->step, answer->win - answer[-1].win);
    sample_add(&showing->points, answer->margin - usual->margin);
    sample_add(&showing->differs, !is_same_choice(answer->choice, usual->choice));
    sample_add(&showing->playouts, answer->playouts);
    sample_add(&showing->milliseconds, answer->milliseconds);
}

bool study_decisions(const Study *study, int first, int count, Showing showings[MAX_PLAYERS],
                     Error *error) {
    Cases cases = {study, first, calloc((size_t)count, sizeof(Case))};
    const bool studied = cases.cases ? run_jobs(study_case, &cases, count, study->threads, error)
                                     : refuse(error, "out of memory");
    for (int k = 0; studied && k < count; k++)
        for (int i = 0; cases.cases[k].was_found && i < study->schedule->entrant_count; i++)
            add_answer(&showings[i], &cases.cases[k].answers[1 + i], &cases.cases[k].answers[0]);
    free(cases.cases);
    return studied;
}
