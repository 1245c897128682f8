// Why a plan stands where it does: what it does at once, how its playouts differ from another
// plan's, and, if that is too little, what the policy sees in it.
#ifndef MECATOL_REASONS_H
#define MECATOL_REASONS_H

#include "bots/inquiry.h"
#include "bots/rehearsal.h"

// A reason is about one subject: an objective's card id, or one of these.
enum {
    ABOUT_WINNING = CARD_COUNT,
    ABOUT_POINTS,
    ABOUT_RIVAL_POINTS,
    ABOUT_CUSTODIANS,
    ABOUT_IMPERIAL,
    ABOUT_MECATOL,
    ABOUT_ODDS,
    ABOUT_PLANETS,
    ABOUT_UNITS,
    ABOUT_TECHNOLOGIES,
    ABOUT_TOKENS,
    ABOUT_GOODS,
    ABOUT_LIKING,
};

typedef struct {
    char text[REASON_SIZE];
    int subject;
    double weight; // in about victory points
    bool is_drawback;
} Reason;

// The weightiest, in order, with one to a subject.
typedef struct {
    Reason of[MAX_REASONS];
    int count;
} Reasons;

void offer_reason(Reasons *reasons, const Reason *reason);

// What can be said of a plan before any playout.
typedef struct {
    Candidate candidate; // without its reasons and figures
    Reasons effects;
    float shares[FEATURE_COUNT]; // of the policy's score, for the features that are true of it
    Error objection;             // empty unless a move of the plan's sequel cannot be played
} Brief;

// Fails only if memory runs out.
bool write_brief(const Inquiry *inquiry, uint64_t seed, const Plan *plan, Brief *brief,
                 Error *error);

typedef struct {
    int plan, other; // the same if there is no other
    const Brief *brief, *other_brief;
    const char *other_name; // such as "number 1"
} Comparison;

void give_reasons(const Inquiry *inquiry, const Comparison *comparison, Candidate *candidate);

#endif
