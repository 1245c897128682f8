// The features of a sortie: what it should win, lose, build and leave behind.
#include "engine/rules/rules.h"
#include "eval/progress.h"
#include "eval/stakes.h"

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
        const bool imperial = has_to_play(g, navy->seat, IMPERIAL);
        const int place = (navy->seat + g->player_count - g->speaker) % g->player_count;
        TALLY(tally, SORTIE_MECATOL, chance);
        TALLY(tally, SORTIE_CUSTODIANS, chance * !board->custodians_removed);
        TALLY(tally, SORTIE_IMPERIAL, chance * imperial);
        TALLY(tally, SORTIE_IMPERIAL_WINS, chance * (imperial && navy->outlook->points_short == 1));
        TALLY(tally, SORTIE_MECATOL_NEXT_ROUND, chance / (1 + place));
    }
    if (is_in_fracture(board->planet_system[planet])) {
        const double point = chance * is_styx(g, planet);
        TALLY(tally, SORTIE_RELIC, chance * (owner == NOBODY && hides_a_relic(g, planet)));
        TALLY(tally, SORTIE_STYX, point);
        TALLY(tally, SORTIE_STYX_WINS, point * (navy->outlook->points_short == 1));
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
                           Upshot *upshot, Tally *tally) {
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
        upshot->landing_odds += sortie->space_odds * odds.win;
        if (force_size(&prize->defenders) > 0)
            upshot->victory_odds = greater(upshot->victory_odds, sortie->space_odds * odds.win);
        TALLY(tally, SORTIE_GROUND_DOUBT, 1 - odds.win);
        if (prize->planet == g->board.mecatol)
            TALLY(tally, SORTIE_MECATOL_GARRISON, odds.win * least(6, troops));
        TALLY(tally, SORTIE_OWN_LOSS, sortie->space_odds * odds.own_loss);
        tally_planet(navy, prize->planet, sortie->space_odds * odds.win, tally);
    }
    if (sortie->landings) {
        upshot->landing_odds /= size_of(sortie->landings);
        TALLY(tally, SORTIE_SPARE_TROOPS, least(4, army.troops));
    }
}

static const Prospect *prospect_from(Navy *navy, System system) {
    Prospect *prospect = &navy->prospects[system];
    if (has(navy->with_prospects, system))
        return prospect;
    const Game *g = navy->g;
    const Set around = surroundings_of(navy, system);
    navy->with_prospects |= only(system);
    *prospect = (Prospect){.for_troops = 0.15 * least(2, size_of(around & navy->unclaimed))};
    if ((around & navy->mecatol) && g->board.controller[g->board.mecatol] != navy->seat)
        prospect->for_troops += g->board.custodians_removed ? 0.25 : 0.7;

    const Set planets = planets_in_any(g, around);
    if (around & navy->unclaimed)
        prospect->free_planets = least(4, size_of(planets & ~controlled_planets(g)));
    prospect->for_troops += 0.03 * least(4, size_of(planets & ~g->players[navy->seat].planets));
    EACH_GOAL (goal, navy->outlook)
        if (goal->counts_planets)
            prospect->for_troops += (goal->missing & planets) ? 0.5 * goal->step : 0;
        else if (goal->objective->measure != MEASURE_STRUCTURES)
            prospect->for_ships += (goal->missing & around) ? 0.5 * goal->step : 0;
    return prospect;
}

// From 3 at Mecatol Rex down to 0.
static int centrality(const Navy *navy, System system) {
    return has(navy->near_mecatol, system) + has(navy->by_mecatol, system) +
           2 * has(navy->mecatol, system);
}

static int nearness_to_lost_home(const Navy *navy, System system) {
    return has(navy->near_lost_home, system) + has(navy->by_lost_home, system);
}

// What leaves one port.
typedef struct {
    Pieces ships;
    int troops, fighters, capacity, weight;
    uint16_t types;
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
    departure.weight = weight_of(departure.ships);
    departure.types = types_among(departure.ships);
    return departure;
}

