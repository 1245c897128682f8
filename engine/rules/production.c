#include "engine/rules/production.h"

#include "engine/rules/rules.h"

Pieces producers(const Game *g, Seat seat) {
    Pieces pieces = 0;
    EACH_UNIT_TYPE (type)
        if (unit_of(g, seat, type)->production)
            pieces |= pieces_of_type[type];
    return pieces;
}

int production_of(const Game *g, Seat seat, Pieces pieces) {
    int total = 0;
    EACH (piece, with_unit_abilities(g, seat, pieces)) {
        const Unit *unit = unit_at(g, seat, piece);
        const Area area = area_of(g, seat, piece);
        int value = unit->production;
        if ((unit->flags & PRODUCTION_ADDS_RESOURCES) && !is_space(area))
            value += g->board.resources[planet_at(area)];
        total += units_under(g, seat, piece) * MODIFIED(g, PRODUCTION_VALUE, seat, value,
                                                        .system = system_of(g, area), .area = area,
                                                        .unit = piece_type[piece]);
    }
    return total;
}

static int area_production(const Game *g, Seat seat, Area area) {
    const int value =
        MODIFIED(g, AREA_PRODUCTION, seat, 0, .system = system_of(g, area), .area = area);
    return value && !lacks_unit_abilities(g, seat, UNIT_TYPE_COUNT, area) ? value : 0;
}

static Set producing_planets(const Game *g, Seat seat, System system) {
    Set planets = 0;
    if (listeners_of(g, AREA_PRODUCTION, seat))
        EACH (planet, planets_in(g, system))
            if (area_production(g, seat, surface_of(planet)) > 0)
                planets |= only(planet);
    return planets;
}

static int production_of_areas(const Game *g, Seat seat, System system) {
    int total = area_production(g, seat, system);
    EACH (planet, producing_planets(g, seat, system))
        total += area_production(g, seat, surface_of(planet));
    return total;
}

int production_in(const Game *g, Seat seat, System system) {
    return production_of(g, seat, pieces_in_system(g, seat, system) & producers(g, seat)) +
           production_of_areas(g, seat, system);
}

Set producing_systems(const Game *g, Seat seat) {
    Set systems = systems_with(
        g, seat, with_unit_abilities(g, seat, g->forces[seat].on_board & producers(g, seat)));
    if (listeners_of(g, AREA_PRODUCTION, seat))
        EACH (system, presence(g, seat) & ~systems)
            if (production_of_areas(g, seat, system) > 0)
                systems |= only(system);
    return systems;
}

int units_per_cost(const Game *g, Seat seat, UnitType type) {
    if (!(unit_of(g, seat, type)->flags & TWO_PER_COST))
        return 1;
    return MODIFIED(g, UNITS_PER_COST, seat, 2, .unit = type);
}

int cost_of_units(const Game *g, Seat seat, UnitType type, int count) {
    const int per_cost = units_per_cost(g, seat, type);
    return (count + per_cost - 1) / per_cost * unit_of(g, seat, type)->cost;
}

static int count_ordered(const Production *order, unsigned types) {
    int count = 0;
    for (int i = 0; i < order->batch_count; i++)
        if (has(types, order->batches[i].unit))
            count += order->batches[i].count;
    return count;
}

// What an order comes to.
typedef struct {
    int cost;
    int price;   // the part of the cost that is paid in resources, before any discount
    int counted; // units that count against the limit
    int counted_infantry;
    bool exceeds_types; // it has more units of types that are not allowed than its ships bring
} Bill;

enum { CARGO_TYPES = 1 << FIGHTER | GROUND_TYPES };

// `spare_room` is what is left of the limit, were every unit counted. Extra units come one lot for
// each cost paid, so a player who is short of room pays more often than they need to.
static void add_to_bill(const Game *g, Seat seat, const Production *order, UnitType type, int count,
                        int spare_room, Bill *bill) {
    const int cost = unit_of(g, seat, type)->cost;
    const int per_cost = units_per_cost(g, seat, type);
    const int extra = MODIFIED(g, EXTRA_UNITS_PER_COST, seat, 0, .unit = type);
    const int otherwise = least(count, order->paid_otherwise[type]);
    const int left = most(0, count - otherwise * (1 + extra));
    int lots = (left + per_cost + extra - 1) / (per_cost + extra);
    int uncounted = 0;
    if (extra && order->uses_production) {
        while ((lots + otherwise) * extra < -spare_room && (lots + 1) * (1 + extra) <= left)
            lots++;
        uncounted = least((lots + otherwise) * extra, count * extra / (1 + extra));
    }
    bill->cost += (count + per_cost + extra - 1) / (per_cost + extra) * cost;
    bill->price += has(order->free_types, type) ? 0 : lots * cost;
    bill->counted -= uncounted;
    if (type == INFANTRY)
        bill->counted_infantry = count - uncounted;
}

