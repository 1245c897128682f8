// Putting a sortie together. No weight has a say here, so that its score stays linear in them.
#include "eval/sortie.h"

#include "engine/core/game.h"
#include "engine/rules/routes.h"
#include "engine/rules/rules.h"

#include <math.h>

int garrison_for(const Game *g, Seat seat, Planet planet) {
    const System system = g->board.planet_system[planet];
    if (planet == g->board.mecatol)
        return 3;
    if (g->round <= 2)
        return 0;
    const bool exposed = (adjacent_to(g, seat, system) & systems_with_other_ships(g, seat)) != 0;
    return exposed + (system == g->players[seat].home);
}

static Port port_at(const Game *g, Seat seat, System system) {
    const Pieces in_space = pieces_at(g, seat, system);
    const Pieces troops = transportable(g, seat) & ~FIGHTER_PIECES;
    Port port = {.system = system, .ships = in_space & ship_pieces(g, seat) & ~STACK_PIECES};
    port.afloat = port.troops = (uint8_t)count_units(g, seat, in_space & troops);
    port.mechs = (uint8_t)size_of(in_space & pieces_of_type[MECH]);
    port.fighters = (uint8_t)count_units(g, seat, in_space & FIGHTER_PIECES);
    port.free_fighters = port.fighters ? (uint8_t)free_fighters(g, seat, system) : 0;
    EACH (planet, planets_in(g, system) & g->players[seat].planets) {
        const Pieces there = pieces_at(g, seat, surface_of(planet));
        const int count = count_units(g, seat, there & troops);
        const int spare = count ? most(0, count - garrison_for(g, seat, planet)) : 0;
        port.troops += (uint8_t)spare;
        port.mechs += (uint8_t)least(spare, size_of(there & pieces_of_type[MECH]));
        if (spare < count || (there & STRUCTURE_PIECES))
            port.rooted = GROUND_TYPES;
    }
    return port;
}

// Routes that need more than one rift roll are left alone.
static void add_port(Navy *navy, System system, Passage *passage) {
    const Game *g = navy->g;
    Port *port = &navy->ports[navy->port_count];
    *port = port_at(g, navy->seat, system);
    const Pieces mobile = port->ships | (pieces_at(g, navy->seat, system) & STRUCTURE_PIECES);
    port->mobile = mobile;
    if (!mobile && !port->troops)
        return;
    if (passage->origin == NOWHERE)
        *passage = passage_for(g, navy->seat, system);
    else
        change_origin(g, passage, system);
    passage->rolls_dared = 1;
    if (!has(passage->risky_rifts, system))
        port->next = one_move_from(g, passage, only(system));
    if (port->troops > port->afloat && has(passage->passable, system))
        navy->depots |= 1U << navy->port_count;

    int moves[UNIT_TYPE_COUNT];
    int fastest = 0;
    EACH (type, types_among(mobile))
        fastest = most(fastest, moves[type] = move_value(g, passage, type, system));
    Routes routes;
    find_routes(g, passage, system, fastest ? fastest + (navy->boosts > 0) : 0, &routes);
    const Set open = passage->enterable & ~only(system);

    EACH (piece, mobile) {
        const int move = moves[piece_type[piece]];
        const Unit *unit = unit_at(g, navy->seat, piece);
        port->capacity += unit->capacity;
        port->transports += unit->capacity > 1;
        if (move == 0 || navy->ship_count == MAX_SHIPS)
            continue;
        Ship *ship = &navy->ships[navy->ship_count++];
        *ship = (Ship){
            .unit = unit, .piece = piece, .port = (uint8_t)navy->port_count, .move = (uint8_t)move};
        for (int way = 0; way < (routes.most_rolls ? WAY_COUNT : RISKY); way++) {
            ship->reach[way] =
                routes.within[way >= RISKY][move + ((way & BOOSTED) && navy->boosts)] & open;
            navy->reach |= ship->reach[way];
        }
    }
    navy->port_count++;
}

static bool has_flagged_ability(const Game *g, Seat seat, Hook hook, unsigned flag) {
    EACH_CARD_IN_BOTH (card, &g->players[seat].held, &card_index.listening[hook])
        if (cards[card]->abilities[0].flags & flag)
            return true;
    return false;
}

