#include "app/tournament_files.h"

#include "app/output.h"
#include "protocol/saved_game.h"
#include "selfplay/results_header.h"

#include <errno.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool refuse_file(const char *path, const char *problem, Error *error) {
    refuse(error, "%s", problem);
    return blame_file(error, path);
}

static bool is_regular(FILE *file) {
    struct stat status;
    return file != stdout && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
}

// A run that has just been killed may take a moment to let go. Some network file systems have no
// locks, and are written without.
static bool lock_results(FILE *file, const char *path, Error *error) {
    enum { TRIES = 30, NAP_NANOSECONDS = 100000000 };
    for (int i = 0; i < TRIES; i++) {
        if (!is_regular(file) || flock(fileno(file), LOCK_EX | LOCK_NB) == 0 ||
            errno != EWOULDBLOCK)
            return true;
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    }
    return refuse_file(path, "another run is still writing to it", error);
}

static bool open_new_results(const Arguments *arguments, Series *series, Error *error) {
    const char *path = series->out_name;
    if (!flag_seed(arguments, &series->schedule.seed, error))
        return false;
    if (!path)
        return true;
    if ((series->out = open_output(path, error)))
        return lock_results(series->out, path, error);
    const Error cause = *error;
    return strstr(cause.message, "already exists") &&
           refuse(error, "%s, or add --resume to go on with its run", cause.message);
}

static void score_earlier_game(void *series, const PlayedGame *game) {
    score_game(series, game);
}

// A missing file is a run that was stopped before it began.
static bool reopen_results(const Arguments *arguments, Series *series, Error *error) {
    const char *path = series->out_name;
    Schedule *schedule = &series->schedule;
    if (!path || is_standard_stream(path))
        return refuse(error, "--resume needs --out, the file of the run to go on with");
    if (!(series->out = fopen(path, "a+")))
        return refuse_file(path, strerror(errno), error);
    if (!is_regular(series->out))
        return refuse_file(path, "cannot resume: it is not a file", error);
    if (!lock_results(series->out, path, error))
        return false;
    if ((flag_given(arguments, "seed") || !read_results_seed(series->out, &schedule->seed)) &&
        !flag_seed(arguments, &schedule->seed, error))
        return false;

    // Game lines do not hold the usage, so counting it means playing them again.
    const bool replays = flag_given(arguments, "usage");
    cJSON *header = results_header_json(schedule, MECATOL_VERSION);
    const bool is_read = read_written(series->out, schedule, header, &series->written,
                                      replays ? NULL : score_earlier_game, series, error);
    cJSON_Delete(header);
    series->next_game = replays ? 0 : series->written.games;
    series->failures = replays ? 0 : series->written.failures;
    return is_read || blame_file(error, path);
}

static bool holds_usage(const char *path) {
    static const char start[] = "[{\"kind\":";
    char chars[sizeof start] = {0};
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (!file)
        return false;
    const size_t length = fread(chars, 1, sizeof start - 1, file);
    (void)fclose(file);
    return memcmp(chars, start, length) == 0;
}

// An interrupted run leaves the usage of its games so far.
static bool open_usage(const char *path, bool resumes, FILE **usage, Error *error) {
    if (path && resumes && !is_standard_stream(path) && holds_usage(path))
        return (*usage = fopen(path, "a")) || refuse_file(path, strerror(errno), error);
    return !path || (*usage = open_output(path, error));
}

static bool is_save_with_seed(const char *path, uint64_t seed) {
    Error error;
    SavedGame *saved = saved_game_read(path, &error);
    const bool same = saved && saved_game_luck(saved) && saved_game_luck(saved)->seed == seed;
    saved_game_free(saved);
    return same;
}

// Games are saved before their lines are written, so a run that resumes meets some again.
static bool prepare_saves(Series *series, Error *error) {
    const char *folder = series->duties.saves;
    char path[PATH_MAX];
    Text text = text_in(path, sizeof path);
    text_add(&text, "%s/.", folder);
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) || access(path, W_OK) != 0) {
        refuse(error, "cannot keep games in this folder: %s", strerror(errno));
        return blame_file(error, folder);
    }
    text = text_in(path, sizeof path);
    add_save_path(&text, folder, 0);
    series->duties.replaces_saves = series->written.bytes > 0;
    return !file_exists(path) ||
           (series->duties.replaces_saves && is_save_with_seed(path, series->schedule.seed)) ||
           refuse_file(folder, "already holds a tournament's games; choose another folder", error);
}

static bool cut_to(FILE *file, const char *path, off_t bytes, Error *error) {
    return !file || !is_regular(file) ||
           (ftruncate(fileno(file), bytes) == 0 && fseeko(file, 0, SEEK_END) == 0) ||
           refuse_file(path, strerror(errno), error);
}

bool open_tournament_files(const Arguments *arguments, Series *series, FILE **usage, Error *error) {
    const bool resumes = flag_given(arguments, "resume");
    const char *usage_name = flag_text(arguments, "usage");
    if (!(resumes ? reopen_results : open_new_results)(arguments, series, error) ||
        !open_usage(usage_name, series->written.bytes > 0, usage, error))
        return false;
    if (is_same_output(series->out, *usage))
        return refuse(error, "--out and --usage cannot go to the same place");
    if (series->duties.saves && !prepare_saves(series, error))
        return false;
    return !resumes || (cut_to(series->out, series->out_name, series->written.bytes, error) &&
                        cut_to(*usage, usage_name, 0, error));
}