// Takes the load of the new ships off the limit. `uncounted` of the cargo is off it already.
static void allow_for_cargo(const Game *g, Seat seat, const Production *order, const int *counts,
                            int uncounted, Bill *bill) {
    int room = 0, cargo = 0, beyond_types = 0;
    EACH (type, SHIP_TYPES)
        room += counts[type] * unit_of(g, seat, type)->capacity;
    EACH (type, CARGO_TYPES) {
        cargo += counts[type];
        beyond_types += has(order->types, type) ? 0 : counts[type];
    }
    bill->counted -= least(room, cargo - uncounted);
    bill->exceeds_types = beyond_types > room;
}

// For the order with `more` units of one type added.
static Bill bill_for(const Game *g, Seat seat, const Production *order, UnitType added, int more) {
    int counts[UNIT_TYPE_COUNT] = {0};
    unsigned types = more ? 1U << added : 0;
    Bill bill = {.counted = more};
    counts[added] = more;
    for (int i = 0; i < order->batch_count; i++) {
        counts[order->batches[i].unit] += order->batches[i].count;
        bill.counted += order->batches[i].count;
        types |= 1U << order->batches[i].unit;
    }
    const int uncounted = order->uses_production ? seat_value(g, UNCOUNTED_UNITS, seat, 0) : 0;
    bill.counted -= least(uncounted, counts[FIGHTER] + counts[INFANTRY]);
    if (seat_value(g, PRODUCES_CARGO, seat, 0))
        allow_for_cargo(g, seat, order, counts,
                        least(uncounted, counts[FIGHTER] + counts[INFANTRY]), &bill);
    EACH (type, types)
        add_to_bill(g, seat, order, type, counts[type], order->limit - bill.counted, &bill);
    bill.counted_infantry -= uncounted;
    return bill;
}

int units_ordered(const Game *g, UnitType type) {
    return count_ordered(&g->production, 1U << type);
}

int order_size(const Game *g) {
    return count_ordered(&g->production, ALL_TYPES);
}

int order_price(const Game *g, Seat seat) {
    return most(0, bill_for(g, seat, &g->production, FIGHTER, 0).price - g->production.discount);
}

static bool is_blockaded(const Production *order, UnitType type, int more) {
    return order->barred_to_ships && has(SHIP_TYPES, type) &&
           count_ordered(order, SHIP_TYPES) + more > order->limit - order->barred_to_ships;
}

// How many more units of a type the limit and the funds allow: a bit for each count.
static unsigned counts_allowed(const Game *g, Seat seat, const Production *order, UnitType type,
                               int funds) {
    const int cost = unit_of(g, seat, type)->cost;
    if (cost == 0 ||
        (cost > funds && !has(order->free_types, type) && !order->paid_otherwise[type]))
        return 0;
    const int lot =
        units_per_cost(g, seat, type) + MODIFIED(g, EXTRA_UNITS_PER_COST, seat, 0, .unit = type);
    unsigned counts = 0;
    for (int count = 1; count <= lot; count++) {
        const Bill bill = bill_for(g, seat, order, type, count);
        if (bill.counted <= order->limit && bill.price <= funds && !bill.exceeds_types &&
            (!order->barred_to_infantry ||
             bill.counted_infantry <= order->limit - order->barred_to_infantry) &&
            (!order->budget || bill.cost <= order->budget) && !is_blockaded(order, type, count))
            counts |= 1U << count;
    }
    return counts;
}

static bool has_piece_left(const Game *g, Seat seat, const Production *order, UnitType type,
                           Area area) {
    const int ordered = count_ordered(order, 1U << type);
    return (pieces_of_type[type] & STACK_PIECES) ||
           size_of(spare_pieces(g, seat, type)) > ordered ||
           size_of(spare_pieces(g, seat, type) | reclaimable_for(g, seat, type, area)) > ordered;
}

