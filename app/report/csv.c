// A table as RFC 4180 text.
#include "app/report/formats.h"

#include <string.h>

// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
static void print_text(FILE *out, const char *text) {
    const char first = text[strspn(text, " ")];
    const bool is_formula = first && strchr("=+-@", first);
    const bool is_quoted = is_formula || strpbrk(text, ",;\" ");
    (void)fputs(is_formula ? "\"'" : is_quoted ? "\"" : "", out);
    for (; *text; text++)
        (void)fprintf(out, *text == '"' ? "%c\"" : "%c", *text);
    (void)fputs(is_quoted ? "\"" : "", out);
}

static void print_value(FILE *out, const cJSON *value) {
    if (cJSON_IsString(value))
        print_text(out, value->valuestring);
    else if (cJSON_IsNumber(value))
        (void)fprintf(out, "%.15g", value->valuedouble);
    else if (cJSON_IsBool(value))
        (void)fputs(cJSON_IsTrue(value) ? "true" : "false", out);
}

static void print_line(FILE *out, const cJSON *row, bool titles) {
    for (const cJSON *field = row->child; field; field = field->next) {
        const char *suffix = strstr(field->string, "_ci95");
        if (cJSON_IsArray(field) && !suffix)
            continue;
        (void)fputs(field == row->child ? "" : ",", out);
        if (titles && suffix) {
            const int stem = (int)(suffix - field->string);
            (void)fprintf(out, "%.*s_low,%.*s_high", stem, field->string, stem, field->string);
        } else if (titles) {
            (void)fputs(field->string, out);
        } else if (suffix) {
            print_value(out, field->child);
            (void)fputc(',', out);
            print_value(out, field->child->next);
        } else {
            print_value(out, field);
        }
    }
    (void)fputs("\r\n", out);
}

void print_csv(FILE *out, const cJSON *rows) {
    const cJSON *first = cJSON_IsArray(rows) ? rows->child : rows;
    for (const cJSON *row = first; row; row = row->next) {
        if (row == first)
            print_line(out, row, true);
        print_line(out, row, false);
    }
}
