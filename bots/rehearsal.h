// A plan played once as its author hopes it will go: no rival interferes, and every battle is won.
#ifndef MECATOL_REHEARSAL_H
#define MECATOL_REHEARSAL_H

#include "bots/plan.h"

// A move of the seat's, with what cannot be worked out once the game has moved on.
typedef struct {
    Move move;
    QuestionKind question;
    char notation[NOTATION_SIZE];
    char description[NOTATION_SIZE];
} Deed;

enum { MAX_DEEDS = 2 * MAX_ADVISED_MOVES };

typedef struct {
    Deed deeds[MAX_DEEDS];
    int deed_count;
    int certain_deeds; // those before the first roll, draw or other player's choice
    bool is_certain;   // it needed no luck with the dice
    Manoeuvre manoeuvre;
    int landed[MAX_PLANETS][UNIT_TYPE_COUNT];
    int votes;

    // As the space combat, the invasion and the plan itself come to begin and to end.
    bool has_space_combat, has_invasion;
    Game space_combat, invasion, after;

    int sequel_played;
    Error objection; // why the next move of the sequel was first found not to be legal
} Rehearsal;

// Cards that are drawn on the way come from this end of the deck's list. What holds for both is
// hardly the luck of the draw.
typedef enum { FIRST_CARDS, LAST_CARDS } Draws;

// Uses only what the deciding seat can see.
void rehearse(const Game *g, const Weights *weights, uint64_t seed, const Plan *plan, Draws draws,
              Rehearsal *rehearsal);

#endif
