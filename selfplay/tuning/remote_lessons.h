// The tuner's self-play, spread over a cluster.
#ifndef MECATOL_REMOTE_LESSONS_H
#define MECATOL_REMOTE_LESSONS_H

#include "selfplay/tuning/lesson.h"
#include "selfplay/work.h"

// Gives each seed's lesson, just as play_lesson() would.
bool play_remote_lessons(const Class *class, const uint64_t *seeds, int count, Lesson *lessons,
                         const atomic_bool *stop, Error *error);

extern const Craft playing_lessons;

#endif