static void list_for_area(const Game *g, Seat seat, const Production *order, UnitType type,
                          Area area, unsigned counts, Moves *list) {
    enum { ROOM_FOR_OTHER_MOVES = 24 };
    if (!has_piece_left(g, seat, order, type, area) || !can_place(g, seat, type, area))
        return;
    EACH (count, counts)
        if (list->count < MAX_MOVES - ROOM_FOR_OTHER_MOVES)
            list->moves[list->count++] = counted_move(VERB_PRODUCE, pair_of(type, area), count);
}

static Set systems_that_may_produce(const Game *g, Seat seat, UnitType type, Set systems) {
    if (listeners_of(g, CANNOT_PRODUCE, seat))
        EACH (system, systems)
            if (MODIFIED(g, CANNOT_PRODUCE, seat, 0, .system = system, .unit = type,
                         .piece = NO_PIECE))
                systems &= ~only(system);
    return systems;
}

// Goes on to no further type once the list has `enough` moves.
FLATTENED static void list_units(const Game *g, Seat seat, System system, const Production *order,
                                 int enough, Moves *list) {
    const int funds = spendable_resources(g, seat) + order->discount;
    const Set systems = only(system) | order->more_systems;
    const Set for_ships = systems & ~systems_with_other_ships(g, seat); // rule 67.6
    if (order->batch_count == MAX_BATCHES)
        return;
    EACH (type, order->types | (seat_value(g, PRODUCES_CARGO, seat, 0) ? CARGO_TYPES : 0U)) {
        if (list->count >= enough)
            return;
        const bool only_as_cargo = !has(order->types, type);
        const Set allowed =
            systems_that_may_produce(g, seat, type, has(SHIP_TYPES, type) ? for_ships : systems);
        const unsigned counts = allowed ? counts_allowed(g, seat, order, type, funds) : 0;
        if (!counts)
            continue;
        const Set in_space =
            has(SHIP_TYPES, type) || order->ground_in_space || only_as_cargo ? allowed : 0;
        const Set spaces =
            MODIFIED_SET(g, PRODUCED_UNIT_SYSTEMS, seat, in_space, .system = system, .unit = type);
        EACH (place, spaces)
            list_for_area(g, seat, order, type, place, counts, list);
        if (has(SHIP_TYPES, type))
            continue;
        const Set usual = only_as_cargo
                              ? g->players[seat].planets & planets_in_any(g, allowed)
                              : order->ground_planets & ~planets_in_any(g, systems & ~allowed);
        const Set planets =
            MODIFIED_SET(g, PRODUCED_UNIT_PLANETS, seat, usual, .system = system, .unit = type);
        EACH (planet, planets)
            list_for_area(g, seat, order, type, surface_of(planet), counts, list);
    }
}

// The ability that would pay can be barred while the one that counts its means is not.
static int units_payable_otherwise(const Game *g, Seat seat, UnitType type) {
    const int count = MODIFIED(g, UNITS_PAID_OTHERWISE, seat, 0, .unit = type);
    Moves abilities;
    abilities.count = 0;
    if (count > 0 && has_room_for(g, PROCEDURE_window, 2)) // see pay_for_order()
        list_abilities(g, seat, WHEN_PAYING_FOR_UNIT,
                       EVENT(.seat = seat, .unit = type, .amount = 1), &abilities);
    return abilities.count > 0 ? count : 0;
}

static void note_other_payments(const Game *g, Seat seat, Production *order) {
    if (!listeners_of(g, PRODUCES_FOR_FREE, seat) && !listeners_of(g, UNITS_PAID_OTHERWISE, seat))
        return;
    EACH (type, order->types) {
        if (MODIFIED(g, PRODUCES_FOR_FREE, seat, 0, .unit = type))
            order->free_types |= (uint16_t)(1U << type);
        order->paid_otherwise[type] = (uint8_t)units_payable_otherwise(g, seat, type);
    }
}

static uint8_t discount_on(const Game *g, Seat seat, System system, const Production *terms) {
    return terms->uses_production
               ? terms->discount
               : (uint8_t)MODIFIED(g, ABILITY_DISCOUNT, seat, terms->discount, .system = system);
}

