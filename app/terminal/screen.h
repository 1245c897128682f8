// Text on standard output: its width and its colours.
#ifndef MECATOL_SCREEN_H
#define MECATOL_SCREEN_H

#include "engine/core/ids.h"

enum { SCREEN_WIDTH = 100, PARAGRAPH_SIZE = 4096 };

// Declares an empty Text with room for a paragraph.
#define PARAGRAPH(name)                                                                            \
    char name##_chars[PARAGRAPH_SIZE];                                                             \
    Text name = text_in(name##_chars, PARAGRAPH_SIZE)

// A seat's ink is its number.
typedef uint8_t Ink;
enum { INK_PLAIN = NOBODY, INK_FAINT, INK_BOLD, INK_COUNT };

// Does nothing unless the output is a terminal and NO_COLOR is unset or empty.
void use_ink(Ink ink);

void print_in(Ink ink, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Prints from this column to the end of the line, and goes on under it on further lines.
void print_wrapped(int column, const char *text);

// Prints a line from this margin, with any further lines a little further in.
void print_hanging(int margin, const char *text);

// A label in the margin and a wrapped text. Prints nothing for an empty text.
void print_entry(const char *label, const Text *text);

// Adds the separator unless the text is empty.
void separate(Text *text, const char *separator);

#endif
