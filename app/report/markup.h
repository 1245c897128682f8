// Writing HTML and SVG. Text goes out only through print_escaped().
#ifndef MECATOL_APP_REPORT_MARKUP_H
#define MECATOL_APP_REPORT_MARKUP_H

#include "app/report/sections.h"

// A failed write shows when the file is closed.
#define emit(out, ...) ((void)fprintf(out, __VA_ARGS__))

void print_escaped(FILE *out, const char *text);

// `tag` may have attributes.
void print_element(FILE *out, const char *tag, const char *text);

// `title` describes the picture to those who cannot see it.
void begin_svg(FILE *out, double width, double height, const char *title);

// Shortened to `longest` characters.
void draw_text(FILE *out, double x, double y, const char *classes, const char *text, int longest);
void draw_figure(FILE *out, double x, double y, const char *classes, double value, Style style);
void draw_line(FILE *out, double x1, double y1, double x2, double y2, const char *classes);
void draw_dot(FILE *out, double x, double y, const char *classes);

// A row's cells, as the tooltip of the open element.
void print_tooltip(FILE *out, const Section *section, const cJSON *row);

// Maps figures to places in a picture.
typedef struct {
    double low, high, step;
    double from, to;
    Style style;
} Axis;

Axis empty_axis(double from, double to, Style style);
void axis_include(Axis *axis, double value);

// Widens the axis to round numbers.
void axis_round(Axis *axis);

// Kept within the axis.
double axis_place(const Axis *axis, double value);

// Grid lines that reach from `start` to `end`, with their figures.
void draw_x_grid(FILE *out, const Axis *axis, double start, double end);
void draw_y_grid(FILE *out, const Axis *axis, double start, double end);

#endif
