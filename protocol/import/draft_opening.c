// From the start of a phase or turn to the decision that the table is waiting for.
#include "protocol/import/draft.h"

#include "protocol/record.h"

typedef struct {
    Draft *d;
    SavedGame *game;
    CardSet picks[MAX_PLAYERS]; // strategy cards, still to be played
    Seats yet_to_pick;
    Seats yet_to_vote;
} Opening;

static bool try_move(Opening *o, Move move) {
    const Moves *legal = saved_game_moves(o->game);
    for (int i = 0; i < legal->count; i++)
        if (legal->moves[i] == move) {
            saved_game_play(o->game, move);
            return true;
        }
    return false;
}

static bool decline(Opening *o) {
    return try_move(o, move_of(VERB_DECLINE, 0));
}

static bool pick_strategy_card(Opening *o, Seat seat) {
    const CardId card = nth_card(&o->picks[seat], 0);
    drop_card(&o->picks[seat], card);
    if (!card || !try_move(o, move_of(VERB_CARD, card)))
        return false;
    if (count_cards(&o->picks[seat]) == 0)
        o->yet_to_pick &= (Seats)~seat_bit(seat);
    return true;
}

static void exhaust_for_votes(Opening *o, Seat seat, const CastVotes *cast) {
    const Game *g = saved_game_state(o->game);
    uint8_t votes[MAX_PLANETS] = {0}, none[MAX_PLANETS] = {0};
    EACH (planet, ready_planets(g, seat))
        votes[planet] = (uint8_t)MODIFIED(g, PLANET_VOTES, seat, g->board.influence[planet],
                                          .area = surface_of(planet));
    const Set planets = cast->count == UNSTATED
                            ? ready_planets(g, seat)
                            : planets_worth(ready_planets(g, seat), votes,
                                            cast->count - g->vote.votes[seat], none, 0);
    int total = g->vote.votes[seat];
    EACH (planet, planets)
        if (question_kind(g) == QUESTION_VOTE_PLANETS && try_move(o, move_of(VERB_PLANET, planet)))
            total += votes[planet];
    while (question_kind(g) == QUESTION_VOTE_PLANETS && !decline(o))
        saved_game_play(o->game, saved_game_moves(o->game)->moves[1]);
    if (cast->count != UNSTATED && total != cast->count)
        caution(o->d, cast->field,
                "%s's ready planets cannot make %d votes; cast the nearest number",
                seat_label(g, seat), cast->count);
}

static bool vote(Opening *o, Seat seat) {
    Draft *d = o->d;
    const Game *g = saved_game_state(o->game);
    const CastVotes *cast = &d->votes[seat];
    if (!has(o->yet_to_vote, seat)) {
        const bool before_you =
            d->you != NOBODY && !has(g->vote.have_voted, d->you) && available_votes(g, d->you) > 0;
        if (seat == d->you || !(o->yet_to_vote || before_you))
            return false;
        caution(d, part(d->file, "votes"), "%s votes earlier and is not listed; taken to abstain",
                seat_label(g, seat));
        return decline(o);
    }
    o->yet_to_vote &= (Seats)~seat_bit(seat);
    if (!cast->outcome)
        return decline(o);
    if (!try_move(o, cast->outcome))
        return PROBLEM(cast->field, "is not a vote that %s can cast", seat_label(g, seat));
    if (question_kind(g) == QUESTION_VOTE_PLANETS)
        exhaust_for_votes(o, seat, cast);
    return true;
}

static bool offers_only_unknown_cards(const Opening *o, Seat seat) {
    const Game *g = saved_game_state(o->game);
    const Moves *legal = saved_game_moves(o->game);
    for (int i = 0; i < legal->count; i++) {
        const Move move = legal->moves[i];
        if (move_verb(move) != VERB_DECLINE &&
            (move_verb(move) != VERB_USE || copy_in(&g->players[seat].held, move_card(move)) ||
             !is_in_hand(g, seat, move_card(move))))
            return false;
    }
    return true;
}

// The position shows what the others have done with their chances, so those have passed.
static bool step(Opening *o) {
    const Game *g = saved_game_state(o->game);
    const Seat seat = deciding_seat(g), you = o->d->you;
    switch (question_kind(g)) {
    case QUESTION_ABILITY:
        return (seat != you || o->yet_to_pick || o->d->voted ||
                offers_only_unknown_cards(o, seat)) &&
               decline(o);
    case QUESTION_SCORE:
        return you != NOBODY && initiative_of(g, seat) < initiative_of(g, you) && decline(o);
    case QUESTION_STRATEGY_CARD:
        return pick_strategy_card(o, seat);
    case QUESTION_VOTE:
        return o->d->agenda && vote(o, seat);
    default:
        return false;
    }
}

static void take_back_picks(Opening *o, Game *position) {
    EACH_SEAT (seat, position) {
        o->picks[seat] = strategy_cards_of(position, seat);
        o->yet_to_pick |= count_cards(&o->picks[seat]) ? seat_bit(seat) : 0;
        return_strategy_cards(position, seat);
    }
}

SavedGame *open_draft(Draft *d, Game *position) {
    Opening o = {.d = d, .yet_to_vote = d->voted};
    if (position->phase == PHASE_STRATEGY && position->winner == NOBODY)
        take_back_picks(&o, position);
    o.game = saved_game_start(position, &(Luck){.seed = d->options->seed});
    const Game *g = saved_game_state(o.game);
    while (g->agendas_resolved == position->agendas_resolved && step(&o))
        continue;

    EACH (seat, o.yet_to_pick)
        if (count_cards(&o.picks[seat]) &&
            strategy_card(&o.game->now, nth_card(&o.picks[seat], 0))->holder != seat)
            clash(d, d->players[seat], "%s has a strategy card before it is their turn to pick",
                  seat_label(g, seat));
    EACH (seat, o.yet_to_vote)
        if (d->votes[seat].outcome)
            PROBLEM(d->votes[seat].field, "%s has no votes, or comes after you in the voting order",
                    seat_label(g, seat));
    saved_game_seat_human(o.game, d->you);
    return o.game;
}
