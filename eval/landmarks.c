#include "eval/landmarks.h"

#include "engine/rules/rules.h"
#include "eval/situation.h"

// The weight of ships and the ground forces that can beat the neutral guards.
enum { RAID_WEIGHT = 4, RAID_TROOPS = 3, STYX_WEIGHT = 7, STYX_TROOPS = 4 };

bool is_styx(const Game *g, Planet planet) {
    return hides_a_relic(g, planet) && has(g->board.legendary, planet);
}

double fracture_appeal(const Game *g, Planet planet) {
    return 4 * (hides_a_relic(g, planet) && g->board.controller[planet] == NOBODY) +
           8 * is_styx(g, planet);
}

static void lay_trail(const Game *g, Set systems, Set trail[TRAIL_LENGTH]) {
    for (int steps = 0; steps < TRAIL_LENGTH; steps++) {
        trail[steps] = systems;
        systems |= joined_by_fracture(g, systems);
    }
}

static void chart_fracture(const Game *g, Seat seat, Landmarks *landmarks) {
    Set styx_to_take = 0;
    EACH (planet, planets_in_any(g, fracture_systems(g))) {
        const Set system = only(g->board.planet_system[planet]);
        if (is_styx(g, planet)) {
            landmarks->styx = system;
            styx_to_take = g->board.controller[planet] == seat ? 0 : system;
        } else if (hides_a_relic(g, planet) && g->board.controller[planet] == NOBODY) {
            landmarks->relics |= system;
        }
    }
    lay_trail(g, landmarks->relics, landmarks->to_relics);
    lay_trail(g, styx_to_take, landmarks->to_styx);
}

static bool lacks_faction_technology(const Game *g, Seat seat) {
    const CardSet deck = technology_deck(g, seat);
    return count_in_both(&deck, &card_index.of_faction[g->players[seat].faction]) > 0;
}

KEPT_APART void find_landmarks(const Game *g, Seat seat, Landmarks *landmarks) {
    const Set scars = g->board.anomalies[ENTROPIC_SCAR];
    *landmarks = (Landmarks){0};
    EACH (station, g->board.stations & ~g->players[seat].planets)
        landmarks->lures |= only(g->board.planet_system[station]);
    landmarks->scars = scars && lacks_faction_technology(g, seat) ? scars : 0;
    landmarks->lures |= landmarks->scars & ~g->forces[seat].with_ships;
    if (fracture_systems(g))
        chart_fracture(g, seat, landmarks);
}

static int closeness(const Set trail[TRAIL_LENGTH], System system) {
    int rings = 0;
    for (int steps = 1; steps < TRAIL_LENGTH; steps++)
        rings += has(trail[steps], system);
    return rings;
}

// From 0 to 1. Half a force is far less than half as good.
static double readiness(int weight, int troops, int weight_needed, int troops_needed) {
    const double ships = lesser(1, (double)weight / weight_needed);
    return ships * ships * lesser(1, (double)troops / troops_needed);
}

KEPT_APART void tally_voyage(const Game *g, Seat seat, const Landmarks *landmarks, Voyage voyage,
                             Tally *tally) {
    if (voyage.leaves_no_ship && has(landmarks->scars, voyage.from))
        TALLY(tally, SORTIE_SCAR, -future_of(g));
    if (!fracture_systems(g))
        return;
    TALLY(tally, SORTIE_TOWARD_RELICS,
          readiness(voyage.weight, voyage.troops, RAID_WEIGHT, RAID_TROOPS) *
              (closeness(landmarks->to_relics, voyage.to) -
               closeness(landmarks->to_relics, voyage.from)));
    TALLY(tally, SORTIE_TOWARD_STYX,
          readiness(voyage.weight, voyage.troops, STYX_WEIGHT, STYX_TROOPS) *
              (closeness(landmarks->to_styx, voyage.to) -
               closeness(landmarks->to_styx, voyage.from)));
    if (planets_in_any(g, landmarks->styx) & g->players[seat].planets)
        TALLY(tally, SORTIE_GUARDS_STYX,
              0.25 * least(8, voyage.weight + voyage.troops) *
                  (has(landmarks->styx, voyage.to) - has(landmarks->styx, voyage.from)));
}

KEPT_APART void tally_arrival(const Game *g, Seat seat, const Landmarks *landmarks, System system,
                              double chance, Tally *tally) {
    if (!has(landmarks->lures, system))
        return;
    const double income = chance * future_of(g);
    EACH (station, planet_cards_in(g, system) & g->board.stations & ~g->players[seat].planets) {
        TALLY(tally, SORTIE_STATION, chance);
        TALLY(tally, SORTIE_STATION_INCOME,
              income * (1 + most(g->board.resources[station], g->board.influence[station])));
    }
    TALLY(tally, SORTIE_SCAR, income * has(landmarks->scars, system));
}

double hope_of_landmarks(const Landmarks *landmarks, System system, int weight, int troops) {
    return 5 * (weight > 0 && has(landmarks->lures, system)) +
           3 * readiness(weight, troops, RAID_WEIGHT, RAID_TROOPS) *
               most(closeness(landmarks->to_relics, system), closeness(landmarks->to_styx, system));
}
