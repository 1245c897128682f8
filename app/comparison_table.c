#include "app/comparison_table.h"

#include "engine/factions/factions.h"
#include "engine/text/names.h"
#include "selfplay/house_rules.h"

#include <math.h>

static void print_change(FILE *out, double change, Interval interval, int decimals) {
    char chars[48];
    Text text = text_in(chars, sizeof chars);
    if (!isnan(interval.low))
        text_add(&text, "(%+.*f to %+.*f)%s", decimals, interval.low, decimals, interval.high,
                 interval.low > 0 || interval.high < 0 ? " *" : "");
    (void)fprintf(out, " %+6.*f %-*s", decimals, change, 19, chars);
}

static void print_faction(FILE *out, const Comparison *comparison, FactionId id) {
    const Paired *wins = &comparison->wins[id], *points = &comparison->points[id];
    const Interval interval = setup_change_interval(&wins->change);
    (void)fprintf(out, "%-10s %7.0f %7.1f%% %6.1f%%", factions[id].id, wins->change.count,
                  100 * sample_mean(&wins->standard), 100 * sample_mean(&wins->house));
    print_change(out, 100 * setup_mean(&wins->change),
                 (Interval){100 * interval.low, 100 * interval.high}, 1);
    print_change(out, setup_mean(&points->change), setup_mean_interval(&points->change), 2);
    (void)fputc('\n', out);
}

static void print_factions(FILE *out, const HouseRules *rules, const Comparison *comparison,
                           bool changed) {
    const char *title = changed ? "Changed" : "Unchanged";
    for (FactionId id = 1; id < FACTION_COUNT; id++) {
        if (changes_faction(rules, id) != changed || comparison->wins[id].change.count == 0)
            continue;
        if (title)
            (void)fprintf(out, "\n%-10s %7s %8s %7s  %-26s %s\n", title, "Pairs", "Standard",
                          "House", "Change in win rate", "Change in points");
        title = NULL;
        print_faction(out, comparison, id);
    }
}

void print_comparison(FILE *out, const Schedule *schedule, const Comparison *comparison) {
    const HouseRules *rules = &schedule->house_rules;
    const Paired *rounds = &comparison->rounds;
    char name[2 * HOUSE_RULES_NAME_SIZE];
    Text text = text_in(name, sizeof name);
    text_add_quoted(&text, rules->name, strlen(rules->name));
    if (rules->name[0])
        (void)fprintf(out, "House rules       %s\n", name);
    (void)fprintf(out, "Pairs of games    %.0f, played by", rounds->change.count);
    for (int i = 0; i < schedule->entrant_count; i++)
        (void)fprintf(out, "%s %s", i ? "," : "", schedule->entrants[i].name);
    (void)fprintf(out,
                  "\nMean final round  %.2f standard, %.2f house:", sample_mean(&rounds->standard),
                  sample_mean(&rounds->house));
    print_change(out, setup_mean(&rounds->change), setup_mean_interval(&rounds->change), 2);
    (void)fputc('\n', out);
    print_factions(out, rules, comparison, true);
    print_factions(out, rules, comparison, false);
    (void)fputs("\nChanges are house less standard, with 95% intervals. Those without a * are "
                "within noise,\nand 1 in 20 earns its * by chance.\n",
                out);
}