static Set floating_docks(const Game *g, Seats owners) {
    Set systems = 0;
    EACH (owner, owners)
        EACH (dock, pieces_on_board(g, owner, SPACE_DOCK))
            if (is_space(area_of(g, owner, dock)))
                systems |= only(area_of(g, owner, dock));
    return systems;
}

// The cheapest ship stays in each system that an objective needs.
static void post_sentinels(Navy *navy) {
    Set posts = 0;
    EACH_GOAL (goal, navy->outlook)
        if (goal->counted_types && goal->gap >= 0 && goal->gap <= 1)
            posts |= goal->held;
    for (int first = 0, end = 0; posts && first < navy->ship_count; first = end) {
        const Port *port = &navy->ports[navy->ships[first].port];
        int cheapest = first;
        for (; end < navy->ship_count && navy->ships[end].port == navy->ships[first].port; end++)
            if (navy->ships[end].unit->cost < navy->ships[cheapest].unit->cost)
                cheapest = end;
        if (has(posts, port->system) && navy->ships[cheapest].unit->capacity <= 1 &&
            points_for_leaving(navy->outlook, port->system, SHIP_TYPES, port->rooted) > 0)
            navy->sentinels |= 1U << cheapest;
    }
}

KEPT_APART FLATTENED void muster(Navy *navy, const Game *g, Seat seat, const Outlook *outlook) {
    navy->g = g;
    navy->seat = seat;
    navy->outlook = outlook;
    navy->ship_count = navy->port_count = 0;
    navy->reach = navy->with_prospects = navy->with_pressure = navy->depots = navy->sized_up = 0;
    navy->with_surroundings = navy->sentinels = 0;
    navy->home_peril = -1;
    navy->boosts = seat_value(g, MOVE_BOOSTS, seat, 0);
    navy->fleet_limit = fleet_limit(g, seat);
    navy->docks = producing_systems(g, seat);
    navy->unclaimed = systems_of(g, g->board.planets & ~controlled_planets(g));
    navy->rival_ships = systems_with_other_ships(g, seat);
    navy->rival_docks = floating_docks(g, other_seats(g, seat));
    navy->mecatol = mecatol_system(g);
    navy->frontiers = has_flagged_ability(g, seat, AFTER_TACTICAL_ACTION, FRONTIER)
                          ? g->board.frontier_tokens
                          : 0;
    navy->by_mecatol = touching(g, navy->mecatol) & ~navy->mecatol;
    navy->near_mecatol = touching(g, navy->by_mecatol) | navy->by_mecatol;
    navy->by_lost_home = navy->near_lost_home = 0;
    if (!outlook->has_home) {
        navy->by_lost_home = touching(g, only(g->players[seat].home)) | only(g->players[seat].home);
        navy->near_lost_home = touching(g, navy->by_lost_home) | navy->by_lost_home;
    }
    navy->rivals_to_act = rivals_to_act(g, seat);
    navy->without_token = question_kind(g) == QUESTION_ACTIVATE;
    navy->has_landmarks = in_edition(g, IN_THUNDERS_EDGE);
    navy->landmarks.lures = 0;
    if (navy->has_landmarks)
        find_landmarks(g, seat, &navy->landmarks);
    navy->near_goals = systems_for_goals(outlook, MAX_SYSTEMS) |
                       adjacent_to_any(g, seat, systems_for_goals(outlook, 1));
    Passage passage = {.origin = NOWHERE}; // the first port finds it for them all
    EACH (system, g->forces[seat].with_units & ~locked_systems(g, seat))
        if (navy->port_count < MAX_SHIPS)
            add_port(navy, system, &passage);
    if (outlook->posts_sentinels)
        post_sentinels(navy);
}

Set surroundings_of(Navy *navy, System system) {
    if (!has(navy->with_surroundings, system)) {
        navy->surroundings[system] = adjacent_to(navy->g, navy->seat, system);
        navy->with_surroundings |= only(system);
    }
    return navy->surroundings[system];
}

