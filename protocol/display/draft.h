// The `draft` request: what would come of a choice that is being put together. It changes nothing.
#ifndef MECATOL_DISPLAY_DRAFT_H
#define MECATOL_DISPLAY_DRAFT_H

#include "protocol/display/sketch.h"
#include "protocol/request.h"

void answer_draft(Request *request);

// draft_orders.c: carries out the request's `units`, or what the bot suggests.
void draft_orders(Request *request, Sketch *sketch, Bot *bot);

// draft_payment.c: pays as the request's `pay` says, or as the bot suggests. `before` is the game
// before anything was paid, since the rules take what every way of paying needs without asking.
// Returns whether the bill is settled.
bool draft_payment(Request *request, Sketch *sketch, const Game *before, Cost bill, Bot *bot);

#endif
