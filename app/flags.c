#include "app/flags.h"

#include "app/game_flags.h"
#include "engine/core/random.h"
#include "engine/text/names.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static bool refuse_word(Error *error, const char *problem, const char *word, size_t length) {
    Text text = text_in(error->message, sizeof error->message);
    text_add(&text, "%s ", problem);
    text_add_quoted(&text, word, length);
    return false;
}

static const char *flag_name_at(const void *arguments, int index) {
    return ((const Arguments *)arguments)->flags[index]->name;
}

// The index of the flag that the first `length` characters of a word name, or -1.
static int find_flag(const Arguments *arguments, const char *word, size_t length, Error *error) {
    for (int i = 0; i < arguments->flag_count; i++) {
        const Flag *flag = arguments->flags[i];
        if (length == 2 && word[1] == flag->letter)
            return i;
        if (word[1] == '-' && length - 2 == strlen(flag->name) &&
            strncmp(word + 2, flag->name, length - 2) == 0)
            return i;
    }

    // The nearest name comes as an id, which a flag spells with dashes.
    char typed[64];
    (void)snprintf(typed, sizeof typed, "%.*s", (int)length, word);
    Error hint = {0};
    int nearest = find_name(typed, "flag", flag_name_at, arguments, arguments->flag_count, &hint);
    const char *suggested = strrchr(hint.message, ' ');
    if (nearest < 0 && suggested && suggested[strlen(suggested) - 1] == '?')
        nearest =
            find_name(suggested, "flag", flag_name_at, arguments, arguments->flag_count, &hint);

    Text text = text_in(error->message, sizeof error->message);
    text_add(&text, "unknown flag ");
    text_add_quoted(&text, word, length);
    if (nearest >= 0)
        text_add(&text, "; did you mean --%s?", arguments->flags[nearest]->name);
    return -1;
}

static bool is_flag(const char *word) {
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

// Reads the flag at words[*at], and steps over its value.
static bool read_flag(Arguments *arguments, int count, char **words, int *at, Error *error) {
    const char *word = words[*at];
    const size_t length = strcspn(word, "=");
    const int index = find_flag(arguments, word, length, error);
    if (index < 0)
        return false;
    const Flag *flag = arguments->flags[index];
    const char *value = word[length] ? word + length + 1 : NULL;
    if (arguments->values[index])
        return refuse(error, "--%s is given twice", flag->name);
    if (!flag->value && value)
        return refuse(error, "--%s takes no value", flag->name);
    if (flag->value && !value && *at + 1 < count && !is_flag(words[*at + 1]))
        value = words[++*at];
    if (flag->value && (!value || !*value))
        return refuse(error, "--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
    arguments->values[index] = value ? value : "";
    return true;
}

bool parse_arguments(Arguments *arguments, const Command *command, int count, char **words,
                     Error *error) {
    *arguments = (Arguments){.command = command};
    for (int i = 0; i < MAX_FLAGS && command->flags[i].name; i++)
        arguments->flags[arguments->flag_count++] = &command->flags[i];
    for (int i = 0; command->takes_game_flags && i < GAME_FLAG_COUNT; i++)
        arguments->flags[arguments->flag_count++] = &game_flags[i];

    bool flags_ended = false;
    for (int at = 0; at < count; at++) {
        const char *word = words[at];
        if (!flags_ended && strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && is_flag(word)) {
            if (!read_flag(arguments, count, words, &at, error))
                return false;
        } else if (arguments->operand_count < least(command->most_operands, MAX_OPERANDS)) {
            arguments->operands[arguments->operand_count++] = word;
        } else {
            return refuse_word(error, "a value with spaces needs quotes; unexpected", word,
                               strlen(word));
        }
    }
    return arguments->operand_count >= command->least_operands ||
           refuse(error, "something is missing: mecatol %s %s", command->name, command->usage);
}

const char *flag_text(const Arguments *arguments, const char *name) {
    for (int i = 0; i < arguments->flag_count; i++)
        if (strcmp(arguments->flags[i]->name, name) == 0)
            return arguments->values[i];
    return NULL;
}

bool parse_number(const char *flag, const char *typed, uint64_t low, uint64_t high, uint64_t *value,
                  Error *error) {
    const char *digits = typed + strspn(typed, " \t");
    char *end;
    errno = 0;
    *value = strtoull(digits, &end, 10);
    if (isdigit((unsigned char)*digits) && !errno && !end[strspn(end, " \t\r\n")] &&
        *value >= low && *value <= high)
        return true;
    Error problem;
    refuse(&problem, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not", flag, low,
           high);
    return refuse_word(error, problem.message, typed, strlen(typed));
}

bool flag_int(const Arguments *arguments, const char *name, int low, int high, int *value,
              Error *error) {
    const char *typed = flag_text(arguments, name);
    uint64_t number;
    if (!typed)
        return true;
    if (!parse_number(name, typed, (uint64_t)low, (uint64_t)high, &number, error))
        return false;
    *value = (int)number;
    return true;
}

bool flag_seed(const Arguments *arguments, uint64_t *seed, Error *error) {
    const char *typed = flag_text(arguments, "seed");
    if (typed)
        return parse_number("seed", typed, 0, UINT64_MAX, seed, error);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    *seed = random_at(nanoseconds, 0, (uint64_t)getpid()) >> 32; // short enough to type again
    (void)fprintf(stderr, "Seed %" PRIu64 "\n", *seed);
    return true;
}

static char *trimmed(char *item) {
    size_t length = strlen(item);
    while (length > 0 && isspace((unsigned char)item[length - 1]))
        item[--length] = '\0';
    return item + strspn(item, " \t");
}

bool flag_list(const Arguments *arguments, const char *name, List *list, Error *error) {
    const char *typed = flag_text(arguments, name);
    list->count = 0;
    if (!typed)
        return true;
    if (snprintf(list->chars, sizeof list->chars, "%s", typed) >= LIST_SIZE)
        return refuse(error, "--%s is longer than %d characters", name, LIST_SIZE - 1);
    for (char *item = list->chars, *next; item; item = next) {
        if ((next = strchr(item, ',')))
            *next++ = '\0';
        item = trimmed(item);
        if (!*item && !next && list->count > 0)
            break; // a comma at the end
        if (!*item)
            return refuse(error, "--%s: item %d of the list is empty", name, list->count + 1);
        if (list->count == MAX_LIST_ITEMS)
            return refuse(error, "--%s lists more than %d items", name, MAX_LIST_ITEMS);
        list->items[list->count++] = item;
    }
    return true;
}

bool blame_flag(const char *name, Error *error) {
    const Error cause = *error;
    return refuse(error, "--%s: %s", name, cause.message);
}
