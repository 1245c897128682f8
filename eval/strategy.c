// Strategy cards: which to take, when to play one, and whether to follow. Also what to score.
#include "eval/decision.h"

static Strategy strategy_of(CardId card) {
    return (Strategy)(cards[card]->initiative - 1);
}

static int room_for_secrets(const Game *g, Seat seat) {
    return most(0, 3 - secrets_scored(g, seat) - hand_size(g, seat, KIND_SECRET));
}

static int publics_within(const Outlook *outlook, int gap) {
    int count = 0;
    for (int i = 0; i < outlook->count; i++)
        count += outlook->goals[i].gap <= gap && cards[outlook->goals[i].card]->kind != KIND_SECRET;
    return count;
}

static double points_for_structures(const Outlook *outlook) {
    return greater(points_for_unit(outlook, PDS), points_for_unit(outlook, SPACE_DOCK)) +
           points_for_measure(outlook, MEASURE_STRUCTURES);
}

static double need_for_docks(const Game *g, Seat seat, const Outlook *outlook) {
    const int docks = size_of(pieces_on_board(g, seat, SPACE_DOCK));
    const bool has_site = (own_planets_on_board(g, seat) & ~home_planets(g, seat)) != 0;
    return docks == 0 ? 3 : outlook->future * has_site * (docks == 1);
}

// Of the two best planets among these.
static int best_two(const Game *g, Set planets) {
    int first = 0, second = 0;
    EACH (planet, planets) {
        const int value = most(g->board.resources[planet], g->board.influence[planet] - 1);
        second = most(second, least(first, value));
        first = most(first, value);
    }
    return first + second;
}

void judge_strategy_card(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    const Player *player = &g->players[d->seat];
    const Strategy strategy = strategy_of(move_card(move));
    const int goods = g->strategy_cards[strategy].trade_goods;
    tally_card(tally, move_card(move), 1);
    TALLY(tally, PICK_GOODS, goods);
    TALLY(tally, PICK_GOODS_GOAL, (goods + 3 * (strategy == TRADE)) * outlook->goods_points);
    if (player->points + 3 >= g->points_to_win)
        TALLY(tally, PICK_INITIATIVE, IMPERIAL - (int)strategy);
    switch (strategy) {
    case LEADERSHIP:
        TALLY(tally, PICK_FEW_TOKENS,
              most(0, 6 - player->pools[TACTIC_POOL] - player->pools[STRATEGY_POOL]));
        TALLY(tally, TOKEN_GOAL, 3 * outlook->token_points);
        break;
    case POLITICS:
        TALLY(tally, PICK_LATE_SEAT, (d->seat + g->player_count - g->speaker) % g->player_count);
        break;
    case CONSTRUCTION:
        TALLY(tally, PICK_STRUCTURE_GOAL, points_for_structures(outlook));
        TALLY(tally, PICK_DOCK, need_for_docks(g, d->seat, outlook));
        break;
    case WARFARE_CARD:
        TALLY(tally, PICK_EXPANSION, g->round <= 2);
        break;
    case TECHNOLOGY_CARD:
        TALLY(tally, PICK_RESEARCH, outlook->future);
        TALLY(tally, PICK_RESEARCH_GOAL, points_for_measure(outlook, MEASURE_TECHNOLOGY));
        break;
    case IMPERIAL:
        TALLY(tally, PICK_MECATOL, holds_mecatol(g, d->seat));
        TALLY(tally, PICK_EXTRA_SCORE,
              (publics_within(outlook, 0) >= 2) +
                  0.5 * (publics_within(outlook, 0) >= 1 && publics_within(outlook, 1) >= 2));
        TALLY(tally, PICK_SECRET, room_for_secrets(g, d->seat) > 0);
        break;
    default:
        break;
    }
}

void judge_strategic_action(Decision *d, Move move, Tally *tally) {
    const Game *g = d->g;
    const Player *player = &g->players[d->seat];
    TALLY(tally, PLAY, 1);
    switch (strategy_of(move_card(move))) {
    case LEADERSHIP:
    case TRADE:
    case TECHNOLOGY_CARD:
        TALLY(tally, PLAY_INCOME, 1);
        break;
    case DIPLOMACY:
        TALLY(tally, PLAY_READIES, best_two(g, exhausted_planets(g, d->seat)));
        break;
    case CONSTRUCTION:
        TALLY(tally, PLAY_BUILDS, need_for_docks(g, d->seat, outlook_of(d)));
        break;
    case WARFARE_CARD:
        TALLY(tally, PLAY_FREES_SHIPS,
              (player->command_tokens & g->forces[d->seat].with_ships) != 0);
        break;
    case IMPERIAL: {
        const int points = holds_mecatol(g, d->seat) + outlook_of(d)->public_points;
        TALLY(tally, PLAY_SCORES, points * (outlook_of(d)->public_points ? 1 : 0.3));
        TALLY(tally, PLAY_WINS, player->points + points >= g->points_to_win);
        break;
    }
    default:
        break;
    }
}

