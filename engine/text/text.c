#include "engine/text/text.h"

#include <stdarg.h>
#include <stdio.h>

Text text_in(char *chars, size_t size) {
    chars[0] = '\0';
    return (Text){.chars = chars, .size = size};
}

void text_add(Text *text, const char *format, ...) {
    const size_t room = text->size - text->length;
    va_list arguments;
    va_start(arguments, format);
    const int wanted = vsnprintf(text->chars + text->length, room, format, arguments);
    va_end(arguments);
    if (wanted > 0)
        text->length += (size_t)wanted < room ? (size_t)wanted : room - 1;
}

bool refuse(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
