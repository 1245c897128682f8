#include "eval/odds.h"

#include "engine/rules/rules.h"
#include "eval/weights.h"

#include <math.h>

static double expected_hits(Dice dice) {
    return dice.count * (11 - dice.hits_on) * 0.1;
}

static double price_of(const Unit *unit) {
    return (unit->flags & TWO_PER_COST) ? 0.5 * unit->cost : unit->cost;
}

double unit_price(const Game *g, Seat seat, UnitType type) {
    if (has(STRUCTURE_TYPES, type))
        return type == SPACE_DOCK ? 4 : 2;
    return price_of(unit_of(g, seat, type));
}

double price_of_units(const Game *g, Seat seat, unsigned types) {
    double price = 0;
    EACH (type, types) {
        const Pieces pieces = pieces_on_board(g, seat, type);
        if (pieces)
            price += unit_price(g, seat, type) *
                     (type <= INFANTRY ? count_units(g, seat, pieces) : size_of(pieces));
    }
    return price;
}

int weight_of(Pieces ships) {
    return size_of(ships) + size_of(ships & pieces_of_type[DREADNOUGHT]) +
           2 * size_of(ships & pieces_of_type[FLAGSHIP]) +
           4 * size_of(ships & pieces_of_type[WAR_SUN]);
}

int fleet_weight(const Game *g, Seat seat, System system) {
    return weight_of(pieces_at(g, seat, system) & ship_pieces(g, seat));
}

int pressure_from(const Game *g, Seat seat, Set systems) {
    int heaviest = 0;
    EACH (rival, other_seats(g, seat)) {
        int weight = 0;
        EACH (system, systems & g->forces[rival].with_ships)
            weight += fleet_weight(g, rival, system);
        heaviest = most(heaviest, weight);
    }
    return heaviest;
}

void add_to_force(Force *force, const Unit *unit, int count, bool damaged) {
    const bool is_screen = unit->cost <= 1;
    *(is_screen ? &force->screen : &force->core) += count;
    *(is_screen ? &force->screen_fire : &force->core_fire) += count * expected_hits(unit->combat);
    if ((unit->flags & SUSTAINS_DAMAGE) && !damaged)
        force->sustains += count;
    if (unit->type == FIGHTER)
        force->fighters += count;
    if (unit->barrage.count)
        force->barrage += count * expected_hits(unit->barrage);
    if (unit->bombardment.count)
        force->bombardment += count * expected_hits(unit->bombardment);
    force->cost += count * price_of(unit);
}

void add_galvanized_dice(Force *force, const Game *g, Seat seat, Pieces pieces) {
    EACH (piece, pieces & g->forces[seat].galvanized) {
        const Unit *unit = unit_at(g, seat, piece);
        *(unit->cost <= 1 ? &force->screen_fire : &force->core_fire) +=
            units_under(g, seat, piece) * expected_hits(unit->combat) / most(1, unit->combat.count);
    }
}

Force force_of(const Game *g, Seat seat, Pieces pieces) {
    Force force = {0};
    EACH (piece, pieces)
        add_to_force(&force, unit_at(g, seat, piece), units_under(g, seat, piece),
                     has(g->forces[seat].damaged, piece));
    add_galvanized_dice(&force, g, seat, pieces);
    return force;
}

void sharpen(Force *force, int bonus) {
    force->screen_fire =
        greater(0.05 * force->screen, force->screen_fire + 0.1 * bonus * force->screen);
    force->core_fire = greater(0.05 * force->core, force->core_fire + 0.1 * bonus * force->core);
}

int roll_bonus(const Game *g, Seat seat, Seat other, Area area, Piece piece) {
    if (!has(listeners_for_own(g, ROLL_MODIFIER), seat) && !g->combat.round)
        return 0;
    return MODIFIED(g, ROLL_MODIFIER, seat, 0, .other = other, .system = system_of(g, area),
                    .area = area, .unit = piece_type[piece], .piece = piece,
                    .cause = is_space(area) ? BY_SPACE_COMBAT : BY_GROUND_COMBAT);
}