static void tally_secondary(Decision *d, Strategy strategy, Tally *tally) {
    const Game *g = d->g;
    const Outlook *outlook = outlook_of(d);
    const Player *player = &g->players[d->seat];
    switch (strategy) {
    case LEADERSHIP:
        tally_token_purchase(d, 1, tally);
        break;
    case DIPLOMACY:
        TALLY(tally, FOLLOW_READIES,
              best_two(g, exhausted_planets(g, d->seat)) * (has(g->passed, d->seat) ? 0.3 : 1));
        break;
    case POLITICS:
        TALLY(tally, FOLLOW_CARDS, most(0, least(2, 6 - hand_size(g, d->seat, KIND_ACTION_CARD))));
        break;
    case CONSTRUCTION:
        TALLY(tally, FOLLOW_DOCK, need_for_docks(g, d->seat, outlook));
        TALLY(tally, FOLLOW_GOAL, points_for_structures(outlook));
        break;
    case TRADE:
        TALLY(tally, FOLLOW_COMMODITIES, commodity_value(g, d->seat) - player->commodities);
        break;
    case WARFARE_CARD:
        tally_building(g, d->seat, outlook, player->home, production_in(g, d->seat, player->home),
                       count_non_fighter_ships(g, d->seat, player->home), tally);
        break;
    case TECHNOLOGY_CARD:
        TALLY(tally, FOLLOW_RESEARCH, outlook->future);
        TALLY(tally, FOLLOW_GOAL, points_for_measure(outlook, MEASURE_TECHNOLOGY));
        TALLY(tally, FOLLOW_BEFORE_TRANSPORT,
              outlook->lacks_transport &&
                  outlook->free_resources < RESEARCH_PRICE + TRANSPORT_PRICE);
        tally_spending(d, RESEARCH_PRICE, tally);
        break;
    case IMPERIAL:
        TALLY(tally, FOLLOW_SECRET, room_for_secrets(g, d->seat) > 0);
        TALLY(tally, FOLLOW_OTHER_SECRET, secrets_scored(g, d->seat) < 3);
        break;
    }
}

void judge_follow(Decision *d, MAYBE_UNUSED Move move, Tally *tally) {
    const Game *g = d->g;
    const Event *terms = &top_frame(g)->event;
    const Strategy strategy = strategy_of(terms->card);
    const uint8_t *pools = g->players[d->seat].pools;
    tally_secondary(d, strategy, tally);
    if (terms->amount == 0)
        return;
    TALLY(tally, FOLLOW_TOKEN, 0.5 + 0.5 * outlook_of(d)->future);
    if (pools[STRATEGY_POOL] == 1 && strategy != TECHNOLOGY_CARD && strategy != IMPERIAL)
        TALLY(tally, FOLLOW_LAST_TOKEN,
              hopes_to_follow(g, d->seat, TECHNOLOGY_CARD) ||
                  (hopes_to_follow(g, d->seat, IMPERIAL) && room_for_secrets(g, d->seat)));
    if (pools[TACTIC_POOL] + pools[STRATEGY_POOL] <= outlook_of(d)->kept.command_tokens)
        TALLY(tally, SPEND_KEPT, outlook_of(d)->kept_for);
}

void judge_speaker(Decision *d, Move move, Tally *tally) {
    const int players = d->g->player_count;
    TALLY(tally, PICK_PLACE_IN_ORDER, (d->seat + players - move_subject(move)) % players);
}

// Of two objectives, the one that could slip away goes first.
void judge_score(Decision *d, Move move, Tally *tally) {
    const Objective *objective = &cards[move_card(move)]->objective;
    const Cost cost = objective->cost;
    TALLY(tally, SCORE_POINTS, objective_points(move_card(move)));
    TALLY(tally, SCORE_LASTS,
          objective->measure == MEASURE_TECHNOLOGY || objective->measure == MEASURE_PIECES);
    TALLY(tally, SCORE_COSTS,
          cost.trade_goods + 2 * cost.command_tokens +
              (d->g->phase == PHASE_ACTION ? cost.resources + cost.influence : 0));
    TALLY(tally, SCORE_SPENDS_PLANETS,
          d->g->phase != PHASE_ACTION && cost.resources + cost.influence > 0);
}
