#include "bots/explain.h"

#include "engine/core/redeal.h"
#include "engine/rules/rules.h"

// What the moves of a plan come to.
typedef struct {
    int moved[UNIT_TYPE_COUNT];
    int produced[UNIT_TYPE_COUNT];
    int votes;
} Doings;

static void note_move(const Game *g, Move move, Doings *doings) {
    const Verb verb = move_verb(move);
    if (verb == VERB_MOVE || verb == VERB_BOOST || verb == VERB_LOAD)
        doings->moved[piece_type[move_subject(move)]] += verb == VERB_LOAD ? move_count(move) : 1;
    else if (verb == VERB_PRODUCE)
        doings->produced[move_subject(move)] += move_count(move);
    else if (question_kind(g) == QUESTION_VOTE_PLANETS && verb == VERB_PLANET)
        doings->votes += g->board.influence[move_subject(move)];
    else if (question_kind(g) == QUESTION_VOTE_PLANETS && verb == VERB_ALL)
        doings->votes += influence_of(g, ready_planets(g, deciding_seat(g)));
}

static void count_checkpoints(void *context, MAYBE_UNUSED const Game *g, const LogEntry *entry) {
    *(int *)context += entry->type == LOG_CHECKPOINT;
}

static bool goes_on_with_plan(const Game *g, Seat seat) {
    const QuestionKind kind = question_kind(g);
    return !is_over(g) && !awaits_chance(g) && deciding_seat(g) == seat &&
           kind != QUESTION_ACTION && kind != QUESTION_DEAL_CHANCE && kind != QUESTION_VOTE;
}

// The policy lands its troops a few at a time, where a player would name each count once. The
// choice itself stays as it is.
static void write_move(const Game *g, Move move, Move *listed, Candidate *candidate) {
    int at = candidate->move_count;
    for (int i = at - 1; i > 0 && move_verb(listed[i]) == VERB_LAND; i--)
        if (listed[i] - move_count(listed[i]) == move - move_count(move))
            at = i;
    if (at == candidate->move_count)
        listed[candidate->move_count++] = move;
    else
        listed[at] += move_count(move);
    Text text = text_in(candidate->moves[at], NOTATION_SIZE);
    add_move_notation(&text, g, listed[at]);
}

// Plays the plan on a redealt copy. Whether a rival could answer with a hidden card is unknown, so
// the moves are those that follow if nobody does.
static void list_moves(const Game *g, Policy *policy, Choice choice, Candidate *candidate,
                       Doings *doings) {
    const Seat seat = deciding_seat(g);
    Game copy = *g;
    Move listed[MAX_ADVISED_MOVES];
    int checkpoints = 0;
    Table table = {.log = count_checkpoints, .log_context = &checkpoints};
    const Player *player = &g->players[seat];
    if (!player->unknown_action_cards && !player->unknown_secrets)
        redeal(&copy, seat, &(Random){.seed = policy->seed});
    policy_commit(policy, &copy, choice);
    for (Move move = choice.move;; move = policy_choose(policy, &copy, &table.moves)) {
        write_move(&copy, move, listed, candidate);
        note_move(&copy, move, doings);
        game_apply(&copy, move, &table);
        while (copy.flow.question.secret && question_kind(&copy) == QUESTION_ABILITY &&
               deciding_seat(&copy) != seat)
            game_apply(&copy, table.moves.moves[table.moves.count - 1], &table);
        if (checkpoints || !goes_on_with_plan(&copy, seat) ||
            candidate->move_count == MAX_ADVISED_MOVES)
            return;
    }
}

static const char *separator(int place, int count) {
    if (place == 0)
        return "";
    return place == count - 1 ? " and " : ", ";
}

static int count_types(const int counts[UNIT_TYPE_COUNT]) {
    int types = 0;
    EACH_UNIT_TYPE (type)
        types += counts[type] > 0;
    return types;
}

static void add_units_list(Text *text, const int counts[UNIT_TYPE_COUNT]) {
    static const UnitType order[] = {WAR_SUN,    FLAGSHIP, DREADNOUGHT, CARRIER, CRUISER, DESTROYER,
                                     SPACE_DOCK, PDS,      FIGHTER,     MECH,    INFANTRY};
    int place = 0;
    for (int i = 0; i < COUNT_OF(order); i++)
        if (counts[order[i]] > 0) {
            text_add(text, "%s", separator(place++, count_types(counts)));
            add_units_label(text, order[i], counts[order[i]]);
        }
}

