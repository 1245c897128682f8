#include "app/terminal/input.h"

#include "protocol/json.h"

#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Input {
    EditLine *editor; // NULL for a pipe
    History *history;
};

static atomic_bool interrupted, asked_to_end;

static void note_signal(int number) {
    if (number != SIGINT)
        asked_to_end = true;
    interrupted = true;
}

const atomic_bool *catch_interruptions(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    // Without SA_RESTART, so that a wait for input ends.
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    return &interrupted;
}

void resume_after_ctrl_c(void) {
    interrupted = asked_to_end;
}

static const char *prompt(EditLine *editor) {
    (void)editor;
    return "> ";
}

Input *input_open(void) {
    enum { LINES_REMEMBERED = 200 };
    Input *input = allocated(calloc(1, sizeof *input));
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return input;
    HistEvent event;
    setlocale(LC_CTYPE, ""); // file names need not be ASCII
    input->editor = allocated(el_init("mecatol", stdin, stdout, stderr));
    input->history = allocated(history_init());
    history(input->history, &event, H_SETSIZE, LINES_REMEMBERED);
    el_set(input->editor, EL_PROMPT, prompt);
    el_set(input->editor, EL_EDITOR, "emacs");
    el_set(input->editor, EL_HIST, history, input->history);
    return input;
}

void input_close(Input *input) {
    if (input->editor) {
        el_end(input->editor);
        history_end(input->history);
    }
    free(input);
}

// These return the whole line's length, which may be more than they could store, or -1.
static long read_edited(Input *input, char line[LINE_SIZE]) {
    HistEvent event;
    int count;
    const char *typed = el_gets(input->editor, &count);
    if (!typed || count <= 0)
        return -1;
    const int length = (int)strcspn(typed, "\r\n");
    snprintf(line, LINE_SIZE, "%.*s", length, typed);
    if (length > 0)
        history(input->history, &event, H_ENTER, line);
    return length;
}

// A Windows shell sends UTF-16. Moves are ASCII, so it is enough to skip its zeros and its mark.
static long read_plain(char line[LINE_SIZE]) {
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    long length = 0;
    int c;
    fputs(prompt(NULL), stdout);
    fflush(stdout);
    while ((c = getchar()) != EOF && c != '\n') {
        if (c == 0 || c == '\r' || c >= 0xFE)
            continue;
        if (length < LINE_SIZE - 1)
            line[length] = (char)c;
        if (++length == 3 && memcmp(line, utf8_mark, 3) == 0)
            length = 0;
    }
    line[length < LINE_SIZE ? length : LINE_SIZE - 1] = '\0';
    if (c == EOF && length == 0)
        return -1;
    if (!isatty(STDIN_FILENO))
        putchar('\n');
    return length;
}

bool input_read(Input *input, char line[LINE_SIZE]) {
    if (interrupted)
        return false;
    const long length = input->editor ? read_edited(input, line) : read_plain(line);
    if (length < 0)
        putchar('\n');
    if (length >= LINE_SIZE) {
        fprintf(stderr, "A line may have at most %d bytes.\n", LINE_SIZE - 1);
        line[0] = '\0';
    }
    return length >= 0 && !interrupted;
}
