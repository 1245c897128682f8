#include "eval/weights.h"

const char *const feature_names[FEATURE_COUNT] = {
#define FEATURE(id, name, meaning) name,
#include "eval/features.def"
#undef FEATURE
};

const char *const feature_meanings[FEATURE_COUNT] = {
#define FEATURE(id, name, meaning) meaning,
#include "eval/features.def"
#undef FEATURE
};

Period period_of(const Game *g) {
    int lead = 0;
    for (Seat seat = 0; seat < g->player_count; seat++)
        lead = most(lead, g->players[seat].points);
    if (lead + 3 >= g->points_to_win)
        return END_GAME;
    if (lead + 5 >= g->points_to_win)
        return LATE_GAME;
    return g->round <= 1 ? FIRST_ROUND : g->round == 2 ? SECOND_ROUND : MIDDLE_GAME;
}

int shared_weight(int weight) {
    if (weight <= FIRST_CARD_BIAS + NO_CARD || weight >= FIRST_FACTION_BIAS)
        return weight;
    const Card *card = cards[weight - FIRST_CARD_BIAS];
    int first = NO_CARD + 1;
    while ((cards[first]->kind == KIND_TECHNOLOGY) != (card->kind == KIND_TECHNOLOGY) ||
           strcmp(cards[first]->name, card->name) != 0)
        first++;
    return FIRST_CARD_BIAS + first;
}

KEPT_APART void note_term(Terms *terms, int weight, double amount) {
    if (amount != 0 && terms->count < MAX_TALLIED_TERMS)
        terms->terms[terms->count++] = (Term){weight, amount};
}
