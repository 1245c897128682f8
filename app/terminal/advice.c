#include "app/terminal/advice.h"

#include "app/terminal/screen.h"

#include <stdio.h>

enum { TEXT_COLUMN = 34 };

static void print_under(const char *label, const Text *text) {
    if (text->length == 0)
        return;
    print_in(INK_FAINT, "%*s ", TEXT_COLUMN - 1, label);
    print_wrapped(TEXT_COLUMN, text->chars);
}

static void print_candidate(const Candidate *candidate) {
    PARAGRAPH(moves);
    PARAGRAPH(reasons);
    for (int i = 0; i < candidate->move_count; i++)
        text_add(&moves, "%s%s", i ? "; " : "", candidate->moves[i]);
    for (int i = 0; i < candidate->reason_count; i++)
        text_add(&reasons, "%s%s", i ? "; " : "", candidate->reasons[i]);
    printf("%5.1f%%  %5.1f to %5.1f %9d  ", 100 * candidate->win, 100 * candidate->low,
           100 * candidate->high, candidate->playouts);
    print_wrapped(TEXT_COLUMN, candidate->text);
    print_under("why:", &reasons);
    print_under("moves:", &moves);
}

void print_advice(const Game *g, const Advice *advice, int limit) {
    print_in(INK_BOLD, "   Win    95%% interval  Playouts  Best first, for %s\n",
             seat_label(g, advice->seat));
    for (int i = 0; i < least(advice->count, limit); i++)
        print_candidate(&advice->candidates[i]);
    PARAGRAPH(summary);
    text_add(&summary, "Chances to win, from %d playouts: ", advice->playouts);
    for (Seat seat = 0; seat < g->player_count; seat++)
        text_add(&summary, "%s%s %.0f%%", seat ? ", " : "", seat_label(g, seat),
                 100 * advice->win[seat]);
    text_add(&summary, ".");
    if (advice->count > 1 && advice->candidates[1].high >= advice->candidates[0].low)
        text_add(&summary, " The intervals of the first two overlap.");
    printf("\n");
    print_wrapped(0, summary.chars);
}
