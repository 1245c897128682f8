#include "engine/rules/rolls.h"

#include "engine/core/chance.h"
#include "engine/core/windows.h"
#include "engine/rules/combat.h"
#include "engine/rules/hits.h"

static Dice printed_dice(const Unit *unit, Cause cause) {
    if (cause & BY_COMBAT)
        return unit->combat;
    if (cause == BY_BARRAGE)
        return unit->barrage;
    return cause == BY_BOMBARDMENT ? unit->bombardment : unit->space_cannon;
}

// The roll's event, narrowed to one unit and the place where it stands.
static Event about_piece(const Game *g, const Event *roll, Piece piece) {
    Event event = *roll;
    event.piece = piece;
    event.unit = piece_type[piece];
    if (has(g->forces[roll->seat].on_board, piece))
        event.area = area_of(g, roll->seat, piece);
    return event;
}

// Undoes CANNON_OF.
static Dice unpacked(int dice) {
    return (Dice){.hits_on = (uint8_t)dice, .count = (uint8_t)(dice >> 8)};
}

Dice planet_cannon(const Game *g, Seat seat, Area target) {
    if (!listeners_of(g, PLANET_CANNON, seat))
        return (Dice){0};
    EACH (planet, g->players[seat].planets &
                      (is_space(target) ? planets_in(g, target) : only(planet_at(target)))) {
        const int cannon = MODIFIED(g, PLANET_CANNON, seat, 0, .area = surface_of(planet));
        if (cannon && !lacks_unit_abilities(g, seat, UNIT_TYPE_COUNT, surface_of(planet)))
            return unpacked(cannon);
    }
    return (Dice){0};
}

bool is_safe_from(const Game *g, const Event *roll) {
    return roll->other != NOBODY && modified(g, IS_SAFE_FROM_ROLL, as_seen_by_target(*roll), 0);
}

static bool is_barred(const Game *g, const Event *roll, Piece piece) {
    const Area area = area_of(g, roll->seat, piece);
    return is_in_scar(g, roll->system) ||
           (has(g->forces[roll->seat].on_board, piece) &&
            lacks_unit_abilities(g, roll->seat, piece_type[piece], area));
}

Dice unhindered_dice(const Game *g, const Event *roll, Piece piece) {
    if (piece == NO_PIECE && roll->cause == BY_BARRAGE)
        return unpacked(MODIFIED(g, BARRAGE_WITHOUT_UNIT, roll->seat, 0, .system = roll->system));
    if (piece == NO_PIECE)
        return planet_cannon(g, roll->seat, roll->area);
    const Event event = about_piece(g, roll, piece);
    const Dice printed = printed_dice(unit_at(g, roll->seat, piece), roll->cause);
    const int count = modified(g, DICE_COUNT, event, printed.count);
    return (Dice){.hits_on = (uint8_t)modified(g, HITS_ON, event, printed.hits_on),
                  .count = (uint8_t)(count > 0 ? count + is_galvanized(g, roll->seat, piece) : 0)};
}

Dice dice_for(const Game *g, const Event *roll, Piece piece) {
    const Dice dice = unhindered_dice(g, roll, piece);
    return dice.count && (roll->cause & BY_UNIT_ABILITY) && is_barred(g, roll, piece) ? (Dice){0}
                                                                                      : dice;
}

Pieces able_to_roll(const Game *g, const Event *roll, Pieces pieces) {
    EACH (piece, pieces)
        if (dice_for(g, roll, piece).count == 0)
            pieces &= ~piece_bit(piece);
    return pieces;
}

// Rule 78.5c: the lowest values are rolled first.
void add_die_like(Game *g, Die die) {
    Roll *roll = &g->roll;
    if (roll->count == MAX_DICE)
        return;
    int at = roll->count++;
    for (; at > 0 && roll->dice[at - 1].hits_on > die.hits_on; at--)
        roll->dice[at] = roll->dice[at - 1];
    roll->dice[at] = die;
}

void add_dice(Game *g, Piece piece, Dice dice) {
    for (int i = 0; i < dice.count; i++)
        add_die_like(g, (Die){.piece = piece, .hits_on = dice.hits_on & 0xFU});
}

const Die *die_of(const Game *g, Piece piece) {
    for (int i = 0; i < g->roll.count; i++)
        if (g->roll.dice[i].piece == piece)
            return &g->roll.dice[i];
    return NULL;
}

const Die *best_die(const Game *g) {
    return g->roll.count ? &g->roll.dice[0] : NULL;
}

int hits_of_die(const Game *g, const Event *roll, const Die *die) {
    Event event = about_piece(g, roll, die->piece);
    const bool defends_nebula = roll->cause == BY_SPACE_COMBAT &&
                                side_of(g, roll->seat) == DEFENDER &&
                                is_anomaly(g, roll->system, NEBULA); // rule 59.3
    const int modifier =
        modified(g, ROLL_MODIFIER, event,
                 die->bonus + (defends_nebula ? anomaly_effect(g, roll->seat, NEBULA, 1, 0) : 0));
    event.amount = die->face;
    return modified(g, DIE_HITS, event, die->face + modifier >= die->hits_on);
}

FLATTENED static Hits count_hits(const Game *g, const Event *roll) {
    int total = 0, sparing_fighters = 0;
    for (int i = 0; i < g->roll.count; i++) {
        const int hits = hits_of_die(g, roll, &g->roll.dice[i]);
        total += hits;
        sparing_fighters += g->roll.dice[i].spares_fighters ? hits : 0;
    }
    return (Hits){.total = (uint8_t)least(modified(g, ROLL_HITS, *roll, total), UINT8_MAX),
                  .sparing_fighters = (uint8_t)sparing_fighters,
                  .fighters_only = roll->cause == BY_BARRAGE && !g->roll.hits_any_ship};
}

