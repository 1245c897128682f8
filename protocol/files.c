#include "protocol/files.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool blame_file(Error *error, const char *path) {
    enum { LONGEST_SHOWN = 120 };
    char name[LONGEST_SHOWN + 4];
    size_t length = strlen(path);
    if (length > LONGEST_SHOWN)
        snprintf(name, sizeof name, "...%s", path + length - LONGEST_SHOWN);
    else
        snprintf(name, sizeof name, "%s", is_standard_stream(path) ? "standard input" : path);
    for (char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    Error cause = *error;
    return refuse(error, "%s: %s", name, cause.message);
}

// ---- Reading

// Without a mark, UTF-16 shows by the zero half of its first character.
static const char *utf16_encoding(const unsigned char *bytes, size_t size) {
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

// Fills `text`, which has room for twice `size`, and returns its length or -1.
static long convert(const char *encoding, const void *bytes, size_t size, char *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((long)converter == -1)
        return -1;
    char *from = (char *)bytes;
    char *to = text;
    size_t room = 2 * size;
    size_t result = iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return result == (size_t)-1 ? -1 : to - text;
}

// Drops byte-order marks, and turns CRLF and CR into newlines.
static void tidy(char *text) {
    const char *from = text;
    while (strncmp(from, "\xEF\xBB\xBF", 3) == 0)
        from += 3;
    for (; *from; from++) {
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

char *decode_text(const void *bytes, size_t size, Error *error) {
    char *text = calloc(2 * size + 1, 1);
    if (!text) {
        refuse(error, "out of memory");
        return NULL;
    }
    const char *utf16 = utf16_encoding(bytes, size);
    long length = convert(utf16 ? utf16 : "UTF-8", bytes, size, text);
    if (length < 0 || memchr(text, '\0', (size_t)length)) {
        refuse(error, "is not text in UTF-8 or UTF-16");
        free(text);
        return NULL;
    }
    tidy(text);
    return text;
}

static char *read_stream(FILE *stream, size_t limit, Error *error) {
    char *bytes = malloc(limit + 1); // pages that are never touched cost nothing
    if (!bytes) {
        refuse(error, "out of memory");
        return NULL;
    }
    char *text = NULL;
    size_t size = fread(bytes, 1, limit + 1, stream);
    if (ferror(stream))
        refuse(error, "cannot read it: %s", strerror(errno));
    else if (size > limit)
        refuse(error, "is larger than the limit of %zu bytes", limit);
    else
        text = decode_text(bytes, size, error);
    free(bytes);
    return text;
}

char *read_text_file(const char *path, size_t limit, Error *error) {
    char *text = NULL;
    if (is_standard_stream(path)) {
        text = read_stream(stdin, limit, error);
    } else {
        FILE *stream = fopen(path, "rb");
        if (stream) {
            text = read_stream(stream, limit, error);
            fclose(stream);
        } else {
            refuse(error, "cannot open it: %s", strerror(errno));
        }
    }
    if (!text)
        blame_file(error, path);
    return text;
}

// ---- Writing. These leave the cause of a failure in errno.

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
