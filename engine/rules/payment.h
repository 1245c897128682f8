// Spending resources, influence, trade goods, tokens and cards (rules 47, 75, 93).
#ifndef MECATOL_PAYMENT_H
#define MECATOL_PAYMENT_H

#include "engine/core/card.h"

#define COST(...) ((Cost){__VA_ARGS__})

// Trade goods, and commodities where an ability lets them be spent. Those go first.
int spendable_goods(const Game *g, Seat seat);
void spend_goods(Game *g, Seat seat, int count);

// What exhausting a planet pays this player.
int resources_from(const Game *g, Seat seat, Planet planet);

// From ready planets and trade goods.
int spendable_resources(const Game *g, Seat seat);
int spendable_influence(const Game *g, Seat seat);

// Whether these planets and trade goods, at their plain values, cover both amounts. Each planet
// gives one or the other.
bool covers(const Game *g, Set planets, int trade_goods, int resources, int influence);

bool can_pay(const Game *g, Seat seat, Cost cost);

// Waits. The player must be able to pay.
void pay(Game *g, Seat seat, Cost cost);

// For a payment in resources that another has to follow. Waits.
bool can_pay_separately(const Game *g, Seat seat, int first, int second);
void pay_keeping(Game *g, Seat seat, Cost cost, int resources);

// How many separate payments of 1 influence a player could make.
int single_influence_payments(const Game *g, Seat seat);

// While QUESTION_PAY is pending: the resources and influence still owed.
Cost still_owed(const Game *g);

#endif
