#include "app/terminal/advice.h"

#include "app/terminal/screen.h"
#include "bots/explain.h"

#include <stdio.h>

enum { TEXT_COLUMN = 27 };

static void print_under(int column, const char *label, const char *text) {
    if (!text[0])
        return;
    print_in(INK_FAINT, "%*s ", column - 1, label);
    print_wrapped(column, text);
}

static void add_fight(Text *text, const Game *g, const Fight *fight, bool follows_space_combat) {
    text_add(text, "%s%d%% to beat %s ", fight->is_exact ? "" : "about ", percent_of(fight->win),
             seat_label(g, fight->opponent));
    if (is_space(fight->area)) {
        text_add(text, "in space");
        return;
    }
    text_add(text, "on ");
    add_area_label(text, g, fight->area);
    if (follows_space_combat)
        text_add(text, " if all arrive");
}

void print_plan(const Game *g, const Candidate *candidate, int column) {
    PARAGRAPH(fights);
    PARAGRAPH(moves);
    for (int i = 0; i < candidate->fight_count; i++) {
        separate(&fights, "; ");
        add_fight(&fights, g, &candidate->fights[i], is_space(candidate->fights[0].area));
    }
    for (int i = 0; i < candidate->move_count; i++)
        text_add(&moves, "%s%s", i ? "; " : "", candidate->moves[i]);
    use_ink(INK_BOLD);
    print_wrapped(column, candidate->text);
    use_ink(INK_PLAIN);
    print_under(column, "odds:", fights.chars);
    for (int i = 0; i < candidate->reason_count; i++)
        print_under(column, candidate->is_drawback[i] ? "-" : "+", candidate->reasons[i]);
    print_under(column, "moves:", moves.chars);
}

static void print_candidate(const Game *g, const char *label, const Candidate *candidate) {
    printf("\n%3s %5.1f%% %5.1f to %5.1f  ", label, 100 * candidate->win, 100 * candidate->low,
           100 * candidate->high);
    print_plan(g, candidate, TEXT_COLUMN);
}

static void print_summary(const Game *g, const Advice *advice) {
    PARAGRAPH(chances);
    text_add(&chances, "Chances to win, from %d playouts: ", advice->playouts);
    for (Seat seat = 0; seat < g->player_count; seat++)
        text_add(&chances, "%s%s %d%%", seat ? ", " : "", seat_label(g, seat),
                 percent_of(advice->win[seat]));
    text_add(&chances, ".");
    printf("\n");
    print_wrapped(0, advice->verdict);
    if (advice->has_asked)
        print_wrapped(0, advice->asked_verdict);
    if (advice->threat.text[0])
        print_wrapped(0, advice->threat.text);
    print_wrapped(0, chances.chars);
}

void print_advice(const Game *g, const Advice *advice, int limit) {
    print_in(INK_BOLD, "       Win   95%% interval  Best first, for %s",
             seat_label(g, advice->seat));
    for (int i = 0; i < least(advice->count, limit); i++) {
        char label[16];
        snprintf(label, sizeof label, "%d.", i + 1);
        print_candidate(g, label, &advice->candidates[i]);
    }
    if (advice->has_asked)
        print_candidate(g, "You", &advice->asked);
    print_summary(g, advice);
}
