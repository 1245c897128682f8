// One bot against a table of another: its results by set-up, and the test that can end it early.
#ifndef MECATOL_MATCH_H
#define MECATOL_MATCH_H

#include "selfplay/referee.h"
#include "selfplay/setup_sample.h"

typedef enum { UNDECIDED, STRONGER, NOT_STRONGER, FINDING_COUNT } Finding;

extern const char *const finding_ids[FINDING_COUNT];

typedef struct {
    double lead; // in win rate over parity, that the sequential test looks for; 0 for no test
    SetupSample wins;
    SetupSample margin; // its points less the mean of the other seats'
    Sample margin_by_game;
    Sample parity;
    Finding finding; // at the last look
} Match;

// Takes the games in order. The bot is the first entrant.
void match_add(Match *match, const PlayedGame *game);

Interval margin_interval(const Match *match);

// Wald's test of parity plus the lead against parity, with 5% for either error. Ask only when every
// set-up has been played from every seat.
Finding sequential_finding(const Match *match);

// The test's log-likelihood ratio, which decides once it is as far as this from 0.
double match_evidence(const Match *match);
extern const double DECISIVE_EVIDENCE;

#endif