double planet_appeal(const Game *g, const Outlook *outlook, Planet planet) {
    const int resources = g->board.resources[planet];
    const int influence = g->board.influence[planet];
    return 1 + most(resources, influence) + 0.3 * least(resources, influence) +
           3 * has(g->board.home_planets | g->board.legendary | mecatol_planet(g), planet) +
           8 * points_for_planet(outlook, planet) +
           (is_in_fracture(g->board.planet_system[planet]) ? fracture_appeal(g, planet) : 0);
}

// The infantry arrive when the system is activated.
static void fortify(const Game *g, Seat owner, Prize *prize) {
    const int structures =
        size_of(pieces_at(g, owner, surface_of(prize->planet)) & STRUCTURE_PIECES);
    if (!structures || !has_flagged_ability(g, owner, WHEN_ACTIVATING, FORTIFIES))
        return;
    if (g->turn.step == STEP_NONE || g->turn.system != g->board.planet_system[prize->planet])
        add_to_force(&prize->defenders, unit_of(g, owner, INFANTRY), structures, false);
    prize->cannon += force_size(&prize->defenders) > 0;
}

Prize prize_at(const Game *g, Seat seat, const Outlook *outlook, Planet planet) {
    Prize prize = {
        .planet = planet, .appeal = planet_appeal(g, outlook, planet), .troops_needed = 1};
    const Seat owner = possessor_of(g, planet);
    if (owner == NOBODY || owner == seat)
        return prize;
    const Area area = surface_of(planet);
    const Pieces defenders = ground_forces_at(g, owner, area);
    prize.defenders = force_of(g, owner, defenders);
    if (owner == NEUTRAL)
        add_to_force(&prize.defenders, unit_of(g, owner, INFANTRY), garrison_of(g, planet), false);
    if (defenders)
        sharpen(&prize.defenders, roll_bonus(g, owner, seat, area, first_of(defenders)));
    if (pieces_at(g, owner, area) & ~INFANTRY_PIECES) {
        prize.cannon = cannon_fire(g, seat, area);
        prize.shielded = (pieces_at(g, owner, area) & pieces_of_type[PDS]) != 0;
        if (outlook->is_wary && owner != NEUTRAL)
            fortify(g, owner, &prize);
    }
    prize.troops_needed +=
        (int)(1.4 * (force_size(&prize.defenders) + 1.5 * prize.defenders.sustains) + prize.cannon +
              0.6);
    return prize;
}

static void add_prize(Site *site, Prize prize) {
    int at = site->prize_count++;
    for (; at > 0 && site->prizes[at - 1].appeal * prize.troops_needed <
                         prize.appeal * site->prizes[at - 1].troops_needed;
         at--)
        site->prizes[at] = site->prizes[at - 1];
    site->prizes[at] = prize;
    site->troops_needed += prize.troops_needed;
}

// A dock in space is destroyed by a blockade, whether or not ships were guarding it.
static int docks_to_destroy(const Game *g, Seat seat, System system) {
    int docks = 0;
    EACH (other, other_seats(g, seat))
        if (has(g->forces[other].with_units, system))
            docks += size_of(pieces_at(g, other, system) & pieces_of_type[SPACE_DOCK]);
    return docks;
}

// One stays on each planet.
int local_troops(const Navy *navy, System system) {
    const Game *g = navy->g;
    int troops = 0;
    if (navy->outlook->ferries && has(g->forces[navy->seat].with_units, system))
        EACH (planet, planets_in(g, system) & g->players[navy->seat].planets)
            troops += most(
                0, count_units(g, navy->seat, ground_forces_at(g, navy->seat, surface_of(planet))) -
                       1);
    return troops;
}

static void find_ways(const Navy *navy, Site *site) {
    const Set system = only(site->system);
    site->in_range = 0;
    for (int i = 0; i < navy->ship_count; i++) {
        const Set *reach = navy->ships[i].reach;
        if (!((reach[BOOSTED] | reach[BOOSTED | RISKY]) & system))
            continue;
        const int risky = reach[RISKY] & system ? RISKY : WAY_COUNT;
        const int plain = reach[PLAINLY] & system ? PLAINLY : risky;
        const int boosted = reach[BOOSTED] & system ? BOOSTED : BOOSTED | RISKY;
        site->in_range |= 1U << i;
        site->ways[false][i] = (uint8_t)plain;
        site->ways[true][i] = (uint8_t)least(plain, boosted);
    }
}