static void describe_sortie(Text *text, const Game *g, const Site *site, const Sortie *sortie,
                            const Doings *doings) {
    const bool moves = count_types(doings->moved) > 0;
    const bool produces = count_types(doings->produced) > 0;
    if (sortie->landings) {
        int place = 0;
        text_add(text, "Take ");
        EACH (planet, sortie->landings) {
            text_add(text, "%s", separator(place++, size_of(sortie->landings)));
            add_area_label(text, g, surface_of(planet));
        }
    } else {
        if (moves && site->rival != NOBODY)
            text_add(text, "Attack %s in ", seat_label(g, site->rival));
        else
            text_add(text, moves ? "Move to " : "Activate ");
        add_system_label(text, g, site->system);
    }
    if (moves) {
        text_add(text, " with ");
        add_units_list(text, doings->moved);
    }
    if (produces) {
        text_add(text, moves ? ", and produce " : " and produce ");
        add_units_list(text, doings->produced);
    }
}

// The next free reason, or a text that keeps nothing.
static Text next_reason(Candidate *candidate, char spare[1]) {
    if (candidate->reason_count == MAX_REASONS)
        return text_in(spare, 1);
    return text_in(candidate->reasons[candidate->reason_count++], sizeof *candidate->reasons);
}

static void give_sortie_reasons(const Navy *navy, const Site *site, const Sortie *sortie,
                                Candidate *candidate, double *amounts) {
    const Game *g = navy->g;
    char spare[1];
    unsigned types = 0;
    for (int i = 0; i < sortie->count; i++)
        types |= 1U << piece_type[sortie->hauls[i].ship];
    if (site->rival != NOBODY && sortie->count > 0) {
        Text text = next_reason(candidate, spare);
        text_add(&text, "Wins the space combat about %d%% of the time",
                 most(1, least(19, (int)(20 * sortie->space_odds + 0.5))) * 5);
    }
    for (int i = 0; i < navy->outlook->count; i++) {
        const Goal *goal = &navy->outlook->goals[i];
        if (!is_advanced_by(goal, sortie->landings, site->system, types))
            continue;
        Text text = next_reason(candidate, spare);
        text_add(&text, "Works toward %s", cards[goal->card]->name);
        amounts[FEATURE_SORTIE_PLANET_GOAL] = amounts[FEATURE_SORTIE_PRESENCE_GOAL] = 0;
    }
    if (sortie->landings) {
        Text text = next_reason(candidate, spare);
        const int resources = resources_of(g, sortie->landings);
        text_add(&text, "Stands to gain %d resource%s and %d influence a round", resources,
                 resources == 1 ? "" : "s", influence_of(g, sortie->landings));
        amounts[FEATURE_SORTIE_PLANET] = amounts[FEATURE_SORTIE_RESOURCES] =
            amounts[FEATURE_SORTIE_INFLUENCE] = 0;
    }
}

// The features that did most for the choice. A negative amount would make its meaning untrue.
static void give_feature_reasons(const Weighting *weights, double *amounts, Candidate *candidate) {
    char spare[1];
    while (candidate->reason_count < MAX_REASONS) {
        int best = -1;
        double best_share = 0.4;
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            if (amounts[feature] > 0 && amounts[feature] * weights->of[feature] > best_share) {
                best = feature;
                best_share = amounts[feature] * weights->of[feature];
            }
        if (best < 0)
            return;
        Text text = next_reason(candidate, spare);
        text_add(&text, "%s", feature_meanings[best]);
        amounts[best] = 0;
    }
}

void explain(const Game *g, const Moves *legal, const Weights *weights, uint64_t seed,
             Choice choice, Candidate *candidate) {
    double amounts[WEIGHT_COUNT] = {0};
    Doings doings = {0};
    Policy policy;
    policy_reset(&policy, weights, seed);
    policy_features(&policy, g, legal, choice, amounts);
    list_moves(g, &policy, choice, candidate, &doings);

    Text text = text_in(candidate->text, sizeof candidate->text);
    if (move_verb(choice.move) == VERB_ACTIVATE) {
        Outlook outlook;
        Navy navy;
        Site site;
        Sortie sortie;
        look_out(g, deciding_seat(g), &outlook);
        muster(&navy, g, deciding_seat(g), &outlook);
        survey(&navy, move_subject(choice.move), &site);
        plan_sortie(&navy, &site, choice.style, &sortie);
        tally_sortie(&navy, &site, &sortie, &(Tally){weighting_for(weights, g)});
        describe_sortie(&text, g, &site, &sortie, &doings);
        give_sortie_reasons(&navy, &site, &sortie, candidate, amounts);
    } else {
        add_move_description(&text, g, choice.move);
        if (doings.votes > 0 && question_kind(g) == QUESTION_VOTE)
            text_add(&text, ", with %d vote%s", doings.votes, doings.votes == 1 ? "" : "s");
    }
    give_feature_reasons(weighting_for(weights, g), amounts, candidate);
}
