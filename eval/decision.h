// One question being answered, and the judges that weigh its moves. Only eval/ looks inside.
// Declining scores 0, so a judge makes a move positive if it beats doing nothing.
#ifndef MECATOL_DECISION_H
#define MECATOL_DECISION_H

#include "engine/core/game.h"
#include "engine/rules/rules.h"
#include "eval/policy.h"
#include "eval/shortlist.h"

// What a trial changed.
typedef struct {
    double worth[MAX_PLAYERS];
    double goals;   // the deciding seat's, in points
    double battle;  // what the combat in progress should still win it, at the end
    double sortie;  // the score of its best sortie to the system just activated
    int free_units; // that the order about to be made may have for nothing
    bool ends_turn;
    bool leads_nowhere; // see Finding
    int amount;         // of the window's event
    int points[MAX_PLAYERS];
} Outcome;

// A system as it will be once the order so far has been placed.
typedef struct {
    int ships, capacity, fighters, troops, afloat;
    int transports; // everywhere
    System system;
} Yard;

enum { TARGETS_TRIED = 4 };

typedef struct {
    Move move;
    Finding finding;
} Target;

// Everything after `known` is worked out when first needed.
typedef struct {
    Policy *policy;
    const Weighting *weights;
    const Game *g;
    const Moves *legal;
    Seat seat;
    bool wants_variety; // plans that the policy would seldom choose are weighed too
    bool is_explaining; // the policy is to remember nothing of it
    double bar;         // the best score so far
    struct {
        bool renewed;
        bool outlook, navy, site, sandbox, baseline, shortlist, gains, wanted;
        bool hastened, opening, pacts, pressure, home_peril, yard, order, fleets, odds;
        unsigned goals_now;             // the measures that it covers
        uint8_t worth_now[MAX_PLAYERS]; // the Assets that it covers
    } known;

    Navy navy;
    Game hastened; // with a movement card played
    Navy hastened_navy;
    Site site;
    Sortie usual; // the SEND_ENOUGH sortie to that site
    Game sandbox;
    Outcome baseline;
    double worth_now[MAX_PLAYERS], goals_now;
    bool shortlisted[MAX_MOVES];
    double gains[MAX_MOVES], popularity[MAX_MOVES]; // by place among the legal moves
    Target targets[TARGETS_TRIED];
    int target_count;
    double by_color[COLOR_COUNT];
    Move wanted;
    Move opening;
    Pacts pacts;
    System pressed; // the last system whose pressure was asked for
    int pressure;
    double home_peril;
    Odds odds;
    Yard yard;
    int order_price, order_size;
    int largest_fleet;
} Decision;

#define PLANS(d, switch) ((d)->weights->of[FEATURE_PLAN_##switch] > 0)

void open_decision(Decision *d, Policy *policy, const Game *g, const Moves *legal);
const Outlook *outlook_of(Decision *d);
void renew_outlook(Decision *d); // for a detail of a turn that needs the present funds
Navy *navy_of(Decision *d);
Odds odds_of(Decision *d); // in the combat that the seat is fighting
int place_of(const Decision *d, Move move);

// Readies the policy that plays out a trial of this decision.
void prepare_trial(const Decision *d, Policy *trial);

// Whether the seat has a tactical action worth taking in a trial's game.
bool has_worthwhile_activation(const Decision *d, const Game *g);

typedef void Judge(Decision *d, Move move, Tally *tally);

// strategy.c
Judge judge_strategy_card, judge_strategic_action, judge_follow, judge_speaker, judge_score,
    judge_pass, judge_construction;
bool is_constructing(const Game *g); // the revised Construction is asking

// tactics.c
Judge judge_movement, judge_landing, judge_casualty, judge_retreat, judge_refuge, judge_reroll,
    judge_bombardment, judge_recall, judge_challenge;
double best_free_sortie(Decision *d); // the score of the best tactical action without a token
Set systems_worth_a_look(Decision *d);
void shortlist_activations(Decision *d, Set systems, Shortlist *list);
bool is_sortie_sufficient(const Decision *d); // the one just activated for, as it was planned
bool tally_activation(Decision *d, System system, Style style, Tally *tally);

// economy.c
Judge judge_payment, judge_readying, judge_exhausting, judge_token_purchase, judge_pool,
    judge_redistribution;
void tally_token_purchase(Decision *d, int tokens, Tally *tally);
void tally_spending(Decision *d, int resources, Tally *tally);

// building.c
Judge judge_production, judge_placement;

// research.c
Judge judge_technology, judge_second_technology;
double points_from_research(Decision *d); // for the objectives that want technologies
void tally_research(Decision *d,
                    Tally *tally); // what a technology of its choice could do for goals

// abilities.c
Judge judge_ability;

// targets.c
Judge judge_target, judge_by_intent, judge_discard;
double stake_in_system(const Decision *d, System system); // negative where it is mostly rivals'

// trading.c
Judge judge_opening, judge_term, judge_reply, judge_free_refresh;
Move opening_move(Decision *d); // the talks worth opening now, or NO_MOVE
Move wanted_term(Decision *d);  // the next move of the offer being made, or NO_MOVE
void remember_talks(Policy *policy, const Game *g, Move move);
Set systems_of_supporters(Decision *d); // where an activation would return a point
void tally_broken_pacts(Decision *d, System system, Tally *tally);

// expedition.c
Judge judge_expedition, judge_slice, judge_edge_site, judge_settler, judge_ingress;
void tally_slice_funds(Decision *d, Funds change, Tally *tally);

// votes.c
Judge judge_vote, judge_vote_size, judge_prediction;

#endif
