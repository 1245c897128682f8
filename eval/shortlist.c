// Which activations deserve whole plans. A glance at each system gives a hope: roughly what its
// best sortie could score. Hopes only order the work, and are no part of any score.
#include "eval/shortlist.h"

#include "engine/rules/rules.h"
#include "eval/stakes.h"

// A lost home is always worth a plan, and near the end so are long shots.
static const double LOST_HOME = 50, END_GAME_SLACK = 1.5;

// What could come to one system.
typedef struct {
    uint32_t ports; // whose troops are counted
    uint8_t ships, weight, capacity, troops;
} Arrival;

typedef struct {
    Arrival arrivals[MAX_SYSTEMS];
    Set without_risk; // of a gravity rift
    Set deeds;        // where a combat could score a secret objective
    Set for_goals;    // where ships would help an objective
    Set winning;      // where the last step of the game could be taken
    Set denying;      // where a rival's win could be stopped
    double building;  // the hope of a dock
    int fleet;        // the ships that an objective wants in one system, or 0
} Glance;

static void count_arrivals(const Navy *navy, Set systems, Glance *glance) {
    for (const Ship *ship = navy->ships; ship < navy->ships + navy->ship_count; ship++) {
        const uint8_t weight = (uint8_t)weight_of(piece_bit(ship->piece));
        const uint8_t capacity = ship->unit->capacity, troops = navy->ports[ship->port].troops;
        const uint32_t port = capacity ? 1U << ship->port : 0;
        glance->without_risk |= ship->reach[BOOSTED] & systems;
        EACH (system, (ship->reach[BOOSTED] | ship->reach[BOOSTED | RISKY]) & systems) {
            Arrival *arrival = &glance->arrivals[system];
            arrival->ships++;
            arrival->weight += weight;
            arrival->capacity += capacity;
            if (port & ~arrival->ports)
                arrival->troops += troops;
            arrival->ports |= port;
        }
    }
}

static void glance_at_goals(const Game *g, const Outlook *outlook, Glance *glance) {
    for (int i = 0; i < outlook->deed_count; i++)
        glance->deeds |= outlook->deeds[i].systems;
    EACH_GOAL (goal, outlook)
        if (goal->wins && goal->gap > 0 && goal->gap <= outlook->actions_left)
            glance->winning |= goal->counts_planets  ? systems_of(g, goal->missing)
                               : goal->counted_types ? goal->missing
                                                     : 0;
    glance->for_goals = systems_for_goals(outlook, MAX_SYSTEMS);
    glance->fleet = points_for_measure(outlook, MEASURE_FLEET) > 0 ? fleet_for_goals(outlook) : 0;
    const bool serves_goal = glance->fleet || points_for_unit(outlook, DREADNOUGHT) > 0 ||
                             points_for_unit(outlook, FLAGSHIP) > 0;
    glance->building = 1.5 * least(8, outlook->building_funds) - 3.5 + 5 * serves_goal;
}

static void glance_at_rivals(Navy *navy, Glance *glance) {
    EACH (seat, other_seats(navy->g, navy->seat)) {
        const Rival *rival = rival_of(navy, seat);
        if (rival->danger > 0.2)
            glance->denying |= rival->systems | systems_of(navy->g, rival->planets) |
                               (rival->needs_home ? only(navy->g->players[seat].home) : 0);
    }
}

static double hope_of_landing(const Navy *navy, System system, Set planets, int troops) {
    const Game *g = navy->g;
    const Outlook *outlook = navy->outlook;
    double hope = 0;
    EACH (planet, planets) {
        const Seat owner = g->board.controller[planet];
        double worth = planet_appeal(g, outlook, planet) * (1.3 + 1.2 * outlook->future) - 1;
        double needed = 0.3 + 0.7 * size_of(planets);
        if (owner != NOBODY) {
            needed += 1.8 * count_units(g, owner, ground_forces_at(g, owner, surface_of(planet)));
            worth += system == g->players[owner].home ? 10 * threat_of(g, owner) : 0;
        }
        hope += worth * lesser(1, troops / needed);
    }
    return hope;
}

static double hope_of_cover(Navy *navy, System system) {
    if (pressure_on(navy, system) == 0)
        return 0;
    if (system == navy->g->players[navy->seat].home)
        return 1.5 + 6 * navy->outlook->danger;
    return has(navy->mecatol, system) ? 4 : 0.5;
}

static double hope_of(Navy *navy, const Glance *glance, System system) {
    const Game *g = navy->g;
    const Seat seat = navy->seat;
    const Arrival *arrival = &glance->arrivals[system];
    const Set planets = has(g->board.with_planets, system) ? planets_in(g, system) : 0;
    const Set prizes = planets & ~g->players[seat].planets;
    if (prizes && system == g->players[seat].home)
        return LOST_HOME;
    double odds = 1, gain = 0;
    if (has(navy->rival_ships, system)) {
        const int rivals = fleet_weight(g, rival_at(g, seat, system), system);
        const double lead = (double)(arrival->weight - rivals) / (arrival->weight + rivals + 1);
        odds = greater(0.1 * (lead > -0.5), lesser(1, 0.5 + 1.8 * lead));
    }
    if (prizes && odds > 0) {
        const int afloat = has(g->forces[seat].with_ships, system)
                               ? count_units(g, seat, ground_forces_at(g, seat, system))
                               : 0;
        const int troops =
            afloat + least(arrival->capacity,
                           arrival->troops + (planets != prizes ? local_troops(navy, system) : 0));
        gain += troops ? hope_of_landing(navy, system, prizes, troops) : 0;
    }
    if (has(glance->for_goals, system))
        gain += 10 * points_for_presence(navy->outlook, system, SHIP_TYPES);
    gain += 2 * (arrival->troops && has(navy->by_lost_home, system));
    if (navy->has_landmarks)
        gain += hope_of_landmarks(&navy->landmarks, system, arrival->weight,
                                  least(arrival->capacity, arrival->troops));
    if (glance->fleet && arrival->ships + count_non_fighter_ships(g, seat, system) >= glance->fleet)
        gain += 10;
    gain += 7 * has(glance->denying, system) +
            5 * has(navy->frontiers | navy->rival_docks, system) +
            9 * has(glance->deeds & (prizes ? ~(Set)0 : navy->rival_ships), system) +
            30 * has(glance->winning, system);
    return odds * gain - 2 * (1 - odds) + (has(navy->docks, system) ? glance->building : 0) +
           (planets != prizes ? hope_of_cover(navy, system) : 0) -
           2.5 * (arrival->weight && !has(glance->without_risk, system));
}

static void add_hope(Shortlist *list, Hope hope) {
    int at = list->count;
    for (; at > 0 && list->hopes[at - 1].score < hope.score; at--)
        list->hopes[at] = list->hopes[at - 1];
    list->hopes[at] = hope;
    list->count = least(list->count + 1, MOST_PLANNED);
}

FLATTENED void shortlist_systems(Navy *navy, Set systems, double handicap, Shortlist *list) {
    Glance glance;
    EACH (system, systems)
        glance.arrivals[system] = (Arrival){0};
    glance.without_risk = glance.deeds = glance.winning = glance.denying = 0;
    count_arrivals(navy, systems, &glance);
    glance_at_goals(navy->g, navy->outlook, &glance);
    if (period_of(navy->g) == END_GAME) {
        glance_at_rivals(navy, &glance);
        handicap -= END_GAME_SLACK;
    }
    EACH (system, systems)
        add_hope(list, (Hope){hope_of(navy, &glance, system) - handicap, system});
}
