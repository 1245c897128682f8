#include "app/report/markup.h"

#include "engine/text/names.h"

#include <math.h>

void print_escaped(FILE *out, const char *text) {
    for (; *text; text++)
        emit(out, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text);
}

void print_element(FILE *out, const char *tag, const char *text) {
    emit(out, "<%s>", tag);
    print_escaped(out, text);
    emit(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void begin_svg(FILE *out, double width, double height, const char *title) {
    emit(out, "<svg viewBox=\"0 0 %.0f %.0f\" width=\"%.0f\" role=\"img\" aria-label=\"", width,
         height, width);
    print_escaped(out, title);
    emit(out, "\">\n");
}

void draw_text(FILE *out, double x, double y, const char *classes, const char *text, int longest) {
    char chars[CELL_SIZE];
    Text shown = text_in(chars, sizeof chars);
    const bool fits = width_of(text) <= longest;
    text_add_printable(&shown, text, strlen(text), (size_t)(fits ? longest : longest - 1));
    emit(out, "<text x=\"%.1f\" y=\"%.1f\" class=\"%s\">", x, y, classes);
    print_escaped(out, chars);
    emit(out, "%s</text>", fits ? "" : "&hellip;");
}

void draw_figure(FILE *out, double x, double y, const char *classes, double value, Style style) {
    char chars[32];
    Text text = text_in(chars, sizeof chars);
    add_styled(&text, value, style);
    draw_text(out, x, y, classes, chars, sizeof chars);
}

void draw_line(FILE *out, double x1, double y1, double x2, double y2, const char *classes) {
    emit(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" class=\"%s\"/>", x1, y1, x2, y2, classes);
}

void draw_dot(FILE *out, double x, double y, const char *classes) {
    emit(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4\" class=\"%s\"/>", x, y, classes);
}

void print_tooltip(FILE *out, const Section *section, const cJSON *row) {
    char chars[MAX_COLUMNS * CELL_SIZE];
    Text text = text_in(chars, sizeof chars);
    for (int i = 0; i < count_columns(section); i++) {
        text_add(&text, "%s%s: ", i ? "\n" : "", section->columns[i].title);
        add_cell(&text, row, &section->columns[i]);
    }
    print_element(out, "title", chars);
}

Axis empty_axis(double from, double to, Style style) {
    return (Axis){.low = NAN, .high = NAN, .from = from, .to = to, .style = style};
}

void axis_include(Axis *axis, double value) {
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

void axis_round(Axis *axis) {
    if (isnan(axis->low))
        axis->low = axis->high = 0;
    const double most_steps = fmax(4, fmin(8, fabs(axis->to - axis->from) / 45));
    const double wanted = fmax(axis->high - axis->low, 1e-3) / most_steps;
    const double power = pow(10, floor(log10(wanted)));
    axis->step = power * (wanted <= power       ? 1
                          : wanted <= 2 * power ? 2
                          : wanted <= 5 * power ? 5
                                                : 10);
    axis->low = floor(axis->low / axis->step) * axis->step;
    axis->high = fmax(ceil(axis->high / axis->step) * axis->step, axis->low + axis->step);
}

double axis_place(const Axis *axis, double value) {
    const double part = fmax(0, fmin(1, (value - axis->low) / (axis->high - axis->low)));
    return axis->from + part * (axis->to - axis->from);
}

static void draw_grid(FILE *out, const Axis *axis, double start, double end, bool is_x) {
    const bool in_hundreds = axis->style == AS_PERCENT || axis->style == AS_PERCENT_CHANGE;
    for (long tick = lround(axis->low / axis->step); tick <= lround(axis->high / axis->step);
         tick++) {
        const double value = (double)tick * axis->step, at = axis_place(axis, value);
        char chars[32];
        Text text = text_in(chars, sizeof chars);
        text_add(&text, "%s%g%s", axis->style >= AS_PERCENT_CHANGE && tick > 0 ? "+" : "",
                 in_hundreds ? 100 * value : value, axis->style == AS_PERCENT ? "%" : "");
        if (is_x) {
            draw_line(out, at, start, at, end, "grid");
            draw_text(out, at, end + 11, "tick middle", chars, sizeof chars);
        } else {
            draw_line(out, start, at, end, at, "grid");
            draw_text(out, start - 6, at, "tick end", chars, sizeof chars);
        }
    }
}

void draw_x_grid(FILE *out, const Axis *axis, double start, double end) {
    draw_grid(out, axis, start, end, true);
}

void draw_y_grid(FILE *out, const Axis *axis, double start, double end) {
    draw_grid(out, axis, start, end, false);
}