void give_hits(Game *g, Hits hits) {
    g->flow.answer =
        counted_move(VERB_NONE, pair_of(hits.sparing_fighters, hits.fighters_only), hits.total);
}

Hits rolled_hits(const Game *g) {
    return (Hits){chosen_count(g), chosen(g), chosen_second(g)};
}

PROCEDURE(roll_one_die) {
    BEGIN;
    ASK(roll_die(g, f->seat));
    AWAIT(WINDOW(g, WHEN_DIE_ROLLED, .seat = f->seat, .amount = chosen(g)));
    g->flow.answer = move_of(VERB_DIE, result(g));
    END;
}

void roll_one_die(Game *g, Seat seat) {
    CALL(g, roll_one_die, .seat = seat);
}

// Rolls every die without a face.
PROCEDURE(throw_dice) {
    BEGIN;
    for (f->i = 0; f->i < g->roll.count; f->i++) {
        if (g->roll.dice[f->i].face)
            continue;
        ASK(roll_die(g, f->event.seat));
        g->roll.dice[f->i].face = chosen(g) & 0xFU;
    }
    if (g->roll.count > 0)
        NOTE(g, LOG_ROLL, .seat = f->event.seat, .cause = f->event.cause,
             .amount = count_hits(g, &f->event).total);
    END;
}

static void gather_dice(Game *g, const Event *roll, Pieces pieces) {
    EACH (piece, pieces) {
        Dice dice = dice_for(g, roll, piece);
        dice.count = (uint8_t)least(MAX_DICE, dice.count * fighting_units(g, roll->seat, piece));
        add_dice(g, piece, dice);
    }
}

static void record_misses(Game *g, const Event *roll) {
    uint8_t *misses = g->combat.misses[side_of(g, roll->seat)];
    memset(misses, 0, UNIT_TYPE_COUNT);
    for (const Die *die = g->roll.dice; die < g->roll.dice + g->roll.count; die++)
        if (die->piece != NO_PIECE && !hits_of_die(g, roll, die))
            misses[piece_type[die->piece]]++;
}

static Event with_hits(const Game *g, Event roll) {
    roll.amount = count_hits(g, &roll).total;
    return roll;
}

// `b` says that the dice are in Game.roll already.
PROCEDURE(roll_for_units) {
    BEGIN;
    if (!f->b) {
        gather_dice(g, &f->event, f->set);
        AWAIT(open_window(g, BEFORE_ROLL, f->event));
    }
    AWAIT(CALL(g, throw_dice, .event = f->event));
    if (g->roll.count > 0)
        AWAIT(open_window(g, AFTER_ROLL, f->event));
    if (g->roll.count > 0 && listeners_of(g, WHEN_ROLL_STANDS, f->seat))
        AWAIT(open_window(g, WHEN_ROLL_STANDS, with_hits(g, f->event)));
    if (f->event.cause == BY_SPACE_COMBAT)
        record_misses(g, &f->event);
    give_hits(g, count_hits(g, &f->event));
    memset(&g->roll, 0, sizeof g->roll);
    END;
}

void reroll_misses(Game *g, Event roll) {
    const Pieces units = combatants(g, roll.seat);
    EACH (type, types_among(units)) {
        const Piece piece = first_of(units & pieces_of_type[type]);
        add_dice(g, piece,
                 (Dice){dice_for(g, &roll, piece).hits_on,
                        g->combat.misses[side_of(g, roll.seat)][type]});
    }
    CALL(g, roll_for_units, .seat = roll.seat, .event = roll, .b = true);
}

void roll_for_units(Game *g, Event roll, Pieces pieces) {
    CALL(g, roll_for_units, .seat = roll.seat, .event = roll, .set = pieces);
}

static bool are_alike(const Die *a, const Die *b) {
    return piece_type[a->piece] == piece_type[b->piece] && a->face == b->face;
}

static void ask_for_die(Game *g, Seat seat) {
    const Die *dice = g->roll.dice;
    for (int i = 0; i < g->roll.count; i++) {
        bool is_new = !dice[i].to_reroll;
        for (int earlier = 0; earlier < i && is_new; earlier++)
            is_new = dice[earlier].to_reroll || !are_alike(&dice[earlier], &dice[i]);
        if (is_new)
            offer(g, move_of(VERB_REROLL, i));
    }
    ask(g, seat, QUESTION_REROLL, NEITHER, OPTIONAL);
}

// Every die is picked before any is rolled. `b` is the bonus.
PROCEDURE(reroll_any) {
    Die *dice = g->roll.dice;
    BEGIN;
    for (int i = 0; i < g->roll.count; i++)
        dice[i].to_reroll = false;
    for (;; f->n++) {
        ASK(ask_for_die(g, f->seat));
        if (declined(g))
            break;
        dice[chosen(g)].to_reroll = true;
    }
    for (int i = 0; i < g->roll.count; i++)
        if (dice[i].to_reroll) {
            dice[i].face = 0;
            dice[i].bonus = f->b & 0x1F;
        }
    if (f->n > 0)
        CALL(g, throw_dice, .event = f->event);
    END;
}

void reroll_any(Game *g, Event roll, int bonus) {
    CALL(g, reroll_any, .seat = roll.seat, .event = roll, .b = (uint8_t)bonus);
}

void reroll_all(Game *g, Event roll) {
    for (int i = 0; i < g->roll.count; i++)
        g->roll.dice[i].face = 0;
    CALL(g, throw_dice, .event = roll);
}