bool can_produce(const Game *g, Seat seat, System system, const Production *terms) {
    Production order = *terms;
    order.discount = discount_on(g, seat, system, terms);
    Moves list;
    list.count = 0;
    note_other_payments(g, seat, &order);
    list_units(g, seat, system, &order, 1, &list);
    return list.count > 0;
}

static void ask_for_units(Game *g, const Frame *f) {
    const bool started = g->production.batch_count > 0;
    list_units(g, f->seat, f->event.system, &g->production, MAX_MOVES, &g->table->moves);
    if (!started && f->event.cause == BY_PRODUCTION)
        offer_free_abilities(g, f->seat);
    ask(g, f->seat, QUESTION_PRODUCE, HELPS,
        g->production.required && !started ? REQUIRED : OPTIONAL);
}

static void add_to_order(Production *order, Move move) {
    Batch *batch = order->batches;
    while (batch->count && (batch->unit != move_subject(move) || batch->area != move_second(move)))
        batch++;
    if (batch->count == 0)
        order->batch_count++;
    *batch =
        (Batch){move_subject(move), move_second(move), (uint8_t)(batch->count + move_count(move))};
}

// Offers to pay otherwise for up to `n` units of the event's type, one at a time. A player who
// ordered more than their resources cover may not refuse.
PROCEDURE(pay_otherwise) {
    uint8_t *paid = &g->production.paid_otherwise[f->event.unit];
    BEGIN;
    for (*paid = 0; *paid < f->n; ++*paid) {
        if (order_price(g, f->seat) > spendable_resources(g, f->seat))
            AWAIT(open_compulsory_window(g, WHEN_PAYING_FOR_UNIT, f->event));
        else
            AWAIT(open_window(g, WHEN_PAYING_FOR_UNIT, f->event));
        if (result(g))
            return;
    }
    END;
}

PROCEDURE(pay_for_order) {
    const Production *order = &g->production;
    BEGIN;
    for (f->b = 0; f->b < UNIT_TYPE_COUNT; f->b++)
        if (order->paid_otherwise[f->b] && !has(order->free_types, f->b))
            AWAIT(CALL(
                g, pay_otherwise, .seat = f->seat,
                .n = (int16_t)least(order->paid_otherwise[f->b], units_ordered(g, f->b)),
                .event = {.seat = f->seat, .system = f->event.system, .unit = f->b, .amount = 1}));
    NOTE(g, LOG_PRODUCE, .seat = f->seat, .system = f->event.system,
         .amount = (int16_t)order_price(g, f->seat));
    pay(g, f->seat, COST(.resources = (uint8_t)order_price(g, f->seat)));
    END;
}

static void announce_types_produced(Game *g, Event event) {
    if (!listeners_of(g, AFTER_UNITS_PRODUCED, event.seat))
        return;
    EACH_UNIT_TYPE (type) {
        event.unit = type;
        event.amount = (int16_t)units_ordered(g, type);
        if (event.amount > 0)
            open_later(g, AFTER_UNITS_PRODUCED, event);
    }
}

PROCEDURE(produce) {
    Production *order = &g->production;
    BEGIN;
    if (f->event.cause == BY_PRODUCTION)
        AWAIT(open_window(g, WHEN_USING_PRODUCTION, f->event));
    AWAIT(open_window(g, WHEN_PRODUCING, f->event));
    for (;;) {
        if (order->batch_count == 0)
            note_other_payments(g, f->seat, order);
        ASK(ask_for_units(g, f));
        if (declined(g))
            break;
        if (chosen_verb(g) == VERB_PRODUCE)
            add_to_order(order, g->flow.answer);
        else
            AWAIT(use_free_ability(g, f->seat, g->flow.answer));
    }
    if (order->batch_count > 0) {
        AWAIT(CALL(g, pay_for_order, .seat = f->seat, .event = f->event));
        AWAIT(open_window(g, WHEN_UNITS_PRODUCED, f->event));
    }
    for (f->i = 0; f->i < order->batch_count; f->i++)
        AWAIT(place_bought_units(g, f->seat, order->batches[f->i].unit, order->batches[f->i].area,
                                 order->batches[f->i].count));
    announce_types_produced(g, f->event);
    f->event.amount = (int16_t)order_size(g);
    f->event.piece = (uint8_t)units_ordered(g, FIGHTER);
    AWAIT(open_window(g, WHEN_PRODUCED_UNITS_PLACED, f->event));
    memset(order, 0, sizeof *order);
    AWAIT(settle(g));
    if (f->event.amount > 0)
        AWAIT(open_window(g, AFTER_PRODUCING, f->event));
    if (f->event.cause == BY_PRODUCTION)
        AWAIT(open_window(g, AFTER_USING_PRODUCTION, f->event));
    give_result(g, f->event.amount);
    END;
}

