// The features of a sortie: what it should win, lose, build and leave behind.
#include "eval/sortie.h"

#include "engine/rules/rules.h"

static bool is_needed_to_score(const Game *g, Seat seat, Planet planet) {
    return g->board.planet_system[planet] == g->players[seat].home &&
           !seat_value(g, SCORES_WITHOUT_HOME, seat, 0);
}

static void tally_planet(const Navy *navy, Planet planet, double chance, Tally *tally) {
    const Game *g = navy->g;
    const Board *board = &g->board;
    const double income = chance * navy->outlook->future;
    const Seat owner = board->controller[planet];
    TALLY(tally, SORTIE_PLANET, chance);
    TALLY(tally, SORTIE_RESOURCES, income * board->resources[planet]);
    TALLY(tally, SORTIE_INFLUENCE, income * board->influence[planet]);
    TALLY(tally, SORTIE_SPECIALTY, income * has(specialty_planets(g), planet));
    TALLY(tally, SORTIE_LEGENDARY, income * has(board->legendary, planet));
    TALLY(tally, SORTIE_PLANET_GOAL, chance * points_for_planet(navy->outlook, planet));
    if (planet == board->mecatol) {
        const StrategyCard *imperial = &g->strategy_cards[IMPERIAL];
        TALLY(tally, SORTIE_MECATOL, chance);
        TALLY(tally, SORTIE_CUSTODIANS, chance * !board->custodians_removed);
        TALLY(tally, SORTIE_IMPERIAL,
              chance * (imperial->holder == navy->seat && !imperial->exhausted));
    }
    if (owner == NOBODY)
        return;
    TALLY(tally, SORTIE_FROM_RIVAL, chance * threat_of(g, owner));
    if (is_needed_to_score(g, navy->seat, planet))
        TALLY(tally, SORTIE_OWN_HOME, chance);
    else if (is_needed_to_score(g, owner, planet))
        TALLY(tally, SORTIE_RIVAL_HOME, chance * threat_of(g, owner));
}

typedef struct {
    int troops, mechs;
    double bombardment;
} Army;

static void tally_invasion(const Navy *navy, const Site *site, Army army, Sortie *sortie,
                           Tally *tally) {
    const Game *g = navy->g;
    int later = site->troops_needed;
    for (int i = 0; i < site->prize_count && army.troops > 0; i++) {
        const Prize *prize = &site->prizes[i];
        later -= prize->troops_needed;
        const int troops = least(army.troops, most(prize->troops_needed, army.troops - later));
        Odds odds = {.win = 1};
        if (prize->troops_needed > 1) {
            const int mechs = least(army.mechs, troops);
            Force landed = {0};
            add_to_force(&landed, unit_of(g, navy->seat, INFANTRY), troops - mechs, false);
            add_to_force(&landed, unit_of(g, navy->seat, MECH), mechs, false);
            landed = after_hits(landed, prize->cannon);
            const Force defenders =
                after_hits(prize->defenders, prize->shielded ? 0 : army.bombardment);
            odds = battle_odds(&landed, &defenders);
            odds.win *= lesser(1, force_size(&landed));
            if (odds.win < 0.4)
                continue;
            army.mechs -= mechs;
            army.bombardment = 0;
        }
        army.troops -= prize->troops_needed > 1 ? troops : 1;
        sortie->landings |= only(prize->planet);
        TALLY(tally, SORTIE_OWN_LOSS, sortie->space_odds * odds.own_loss);
        tally_planet(navy, prize->planet, sortie->space_odds * odds.win, tally);
    }
}

enum { FOR_TROOPS, FOR_SHIPS };

// What the neighbouring systems offer next round, in points, to a landing or to any ship.
static const double *prospects_from(Navy *navy, System system) {
    double *prospects = navy->prospects[system];
    if (has(navy->with_prospects, system))
        return prospects;
    const Game *g = navy->g;
    const Set around = adjacent_to(g, navy->seat, system);
    navy->with_prospects |= only(system);
    prospects[FOR_TROOPS] = 0.15 * least(2, size_of(around & navy->unclaimed));
    prospects[FOR_SHIPS] = 0;
    if ((around & navy->mecatol) && g->board.controller[g->board.mecatol] != navy->seat)
        prospects[FOR_TROOPS] += g->board.custodians_removed ? 0.25 : 0.7;

    const Set planets = planets_in_any(g, around);
    prospects[FOR_TROOPS] += 0.03 * least(4, size_of(planets & ~g->players[navy->seat].planets));
    for (int i = 0; i < navy->outlook->count; i++) {
        const Goal *goal = &navy->outlook->goals[i];
        const Measure measure = goal->objective->measure;
        if (measure == MEASURE_PLANETS || measure == MEASURE_TERRITORY)
            prospects[FOR_TROOPS] += (goal->missing & planets) ? 0.5 * goal->step : 0;
        else if (measure != MEASURE_STRUCTURES)
            prospects[FOR_SHIPS] += (goal->missing & around) ? 0.5 * goal->step : 0;
    }
    return prospects;
}