double cannon_fire(const Game *g, Seat target, Area area) {
    const System system = system_of(g, area);
    double hits = 0;
    EACH (seat, other_seats(g, target)) {
        const bool reaches_far = is_space(area) && pieces_on_board(g, seat, PDS) &&
                                 (unit_of(g, seat, PDS)->flags & DEEP_SPACE_CANNON);
        if (reaches_far) {
            EACH (piece, cannons_bearing_on(g, seat, target, area))
                hits += expected_hits(unit_at(g, seat, piece)->space_cannon);
        } else if (has(g->forces[seat].with_units, system)) {
            EACH (piece,
                  is_space(area) ? pieces_in_system(g, seat, area) : pieces_at(g, seat, area))
                if (unit_at(g, seat, piece)->space_cannon.count)
                    hits += expected_hits(unit_at(g, seat, piece)->space_cannon);
        }
    }
    return hits;
}

// Returns the hits that are left over.
static double thin_out(double *units, double *fire, double hits) {
    if (hits <= 0 || *units <= 0)
        return hits;
    const double lost = lesser(hits, *units);
    *fire *= 1 - lost / *units;
    *units -= lost;
    return hits - lost;
}

Force after_hits(Force force, double hits) {
    const double sustained = lesser(hits, force.sustains);
    force.sustains -= sustained;
    thin_out(&force.core, &force.core_fire,
             thin_out(&force.screen, &force.screen_fire, hits - sustained));
    return force;
}

// Lanchester's square law: twice the sum, over each hit that the force can take, of the fire that
// it still has then.
static double strength(const Force *force, double barrage) {
    double screen = force->screen;
    double screen_fire = force->screen_fire;
    thin_out(&screen, &screen_fire, lesser(barrage, force->fighters));
    return 2 * force->sustains * (screen_fire + force->core_fire) +
           screen * (screen_fire + 2 * force->core_fire) + force->core * force->core_fire;
}

// A winner loses little, since damage and the screen take most hits.
static double expected_loss(double cost, double win, double own, double theirs) {
    return cost * (1 - win + win * 0.3 * (theirs < own ? theirs / own : 1));
}

Odds battle_odds(const Force *own, const Force *theirs) {
    if (force_size(own) <= 0)
        return (Odds){.own_loss = own->cost};
    if (force_size(theirs) <= 0)
        return (Odds){.win = 1, .their_loss = theirs->cost};
    const double mine = strength(own, theirs->barrage) + 1e-6;
    const double other = strength(theirs, own->barrage) + 1e-6;
    const double lead = (sqrt(mine) - sqrt(other)) / (sqrt(mine) + sqrt(other));

    // Larger battles are less a matter of luck.
    const double x =
        1.9 * lead * sqrt(force_size(own) + own->sustains + force_size(theirs) + theirs->sustains);
    const double win = 0.5 + 0.5 * x / sqrt(1 + x * x);
    return (Odds){win, expected_loss(own->cost, win, mine, other),
                  expected_loss(theirs->cost, 1 - win, other, mine)};
}

FLATTENED static Force side_in_combat(const Game *g, Seat seat) {
    const Event roll = combat_event(g, seat);
    Force force = {0};
    EACH (piece, combatants(g, seat)) {
        Unit unit = *unit_at(g, seat, piece);
        const int bonus = roll_bonus(g, seat, roll.other, g->combat.area, piece);
        unit.combat = dice_for(g, &roll, piece);
        unit.combat.hits_on = (uint8_t)most(1, least(11, unit.combat.hits_on - bonus));
        add_to_force(&force, &unit, fighting_units(g, seat, piece),
                     has(g->forces[seat].damaged, piece));
    }
    force.barrage = 0;
    return after_hits(force, g->combat.hits[side_of(g, seat)].total);
}

Odds combat_odds(const Game *g, Seat seat) {
    const Force own = side_in_combat(g, seat);
    const Force theirs = side_in_combat(g, opponent_of(g, seat));
    return battle_odds(&own, &theirs);
}

int troops_with_transport(const Game *g, Seat seat, System system) {
    const Pieces there = pieces_in_system(g, seat, system);
    return least(capacity_of(g, seat, there), count_units(g, seat, there & ground_pieces(g, seat)));
}

int troops_next_to(const Game *g, Seat seat, Set systems) {
    int troops = 0;
    EACH (system, touching(g, systems) & ~systems & g->forces[seat].with_ships)
        troops += troops_with_transport(g, seat, system);
    return troops;
}