static Pieces barred_from_infantry(const Game *g, Seat seat, System system, Pieces pieces) {
    EACH (piece, pieces)
        if (!MODIFIED(g, CANNOT_PRODUCE, seat, 0, .system = system, .unit = INFANTRY,
                      .piece = piece))
            pieces &= ~piece_bit(piece);
    return pieces;
}

// Where ground forces may go is already in the order. `area` is that of the one producer, if any.
static void start_production(Game *g, Seat seat, System system, Area area, int value) {
    Production *order = &g->production;
    order->uses_production = true;
    order->types = SHIP_TYPES | GROUND_TYPES;
    order->limit = (uint8_t)least(value, 100);
    order->discount = (uint8_t)MODIFIED(g, PRODUCTION_DISCOUNT, seat, 0, .system = system);
    CALL(g, produce, .seat = seat,
         .event = {.seat = seat, .system = system, .area = area, .cause = BY_PRODUCTION});
}

void use_production(Game *g, Seat seat, System system, Pieces pieces) {
    const bool everything = pieces == ~0ULL;
    pieces = with_unit_abilities(g, seat,
                                 pieces & pieces_in_system(g, seat, system) & producers(g, seat));
    const int value = everything ? production_in(g, seat, system) : production_of(g, seat, pieces);
    if (value <= 0)
        return;
    Production *order = &g->production;
    order->barred_to_infantry =
        (uint8_t)production_of(g, seat, barred_from_infantry(g, seat, system, pieces));
    const Set visited = coexisting_planets(g, seat) & planets_with(g, seat, pieces);
    EACH (planet, visited) // a coexisting unit is always blockaded
        order->barred_to_ships +=
            (uint8_t)production_of(g, seat, pieces & pieces_at(g, seat, surface_of(planet)));
    // Rules 68.3 and 68.4.
    order->ground_in_space = (pieces & pieces_at(g, seat, system)) ||
                             (everything && area_production(g, seat, system) > 0);
    order->ground_planets =
        g->players[seat].planets &
        (order->ground_in_space ? planets_in(g, system)
                                : planets_with(g, seat, pieces) |
                                      (everything ? producing_planets(g, seat, system) : 0));
    order->ground_planets |= visited;
    start_production(g, seat, system, everything ? NOWHERE : area_of(g, seat, first_of(pieces)),
                     value);
}

Set planets_with_own_production(const Game *g, Seat seat) {
    Set planets = 0;
    EACH (system, producing_systems(g, seat))
        planets |= producing_planets(g, seat, system);
    return planets;
}

void use_planet_production(Game *g, Seat seat, Planet planet) {
    const Area area = surface_of(planet);
    g->production.ground_planets = only(planet);
    start_production(g, seat, system_of(g, area), area, area_production(g, seat, area));
}

Production any_units_in(const Game *g, Seat seat, Set systems, int limit) {
    return (Production){.types = SHIP_TYPES | GROUND_TYPES,
                        .limit = (uint8_t)limit,
                        .more_systems = systems,
                        .ground_in_space = true,
                        .ground_planets = planets_in_any(g, systems) & g->players[seat].planets};
}

void produce(Game *g, Seat seat, System system, Production terms) {
    // Field by field, so that the state's padding stays zero.
    Production *order = &g->production;
    order->types = terms.types;
    order->free_types = terms.free_types;
    order->limit = terms.limit;
    order->budget = terms.budget;
    order->discount = discount_on(g, seat, system, &terms);
    order->more_systems = terms.more_systems;
    order->ground_planets = terms.ground_planets;
    order->ground_in_space = terms.ground_in_space;
    order->required = terms.required;
    CALL(g, produce, .seat = seat, .event = {.seat = seat, .system = system, .cause = BY_ABILITY});
}
