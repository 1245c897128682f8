#include "eval/worth.h"

#include "engine/rules/rules.h"
#include "eval/goals.h"
#include "eval/odds.h"

static void tally_planets(const Game *g, Seat seat, double future, Tally *tally) {
    // Planets are readied after the status phase and after the agendas.
    const bool can_spend = g->phase == PHASE_ACTION || g->phase == PHASE_STRATEGY;
    const bool can_activate = g->players[seat].pools[TACTIC_POOL] > 0 || g->turn.step != STEP_NONE;
    double income = 0, ready = 0;
    EACH (planet, g->players[seat].planets) {
        const double value = greater(g->board.resources[planet], 0.8 * g->board.influence[planet]);
        income += value + 0.1 * (g->board.resources[planet] + g->board.influence[planet]);
        ready += has(g->board.exhausted_planets, planet) ? 0 : value;
    }
    TALLY(tally, WORTH_PLANETS, size_of(g->players[seat].planets));
    TALLY(tally, WORTH_INCOME, future * income);
    TALLY(tally, WORTH_READY, ready * (!can_spend ? 0.2 : can_activate ? 1 : 0.5));
}

static void tally_technologies(const Game *g, Seat seat, double future, Tally *tally) {
    EACH_CARD_IN_FIXED (card, &g->players[seat].held, &card_index.technologies) {
        tally_card(tally, card, 0.5 * future);
        for (Color color = 0; color < COLOR_COUNT; color++)
            TALLY(tally, WORTH_TECH_DEPTH, cards[card]->technology.prerequisites[color]);
    }
}

static int ships_near_mecatol(const Game *g, Seat seat) {
    const Set near = mecatol_system(g) | touching(g, mecatol_system(g));
    int ships = 0;
    EACH (system, near & g->forces[seat].with_ships)
        ships += count_non_fighter_ships(g, seat, system);
    return ships;
}

static bool is_on_planet_of(const Game *g, const Law *law, Seat seat) {
    return move_verb(law->outcome) == VERB_PLANET &&
           has(g->players[seat].planets, move_subject(law->outcome));
}

static void tally_cards(const Game *g, Seat seat, Tally *tally) {
    const Player *player = &g->players[seat];
    const int technologies = count_in_both(&player->held, &card_index.technologies);
    const int action_cards = count_of_kind(&player->held, KIND_ACTION_CARD);
    const int secrets = count_of_kind(&player->held, KIND_SECRET);
    const int relics = count_of_kind(&player->held, KIND_RELIC);
    TALLY(tally, WORTH_RELICS, relics);
    TALLY(tally, WORTH_TECHNOLOGIES, technologies);
    TALLY(tally, WORTH_ACTION_CARDS, action_cards + player->unknown_action_cards);
    TALLY(tally, WORTH_SECRETS, secrets + player->unknown_secrets);
    TALLY(tally, WORTH_OTHER_CARDS,
          count_cards(&player->held) - technologies - action_cards - secrets - relics);
    TALLY(tally, WORTH_EXHAUSTED_CARDS, size_of(player->exhausted));
    // Outside the agenda phase, a bias would stop an owner from ever using a law up.
    for (int i = 0; i < g->law_count && g->phase == PHASE_AGENDA; i++)
        if (holds(g, seat, g->laws[i].card) || is_on_planet_of(g, &g->laws[i], seat))
            tally_card(tally, g->laws[i].card, 1);
}

// A token that gathers a commodity a round counts for part of the points that it should bring, and
// a commander that an event lends for as much as two technologies.
static void tally_events(const Game *g, Seat seat, double future, Tally *tally) {
    enum { USUAL_LAST_ROUND = 6 };
    const int rounds_left = most(0, USUAL_LAST_ROUND + 1 - g->round);
    for (const Attachment *token = g->board.attachments;
         token < g->board.attachments + g->board.attachment_count; token++) {
        const int price = cards[token->card]->attached.commodities_per_point;
        const int points = price ? (token->commodities % price + rounds_left) / price : 0;
        if (points && holds(g, seat, token->card))
            TALLY(tally, WORTH_POINTS, 0.8 * points);
    }
    for (const Loan *loan = g->loans; loan < g->loans + g->loan_count; loan++)
        if (loan->seat == seat && cards[loan->through]->kind == KIND_EVENT)
            TALLY(tally, WORTH_TECHNOLOGIES, 2 * future);
}

static void tally_expansion(const Game *g, Seat seat, Tally *tally) {
    const double future = future_of(g);
    tally_events(g, seat, future, tally);
    TALLY(tally, WORTH_BREAKTHROUGH, breakthrough_of(g, seat) ? future : 0);
    TALLY(tally, WORTH_GALVANIZED, size_of(g->forces[seat].galvanized));
    TALLY(tally, WORTH_COEXISTING, size_of(coexisting_planets(g, seat)));
    for (const Lasting *lasting = g->lasting; lasting < g->lasting + g->lasting_count; lasting++)
        if (lasting->seat == seat && cards[lasting->card]->stores_trade_goods)
            TALLY(tally, WORTH_STORED_GOODS, move_subject(lasting->target));
    for (const Attachment *token = g->board.attachments;
         token < g->board.attachments + g->board.attachment_count; token++)
        if (token->flipped && cards[token->card]->faction == g->players[seat].faction)
            TALLY(tally, WORTH_BREACHES, future);
    if (plot_owner(g) != seat)
        return;
    for (int i = 0; i < g->plot_count; i++)
        TALLY(tally, WORTH_PUPPETS, size_of(g->plots[i].puppets));
    if (!are_plots_revealed(g))
        TALLY(tally, WORTH_PLOTTING, future * future * (MAX_PLOTS - g->plot_count));
}

KEPT_APART FLATTENED double worth_of(const Game *g, Seat seat, Assets assets,
                                     const Weighting *weights) {
    const Player *player = &g->players[seat];
    const Forces *forces = &g->forces[seat];
    Tally tally = {weights};
    TALLY(&tally, WORTH_WIN, g->winner == seat);
    TALLY(&tally, WORTH_POINTS, player->points);
    TALLY(&tally, WORTH_UNITS, assets & UNITS ? price_of_units(g, seat, ALL_TYPES) : 0);
    TALLY(&tally, WORTH_DAMAGE, size_of(forces->damaged));
    TALLY(&tally, WORTH_GOODS, player->trade_goods);
    TALLY(&tally, WORTH_COMMODITIES, player->commodities);
    TALLY(&tally, WORTH_TOKENS, player->pools[TACTIC_POOL] + player->pools[STRATEGY_POOL]);
    TALLY(&tally, WORTH_FLEET_LIMIT, least(8, fleet_limit(g, seat)));
    TALLY(&tally, WORTH_PINNED,
          size_of(player->command_tokens & forces->with_ships) +
              0.2 * size_of(player->command_tokens));
    TALLY(&tally, WORTH_SPEAKER, g->speaker == seat);
    TALLY(&tally, WORTH_VOTE, g->phase == PHASE_AGENDA && can_vote(g, seat));
    TALLY(&tally, WORTH_FORWARD, assets & UNITS ? ships_near_mecatol(g, seat) : 0);
    if (assets & PLANETS)
        tally_planets(g, seat, future_of(g), &tally);
    if (assets & TECHNOLOGIES)
        tally_technologies(g, seat, future_of(g), &tally);
    if (assets & CARDS)
        tally_cards(g, seat, &tally);
    if (in_edition(g, IN_THUNDERS_EDGE))
        tally_expansion(g, seat, &tally);
    return tally.total;
}