// What leaves one port.
typedef struct {
    Pieces ships;
    int troops, fighters, capacity;
} Departure;

static Departure departure_from(const Navy *navy, const Port *port, const Sortie *sortie) {
    Departure departure = {0};
    for (const Haul *haul = sortie->hauls; haul < sortie->hauls + sortie->count; haul++) {
        if (area_of(navy->g, navy->seat, haul->ship) != port->system)
            continue;
        departure.ships |= piece_bit(haul->ship);
        departure.troops += haul->troops;
        departure.fighters += haul->fighters;
        departure.capacity += unit_at(navy->g, navy->seat, haul->ship)->capacity;
    }
    return departure;
}

static void tally_departure(Navy *navy, const Port *port, const Departure *departure, System to,
                            Tally *tally) {
    const Game *g = navy->g;
    const Pieces left = port->ships & ~departure->ships;
    const bool troops_stay =
        port->troops - port->afloat > most(0, departure->troops - port->afloat);
    const unsigned staying = types_among(left) | port->rooted | (troops_stay ? GROUND_TYPES : 0);
    const int cargo_left = most(0, port->afloat - departure->troops) +
                           most(0, port->fighters - departure->fighters - port->free_fighters);
    TALLY(tally, SORTIE_ABANDONS_GOAL,
          points_for_leaving(navy->outlook, port->system, types_among(departure->ships), staying));
    TALLY(tally, SORTIE_OWN_LOSS, 0.5 * most(0, cargo_left - port->capacity + departure->capacity));
    if (!left && (adjacent_to(g, navy->seat, port->system) & navy->rival_ships)) {
        TALLY(tally, SORTIE_BARES_HOME, port->system == g->players[navy->seat].home);
        TALLY(tally, SORTIE_BARES_PLANETS,
              size_of(planets_in(g, port->system) & g->players[navy->seat].planets));
    }
    if (has(navy->mecatol, port->system))
        TALLY(tally, SORTIE_LEAVES_MECATOL, size_of(departure->ships));

    const double *here = prospects_from(navy, port->system);
    const double *there = prospects_from(navy, to);
    TALLY(tally, SORTIE_TROOPS_FORWARD,
          least(departure->troops, 3) / 3.0 * (there[FOR_TROOPS] - here[FOR_TROOPS]));
    TALLY(tally, SORTIE_SHIPS_FORWARD, there[FOR_SHIPS] - here[FOR_SHIPS]);
    TALLY(tally, SORTIE_CLEARS_DOCK,
          (has(navy->docks, port->system) - has(navy->docks, to)) * size_of(departure->ships));
}

void tally_building(const Game *g, Seat seat, const Outlook *outlook, System system, int production,
                    int ships_there, Tally *tally) {
    const int room = has(systems_with_other_ships(g, seat), system)
                         ? 0
                         : most(0, least(production, fleet_limit(g, seat) - ships_there));
    const double spent = lesser(outlook->building_funds, 3.5 * room + 0.7 * (production - room));
    TALLY(tally, BUILD_RESOURCES, spent * (0.5 + 0.5 * outlook->future));
    if (room == 0)
        return;
    TALLY(tally, BUILD_TRANSPORT,
          outlook->lacks_transport && outlook->building_funds >= unit_of(g, seat, CARRIER)->cost);
    double points = points_for_fleet(outlook, ships_there + least(room, outlook->building_funds));
    for (UnitType type = DREADNOUGHT; type <= WAR_SUN; type++) {
        const int cost = unit_of(g, seat, type)->cost;
        if (cost && cost <= outlook->building_funds)
            points = greater(points, points_for_unit(outlook, type));
    }
    TALLY(tally, BUILD_GOAL, points);
}