KEPT_APART FLATTENED void survey(const Navy *navy, System system, Site *site) {
    const Game *g = navy->g;
    const Seat seat = navy->seat;
    const Pieces own = pieces_at(g, seat, system);
    site->system = system;
    find_ways(navy, site);
    site->own = force_of(g, seat, own & ship_pieces(g, seat));
    site->own_ships = size_of(own & ship_pieces(g, seat) & ~STACK_PIECES);
    site->own_troops = count_units(g, seat, own & ground_pieces(g, seat));
    site->own_mechs = size_of(own & pieces_of_type[MECH]);
    site->cannon = cannon_fire(g, seat, system);
    site->rival = has(navy->rival_ships, system) ? rival_at(g, seat, system) : NOBODY;
    site->rival_docks = has(navy->rival_docks, system) ? docks_to_destroy(g, seat, system) : 0;
    site->rivals = (Force){0};
    if (site->rival != NOBODY) {
        const Pieces ships = ships_in(g, site->rival, system);
        site->rivals = force_of(g, site->rival, ships);
        sharpen(&site->rivals, is_anomaly(g, system, NEBULA) +
                                   roll_bonus(g, site->rival, seat, system, first_of(ships)));
    }

    Set planets = planets_in(g, system) & ~g->players[seat].planets;
    if (!g->board.custodians_removed && (planets & mecatol_planet(g)) &&
        spendable_influence(g, seat) < custodians_cost(g, seat))
        planets &= ~mecatol_planet(g);
    site->prize_count = site->troops_needed = 0;
    EACH (planet, planets)
        if (site->prize_count < MAX_SYSTEM_PLANETS)
            add_prize(site, prize_at(g, seat, navy->outlook, planet));
    site->local_troops = planets ? local_troops(navy, system) : 0;
}

Force fleet_on_arrival(const Navy *navy, const Site *site, const Sortie *sortie) {
    const Game *g = navy->g;
    Force fleet = site->own;
    int fighters = 0;
    for (int i = 0; i < sortie->count; i++) {
        const Piece ship = sortie->hauls[i].ship;
        add_to_force(&fleet, unit_at(g, navy->seat, ship), 1,
                     has(g->forces[navy->seat].damaged, ship));
        fighters += sortie->hauls[i].fighters;
        if (has(g->forces[navy->seat].galvanized, ship))
            add_galvanized_dice(&fleet, g, navy->seat, piece_bit(ship));
    }
    if (fighters)
        add_to_force(&fleet, unit_of(g, navy->seat, FIGHTER), fighters, false);
    if (site->rival != NOBODY && sortie->count > 0)
        sharpen(&fleet,
                roll_bonus(g, navy->seat, site->rival, site->system, sortie->hauls[0].ship));
    return site->cannon > 0 ? after_hits(fleet, site->cannon) : fleet;
}

// A sortie being put together.
typedef struct {
    const Navy *navy;
    const Site *site;
    Sortie *sortie;
    uint32_t available;                                         // ships, by their place in the navy
    uint8_t troops_taken[MAX_SHIPS], fighters_taken[MAX_SHIPS]; // by port
    int boosts, room, troops, local_troops;
} Draft;

// WAY_COUNT if there is none.
static int way_for(const Draft *draft, const Ship *ship) {
    return draft->site->ways[draft->boosts != 0][ship - draft->navy->ships];
}

static int troops_left(const Draft *draft, int port) {
    return draft->navy->ports[port].troops - draft->troops_taken[port];
}

static int troops_for(const Draft *draft, const Ship *ship) {
    return least(ship->unit->capacity, troops_left(draft, ship->port));
}

