// A sortie is the plan for one tactical action: which ships go to a system, and what they carry.
#ifndef MECATOL_SORTIE_H
#define MECATOL_SORTIE_H

#include "eval/goals.h"
#include "eval/landmarks.h"
#include "eval/odds.h"
#include "eval/rivals.h"
#include "eval/weights.h"

typedef enum {
    SEND_ENOUGH,  // what the battles and landings need
    SEND_ALL,     // everything in range
    SEND_ONE,     // the cheapest ship, to be there
    SEND_NOTHING, // to produce, or to land what is there already
    STYLE_COUNT,
} Style;

// How a ship gets there, the best first. RISKY takes one roll for a gravity rift.
typedef enum { PLAINLY = 0, BOOSTED = 1, RISKY = 2, WAY_COUNT = 4 } Way;

typedef struct {
    Piece ship;
    uint8_t way;
    uint8_t troops, fighters;
    uint8_t fetched; // more troops, picked up on the way
    System stop;
    uint8_t ferried; // and from the seat's planets in the system itself
} Haul;

enum { MAX_HAULS = 12 };

#define SAFE_ODDS 0.9

typedef struct {
    Haul hauls[MAX_HAULS];
    int count;
    System system;

    // The forecast.
    double space_odds;
    Set landings; // planets
} Sortie;

// A system that ships can leave, or where they can pick up troops.
typedef struct {
    Pieces ships;  // without fighters
    Pieces mobile; // those, and structures
    Set next;      // one safe move away
    System system;
    uint8_t troops; // that can be spared, with the mechs and those in space
    uint8_t mechs, afloat;
    uint8_t fighters, free_fighters;
    int capacity, transports;
    uint16_t rooted; // the types of unit that stay whatever leaves
} Port;

typedef struct {
    Set reach[WAY_COUNT];
    const Unit *unit;
    Piece piece;
    uint8_t port, move;
} Ship;

// What the systems next to one offer next round.
typedef struct {
    double for_troops, for_ships; // in points
    int free_planets;
} Prospect;

enum { MAX_SHIPS = 32 };

// What one seat can move this turn, worked out once for all its sorties.
typedef struct {
    const Game *g;
    const Outlook *outlook;
    Seat seat;
    Ship ships[MAX_SHIPS];
    Port ports[MAX_SHIPS];
    int ship_count, port_count;
    uint32_t depots;    // the ports with troops for passing ships
    uint32_t sentinels; // the ships that stay, unless a sortie has no others
    int boosts, fleet_limit;
    Set reach;
    Set docks;
    Set unclaimed; // systems with a planet that nobody controls
    Set rival_ships;
    Set rival_docks; // in space
    Set mecatol;
    Set frontiers;  // whose token a ship would explore
    Set near_goals; // systems that an objective wants ships in, and those next to its last one
    Set by_mecatol, near_mecatol;     // one system from it, and within two
    Set by_lost_home, near_lost_home; // the same, while that keeps it from scoring
    double rivals_to_act;
    bool without_token; // the activation places none, so its ships stay free
    bool has_landmarks;
    Landmarks landmarks; // if so

    // Filled as needed.
    Set surroundings[MAX_SYSTEMS];
    Prospect prospects[MAX_SYSTEMS];
    uint8_t pressure[MAX_SYSTEMS];
    Rival rivals[MAX_PLAYERS];
    Set with_surroundings, with_prospects, with_pressure;
    Seats sized_up;
    double home_peril; // negative until then
} Navy;

void muster(Navy *navy, const Game *g, Seat seat, const Outlook *outlook);

// The systems that are adjacent to one, for the navy's seat.
Set surroundings_of(Navy *navy, System system);

// The ground forces that should stay on a planet.
int garrison_for(const Game *g, Seat seat, Planet planet);

// A planet that the seat could take.
typedef struct {
    Force defenders;
    double cannon;
    double appeal;
    Planet planet;
    bool shielded;
    int troops_needed;
} Prize;

// What waits in a system.
typedef struct {
    Force own, rivals;
    Prize prizes[MAX_SYSTEM_PLANETS]; // the most rewarding for its troops first
    int prize_count;
    int troops_needed;
    int own_ships, own_troops, own_mechs; // already in its space area
    int local_troops;                     // that its planets there could spare for the others
    int rival_docks;                      // in its space area
    double cannon;
    uint32_t in_range;          // the ships that could come, by their place in the navy
    uint8_t ways[2][MAX_SHIPS]; // the best for each, without a boost and with; or WAY_COUNT
    System system;
    Seat rival;
} Site;

int local_troops(const Navy *navy, System system);
void survey(const Navy *navy, System system, Site *site);
Prize prize_at(const Game *g, Seat seat, const Outlook *outlook, Planet planet);

// A rough price for a planet, in resources. It orders choices, and is not weighted.
double planet_appeal(const Game *g, const Outlook *outlook, Planet planet);

// False if the style has nothing to offer there.
bool plan_sortie(const Navy *navy, const Site *site, Style style, Sortie *sortie);

// The seat's ships in the system once the sortie has arrived, after space cannon.
Force fleet_on_arrival(const Navy *navy, const Site *site, const Sortie *sortie);

// Weighs a sortie, and fills in its forecast.
void tally_sortie(Navy *navy, const Site *site, Sortie *sortie, Tally *tally);

// Weighs what production in a system could buy now. Returns the resources that it would spend.
double tally_building(const Game *g, Seat seat, const Outlook *outlook, System system,
                      int production, int ships_there, Tally *tally);

// The best sortie to a system, and its score.
double best_sortie(Navy *navy, const Weighting *weights, System system, Sortie *best);

#endif
