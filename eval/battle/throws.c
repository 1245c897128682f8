#include "eval/battle/throws.h"

#include "engine/core/procedure.h"
#include "engine/rules/units.h"
#include "eval/battle/abilities.h"

static bool are_alike(const Die *a, const Die *b) {
    return piece_type[a->piece] == piece_type[b->piece] && a->hits_on == b->hits_on;
}

static void add_die(Throws *throws, const DieOdds *die) {
    const int at = throws->dice_count++;
    memcpy(throws->faces[at], die->face, sizeof die->face);
    for (int total = 0; total <= throws->odds.most; total++)
        for (uint8_t hits = 0; hits <= die->most; hits++)
            if (throws->odds.chance[total] > 0 && die->face[hits])
                throws->share[at][total + hits] = hits;
    add_to_roll(&throws->odds, die);
}

// One throw for each total of the dice that can be thrown together.
static void list_totals(const Game *g, const Frame *f, Throws *throws) {
    const Die *const first = &g->roll.dice[f->i], *const end = g->roll.dice + g->roll.count;
    const bool by_type = tells_dice_apart(g, &f->event);
    DieOdds odds;
    throws->first_die = f->i;
    start_roll(&throws->odds);
    for (const Die *die = first; die < end && !die->face && (!by_type || are_alike(die, first));
         die++) {
        if (die == first || memcmp(die, die - 1, sizeof *die) != 0)
            odds = odds_of_die(g, &f->event, *die);
        add_die(throws, &odds);
    }
    for (int total = 0; total <= throws->odds.most; total++)
        if (throws->odds.chance[total] > 0)
            throws->totals[throws->count++] = total;
}

void list_throws(const Game *g, Throws *throws) {
    const Frame *f = top_frame(g);
    throws->count = throws->dice_count = 0;
    if (f->procedure == PROCEDURE_throw_dice)
        list_totals(g, f, throws);
    else // revived infantry come too late for this battle
        throws->count = f->procedure == PROCEDURE_roll_to_revive ? 1 : FACES;
}

double chance_of_throw(const Throws *throws, int index) {
    return throws->dice_count ? throws->odds.chance[throws->totals[index]] : 1.0 / throws->count;
}

Move make_throw(const Throws *throws, int index, Game *g) {
    if (!throws->dice_count)
        return move_of(VERB_DIE, 1 + index);
    Die *dice = &g->roll.dice[throws->first_die];
    int total = throws->totals[index];
    for (int at = throws->dice_count - 1; at >= 0; at--) {
        const int hits = throws->share[at][total];
        dice[at].face = throws->faces[at][hits] & 0xFU;
        total -= hits;
    }
    return move_of(VERB_DIE, dice[0].face);
}