// The port with most troops on a route of two moves, or -1. Only a landing is worth the stop.
static int stop_for(const Draft *draft, const Ship *ship) {
    const Navy *navy = draft->navy;
    int best = -1;
    if (draft->troops >= draft->site->troops_needed || !navy->depots)
        return best;
    const int way = way_for(draft, ship);
    if ((way & RISKY) || ship->move + way < 2)
        return best;
    EACH (port, navy->depots)
        if (has(navy->ports[ship->port].next, navy->ports[port].system) &&
            has(navy->ports[port].next, draft->site->system) &&
            troops_left(draft, port) > (best < 0 ? 0 : troops_left(draft, best)))
            best = port;
    return best;
}

typedef double Preference(const Draft *draft, const Ship *ship);

static double as_transport(const Draft *draft, const Ship *ship) {
    int troops = troops_for(draft, ship);
    const int stop = troops < ship->unit->capacity ? stop_for(draft, ship) : -1;
    const int wanted = most(1, draft->site->troops_needed - draft->troops);
    if (stop >= 0)
        troops = least(ship->unit->capacity, troops + troops_left(draft, stop));
    troops = least(ship->unit->capacity, troops + draft->local_troops);
    return troops ? 4 * least(troops, wanted) + 0.3 * troops - 0.1 * ship->unit->cost : 0;
}

static double as_warship(const Draft *draft, const Ship *ship) {
    const Port *port = &draft->navy->ports[ship->port];
    return ship->unit->combat.count * (11 - ship->unit->combat.hits_on) +
           2 * least(ship->unit->capacity, port->fighters - draft->fighters_taken[ship->port]);
}

static double as_picket(const Draft *draft, const Ship *ship) {
    const Navy *navy = draft->navy;
    const Port *port = &navy->ports[ship->port];
    const unsigned type = 1U << ship->unit->type;
    const unsigned staying = types_among(port->ships & ~piece_bit(ship->piece)) | port->rooted;
    return 100 - ship->unit->cost - 0.5 * ship->unit->capacity +
           20 * (points_for_presence(navy->outlook, draft->site->system, type) -
                 points_for_leaving(navy->outlook, port->system, type, staying));
}

// While there are planets to settle, the transports of one port share its troops.
static int share_of_troops(const Draft *draft, const Ship *ship, Style style) {
    const Port *port = &draft->navy->ports[ship->port];
    const int wanted = draft->site->troops_needed - draft->troops;
    const int troops = troops_for(draft, ship);
    if (style == SEND_ONE)
        return least(troops, most(wanted, port->afloat - (port->capacity - ship->unit->capacity)));
    if (style == SEND_ALL || port->transports <= (ship->unit->capacity > 1))
        return troops;
    return least(troops, most(wanted, (port->troops + 1) / 2));
}

static int fighters_for(const Draft *draft, const Ship *ship, int room, Style style) {
    const Port *port = &draft->navy->ports[ship->port];
    const int left = port->fighters - draft->fighters_taken[ship->port];
    const int unhoused = left - port->free_fighters - (port->capacity - ship->unit->capacity);
    return least(room, style == SEND_ONE ? most(0, unhoused) : left);
}

