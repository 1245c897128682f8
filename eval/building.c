// What to produce, and where to place units.
#include "eval/decision.h"

#include "eval/progress.h"

#include <math.h>

static Yard yard_at(const Game *g, Seat seat, System system) {
    const Pieces there = pieces_in_system(g, seat, system);
    const Pieces troops = there & ground_pieces(g, seat);
    Yard yard = {.ships = size_of(there & ship_pieces(g, seat) & ~STACK_PIECES),
                 .capacity = capacity_of(g, seat, there),
                 .fighters = count_units(g, seat, there & FIGHTER_PIECES),
                 .troops = count_units(g, seat, troops),
                 .afloat = count_units(g, seat, troops & pieces_at(g, seat, system)),
                 .transports = size_of(pieces_on_board(g, seat, CARRIER)),
                 .system = system};
    for (int i = 0; i < g->production.batch_count; i++) {
        const Batch *batch = &g->production.batches[i];
        yard.capacity += batch->count * unit_of(g, seat, batch->unit)->capacity;
        yard.transports += batch->unit == CARRIER ? batch->count : 0;
        if (batch->unit == FIGHTER)
            yard.fighters += batch->count;
        else if (has(GROUND_TYPES, batch->unit))
            yard.troops += batch->count;
        else
            yard.ships += batch->count;
        yard.afloat += has(GROUND_TYPES, batch->unit) && is_space(batch->area) ? batch->count : 0;
    }
    return yard;
}

static Yard yard_of(Decision *d, System system) {
    if (!d->known.yard || d->yard.system != system)
        d->yard = yard_at(d->g, d->seat, system);
    d->known.yard = true;
    return d->yard;
}

// What a system's neighbors could bring against it, from 0 to 1.
static double pressure_at(Decision *d, System system) {
    if (!d->known.pressure || d->pressed != system)
        d->pressure = pressure_from(d->g, d->seat, adjacent_to(d->g, d->seat, system));
    d->known.pressure = true;
    d->pressed = system;
    return lesser(1, d->pressure / 6.0);
}

static double home_peril_of(Decision *d) {
    if (!d->known.home_peril)
        d->home_peril = home_peril(d->g, d->seat);
    d->known.home_peril = true;
    return d->home_peril;
}

// How many more systems the nearer objectives want ships in, by their points.
static double ships_for_goals(const Outlook *outlook) {
    double ships = 0;
    EACH_GOAL (goal, outlook)
        if (goal->counted_types && goal->gap > 0 && goal->gap <= 4)
            ships += 0.5 * objective_points(goal->card) * least(2, goal->gap);
    return ships;
}

static void tally_need(Decision *d, UnitType type, Area area, int count, Tally *tally) {
    const Game *g = d->g;
    const System system = system_of(g, area);
    const Outlook *outlook = outlook_of(d);
    const int owned = count_units(g, d->seat, pieces_on_board(g, d->seat, type));
    TALLY_NTH(tally, UNIT_HAS_FIGHTER, type, type <= INFANTRY ? least(16, owned) / 4.0 : owned);
    for (int i = 0; i < outlook->deed_count && owned == 0; i++)
        TALLY(tally, UNIT_DEED, has(cards[outlook->deeds[i].card]->objective.units, type));
    if (units_ordered(g, type) == 0 || type == DREADNOUGHT)
        tally_piece(outlook, type, count, tally);
    TALLY(tally, UNIT_TROOPS_FOR_LOST_HOME,
          !outlook->has_home &&
              (has(GROUND_TYPES, type) || (type == CARRIER && units_ordered(g, type) == 0)));
    if (!has(GROUND_TYPES, type)) {
        const bool can_go =
            outlook->actions_left > 0 && !has(g->players[d->seat].command_tokens, system);
        TALLY(tally, UNIT_SHIPS_UNDER_PRESSURE, pressure_at(d, system));
        TALLY(tally, UNIT_GOES_NOW, can_go && type == CARRIER);
        if (type == DESTROYER || type == CRUISER)
            TALLY(tally, UNIT_SENTINEL, ships_for_goals(outlook));
        return;
    }
    TALLY(tally, UNIT_TROOPS_UNDER_PRESSURE, pressure_at(d, system));
    TALLY(tally, UNIT_TROOPS_FOR_MECATOL,
          ((touching(g, only(system)) | only(system)) & mecatol_system(g)) != 0);
    if (system != g->players[d->seat].home)
        return;
    TALLY(tally, UNIT_TROOPS_FOR_HOME, outlook->danger);
    TALLY(tally, UNIT_TROOPS_FOR_OPEN_HOME,
          home_peril_of(d) / (1 + count_units(g, d->seat, ground_forces_at(g, d->seat, area))));
}