static void tally_advance(Navy *navy, const Port *port, const Departure *departure, System to,
                          Tally *tally) {
    const Game *g = navy->g;
    const Prospect *here = prospect_from(navy, port->system);
    const Prospect *there = prospect_from(navy, to);
    const double load = least(departure->troops, 3) / 3.0;
    const int docks_left = has(navy->docks, port->system) - has(navy->docks, to);
    TALLY(tally, SORTIE_TROOPS_FORWARD, load * (there->for_troops - here->for_troops));
    TALLY(tally, SORTIE_SHIPS_FORWARD, there->for_ships - here->for_ships);
    TALLY(tally, SORTIE_CLEARS_DOCK, docks_left * size_of(departure->ships));

    const int inward = centrality(navy, to) - centrality(navy, port->system);
    TALLY(tally, SORTIE_TOWARD_MECATOL, load * inward);
    TALLY(tally, SORTIE_FLEET_TOWARD_MECATOL, 0.25 * departure->weight * inward);
    if (navy->near_lost_home)
        TALLY(tally, SORTIE_TOWARD_LOST_HOME,
              load * (nearness_to_lost_home(navy, to) - nearness_to_lost_home(navy, port->system)));
    TALLY(tally, SORTIE_TOWARD_PLANETS, load * (there->free_planets - here->free_planets));
    TALLY(tally, SORTIE_TOWARD_DOCK, departure->capacity > 2 && load == 0 ? -docks_left : 0);
    if (!g->board.custodians_removed && load > 0 && has(navy->by_mecatol, to))
        TALLY(tally, SORTIE_TOWARD_CUSTODIANS,
              influence_of(g, g->players[navy->seat].planets | planets_in(g, to)) +
                      g->players[navy->seat].trade_goods >=
                  custodians_cost(g, navy->seat));
    const int troops_left = port->troops - departure->troops;
    const bool has_transport = port->capacity > departure->capacity;
    TALLY(tally, SORTIE_KEEPS_SETTLERS,
          has_transport && troops_left > 0 && here->free_planets > size_of(planets_in(g, to)));
    TALLY(tally, SORTIE_STRANDS_TROOPS,
          !has_transport && departure->capacity ? least(4, troops_left) : 0);
}

static void tally_departure(Navy *navy, const Port *port, const Departure *departure,
                            Upshot *upshot, Tally *tally) {
    const Game *g = navy->g;
    const Pieces left = port->ships & ~departure->ships;
    const bool troops_stay =
        port->troops - port->afloat > most(0, departure->troops - port->afloat);
    const unsigned staying = types_among(left) | port->rooted | (troops_stay ? GROUND_TYPES : 0);
    const int cargo_left = most(0, port->afloat - departure->troops) +
                           most(0, port->fighters - departure->fighters - port->free_fighters);
    TALLY(tally, SORTIE_ABANDONS_GOAL,
          points_for_leaving(navy->outlook, port->system, departure->types, staying));
    TALLY(tally, SORTIE_OWN_LOSS, 0.5 * most(0, cargo_left - port->capacity + departure->capacity));
    if (!left && (surroundings_of(navy, port->system) & navy->rival_ships)) {
        TALLY(tally, SORTIE_BARES_HOME, port->system == g->players[navy->seat].home);
        TALLY(tally, SORTIE_BARES_PLANETS,
              size_of(planets_in(g, port->system) & g->players[navy->seat].planets));
    }
    if (has(navy->mecatol, port->system))
        TALLY(tally, SORTIE_LEAVES_MECATOL, size_of(departure->ships));
    tally_garrison(navy, port->system, -departure->troops, tally);
    upshot->left[upshot->left_count].system = port->system;
    upshot->left[upshot->left_count].leaving = departure->types;
    upshot->left[upshot->left_count].staying = (uint16_t)staying;
    upshot->left[upshot->left_count++].weight = departure->weight;
}

static void tally_occasion_to_build(const Game *g, Seat seat, const Outlook *outlook, System system,
                                    double spent, Tally *tally) {
    const Forces *forces = &g->forces[seat];
    const StrategyCard *trade = &g->strategy_cards[TRADE];
    TALLY(tally, BUILD, 1);
    TALLY(tally, BUILD_IDLE, spent < 2);
    TALLY(tally, BUILD_FUNDS_LEFT, lesser(8, outlook->building_funds - spent));
    TALLY(tally, BUILD_AWAY, spent * (system != g->players[seat].home));
    TALLY(tally, BUILD_FEW_SHIPS, spent / (2 + weight_of(forces->on_board & ship_pieces(g, seat))));
    TALLY(tally, BUILD_FEW_TROOPS,
          lesser(3, spent) / (2 + count_units(g, seat, forces->on_board & ground_pieces(g, seat))));
    TALLY(tally, BUILD_BEFORE_INCOME, trade->holder != NOBODY && !trade->exhausted);
    TALLY(tally, BUILD_BEFORE_RESEARCH,
          hopes_to_follow(g, seat, TECHNOLOGY_CARD) || has_to_play(g, seat, TECHNOLOGY_CARD));
    tally_funds(outlook, (Funds){.resources = -(int)spent}, tally);
    tally_purchases(outlook, 0, -(int)spent, MEASURE_PIECES, tally);
}

