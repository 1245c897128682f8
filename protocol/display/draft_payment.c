// Drafts of a payment.
#include "protocol/display/draft.h"

#include "engine/core/modifiers.h"
#include "engine/rules/rules.h"
#include "protocol/ids.h"

// `for_influence` gathers the planets that were asked for as influence.
static void pay_with(Sketch *sketch, Move move, Set *for_influence) {
    if (move_verb(move) == VERB_INFLUENCE)
        *for_influence |= only(move_subject(move));
    sketch_play(sketch, move);
}

// The named planets pay in their order until the bill is settled, and trade goods pay the rest.
static void pay_as_told(Field list, Sketch *sketch, Set *for_influence) {
    EACH_ELEMENT (item, list, 2 * MAX_PLANETS) {
        Move move;
        Error error;
        if (sketch_asks(sketch, QUESTION_PAY) &&
            parse_move(&sketch->g, &sketch->table.moves, read_string(item), &move, &error))
            pay_with(sketch, move, for_influence);
    }
    if (sketch_asks(sketch, QUESTION_PAY) && sketch_offer(sketch, VERB_GOODS))
        sketch_play(sketch, sketch_offer(sketch, VERB_GOODS));
}

static void put_source(cJSON *list, const Game *g, Verb verb, Planet planet, int amount,
                       bool used) {
    char notation[NOTATION_SIZE];
    Text text = text_in(notation, sizeof notation);
    if (amount == 0)
        return;
    add_move_notation(&text, g, move_of(verb, planet));
    cJSON *row = put_object(list, NULL);
    put_string(row, "move", notation);
    put_area(row, "at", g, surface_of(planet));
    put_string(row, "pays", verb == VERB_RESOURCES ? "resources" : "influence");
    put_number(row, "amount", amount);
    put_bool(row, "used", used);
}

bool draft_payment(Request *request, Sketch *sketch, const Game *before, Cost bill, Bot *bot) {
    const Field told = field_of(request, "pay");
    const Seat seat = sketch->seat;
    Set for_influence = bill.resources ? 0 : ~(Set)0;
    if (told.json)
        pay_as_told(told, sketch, &for_influence);
    while (!told.json && sketch_asks(sketch, QUESTION_PAY))
        pay_with(sketch, bot_choose(bot, &sketch->g, &sketch->table.moves), &for_influence);

    cJSON *json = put_object(request->reply, "payment"), *sources = put_list(json, "sources");
    const Set used = ready_planets(before, seat) & exhausted_planets(&sketch->g, seat);
    EACH (planet, ready_planets(before, seat)) {
        if (bill.resources)
            put_source(sources, before, VERB_RESOURCES, planet,
                       resources_from(before, seat, planet), has(used & ~for_influence, planet));
        if (bill.influence)
            put_source(sources, before, VERB_INFLUENCE, planet,
                       MODIFIED(before, PLANET_INFLUENCE, seat, before->board.influence[planet],
                                .area = surface_of(planet)),
                       has(used & for_influence, planet));
    }
    const bool settled = !sketch_asks(sketch, QUESTION_PAY);
    const Cost owed = settled ? (Cost){0} : still_owed(&sketch->g);
    put_number(json, "resources", bill.resources);
    put_number(json, "influence", bill.influence);
    put_number(json, "goods",
               most(0, spendable_goods(before, seat) - spendable_goods(&sketch->g, seat)));
    put_number(json, "missing", owed.resources + owed.influence);
    return settled;
}