// Adds the ship that suits best. False if none suits, or the fleet pool is full.
static bool enlist(Draft *draft, Preference *preference, Style style) {
    const Ship *best = NULL;
    double best_fit = 0;
    const Pieces outside_fleet = draft->navy->outlook->outside_fleet;
    const uint8_t *ways = draft->site->ways[draft->boosts != 0];
    if (draft->sortie->count == MAX_HAULS)
        return false;
    EACH (i, draft->available) {
        const Ship *ship = &draft->navy->ships[i];
        if (draft->room <= 0 && !has(outside_fleet, ship->piece))
            continue;
        const int way = ways[i];
        if (way == WAY_COUNT)
            continue;
        const double fit =
            (preference(draft, ship) - 0.2 * (way & BOOSTED)) * (way & RISKY ? 0.5 : 1);
        if (fit > best_fit) {
            best = ship;
            best_fit = fit;
        }
    }
    if (!best)
        return false;
    const bool for_battle = preference == as_warship && draft->site->rival != NOBODY;
    // Fighters that would be stranded go before troops that no landing needs.
    const int spare_room =
        most(0, best->unit->capacity - most(0, draft->site->troops_needed - draft->troops));
    const int escorts = for_battle ? fighters_for(draft, best, best->unit->capacity, style)
                                   : fighters_for(draft, best, spare_room, SEND_ONE);
    const int troops = least(share_of_troops(draft, best, style), best->unit->capacity - escorts);
    Haul haul = {
        .ship = best->piece, .way = (uint8_t)way_for(draft, best), .troops = (uint8_t)troops};
    draft->troops_taken[best->port] += haul.troops;
    draft->troops += troops;
    const int stop = troops + escorts < best->unit->capacity ? stop_for(draft, best) : -1;
    if (stop >= 0) {
        haul.stop = draft->navy->ports[stop].system;
        haul.fetched =
            (uint8_t)least(best->unit->capacity - troops - escorts, troops_left(draft, stop));
        draft->troops_taken[stop] += haul.fetched;
        draft->troops += haul.fetched;
    }
    const int room = best->unit->capacity - troops - haul.fetched;
    haul.ferried = (uint8_t)most(0, least(least(room - escorts, draft->local_troops),
                                          draft->site->troops_needed - draft->troops));
    draft->local_troops -= haul.ferried;
    draft->troops += haul.ferried;
    haul.fighters = (uint8_t)fighters_for(draft, best, room - haul.ferried, style);
    draft->fighters_taken[best->port] += haul.fighters;
    draft->sortie->hauls[draft->sortie->count++] = haul;
    draft->available &= ~(1U << (best - draft->navy->ships));
    draft->boosts -= haul.way & BOOSTED;
    draft->room -= !has(outside_fleet, best->piece);
    return true;
}

static bool is_strong_enough(const Draft *draft) {
    const Site *site = draft->site;
    if (site->rival == NOBODY && site->cannon == 0)
        return draft->sortie->count > 0;
    const Force fleet = fleet_on_arrival(draft->navy, site, draft->sortie);
    return force_size(&fleet) >= 1 && battle_odds(&fleet, &site->rivals).win >= SAFE_ODDS;
}

KEPT_APART FLATTENED bool plan_sortie(const Navy *navy, const Site *site, Style style,
                                      Sortie *sortie) {
    sortie->count = 0;
    sortie->system = site->system;
    sortie->space_odds = 0;
    sortie->landings = 0;
    if (style == SEND_NOTHING)
        return has(navy->docks, site->system) || (site->own_troops && site->prize_count);

    Draft draft = {.navy = navy,
                   .site = site,
                   .sortie = sortie,
                   .available = site->in_range,
                   .boosts = navy->boosts,
                   .room = least(MAX_HAULS, navy->fleet_limit - site->own_ships),
                   .troops = site->own_troops,
                   .local_troops = site->local_troops};
    if (style == SEND_ONE)
        return enlist(&draft, as_picket, style);
    if (draft.available & ~navy->sentinels)
        draft.available &= ~navy->sentinels;

    // A battle in space needs most of the fleet pool for warships.
    const int transports = site->rival == NOBODY ? MAX_HAULS : (draft.room + 1) / 2;
    const int wanted = most(site->troops_needed, site->rival == NOBODY);
    while (draft.troops < wanted && sortie->count < transports &&
           enlist(&draft, as_transport, style))
        continue;
    if (style == SEND_ENOUGH && sortie->count == 0 && site->rival == NOBODY)
        return false;
    while ((style == SEND_ALL || !is_strong_enough(&draft)) && enlist(&draft, as_warship, style))
        continue;
    return sortie->count > (style == SEND_ALL);
}

double best_sortie(Navy *navy, const Weighting *weights, System system, Sortie *best) {
    Site site;
    double best_score = -INFINITY;
    survey(navy, system, &site);
    for (Style style = 0; style < STYLE_COUNT; style++) {
        Sortie sortie;
        Tally tally = {weights};
        if (!plan_sortie(navy, &site, style, &sortie) && style != SEND_NOTHING)
            continue;
        tally_sortie(navy, &site, &sortie, &tally);
        TALLY_NTH(&tally, SORTIE_ENOUGH, style, 1);
        if (tally.total > best_score) {
            best_score = tally.total;
            *best = sortie;
        }
    }
    return best_score;
}
