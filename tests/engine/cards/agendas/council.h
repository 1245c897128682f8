// Short ways through a vote, for the default three players with red as speaker.
#ifndef MECATOL_TESTS_COUNCIL_H
#define MECATOL_TESTS_COUNCIL_H

#include "tests/engine/support/scenario.h"

// Starts an agenda phase with this agenda, and Mutiny as the second. More facts may follow.
void given_agenda(const char *agenda, const char *facts);

// Blue votes with every planet, and the others abstain.
void blue_carries(const char *outcome);

// Nobody votes on Mutiny, so the phase ends with nothing more changed.
void adjourn(void);

#endif
