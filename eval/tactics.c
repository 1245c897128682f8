// Carrying out a tactical action: activation, movement, combat and landings.
#include "eval/decision.h"

#include "engine/rules/movement.h"
#include "eval/progress.h"
#include "eval/stakes.h"

static bool is_same_sortie(const Sortie *a, const Sortie *b) {
    return a->count == b->count && memcmp(a->hauls, b->hauls, (size_t)a->count * sizeof(Haul)) == 0;
}

static bool is_place_of_deed(const Outlook *outlook, System system) {
    for (int i = 0; i < outlook->deed_count; i++)
        if (has(outlook->deeds[i].systems, system))
            return true;
    return false;
}

static bool is_on_trail(const Navy *navy, System system) {
    const Landmarks *landmarks = &navy->landmarks;
    return navy->has_landmarks &&
           has(landmarks->to_relics[TRAIL_LENGTH - 1] | landmarks->to_styx[TRAIL_LENGTH - 1],
               system);
}

// The last few are left out by weights that see nothing in them.
static bool is_usual_style(const Decision *d, Navy *navy, const Site *site, Style style) {
    const double *weights = d->weights->of;
    const System system = site->system;
    if (style == SEND_ALL)
        return site->rival != NOBODY || site->troops_needed > site->prize_count ||
               is_on_trail(navy, system) || has(navy->mecatol, system) ||
               fleet_for_goals(navy->outlook) > 0 ||
               (weights[FEATURE_SORTIE_COVERS_WIN] > 0 && navy->outlook->danger > 0 &&
                system == d->g->players[d->seat].home && pressure_on(navy, system) > 0) ||
               (weights[FEATURE_SORTIE_DEED] > 0 && is_place_of_deed(navy->outlook, system));
    return style != SEND_ONE || site->rival_docks > 0 ||
           has(navy->near_goals | navy->landmarks.lures, system) ||
           (weights[FEATURE_SORTIE_EXPLORES] > 0 && has(navy->frontiers, system));
}

// Whether the card could be used after any activation, on no target, to change how ships move.
static bool hastens(const Game *g, Seat seat, CardId card) {
    bool is_ready = false, moves = false;
    for (const Ability *ability = cards[card]->abilities;
         ability < cards[card]->abilities + MAX_ABILITIES; ability++) {
        if (ability->flags & WHILE_LASTING)
            moves |= ability->on == MOVE_VALUE || ability->on == IGNORED_ANOMALIES;
        else
            is_ready |= ability->on == AFTER_ACTIVATING && ability->lasts &&
                        ability->whose == MINE && !ability->aim && !ability->condition &&
                        !ability->effect;
    }
    return is_ready && moves && !is_exhausted(g, seat, card) &&
           (cards[card]->kind != KIND_NOTE || note_owner(g, card) != seat) &&
           !MODIFIED(g, CANNOT_USE, seat, 0, .card = card);
}

// The navy as it would be with a movement card played. Its reach is empty without one.
KEPT_APART static Navy *hastened_navy_of(Decision *d) {
    const Game *g = d->g;
    Navy *navy = &d->hastened_navy;
    if (d->known.hastened)
        return navy;
    d->known.hastened = true;
    navy->reach = 0;
    EACH_CARD_IN_BOTH (card, &g->players[d->seat].held, &card_index.listening[AFTER_ACTIVATING])
        if (hastens(g, d->seat, card) && g->lasting_count < MAX_LASTING) {
            d->hastened = *g;
            add_lasting(&d->hastened, d->seat, first_copy[card], THIS_ACTION, NO_MOVE);
            muster(navy, &d->hastened, d->seat, outlook_of(d));
            break;
        }
    return navy;
}

static Set systems_at_hand(Decision *d) {
    const Navy *navy = navy_of(d);
    return navy->reach | navy->docks | d->g->forces[d->seat].with_ships;
}

Set systems_worth_a_look(Decision *d) {
    return systems_at_hand(d) | hastened_navy_of(d)->reach;
}

// What a hope is lowered by: about the price of a movement card, and of a point.
static const double CARD_HANDICAP = 1.5, SUPPORT_HANDICAP = 15;