static void tally_unit(Decision *d, UnitType type, Area area, int count, Tally *tally) {
    const Game *g = d->g;
    const Seat seat = d->seat;
    const Outlook *outlook = outlook_of(d);
    const System system = system_of(g, area);
    const Yard yard = yard_of(d, system);
    const Unit *unit = unit_of(g, seat, type);
    const int ordered = units_ordered(g, type);
    TALLY_NTH(tally, UNIT_FIGHTER, type, 1);
    TALLY(tally, UNIT_UPGRADED, cards[unit_card_of(g, seat, type)]->kind == KIND_TECHNOLOGY);
    TALLY(tally, UNIT_GOAL, points_for_unit(outlook, type));
    TALLY(tally, UNIT_REPEATED, ordered);
    tally_need(d, type, area, count, tally);
    if (type == FIGHTER) {
        const int room = yard.capacity - yard.afloat + free_fighters(g, seat, system);
        TALLY(tally, UNIT_OVER_LIMIT, yard.fighters + count > room);
        TALLY(tally, UNIT_SCREEN, yard.capacity > yard.fighters + least(yard.troops, 3));
    } else if (has(GROUND_TYPES, type)) {
        TALLY(tally, UNIT_TROOPS_NEEDED,
              most(-4, least(3, 2 + least(yard.capacity, 6) - yard.troops)));
        TALLY(tally, UNIT_OVER_LIMIT,
              is_space(area) && yard.afloat + yard.fighters + count > yard.capacity);
        if (!is_space(area))
            TALLY(tally, UNIT_GARRISONED, count_units(g, seat, ground_forces_at(g, seat, area)));
    } else {
        TALLY(tally, UNIT_OVER_LIMIT, yard.ships >= fleet_limit(g, seat));
        TALLY(tally, UNIT_GOAL, points_for_fleet(outlook, yard.ships + 1));
        if (yard.ships < fleet_limit(g, seat))
            tally_fleet(outlook, yard.ships + 1, 1, tally);
        TALLY(tally, UNIT_LAST_PLACE, yard.ships + 1 == fleet_limit(g, seat) && unit->cost <= 2);
        TALLY(tally, UNIT_PICKET,
              unit->move > 1 ? points_for_measure(outlook, MEASURE_SHIPS_IN) +
                                   points_for_measure(outlook, MEASURE_UNITS_IN)
                             : 0);
        if (unit->capacity > 2)
            TALLY(tally, UNIT_TRANSPORT_NEEDED,
                  (yard.capacity < 3) + 0.5 * (2 - yard.transports) +
                      (outlook->lacks_transport && yard.transports < 2));
    }
    if (!(pieces_of_type[type] & STACK_PIECES) ? size_of(spare_pieces(g, seat, type)) <= ordered
                                               : !has_piece_for(g, seat, type, area))
        TALLY(tally, UNIT_OVER_LIMIT, 1);
}

FLATTENED void judge_production(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    const UnitType type = move_subject(move);
    const int count = move_count(move);
    const int ordered = units_ordered(g, type);
    const int cost =
        cost_of_units(g, d->seat, type, ordered + count) - cost_of_units(g, d->seat, type, ordered);
    if (!d->known.order) {
        d->order_price = order_price(g, d->seat);
        d->order_size = order_size(g);
        d->known.order = true;
    }
    const int price = d->order_price;
    const int funds = outlook->building_funds - price + (price ? 0 : g->production.discount);
    const int room = g->production.limit - d->order_size;
    tally_unit(d, type, move_second(move), count, tally);
    if (has(g->production.free_types, type)) {
        TALLY(tally, PLACE_PRICE, count * unit_price(g, d->seat, type));
        return;
    }
    TALLY(tally, UNIT_HALF_PAIR, cost > 0 && count < units_per_cost(g, d->seat, type));
    TALLY(tally, UNIT_OFF_BUDGET, lesser(4, fabs((double)cost / count - (double)funds / room)));
    const int from_goods = least(cost, most(0, price + cost - outlook->funds.resources));
    TALLY(tally, UNIT_COST, cost);
    TALLY(tally, UNIT_RICH, 0.25 * cost * lesser(4, (double)funds / room));
    TALLY(tally, UNIT_FROM_GOODS, from_goods);
    if (cost > funds + outlook->free_resources - outlook->building_funds) {
        TALLY(tally, UNIT_FROM_KEPT, 1);
        TALLY(tally, UNIT_FROM_KEPT_NOW, outlook->kept_for);
    } else if (cost > funds) {
        TALLY(tally, UNIT_BEFORE_RESEARCH, 1);
    }
    tally_purchases(outlook, price, -cost,
                    has(outlook->wanted_types, type) ? MEASURE_PIECES : MEASURE_EVENT, tally);
    if (from_goods > 0)
        tally_funds(outlook, (Funds){.goods = -from_goods}, tally);
}

