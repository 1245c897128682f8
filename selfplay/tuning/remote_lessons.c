#include "selfplay/tuning/remote_lessons.h"

#include "protocol/json.h"

#include <stdlib.h>

// A class with all that it points to.
typedef struct {
    Class class;
    Weights learner, earlier[EARLIER_WEIGHTS];
    uint64_t seeds[];
} Brief;

typedef struct {
    bool played;
    Error error;
    Lesson lesson;
} Outcome;

// Most of a lesson is room for slopes, which need not travel.
static size_t bytes_in_use(const Lesson *lesson) {
    _Static_assert(sizeof *lesson - offsetof(Lesson, slopes) - sizeof lesson->slopes <
                       _Alignof(Lesson),
                   "the slopes come last");
    return offsetof(Lesson, slopes) + (size_t)lesson->slope_count * sizeof(Slope);
}

static void link_brief(void *bytes) {
    Brief *brief = bytes;
    brief->class.learner = &brief->learner;
    for (int i = 0; i < EARLIER_WEIGHTS; i++)
        brief->class.earlier[i] = &brief->earlier[i];
}

static size_t play(const void *bytes, MAYBE_UNUSED void *scratch,
                   MAYBE_UNUSED const atomic_bool *stop, int task, void *result) {
    const Brief *brief = bytes;
    Outcome *outcome = result;
    outcome->played =
        play_lesson(&brief->class, brief->seeds[task], &outcome->lesson, &outcome->error);
    return offsetof(Outcome, lesson) + (outcome->played ? bytes_in_use(&outcome->lesson) : 0);
}

const Craft playing_lessons = {.result_size = sizeof(Outcome), .link = link_brief, .perform = play};

typedef struct {
    Lesson *lessons;
    Error *error;
} Taker;

static bool take_lesson(void *context, int task, void *result) {
    const Taker *taker = context;
    const Outcome *outcome = result;
    if (outcome->played)
        memcpy(&taker->lessons[task], &outcome->lesson, bytes_in_use(&outcome->lesson));
    else
        *taker->error = outcome->error;
    return outcome->played;
}

bool play_remote_lessons(const Class *class, const uint64_t *seeds, int count, Lesson *lessons,
                         const atomic_bool *stop, Error *error) {
    const size_t size = sizeof(Brief) + (size_t)count * sizeof *seeds;
    Brief *brief = allocated(calloc(1, size));
    brief->class = *class;
    brief->learner = *class->learner;
    for (int i = 0; i < EARLIER_WEIGHTS; i++)
        brief->earlier[i] = *class->earlier[i];
    memcpy(brief->seeds, seeds, (size_t)count * sizeof *seeds);
    const Work work = {.craft = &playing_lessons,
                       .brief = brief,
                       .brief_size = size,
                       .end = count,
                       .stop = stop,
                       .take = take_lesson,
                       .context = &(Taker){lessons, error}};
    const WorkEnd end = run_work(&work, error);
    free(brief);
    return end == WORK_STOPPED ? refuse(error, "interrupted") : end == WORK_DONE;
}