void shortlist_activations(Decision *d, Set systems, Shortlist *list) {
    const Set at_hand = systems & systems_at_hand(d), supporters = systems_of_supporters(d);
    const Set further = systems & ~at_hand & ~supporters & hastened_navy_of(d)->reach;
    list->count = 0;
    shortlist_systems(&d->navy, at_hand & ~supporters, 0, list);
    if ((at_hand & supporters) && period_of(d->g) >= LATE_GAME)
        shortlist_systems(&d->navy, at_hand & supporters, SUPPORT_HANDICAP, list);
    if (further)
        shortlist_systems(&d->hastened_navy, further, CARD_HANDICAP, list);
}

// Its system may hold one of the seat's tokens already.
double best_free_sortie(Decision *d) {
    enum { SYSTEMS_PLANNED = 3 };
    Navy *navy = navy_of(d);
    Shortlist list = {.count = 0};
    Sortie sortie;
    double best = 0;
    shortlist_systems(navy, systems_at_hand(d) & ~systems_of_supporters(d), 0, &list);
    navy->without_token = true;
    for (int i = 0; i < least(list.count, SYSTEMS_PLANNED) && list.hopes[i].score > best; i++)
        best = greater(best, best_sortie(navy, d->weights, list.hopes[i].system, &sortie));
    navy->without_token = false;
    return best;
}

FLATTENED bool tally_activation(Decision *d, System system, Style style, Tally *tally) {
    const bool needs_card =
        !has(systems_at_hand(d), system) && has(hastened_navy_of(d)->reach, system);
    Navy *navy = needs_card ? &d->hastened_navy : &d->navy;
    const Player *player = &d->g->players[d->seat];
    if (!d->known.site || d->site.system != system) {
        survey(navy, system, &d->site);
        d->known.site = true;
        d->usual.count = -1;
    }
    Sortie sortie;
    if (!(d->wants_variety || is_usual_style(d, navy, &d->site, style)) ||
        !plan_sortie(navy, &d->site, style, &sortie) || is_same_sortie(&sortie, &d->usual))
        return false;
    if (style == SEND_ENOUGH)
        d->usual = sortie;
    tally_sortie(navy, &d->site, &sortie, tally);
    tally_broken_pacts(d, system, tally);
    TALLY_NTH(tally, SORTIE_ENOUGH, style, 1);
    TALLY(tally, SORTIE_CARD, needs_card);
    TALLY(tally, SORTIE_LAST_TOKEN, player->pools[TACTIC_POOL] == 1);
    TALLY(tally, SORTIE_SPARE_TOKENS, most(0, least(3, player->pools[TACTIC_POOL] - 2)));
    tally_funds(outlook_of(d), (Funds){.tokens = -1}, tally);
    TALLY(tally, SORTIE_TOKEN, outlook_of(d)->future);
    TALLY(tally, SORTIE_SCARCE_TOKEN, 1.0 / most(1, player->pools[TACTIC_POOL]));
    if (player->pools[TACTIC_POOL] + player->pools[STRATEGY_POOL] <=
        outlook_of(d)->kept.command_tokens)
        TALLY(tally, SPEND_KEPT, outlook_of(d)->kept_for);
    if (PLANS(d, STEADY_TURNS) && tally->total > d->bar && !needs_card && !d->is_explaining) {
        d->policy->drafted = (Choice){move_of(VERB_ACTIVATE, system), (uint8_t)style};
        d->policy->sortie = sortie;
    }
    return true;
}

static bool intends(const Decision *d, System system) {
    return d->policy->intent_seat == d->seat &&
           d->policy->intent.move == move_of(VERB_ACTIVATE, system);
}

// Whether the sortie that the active system was chosen for still stands.
static bool is_plan_kept(const Decision *d) {
    const Turn *turn = &d->g->turn;
    return PLANS(d, STEADY_TURNS) && d->g->active == d->seat && turn->step != STEP_NONE &&
           turn->step <= STEP_MOVEMENT && d->policy->sortie_seat == d->seat &&
           intends(d, turn->system);
}

bool is_sortie_sufficient(const Decision *d) {
    const Sortie *sortie = &d->policy->sortie;
    return is_plan_kept(d) && (sortie->count == 0 || sortie->space_odds >= SAFE_ODDS) &&
           !(planets_in(d->g, sortie->system) & ~d->g->players[d->seat].planets &
             ~sortie->landings);
}