// A follower's command token goes into the system.
static void tally_followers_token(const Game *g, Seat seat, System system, Tally *tally) {
    if (g->phase == PHASE_ACTION && g->active != seat && !has_revised_strategies(g) &&
        !has(g->players[seat].command_tokens, system))
        TALLY(tally, PLACE_PINS_SHIPS, count_non_fighter_ships(g, seat, system));
}

// A blockade destroys it, so it wants an escort and is lost at once among rival ships.
static void tally_floating_dock(Decision *d, System system, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    const int escorts = count_non_fighter_ships(g, d->seat, system);
    const int docks = size_of(pieces_on_board(g, d->seat, SPACE_DOCK));
    const double safety = 1 - pressure_at(d, system) / (1 + escorts);
    TALLY(tally, UNIT_OVER_LIMIT,
          !spare_pieces(g, d->seat, SPACE_DOCK) ||
              has(systems_with_other_ships(g, d->seat), system));
    TALLY(tally, UNIT_GOAL, points_for_unit(outlook, SPACE_DOCK));
    tally_piece(outlook, SPACE_DOCK, 1, tally);
    TALLY(tally, PLACE_DOCK,
          outlook->future * safety * unit_of(g, d->seat, SPACE_DOCK)->production / (1 + docks));
    tally_followers_token(g, d->seat, system, tally);
}

void judge_placement(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const UnitType type = move_subject(move);
    const Area area = move_second(move);
    const System system = system_of(g, area);
    const Outlook *outlook = outlook_of(d);
    TALLY(tally, PLACE, 1);
    if (has(STRUCTURE_TYPES, type) && is_space(area) && PLANS(d, FLOATING_DOCKS)) {
        tally_floating_dock(d, system, tally);
        return;
    }
    if (!has(STRUCTURE_TYPES, type) || is_space(area)) {
        TALLY(tally, PLACE_PRICE, unit_price(g, d->seat, type));
        tally_unit(d, type, area, 1, tally);
        return;
    }
    const Planet planet = planet_at(area);
    const Player *player = &g->players[d->seat];
    TALLY(tally, UNIT_GOAL, points_for_structure(outlook, type, planet));
    TALLY(tally, UNIT_OVER_LIMIT, !spare_pieces(g, d->seat, type));
    TALLY(tally, PLACE_ON_PRIZE, planet_appeal(g, outlook, planet));
    tally_piece(outlook, type, 1, tally);
    tally_structure(outlook, only(planet), 1, tally);
    TALLY(tally, PLACE_PDS, type == PDS);
    TALLY(tally, PLACE_THIRD_DOCK,
          type == SPACE_DOCK && size_of(pieces_on_board(g, d->seat, SPACE_DOCK)) == 2);
    TALLY(tally, PLACE_AT_HOME, system == player->home);
    TALLY(tally, PLACE_ON_MECATOL, planet == g->board.mecatol);
    TALLY(tally, PLACE_UNDER_PRESSURE, pressure_at(d, system));
    if (type == SPACE_DOCK && !has(systems_with(g, d->seat, pieces_of_type[SPACE_DOCK]), system)) {
        TALLY(tally, PLACE_DOCK,
              outlook->future * (2 + g->board.resources[planet]) /
                  (1 + size_of(pieces_on_board(g, d->seat, SPACE_DOCK))));
        TALLY(tally, PLACE_DOCK_FORWARD,
              (adjacent_to(g, d->seat, system) & mecatol_system(g)) != 0);
    }
    tally_followers_token(g, d->seat, system, tally);
}
