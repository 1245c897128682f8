#include "app/output.h"

#include "app/command.h"
#include "protocol/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool refuse_to_write(const char *name, Error *error) {
    refuse(error, "cannot write: %s", strerror(errno));
    return blame_file(error, strcmp(name, "-") == 0 ? "standard output" : name);
}

bool write_json_line(FILE *file, const char *name, cJSON *value, Error *error) {
    char *json = cJSON_PrintUnformatted(value);
    const bool written = (json && fprintf(file, "%s\n", json) >= 0 && fflush(file) == 0) ||
                         refuse_to_write(name, error);
    cJSON_free(json);
    cJSON_Delete(value);
    return written;
}

int finish_with_json(cJSON *value) {
    Error error;
    return write_json_line(stdout, "-", value, &error) ? EXIT_SUCCESS : report_failure(&error);
}

FILE *open_output(const char *path, Error *error) {
    if (strcmp(path, "-") == 0)
        return stdout;
    FILE *file = fopen(path, "a");
    struct stat status;
    if (!file) {
        refuse_to_write(path, error);
    } else if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        (void)fclose(file);
        file = NULL;
        refuse(error, "already exists; remove it or choose another name");
        blame_file(error, path);
    }
    return file;
}

bool close_output(FILE *file, const char *path, Error *error) {
    return !file || file == stdout || fclose(file) == 0 || refuse_to_write(path, error);
}

bool is_same_output(FILE *a, FILE *b) {
    struct stat first, second;
    if (!a || !b || fstat(fileno(a), &first) != 0 || fstat(fileno(b), &second) != 0)
        return false;
    return a == b || (S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
                      first.st_ino == second.st_ino);
}