// A sortie that was not kept is planned afresh before the first ship moves, since cards may have
// changed the board, and also when a game was loaded in the middle of a move.
static const Sortie *current_sortie(Decision *d) {
    Policy *policy = d->policy;
    const System system = d->g->movement.destination;
    if ((d->g->movement.count > 0 || is_plan_kept(d)) && policy->sortie_seat == d->seat &&
        policy->sortie.system == system)
        return &policy->sortie;
    policy->sortie_seat = d->seat;
    if (intends(d, system)) {
        survey(navy_of(d), system, &d->site);
        plan_sortie(&d->navy, &d->site, policy->intent.style, &policy->sortie);
    } else {
        best_sortie(navy_of(d), d->weights, system, &policy->sortie);
    }
    return &policy->sortie;
}

static bool are_alike(const Decision *d, Piece a, Piece b) {
    return piece_type[a] == piece_type[b] && area_of(d->g, d->seat, a) == area_of(d->g, d->seat, b);
}

// The plan's first haul for a ship like this one that the first `declared` movers leave open.
static const Haul *haul_for(const Decision *d, const Sortie *sortie, Piece ship, int declared) {
    int taken = 0;
    for (int i = 0; i < declared; i++)
        taken += are_alike(d, d->g->movement.movers[i].piece, ship);
    for (int i = 0; i < sortie->count; i++)
        if (are_alike(d, sortie->hauls[i].ship, ship) && taken-- == 0)
            return &sortie->hauls[i];
    return NULL;
}

static Move next_ship(Decision *d) {
    const Game *g = d->g;
    const Sortie *sortie = current_sortie(d);
    int ships = count_non_fighter_ships(g, d->seat, sortie->system);
    for (int i = 0; i < g->movement.count; i++)
        ships += !g->movement.movers[i].is_cargo;
    for (int i = 0; i < d->legal->count && ships < fleet_limit(g, d->seat); i++) {
        const Move move = d->legal->moves[i];
        if (move_verb(move) != VERB_MOVE && move_verb(move) != VERB_BOOST)
            continue;
        const Haul *haul = haul_for(d, sortie, move_subject(move), g->movement.count);
        if (!haul)
            continue;
        // A ship's boost is listed after its plain move.
        const Move boost = move_of(VERB_BOOST, pair_of(move_subject(move), d->seat));
        if ((haul->way & BOOSTED) && i + 1 < d->legal->count && d->legal->moves[i + 1] == boost)
            return boost;
        if ((haul->way & BOOSTED) || move_verb(move) == VERB_MOVE)
            return move;
    }
    return NO_MOVE;
}

// How many units of a piece may be picked up.
static int spare_cargo(const Decision *d, Piece piece, bool ferries) {
    const Game *g = d->g;
    const Area area = area_of(g, d->seat, piece);
    int spare = 0;
    if (is_space(area))
        return UINT8_MAX;
    const bool is_local = system_of(g, area) == g->movement.destination;
    if (is_local && !(ferries && g->board.controller[planet_at(area)] == d->seat))
        return 0;
    EACH (other, ground_forces_at(g, d->seat, area))
        spare += undeclared_units(g, d->seat, other);
    if (is_local)
        return spare - 1;
    return spare - most(garrison_for(g, d->seat, planet_at(area)), g->combat.round ? 1 : 0);
}

