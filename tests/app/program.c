#include "tests/app/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

typedef struct Kept {
    struct Kept *next;
    char chars[];
} Kept;

static Kept *kept;
static char folder[4096];

static int remove_entry(const char *path, MAYBE_UNUSED const struct stat *status,
                        MAYBE_UNUSED int type, MAYBE_UNUSED struct FTW *walk) {
    return remove(path);
}

static void clean_up(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    for (Kept *next; kept; kept = next) {
        next = kept->next;
        free(kept);
    }
}

static void enter_scratch(void) {
    if (*folder)
        return;
    const char *parent = getenv("TMPDIR");
    (void)snprintf(folder, sizeof folder, "%s/mecatol-test-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(folder));
    assert_int_equal(atexit(clean_up), 0);
    assert_int_equal(chdir(folder), 0);
}

const char *scratch_text(const char *name) {
    enter_scratch();
    struct stat status;
    if (stat(name, &status) != 0)
        return NULL;
    Kept *text = calloc(1, sizeof *text + (size_t)status.st_size + 1);
    FILE *file = fopen(name, "rb");
    assert_true(text && file);
    assert_int_equal(fread(text->chars, 1, (size_t)status.st_size, file), status.st_size);
    assert_int_equal(fclose(file), 0);
    text->next = kept;
    kept = text;
    return text->chars;
}

void write_scratch_bytes(const char *name, const void *bytes, size_t size) {
    enter_scratch();
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_scratch(const char *name, const char *text) {
    write_scratch_bytes(name, text, strlen(text));
}

pid_t start_mecatol(const char *input, const char *const *words) {
    char *argv[64] = {MECATOL_PROGRAM};
    for (int i = 0; words[i]; i++) {
        assert_true(i + 2 < COUNT_OF(argv));
        argv[i + 1] = (char *)words[i];
    }
    write_scratch(".in", input);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, ".in", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, ".out", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, 2, ".err", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t process;
    assert_int_equal(posix_spawn(&process, argv[0], &files, NULL, argv, environ), 0);
    posix_spawn_file_actions_destroy(&files);
    return process;
}

Run finish_mecatol(pid_t process) {
    int status;
    assert_int_equal(waitpid(process, &status, 0), process);
    return (Run){.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 .out = scratch_text(".out"),
                 .err = scratch_text(".err")};
}

const char *expect_success(Run run) {
    if (run.status != 0)
        fail_msg("exit status %d: %s", run.status, run.err);
    return run.out;
}

void expect_refusal(Run run, const char *words) {
    if (run.status != 2)
        fail_msg("exit status %d, not 2: %s", run.status, run.err);
    expect_text(run.err, words);
}

void expect_text(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text ? text : "(nothing)");
}
