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
    EACH (piece, pieces) {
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

int production_in(const Game *g, Seat seat, System system) {
    return production_of(g, seat, pieces_in_system(g, seat, system) & producers(g, seat));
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

static int printed_price(const Game *g, Seat seat, const Production *order) {
    unsigned types = 0;
    int price = 0;
    for (int i = 0; i < order->batch_count; i++)
        types |= 1U << order->batches[i].unit;
    EACH (type, types)
        price += cost_of_units(g, seat, type, count_ordered(order, 1U << type));
    return price;
}

int units_ordered(const Game *g, UnitType type) {
    return count_ordered(&g->production, 1U << type);
}

int order_size(const Game *g) {
    return count_ordered(&g->production, ALL_TYPES);
}

int order_price(const Game *g, Seat seat) {
    return most(0, printed_price(g, seat, &g->production) - g->production.discount);
}

static void list_for_area(const Game *g, Seat seat, UnitType type, Area area, unsigned counts,
                          Moves *list) {
    if (!counts || !can_place(g, seat, type, area))
        return;
    EACH (count, counts)
        if (list->count < MAX_MOVES)
            list->moves[list->count++] = counted_move(VERB_PRODUCE, pair_of(type, area), count);
}

// How many more units of a type may join the order: a bit for each count.
static unsigned counts_allowed(const Game *g, Seat seat, const Production *order, UnitType type,
                               Area area, int room, int funds) {
    const int ordered = count_ordered(order, 1U << type);
    if (unit_of(g, seat, type)->cost == 0)
        return 0;
    if (!(pieces_of_type[type] & STACK_PIECES) && size_of(spare_pieces(g, seat, type)) <= ordered &&
        size_of(spare_pieces(g, seat, type) | reclaimable_for(g, seat, type, area)) <= ordered)
        return 0;
    unsigned counts = 0;
    const int paid = cost_of_units(g, seat, type, ordered);
    for (int count = 1; count <= least(room, units_per_cost(g, seat, type)); count++)
        if (cost_of_units(g, seat, type, ordered + count) - paid <= funds)
            counts |= 1U << count;
    return counts;
}

static void list_units(const Game *g, Seat seat, System system, const Production *order,
                       Moves *list) {
    const int room = order->limit - count_ordered(order, ALL_TYPES);
    if (room <= 0 || order->batch_count == MAX_BATCHES)
        return;
    int funds = spendable_resources(g, seat) + order->discount;
    if (order->budget)
        funds = least(funds, order->budget);
    funds -= printed_price(g, seat, order);

    const bool blockaded = has(systems_with_other_ships(g, seat), system); // rule 67.6
    EACH (type, order->types & ~(blockaded ? (unsigned)SHIP_TYPES : 0)) {
        if (has(SHIP_TYPES, type) || order->ground_in_space)
            list_for_area(g, seat, type, system,
                          counts_allowed(g, seat, order, type, system, room, funds), list);
        if (!has(SHIP_TYPES, type))
            EACH (planet, order->ground_planets)
                list_for_area(g, seat, type, surface_of(planet),
                              counts_allowed(g, seat, order, type, surface_of(planet), room, funds),
                              list);
    }
}

bool can_produce(const Game *g, Seat seat, System system, const Production *terms) {
    Moves list;
    list.count = 0;
    list_units(g, seat, system, terms, &list);
    return list.count > 0;
}

static void ask_for_units(Game *g, const Frame *f) {
    const bool started = g->production.batch_count > 0;
    list_units(g, f->seat, f->event.system, &g->production, &g->table->moves);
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

PROCEDURE(produce) {
    Production *order = &g->production;
    BEGIN;
    if (f->event.cause == BY_PRODUCTION)
        AWAIT(open_window(g, WHEN_USING_PRODUCTION, f->event));
    for (;;) {
        ASK(ask_for_units(g, f));
        if (declined(g))
            break;
        if (chosen_verb(g) == VERB_PRODUCE)
            add_to_order(order, g->flow.answer);
        else
            AWAIT(use_free_ability(g, f->seat, g->flow.answer));
    }
    if (order->batch_count > 0) {
        NOTE(g, LOG_PRODUCE, .seat = f->seat, .system = f->event.system,
             .amount = (int16_t)order_price(g, f->seat));
        AWAIT(pay(g, f->seat, COST(.resources = (uint8_t)order_price(g, f->seat))));
    }
    for (f->i = 0; f->i < order->batch_count; f->i++)
        AWAIT(place_bought_units(g, f->seat, order->batches[f->i].unit, order->batches[f->i].area,
                                 order->batches[f->i].count));
    f->event.amount = (int16_t)order_size(g);
    f->event.piece = (uint8_t)units_ordered(g, FIGHTER);
    memset(order, 0, sizeof *order);
    AWAIT(settle(g));
    if (f->event.amount > 0)
        AWAIT(open_window(g, AFTER_PRODUCING, f->event));
    give_result(g, f->event.amount);
    END;
}

void use_production(Game *g, Seat seat, System system, Pieces pieces) {
    pieces &= pieces_in_system(g, seat, system) & producers(g, seat);
    const int value = production_of(g, seat, pieces);
    if (value <= 0)
        return;
    Production *order = &g->production;
    order->types = SHIP_TYPES | GROUND_TYPES;
    order->limit = (uint8_t)least(value, 100);
    order->discount = (uint8_t)MODIFIED(g, PRODUCTION_DISCOUNT, seat, 0, .system = system);
    // Rules 68.3 and 68.4.
    order->ground_in_space = (pieces & pieces_at(g, seat, system)) != 0;
    order->ground_planets =
        g->players[seat].planets &
        (order->ground_in_space ? planets_in(g, system) : planets_with(g, seat, pieces));
    CALL(g, produce, .seat = seat,
         .event = {.seat = seat, .system = system, .cause = BY_PRODUCTION});
}

void produce(Game *g, Seat seat, System system, Production terms) {
    // Field by field, so that the state's padding stays zero.
    Production *order = &g->production;
    order->types = terms.types;
    order->limit = terms.limit;
    order->budget = terms.budget;
    order->discount = terms.discount;
    order->ground_planets = terms.ground_planets;
    order->ground_in_space = terms.ground_in_space;
    order->required = terms.required;
    CALL(g, produce, .seat = seat, .event = {.seat = seat, .system = system, .cause = BY_ABILITY});
}
