// What a sortie means for the race: the seat's objectives, its rivals', and the safety of both.
#include "eval/stakes.h"

#include "engine/rules/rules.h"
#include "eval/progress.h"

const Rival *rival_of(Navy *navy, Seat seat) {
    if (!has(navy->sized_up, seat))
        navy->rivals[seat] = size_up(navy->g, seat);
    navy->sized_up |= seat_bit(seat);
    return &navy->rivals[seat];
}

int pressure_on(Navy *navy, System system) {
    if (!has(navy->with_pressure, system)) {
        const Set near = surroundings_of(navy, system) & navy->rival_ships;
        navy->pressure[system] = near ? (uint8_t)pressure_from(navy->g, navy->seat, near) : 0;
        navy->with_pressure |= only(system);
    }
    return navy->pressure[system];
}

double home_peril_for(Navy *navy) {
    if (navy->home_peril < 0)
        navy->home_peril = home_peril(navy->g, navy->seat);
    return navy->home_peril;
}

void tally_garrison(Navy *navy, System system, int change, Tally *tally) {
    const double troops = most(-4, least(4, change));
    if (change != 0 && system == navy->g->players[navy->seat].home)
        TALLY(tally, SORTIE_MANS_HOME, troops * home_peril_for(navy));
    if (has(navy->mecatol, system))
        TALLY(tally, SORTIE_MANS_MECATOL, troops);
}

static int steps_of_presence(const Goal *goal, const Upshot *upshot, System system) {
    int steps = has(goal->missing, system) && (goal->counted_types & upshot->types);
    for (int i = 0; i < upshot->left_count; i++)
        steps -= has(goal->held, upshot->left[i].system) &&
                 (goal->counted_types & upshot->left[i].leaving) &&
                 !(goal->counted_types & upshot->left[i].staying);
    return steps;
}

// The share of the ships that could reach these systems which the sortie moves or pins.
static double share_diverted(const Navy *navy, Set systems, bool with_troops, const Upshot *upshot,
                             System system) {
    int able = 0, diverted = 0;
    for (const Ship *ship = navy->ships; ship < navy->ships + navy->ship_count; ship++) {
        const Port *port = &navy->ports[ship->port];
        if (!(ship->reach[BOOSTED] & systems) ||
            (with_troops && !(ship->unit->capacity && port->troops)))
            continue;
        able++;
        diverted += has(upshot->moved, ship->piece) || port->system == system;
    }
    return diverted ? (double)diverted / able : 0;
}

// A goal that could still be met this round, and that the sortie does nothing for.
static void tally_neglect(const Navy *navy, const Goal *goal, const Sortie *sortie,
                          const Upshot *upshot, Tally *tally) {
    if (goal->gap <= 0 || !goal->points_now || goal->gap > least(2, navy->outlook->actions_left))
        return;
    const Set systems =
        (goal->counts_planets ? systems_of(navy->g, goal->missing) : goal->missing) & navy->reach &
        ~navy->rival_ships;
    if (!systems)
        return;
    const double stake = (double)goal->points_now / goal->gap;
    TALLY(tally, GOAL_DIVERTS,
          -stake * share_diverted(navy, systems, goal->counts_planets, upshot, sortie->system));
    TALLY(tally, GOAL_ACTIONS, -stake * (goal->gap == navy->outlook->actions_left));
}

static void tally_own_goals(Navy *navy, const Sortie *sortie, const Upshot *upshot, Tally *tally) {
    const Outlook *outlook = navy->outlook;
    EACH_GOAL (goal, outlook) {
        if (!goal->counts_planets && !goal->counted_types)
            continue;
        const int steps = goal->counts_planets ? size_of(goal->missing & sortie->landings)
                                               : steps_of_presence(goal, upshot, sortie->system);
        const double odds = goal->counts_planets ? upshot->landing_odds : sortie->space_odds;
        tally_progress(outlook, goal, steps, steps > 0 ? odds : 1, tally);
        if (steps <= 0)
            tally_neglect(navy, goal, sortie, upshot, tally);
        else if (goal->gap == 1 && !goal->counts_planets)
            TALLY(tally, SORTIE_GOAL_EXPOSED,
                  navy->rivals_to_act * (pressure_on(navy, sortie->system) > upshot->weight));
    }
    for (const CombatSecret *deed = outlook->deeds; deed < outlook->deeds + outlook->deed_count;
         deed++) {
        const Objective *objective = &cards[deed->card]->objective;
        if (has(deed->systems, sortie->system) && upshot->ships >= objective->needed &&
            (!objective->units || (objective->units & upshot->types))) {
            TALLY(tally, SORTIE_DEED, upshot->victory_odds);
            TALLY(tally, SORTIE_DEED_WINS, upshot->victory_odds * (outlook->points_short == 1));
            tally_card(tally, deed->card, upshot->victory_odds);
        }
    }
}

