#include "app/terminal/screen.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool shows_colour(void) {
    const char *unwanted = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(unwanted && unwanted[0]) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

void use_ink(Ink ink) {
    static const char *const codes[INK_COUNT] = {
        "31", "94", "32", "33", "35", "38;5;208", "38;5;211", "36", "37", "0", "2", "1",
    };
    if (shows_colour())
        printf("\033[0;%sm", codes[ink]);
}

void print_in(Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    use_ink(ink);
    vprintf(format, arguments);
    use_ink(INK_PLAIN);
    va_end(arguments);
}

static void wrap(int first_column, int column, const char *text) {
    size_t room = (size_t)(SCREEN_WIDTH - first_column);
    while (strlen(text) > room) {
        size_t length = room;
        while (length > 0 && text[length] != ' ')
            length--;
        if (length == 0)
            length = room;
        printf("%.*s\n%*s", (int)length, text, column, "");
        text += length + (text[length] == ' ');
        room = (size_t)(SCREEN_WIDTH - column);
    }
    printf("%s\n", text);
}

void print_wrapped(int column, const char *text) {
    wrap(column, column, text);
}

void print_hanging(int margin, const char *text) {
    printf("%*s", margin, "");
    wrap(margin, margin + 2, text);
}

void print_entry(const char *label, const Text *text) {
    enum { MARGIN = 14 };
    if (text->length == 0)
        return;
    print_in(INK_FAINT, "  %-*s", MARGIN - 2, label);
    print_wrapped(MARGIN, text->chars);
}

void separate(Text *text, const char *separator) {
    if (text->length > 0)
        text_add(text, "%s", separator);
}