// Activating a system pins the ships in it for the round.
static void tally_pinning(const Navy *navy, System system, Tally *tally) {
    if (navy->g->players[navy->seat].pools[TACTIC_POOL] <= 1)
        return;
    for (const Port *port = navy->ports; port < navy->ports + navy->port_count; port++)
        if (port->system == system) {
            TALLY(tally, SORTIE_PINS_SHIPS, size_of(port->ships));
            TALLY(tally, SORTIE_PINS_TROOPS, least(port->troops, least(port->capacity, 3)));
        }
}

// Returns the share of the ships that should come through.
static double tally_rifts(const Navy *navy, const Sortie *sortie, Tally *tally) {
    static const double CHANCE_OF_LOSS = 0.3;
    double share = 1;
    for (const Haul *haul = sortie->hauls; haul < sortie->hauls + sortie->count; haul++) {
        if (!(haul->way & RISKY))
            continue;
        TALLY(tally, SORTIE_RIFT, 1);
        TALLY(tally, SORTIE_OWN_LOSS,
              CHANCE_OF_LOSS * (unit_price(navy->g, navy->seat, piece_type[haul->ship]) +
                                0.5 * (haul->troops + haul->fighters)));
        share -= CHANCE_OF_LOSS / sortie->count;
    }
    return share;
}

void tally_sortie(Navy *navy, const Site *site, Sortie *sortie, Tally *tally) {
    const Game *g = navy->g;
    const Outlook *outlook = navy->outlook;
    Army army = {site->own_troops, site->own_mechs};
    unsigned types = 0;
    int production = 0; // that moves with the ships
    Pieces ships = 0;
    for (const Haul *haul = sortie->hauls; haul < sortie->hauls + sortie->count; haul++) {
        const Unit *unit = unit_at(g, navy->seat, haul->ship);
        ships |= piece_bit(haul->ship);
        army.troops += haul->fetched;
        production += unit->production +
                      (haul->troops + haul->fetched) * unit_of(g, navy->seat, INFANTRY)->production;
    }
    for (const Port *port = navy->ports; port < navy->ports + navy->port_count; port++) {
        if (!(ships & port->mobile))
            continue;
        const Departure departure = departure_from(navy, port, sortie);
        tally_departure(navy, port, &departure, site->system, tally);
        army.troops += departure.troops;
        army.mechs += least(departure.troops, port->mechs);
        types |= types_among(departure.ships);
    }

    const Force fleet = fleet_on_arrival(navy, site, sortie);
    const Odds odds = battle_odds(&fleet, &site->rivals);
    sortie->space_odds =
        odds.win * lesser(1, force_size(&fleet)) * tally_rifts(navy, sortie, tally);
    sortie->landings = 0;
    army.bombardment = fleet.bombardment;
    if (sortie->count > 0) {
        TALLY(tally, SORTIE_OWN_LOSS,
              odds.own_loss + site->cannon + 0.5 * (1 - odds.win) * army.troops);
        TALLY(tally, SORTIE_SHIPS, sortie->count);
        TALLY(tally, SORTIE_PRESENCE_GOAL,
              sortie->space_odds * points_for_presence(outlook, site->system, types));
        TALLY(tally, SORTIE_FLEET_GOAL,
              odds.win * points_for_fleet(outlook, site->own_ships + sortie->count));
        TALLY(tally, SORTIE_DESTROYS_DOCK,
              sortie->space_odds * outlook->future * site->rival_docks);
        TALLY(tally, SORTIE_FRONTIER, has(g->board.frontier_tokens, site->system));
    }
    if (site->rival != NOBODY) {
        TALLY(tally, SORTIE_RIVAL_LOSS, odds.their_loss);
        TALLY(tally, SORTIE_LEADER_LOSS, odds.their_loss * threat_of(g, site->rival));
        TALLY(tally, SORTIE_LIFTS_BLOCKADE, odds.win * has(navy->docks, site->system));
    }
    if (has(navy->mecatol, site->system) && g->board.controller[g->board.mecatol] == navy->seat)
        TALLY(tally, SORTIE_GUARDS_MECATOL,
              odds.win * lesser(6, sortie->count + 0.5 * army.troops));
    tally_invasion(navy, site, army, sortie, tally);
    if (has(navy->docks, site->system) || production > 0)
        tally_building(g, navy->seat, outlook, site->system,
                       production + production_in(g, navy->seat, site->system),
                       site->own_ships + sortie->count, tally);
    tally_pinning(navy, site->system, tally);
}