static void tally_denial(Navy *navy, const Site *site, const Sortie *sortie, const Upshot *upshot,
                         Tally *tally) {
    const Game *g = navy->g;
    if (site->rival < NEUTRAL) {
        const Rival *rival = rival_of(navy, site->rival);
        TALLY(tally, SORTIE_DENIES,
              sortie->space_odds * rival->danger * has(rival->systems, site->system));
        TALLY(tally, SORTIE_RIVAL_SPENT,
              g->players[site->rival].pools[TACTIC_POOL] == 0 || has(g->passed, site->rival));
    }
    EACH (planet, sortie->landings) {
        const Seat owner = g->board.controller[planet];
        if (owner == NOBODY) {
            TALLY(tally, SORTIE_CONTESTED, pressure_on(navy, site->system) > 0);
            continue;
        }
        const Rival *rival = rival_of(navy, owner);
        const double danger = upshot->landing_odds * rival->danger;
        TALLY(tally, SORTIE_CONQUEST, upshot->landing_odds);
        TALLY(tally, SORTIE_RAZES,
              upshot->landing_odds *
                  size_of(pieces_at(g, owner, surface_of(planet)) & STRUCTURE_PIECES));
        TALLY(tally, SORTIE_DENIES, danger * has(rival->planets, planet));
        TALLY(tally, SORTIE_BESIEGES,
              danger * (rival->needs_home && site->system == g->players[owner].home));
        if (planet == g->board.mecatol)
            TALLY(tally, SORTIE_UNSEATS,
                  (0.3 * upshot->landing_odds + danger) * has_to_play(g, owner, IMPERIAL));
    }
}

// Of the pressure on a system, the share that a fleet of this weight would not stand up to.
static double openness(int pressure, int weight) {
    return pressure ? (double)pressure / (pressure + 2 * weight + 2) : 0;
}

static void tally_cover(Navy *navy, System system, int change, Tally *tally) {
    const Game *g = navy->g;
    const Set planets = planets_in(g, system) & g->players[navy->seat].planets;
    const int pressure = planets ? pressure_on(navy, system) : 0;
    if (pressure == 0)
        return;
    const int weight = fleet_weight(g, navy->seat, system);
    const double safer = openness(pressure, weight) - openness(pressure, most(0, weight + change));
    TALLY(tally, SORTIE_COVERS_PLANETS, safer * size_of(planets));
    if (system == g->players[navy->seat].home) {
        TALLY(tally, SORTIE_COVERS_HOME, safer);
        TALLY(tally, SORTIE_COVERS_WIN, safer * navy->outlook->danger * navy->rivals_to_act);
    }
    TALLY(tally, SORTIE_COVERS_MECATOL, safer * has(navy->mecatol, system));
}

void tally_stakes(Navy *navy, const Site *site, const Sortie *sortie, const Upshot *upshot,
                  Tally *tally) {
    tally_own_goals(navy, sortie, upshot, tally);
    tally_denial(navy, site, sortie, upshot, tally);
    for (int i = 0; i < upshot->left_count; i++)
        tally_cover(navy, upshot->left[i].system, -upshot->left[i].weight, tally);
    tally_cover(navy, site->system, upshot->weight + upshot->built_weight, tally);
    if (sortie->count == 0)
        return;
    const double open = openness(pressure_on(navy, site->system), upshot->weight + site->own_ships);
    TALLY(tally, SORTIE_EXPOSED, open);
    TALLY(tally, SORTIE_EXPOSES_GAINS, open * size_of(sortie->landings) * navy->rivals_to_act);
}
