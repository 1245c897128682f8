// The pending decision with what each move refers to, so that a program need not read notation.
#ifndef MECATOL_DISPLAY_DECISION_H
#define MECATOL_DISPLAY_DECISION_H

#include "protocol/ids.h"

// pending_json() and more. Only the deciding seat may be shown it. The caller deletes it.
cJSON *decision_json(const Game *g);

#endif
