#include "protocol/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

// The helpers below leave the cause of a failure in errno.

static bool write_all(int file, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

static bool close_after(int file, bool succeeded) {
    int cause = errno;
    bool closed = close(file) == 0;
    if (!succeeded)
        errno = cause;
    return succeeded && closed;
}

// Unlike mkstemp(), this gives the file the permissions that the user's umask asks for.
static int create_beside(const char *path, char temporary[PATH_MAX]) {
    for (int attempt = 0;; attempt++) {
        if (snprintf(temporary, PATH_MAX, "%s.%ld-%d.tmp", path, (long)getpid(), attempt) >=
            PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

// Linking fails if the name is taken, which a look followed by a rename could miss. Some file
// systems have no links.
static bool move_unless_taken(const char *temporary, const char *path) {
    if (link(temporary, path) == 0) {
        unlink(temporary);
        return true;
    }
    if (file_exists(path)) {
        errno = EEXIST;
        return false;
    }
    return rename(temporary, path) == 0;
}

static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool write_whole(const char *path, const char *text, Overwrite overwrite) {
    char target[PATH_MAX];
    struct stat old;
    bool replaces = overwrite == REPLACE_EXISTING && stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) { // a pipe or a device must not be renamed over
        int stream = open(path, O_WRONLY);
        return stream >= 0 && close_after(stream, write_all(stream, text));
    }
    if (replaces && access(path, W_OK) != 0)
        return false;
    if (replaces && realpath(path, target))
        path = target; // a symbolic link stays one

    char temporary[PATH_MAX];
    int file = create_beside(path, temporary);
    if (file < 0)
        return false;
    if (replaces)
        fchmod(file, old.st_mode & 0777);
    if (!close_after(file, write_all(file, text) && fsync(file) == 0) ||
        !(overwrite == KEEP_EXISTING ? move_unless_taken(temporary, path)
                                     : rename(temporary, path) == 0)) {
        int cause = errno;
        unlink(temporary);
        errno = cause;
        return false;
    }
    sync_folder_of(temporary);
    return true;
}

bool write_text_file(const char *path, const char *text, Overwrite overwrite, Error *error) {
    if (is_standard_stream(path))
        return (fputs(text, stdout) >= 0 && fflush(stdout) == 0) ||
               refuse(error, "cannot write to standard output: %s", strerror(errno));
    if (write_whole(path, text, overwrite))
        return true;
    if (errno == EEXIST)
        refuse(error, "already exists, and was left as it is");
    else
        refuse(error, "cannot write it: %s", strerror(errno));
    return blame_file(error, path);
}