double tally_building(const Game *g, Seat seat, const Outlook *outlook, System system,
                      int production, int ships_there, Tally *tally) {
    const int room = has(systems_with_other_ships(g, seat), system)
                         ? 0
                         : most(0, least(production, fleet_limit(g, seat) - ships_there));
    const double spent = lesser(outlook->building_funds, 3.5 * room + 0.7 * (production - room));
    TALLY(tally, BUILD_RESOURCES, spent * (0.5 + 0.5 * outlook->future));
    tally_occasion_to_build(g, seat, outlook, system, spent, tally);
    if (room == 0)
        return spent;
    TALLY(tally, BUILD_ROOM, least(3, least(room, outlook->building_funds / 2)));
    tally_fleet(outlook, ships_there + least(room, outlook->building_funds), 1, tally);
    TALLY(tally, BUILD_TRANSPORT,
          outlook->lacks_transport && outlook->building_funds >= unit_of(g, seat, CARRIER)->cost);
    double points = points_for_fleet(outlook, ships_there + least(room, outlook->building_funds));
    bool has_bought = false;
    EACH (type, outlook->wanted_types & (1U << DREADNOUGHT | 1U << FLAGSHIP | 1U << WAR_SUN)) {
        const int cost = unit_of(g, seat, type)->cost;
        if (!cost || cost > outlook->building_funds)
            continue;
        points = greater(points, points_for_unit(outlook, type));
        tally_piece(outlook, type, !has_bought, tally);
        has_bought = true;
    }
    TALLY(tally, BUILD_GOAL, points);
    return spent;
}

