#include "selfplay/match.h"

#include <math.h>

const char *const finding_ids[FINDING_COUNT] = {"undecided", "stronger", "not_stronger"};

const double DECISIVE_EVIDENCE = 2.9444389791664403; // ln(0.95 / 0.05)

void match_add(Match *match, const PlayedGame *game) {
    const GameResult *result = &game->result;
    double margin = 0;
    for (Seat seat = 0; seat < result->players; seat++)
        margin += result->seats[seat].points *
                  (game->fixture.entrants[seat] == 0 ? 1 : -1.0 / (result->players - 1));
    setup_sample_add(&match->wins, game->fixture.setup,
                     game->fixture.entrants[result->winner] == 0);
    setup_sample_add(&match->margin, game->fixture.setup, margin);
    sample_add(&match->margin_by_game, margin);
    sample_add(&match->parity, 1.0 / result->players);
}

// One set-up has no spread between set-ups to show.
Interval margin_interval(const Match *match) {
    return match->margin.setups < 2 ? mean_interval(&match->margin_by_game)
                                    : setup_mean_interval(&match->margin);
}

double match_evidence(const Match *match) {
    const double parity = sample_mean(&match->parity), hoped = parity + match->lead;
    const double wins = match->wins.sum, losses = match->wins.count - wins;
    if (match->wins.count == 0)
        return 0;
    return (wins * log(hoped / parity) + losses * log((1 - hoped) / (1 - parity))) /
           design_effect(&match->wins);
}

Finding sequential_finding(const Match *match) {
    enum { LEAST_SETUPS = 20 }; // to show how alike the games of one set-up are
    const double evidence = match_evidence(match);
    if (match->wins.setups < LEAST_SETUPS || fabs(evidence) < DECISIVE_EVIDENCE)
        return UNDECIDED;
    return evidence > 0 ? STRONGER : NOT_STRONGER;
}