// Troops in space are loaded first, since they are lost if left; then mechs, infantry, fighters.
static Move next_cargo(Decision *d) {
    const Game *g = d->g;
    const Movement *movement = &g->movement;
    const bool is_planned = !g->combat.round && g->turn.step == STEP_MOVEMENT;
    const Haul *haul = is_planned ? haul_for(d, current_sortie(d),
                                             movement->movers[movement->ship].piece, movement->ship)
                                  : NULL;
    const Move onward = haul && haul->fetched ? move_of(VERB_VIA, haul->stop) : NO_MOVE;
    int troops =
        haul ? haul->troops + haul->ferried + (movement->at == haul->stop ? haul->fetched : 0)
             : UINT8_MAX;
    int fighters = haul ? haul->fighters : UINT8_MAX;
    for (int i = movement->ship + 1; i < movement->count; i++)
        *(piece_type[movement->movers[i].piece] == FIGHTER ? &fighters : &troops) -=
            movement->movers[i].count;

    Move best = onward;
    int best_rank = 0;
    for (int i = 0; i < d->legal->count; i++) {
        const Move move = d->legal->moves[i];
        const Piece piece = move_subject(move);
        if (move_verb(move) != VERB_LOAD || has(STRUCTURE_PIECES, piece))
            continue;
        const bool is_fighter = piece_type[piece] == FIGHTER;
        const int urgency =
            is_fighter ? 0
                       : 1 + (piece_type[piece] == MECH) + 2 * is_space(area_of(g, d->seat, piece));
        const int rank = 100 * urgency + move_count(move);
        if (rank > best_rank && move_count(move) <= (is_fighter ? fighters : troops) &&
            move_count(move) <= spare_cargo(d, piece, haul && haul->ferried)) {
            best = move;
            best_rank = rank;
        }
    }
    return best;
}

void judge_movement(Decision *d, Move move, Tally *tally) {
    if (!d->known.wanted)
        d->wanted = question_kind(d->g) == QUESTION_MOVE ? next_ship(d) : next_cargo(d);
    d->known.wanted = true;
    TALLY(tally, MOVE_AS_PLANNED, move == d->wanted ? 1 : -1);
}

static double landing_worth(const Prize *prize, Force landed) {
    if (force_size(&landed) <= 0)
        return 0;
    landed = after_hits(landed, prize->cannon);
    const Odds odds = battle_odds(&landed, &prize->defenders);
    return odds.win * lesser(1, force_size(&landed)) * prize->appeal - odds.own_loss;
}

// Landings are weighed by the unit, so that each planet gets what it needs before any gets more.
void judge_landing(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Planet planet = move_second(move);
    const int count = move_count(move);
    Prize *prize = &d->site.prizes[0];
    if (!d->known.site || prize->planet != planet) {
        *prize = prize_at(g, d->seat, outlook_of(d), planet);
        d->site.own = force_of(g, d->seat, ground_forces_at(g, d->seat, surface_of(planet)));
        d->known.site = true;
    }
    const Force *before = &d->site.own;
    const bool is_safe = g->board.controller[planet] == d->seat ||
                         (prize->troops_needed == 1 && force_size(before) > 0);
    if (is_safe) {
        TALLY(tally, LAND_GARRISON, prize->appeal / (1 + force_size(before) + 0.2 * count));
        TALLY(tally, LAND_ON_MECATOL, 0.1 * (planet == g->board.mecatol));
        TALLY(tally, LAND_AT_HOME, 0.1 * has(home_planets(g, d->seat), planet));
        return;
    }
    Force after = *before;
    add_to_force(&after, unit_at(g, d->seat, move_subject(move)), count, false);
    TALLY(tally, LAND_GAIN, (landing_worth(prize, after) - landing_worth(prize, *before)) / count);
    TALLY(tally, LAND_REINFORCE, force_size(before) > 0);
    TALLY(tally, LAND_MECH, piece_type[move_subject(move)] == MECH && prize->troops_needed == 1);
}

void judge_casualty(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Seat owner = move_second(move);
    const Piece piece = move_subject(move);
    const Unit *unit = unit_at(g, owner, piece);
    const Area area = area_of(g, owner, piece);
    const double sign = owner == d->seat ? 1 : -1;
    TALLY(tally, LOSE_PRICE, sign * unit_price(g, owner, piece_type[piece]));
    TALLY(tally, LOSE_FIRE, sign * unit->combat.count * (11 - unit->combat.hits_on) * 0.1);
    TALLY(tally, LOSE_DAMAGED, sign * has(g->forces[owner].damaged, piece));
    TALLY(tally, LOSE_TROOPS, sign * has(GROUND_TYPES, piece_type[piece]));
    if (unit->capacity && is_space(area)) {
        const Pieces there = pieces_at(g, owner, area);
        const int cargo = count_units(g, owner, there & transportable(g, owner));
        TALLY(tally, LOSE_CARGO,
              sign * most(0, cargo - capacity_of(g, owner, there) + unit->capacity));
    }
}