// Activating a system pins the ships in it for the round.
static void tally_pinning(const Navy *navy, System system, Tally *tally) {
    if (navy->g->players[navy->seat].pools[TACTIC_POOL] <= 1 || navy->without_token)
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

// Whether Warfare could take this activation's token back, with another left to use.
static bool can_be_recalled(const Navy *navy) {
    return navy->outlook->actions_left > 1 && has_to_play(navy->g, navy->seat, WARFARE_CARD) &&
           !has_revised_strategies(navy->g);
}

// Whether what ends in this system can move again this round.
static bool stays_free(const Navy *navy, System system) {
    return navy->without_token && navy->outlook->actions_left > 0 &&
           !has(navy->g->players[navy->seat].command_tokens, system);
}

static void tally_second_leg(Navy *navy, const Site *site, int troops, Tally *tally) {
    const Game *g = navy->g;
    if (!stays_free(navy, site->system) || troops == 0)
        return;
    TALLY(tally, SORTIE_MOVES_ON, least(troops, prospect_from(navy, site->system)->free_planets));
    TALLY(tally, SORTIE_SPRINGBOARD,
          !g->board.custodians_removed && has(navy->by_mecatol, site->system) &&
              spendable_influence(g, navy->seat) >= custodians_cost(g, navy->seat));
}

KEPT_APART FLATTENED void tally_sortie(Navy *navy, const Site *site, Sortie *sortie, Tally *tally) {
    const Game *g = navy->g;
    const Outlook *outlook = navy->outlook;
    Army army = {site->own_troops, site->own_mechs};
    Upshot upshot;
    upshot.left_count = upshot.built_weight = 0;
    upshot.types = 0;
    upshot.landing_odds = 0;
    int transports = 0;
    int production = 0; // that moves with the ships
    Pieces ships = 0;
    for (const Haul *haul = sortie->hauls; haul < sortie->hauls + sortie->count; haul++) {
        const Unit *unit = unit_at(g, navy->seat, haul->ship);
        ships |= piece_bit(haul->ship);
        army.troops += haul->fetched + haul->ferried;
        transports += unit->capacity > 2;
        production += unit->production +
                      (haul->troops + haul->fetched) * unit_of(g, navy->seat, INFANTRY)->production;
    }
    for (const Port *port = navy->ports; port < navy->ports + navy->port_count; port++) {
        if (!(ships & port->mobile))
            continue;
        const Departure departure = departure_from(navy, port, sortie);
        tally_departure(navy, port, &departure, &upshot, tally);
        tally_advance(navy, port, &departure, site->system, tally);
        if (navy->has_landmarks)
            tally_voyage(g, navy->seat, &navy->landmarks,
                         (Voyage){port->system, site->system, departure.weight, departure.troops,
                                  !(port->ships & ~departure.ships)},
                         tally);
        army.troops += departure.troops;
        army.mechs += least(departure.troops, port->mechs);
        upshot.types |= departure.types;
    }

    const Force fleet = fleet_on_arrival(navy, site, sortie);
    const Odds odds = battle_odds(&fleet, &site->rivals);
    sortie->space_odds =
        odds.win * lesser(1, force_size(&fleet)) * tally_rifts(navy, sortie, tally);
    sortie->landings = 0;
    army.bombardment = fleet.bombardment;
    upshot.ships = site->own_ships + size_of(ships & ~outlook->outside_fleet);
    upshot.moved = ships;
    upshot.weight = weight_of(ships);
    upshot.victory_odds = site->rival != NOBODY ? sortie->space_odds : 0;
    if (sortie->count > 0) {
        TALLY(tally, SORTIE_OWN_LOSS,
              odds.own_loss + site->cannon + 0.5 * (1 - odds.win) * army.troops);
        TALLY(tally, SORTIE_SHIPS, sortie->count);
        TALLY(tally, SORTIE_PRESENCE_GOAL,
              sortie->space_odds * points_for_presence(outlook, site->system, upshot.types));
        TALLY(tally, SORTIE_FLEET_GOAL, odds.win * points_for_fleet(outlook, upshot.ships));
        TALLY(tally, SORTIE_DESTROYS_DOCK,
              sortie->space_odds * outlook->future * site->rival_docks);
        TALLY(tally, SORTIE_FRONTIER, has(g->board.frontier_tokens, site->system));
        TALLY(tally, SORTIE_EXPLORES, has(navy->frontiers, site->system));
        TALLY(tally, SORTIE_WEIGHT, upshot.weight);
        TALLY(tally, SORTIE_GATHERS, least(4, upshot.left_count - 1 + site->own_ships));
        TALLY(tally, SORTIE_TRANSPORTS, most(0, transports - 1));
        TALLY(tally, SORTIE_BEFORE_WARFARE, can_be_recalled(navy) ? least(3, army.troops) : 0);
        if (navy->has_landmarks)
            tally_arrival(g, navy->seat, &navy->landmarks, site->system, sortie->space_odds, tally);
        if (navy->without_token)
            tally_second_leg(navy, site, army.troops, tally);
        tally_fleet(outlook, upshot.ships, odds.win, tally);
    }
    if (site->rival != NOBODY) {
        TALLY(tally, SORTIE_BATTLE, 1);
        TALLY(tally, SORTIE_DOUBT, 1 - odds.win);
        TALLY(tally, SORTIE_EARLY_ATTACK, navy->rivals_to_act);
        TALLY(tally, SORTIE_RIVAL_LOSS, odds.their_loss);
        TALLY(tally, SORTIE_LEADER_LOSS, odds.their_loss * threat_of(g, site->rival));
        TALLY(tally, SORTIE_LIFTS_BLOCKADE, odds.win * has(navy->docks, site->system));
    }
    if (has(navy->mecatol, site->system) && g->board.controller[g->board.mecatol] == navy->seat)
        TALLY(tally, SORTIE_GUARDS_MECATOL,
              odds.win * lesser(6, sortie->count + 0.5 * army.troops));
    if (site->prize_count == 0)
        tally_garrison(navy, site->system, army.troops - site->own_troops, tally);
    tally_invasion(navy, site, army, sortie, &upshot, tally);
    if (has(navy->docks, site->system) || production > 0) {
        const double spent = tally_building(g, navy->seat, outlook, site->system,
                                            production + production_in(g, navy->seat, site->system),
                                            upshot.ships, tally);
        upshot.built_weight = (int)spent / 2;
        TALLY(tally, BUILD_FOR_LOST_HOME,
              0.25 * lesser(8, spent) * nearness_to_lost_home(navy, site->system));
        TALLY(tally, BUILD_BY_MECATOL, spent * (centrality(navy, site->system) >= 2));
        if (site->system == g->players[navy->seat].home) {
            TALLY(tally, BUILD_BEFORE_WARFARE, hopes_to_follow(g, navy->seat, WARFARE_CARD));
            TALLY(tally, BUILD_AT_OPEN_HOME, home_peril_for(navy) * lesser(4, spent));
        }
        TALLY(tally, BUILD_AND_GO,
              outlook->lacks_transport && spent >= TRANSPORT_PRICE - 1 &&
                  (can_be_recalled(navy) || stays_free(navy, site->system)));
    }
    tally_pinning(navy, site->system, tally);
    tally_stakes(navy, site, sortie, &upshot, tally);
}
