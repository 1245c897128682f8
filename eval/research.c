// Which technology to take.
#include "eval/decision.h"

#include "eval/progress.h"

// What owning a technology would be worth toward objectives, in points. The tally is optional.
static double points_for_technology(Decision *d, CardId card, Tally *tally) {
    const Outlook *outlook = outlook_of(d);
    CardSet *held = &d->sandbox.players[d->seat].held;
    double points = 0;
    add_card(held, card);
    EACH_GOAL (goal, outlook)
        if (goal->objective->measure == MEASURE_TECHNOLOGY && goal->step > 0 &&
            objective_gap(&d->sandbox, d->seat, goal->card) < goal->gap) {
            points += goal->step;
            if (tally)
                tally_progress(outlook, goal, 1, 1, tally);
        }
    *held = d->g->players[d->seat].held;
    return points;
}

// Finds what each colour is worth as a prerequisite of a technology that an objective needs.
static void weigh_colors(Decision *d) {
    const CardSet deck = technology_deck(d->g, d->seat);
    int owned[COLOR_COUNT];
    for (Color color = 0; color < COLOR_COUNT; color++) {
        owned[color] = count_with_synergy(d->g, d->seat, color);
        d->by_color[color] = 0;
    }
    EACH_CARD (card, &deck) {
        const uint8_t *needed = cards[card]->technology.prerequisites;
        int missing = 0;
        for (Color color = 0; color < COLOR_COUNT; color++)
            missing += most(0, needed[color] - owned[color]);
        const double points =
            missing == 1 || missing == 2 ? points_for_technology(d, card, NULL) / (1 + missing) : 0;
        for (Color color = 0; color < COLOR_COUNT; color++)
            if (needed[color] > owned[color])
                d->by_color[color] = greater(d->by_color[color], points);
    }
}

// Counting technologies reads nothing hidden, so a plain copy will do.
static void open_laboratory(Decision *d) {
    d->sandbox = *d->g;
    d->known.sandbox = false;
}

double points_from_research(Decision *d) {
    if (PLANS(d, BARRED_RESEARCH) && seat_value(d->g, CANNOT_RESEARCH, d->seat, 0))
        return 0;
    return points_for_measure(outlook_of(d), MEASURE_TECHNOLOGY);
}

void tally_research(Decision *d, Tally *tally) {
    const double points = points_from_research(d);
    if (points == 0)
        return;
    const CardSet within_reach = researchable(d->g, d->seat, 0);
    CardId best = NO_CARD;
    double best_points = 0;
    open_laboratory(d);
    EACH_CARD (card, &within_reach) {
        const double gain = points_for_technology(d, card, NULL);
        best = gain > best_points ? card : best;
        best_points = greater(best_points, gain);
    }
    if (best != NO_CARD)
        points_for_technology(d, best, tally);
    TALLY(tally, FOLLOW_PREREQUISITE, points - best_points);
}

FLATTENED void judge_technology(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const CardId id = move_card(move);
    const Card *card = cards[id];
    const Technology *technology = &card->technology;
    TALLY(tally, TECH, 1);
    tally_card(tally, id, 1);
    TALLY(tally, TECH_FACTION, card->faction != FACTION_NONE);
    for (Color color = 0; color < COLOR_COUNT; color++)
        if (technology->prerequisites[color]) {
            TALLY(tally, TECH_DEPTH, technology->prerequisites[color]);
            TALLY(
                tally, TECH_SKIPS,
                most(0, technology->prerequisites[color] - count_with_synergy(g, d->seat, color)));
        }
    TALLY(tally, TECH_UPGRADE, is_unit_upgrade(card));
    if (technology->color < COLOR_COUNT)
        TALLY(tally, TECH_SAME_COLOR, least(3, count_color(g, d->seat, technology->color)));
    if (is_unit_upgrade(card))
        TALLY(tally, TECH_UPGRADES_UNITS,
              least(4, size_of(pieces_on_board(g, d->seat, card->unit.type))));
    if (points_for_measure(outlook_of(d), MEASURE_TECHNOLOGY) == 0)
        return;

    if (!d->known.gains) {
        open_laboratory(d);
        d->known.gains = true;
        weigh_colors(d);
    }
    const double points = points_for_technology(d, id, tally);
    TALLY(tally, TECH_GOAL, points);
    if (technology->color < COLOR_COUNT)
        TALLY(tally, TECH_TOWARD_GOAL, d->by_color[technology->color]);
}

void judge_second_technology(Decision *d, MAYBE_UNUSED Move move, Tally *tally) {
    enum { PRICE = 6 };
    const Outlook *outlook = outlook_of(d);
    TALLY(tally, TECH_SECOND, 1);
    TALLY(tally, TECH_SECOND_FUNDS, least(outlook->free_resources - PRICE, 8) * outlook->future);
    TALLY(tally, TECH_GOAL, points_from_research(d));
    tally_research(d, tally);
    tally_spending(d, PRICE, tally);
}