void judge_retreat(Decision *d, MAYBE_UNUSED Move move, Tally *tally) {
    const Game *g = d->g;
    const Odds odds = combat_odds(g, d->seat);
    TALLY(tally, RETREAT, 1);
    TALLY(tally, RETREAT_ODDS, odds.win);
    TALLY(tally, RETREAT_SAVES, lesser(10, odds.own_loss));
    TALLY(tally, RETREAT_FROM_HOME, g->combat.area == g->players[d->seat].home);
    TALLY(tally, RETREAT_ATTACKER, g->active == d->seat);
    TALLY(tally, RETREAT_FROM_PLANETS,
          odds.win * size_of(planets_in(g, g->combat.area) & g->players[d->seat].planets));
    TALLY(tally, RETREAT_FROM_GOAL,
          odds.win * points_for_leaving(outlook_of(d), g->combat.area, SHIP_TYPES, 0));
}

void judge_refuge(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const System system = move_subject(move);
    const int fleeing =
        g->combat.round ? count_non_fighter_ships(g, d->seat, system_of(g, g->combat.area)) : 0;
    judge_by_intent(d, move, tally);
    TALLY(tally, RETREAT_OVER_LIMIT,
          most(0, fleeing + count_non_fighter_ships(g, d->seat, system) - fleet_limit(g, d->seat)));
    if (!has(g->players[d->seat].command_tokens, system))
        TALLY(tally, PLACE_PINS_SHIPS, count_non_fighter_ships(g, d->seat, system));
}

void judge_reroll(Decision *d, Move move, Tally *tally) {
    const Event *roll = &top_frame(d->g)->event;
    const bool hit = hits_of_die(d->g, roll, &d->g->roll.dice[move_subject(move)]) > 0;
    TALLY(tally, PICK_WELCOME, hit == (roll->seat == d->seat) ? -1 : 1);
}

void judge_bombardment(Decision *d, Move move, Tally *tally) {
    const Prize prize = prize_at(d->g, d->seat, outlook_of(d), move_subject(move));
    TALLY(tally, BOMBARD_PRIZE,
          force_size(&prize.defenders) > 0 ? prize.appeal / prize.troops_needed : 0.1);
}

void judge_challenge(Decision *d, MAYBE_UNUSED Move move, Tally *tally) {
    const Game *g = d->g;
    const Event *attack = &top_frame(g)->event;
    const Planet planet = planet_at(attack->area);
    const Force own = force_of(g, d->seat, ground_forces_at(g, d->seat, attack->area));
    const Force theirs =
        force_of(g, attack->other, ground_forces_at(g, attack->other, attack->area));
    const Odds odds = battle_odds(&own, &theirs);
    const double gain = g->board.controller[planet] == d->seat ? odds.win - 1 : odds.win;
    TALLY(tally, CHALLENGE, 1);
    TALLY(tally, CHALLENGE_GAIN, gain * planet_appeal(g, outlook_of(d), planet));
    TALLY(tally, CHALLENGE_LOSS, odds.own_loss);
}

void judge_recall(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const System system = move_subject(move);
    const Pieces there = pieces_in_system(g, d->seat, system);
    const int troops = least(count_units(g, d->seat, there & ground_pieces(g, d->seat)),
                             capacity_of(g, d->seat, there));
    const Set around = adjacent_to(g, d->seat, system);
    const Set unclaimed = planets_in_any(g, around) & ~controlled_planets(g);
    TALLY(tally, RECALL_BY_MECATOL,
          (around & mecatol_system(g)) && !holds_mecatol(g, d->seat) ? least(3, troops) : 0);
    TALLY(tally, RECALL_NEAR_GOALS,
          (there & ship_pieces(g, d->seat)) && (around & systems_for_goals(outlook_of(d), 1)));
    TALLY(tally, RECALL_SHIPS, 1 + size_of(there & ship_pieces(g, d->seat)));
    TALLY(tally, RECALL_SETTLERS, least(troops, size_of(unclaimed)));
    TALLY(tally, RECALL_DOCK,
          least(outlook_of(d)->free_resources, production_in(g, d->seat, system)));
}
