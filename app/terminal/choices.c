#include "app/terminal/choices.h"

#include "app/terminal/board.h"
#include "app/terminal/screen.h"
#include "engine/core/redeal.h"
#include "engine/rules/rules.h"
#include "engine/text/notation.h"
#include "engine/text/sentences.h"
#include "protocol/following.h"

#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_WIDTH = 5, MOST_IN_ONE_COLUMN = 10 };

// A turn has dozens of activations, of which a few matter.
typedef enum { ORDINARY, IN_REACH, WITH_OWN_UNITS, OUT_OF_REACH, IN_DECK, GROUP_COUNT } Group;

typedef struct {
    Move moves[MAX_MOVES]; // in the order that they are shown
    int numbers[MAX_MOVES];
    int starts[GROUP_COUNT + 1];
} Choices;

// Tries the activation, so that every ability counts. The redeal keeps hidden cards out of it.
static bool is_in_reach(const Game *g, Move activation) {
    Game trial = *g;
    Table table = {0};
    redeal(&trial, deciding_seat(g), &(Random){0});
    game_apply(&trial, activation, &table);
    while (question_kind(&trial) == QUESTION_ABILITY && trial.turn.step <= STEP_MOVEMENT &&
           trial.turn.step != STEP_NONE)
        game_apply(&trial, table.moves.moves[table.moves.count - 1], &table);
    return question_kind(&trial) == QUESTION_MOVE;
}

// A draw, or a card that an unknown hand might hold. There are too many to describe each.
static bool names_card_in_deck(const Game *g, Move move) {
    const Verb verb = move_verb(move);
    if ((verb != VERB_USE && verb != VERB_CARD) || !move_card(move))
        return verb == VERB_DRAW;
    const Seat seat = deciding_seat(g);
    return is_in_hand(g, seat, move_card(move)) &&
           !copy_in(&g->players[seat].held, move_card(move));
}

static Group group_of(const Game *g, Move move) {
    if (names_card_in_deck(g, move))
        return IN_DECK;
    if (move_verb(move) != VERB_ACTIVATE)
        return ORDINARY;
    if (is_in_reach(g, move))
        return IN_REACH;
    return has(presence(g, deciding_seat(g)), move_subject(move)) ? WITH_OWN_UNITS : OUT_OF_REACH;
}

// Where the choices are amounts, "3" must mean three, so each is numbered as itself. Amounts
// without a 1 keep the usual numbers, so that there is always a first choice.
static void number_amounts(Choices *choices, int count) {
    bool has_one = false;
    int largest = 0;
    for (int i = 0; i < count; i++)
        if (move_verb(choices->moves[i]) == VERB_NUMBER) {
            has_one |= move_subject(choices->moves[i]) == 1;
            largest = most(largest, move_subject(choices->moves[i]));
        }
    for (int i = 0; i < count && has_one; i++)
        choices->numbers[i] = move_verb(choices->moves[i]) == VERB_NUMBER
                                  ? move_subject(choices->moves[i])
                                  : ++largest;
}

static Choices number_choices(const Game *g, const Moves *legal) {
    Choices choices;
    Group groups[MAX_MOVES];
    int count = 0;
    for (int i = 0; i < legal->count; i++)
        groups[i] = group_of(g, legal->moves[i]);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        choices.starts[group] = count;
        for (int i = 0; i < legal->count; i++)
            if (groups[i] == group) {
                choices.moves[count] = legal->moves[i];
                choices.numbers[count] = count + 1;
                count++;
            }
    }
    choices.starts[GROUP_COUNT] = count;
    number_amounts(&choices, count);
    return choices;
}

// ---- Printing

typedef void Describer(Text *text, const Game *g, Move move);

static void add_bare_system(Text *text, const Game *g, Move move) {
    add_system_id(text, move_subject(move));
    if (move_subject(move) == system_of(g, surface_of(g->board.mecatol)))
        text_add(text, " Rex");
}

static void add_bare_card(Text *text, const Game *g, Move move) {
    add_card_label(text, g, move_card(move));
}

static void add_forces_in(Text *text, const Game *g, Seat seat, System system) {
    if (!has(presence(g, seat), system))
        return;
    text_add(text, "; %s: ", seat_label(g, seat));
    add_pieces(text, g, seat, pieces_in_system(g, seat, system));
    if (!pieces_in_system(g, seat, system))
        text_add(text, "no units");
}

static void add_system_with_forces(Text *text, const Game *g, Move move) {
    add_system_label(text, g, move_subject(move));
    EACH_SEAT (seat, g)
        add_forces_in(text, g, seat, move_subject(move));
}

// Long lists of short texts go in columns, numbered downward.
static void print_list(const Game *g, const Choices *choices, int from, int to,
                       Describer *describe) {
    int widest = 0;
    for (int i = from; i < to; i++) {
        PARAGRAPH(text);
        describe(&text, g, choices->moves[i]);
        widest = most(widest, (int)text.length);
    }
    const int count = to - from;
    const int columns =
        count <= MOST_IN_ONE_COLUMN ? 1 : most(1, SCREEN_WIDTH / (NUMBER_WIDTH + widest + 1));
    const int rows = (count + columns - 1) / columns;
    for (int row = 0; row < rows; row++)
        for (int i = from + row; i < to; i += rows) {
            PARAGRAPH(text);
            describe(&text, g, choices->moves[i]);
            print_in(INK_BOLD, "%*d) ", NUMBER_WIDTH - 2, choices->numbers[i]);
            if (i + rows < to)
                printf("%-*s", widest + 1, text.chars);
            else
                print_wrapped(NUMBER_WIDTH, text.chars);
        }
}

// What a player would look at before answering.
static void print_context(const Game *g, Seat reader) {
    const Seat seat = deciding_seat(g);
    const QuestionKind kind = question_kind(g);
    PARAGRAPH(text);
    if (g->combat.round) {
        for (int side = ATTACKER; side <= DEFENDER; side++) {
            const Seat fighter = g->combat.seats[side];
            text_add(&text, "%s%s: ", side ? " against " : "", seat_label(g, fighter));
            add_pieces(&text, g, fighter, pieces_at(g, fighter, g->combat.area));
        }
    } else if (kind == QUESTION_ACTION || kind == QUESTION_FOLLOW || kind == QUESTION_VOTE ||
               kind == QUESTION_BUY_TOKENS || kind == QUESTION_GAIN_TOKEN) {
        const Player *player = &g->players[seat];
        text_add(&text,
                 "%s: %d VP; tokens %d tactic, %d fleet, %d strategy; ready %d resources, "
                 "%d influence; %d in trade goods",
                 seat == reader ? "You" : seat_label(g, seat), player->points,
                 player->pools[TACTIC_POOL], player->pools[FLEET_POOL],
                 player->pools[STRATEGY_POOL], resources_of(g, ready_planets(g, seat)),
                 influence_of(g, ready_planets(g, seat)), player->trade_goods);
    }
    use_ink(INK_FAINT);
    if (text.length > 0)
        print_wrapped(0, text.chars);
    // The common questions say nothing of what the answer is for.
    const CardId card = kind == QUESTION_FOLLOW ? top_frame(g)->event.card : asking_card(g);
    if (card && (kind == QUESTION_FOLLOW || (kind >= QUESTION_YES_OR_NO && kind <= QUESTION_PLACE)))
        print_wrapped(0, cards[card]->summary);
    use_ink(INK_PLAIN);
}

void print_choices(const Game *g, const Moves *legal, Seat reader) {
    static const struct {
        const char *heading;
        Describer *describe;
    } groups[GROUP_COUNT] = {
        [ORDINARY] = {NULL, add_move_description},
        [IN_REACH] = {"Activate a system that your ships can reach:", add_system_with_forces},
        [WITH_OWN_UNITS] = {"Activate a system of yours that no ship can move to:",
                            add_system_with_forces},
        [OUT_OF_REACH] = {"Activate a system out of reach:", add_bare_system},
        [IN_DECK] = {"Name a card that is not accounted for:", add_bare_card},
    };
    const Choices choices = number_choices(g, legal);
    PARAGRAPH(prompt);
    if (deciding_seat(g) != reader && !awaits_chance(g))
        text_add(&prompt, "For %s. ", seat_label(g, deciding_seat(g)));
    add_prompt(&prompt, g);
    printf("\n");
    print_context(g, reader);
    use_ink(INK_BOLD);
    print_wrapped(0, prompt.chars);
    use_ink(INK_PLAIN);
    if (question_kind(g) == QUESTION_DIE) {
        print_in(INK_FAINT, "Type the faces in order, such as 7 3 0.\n");
        return;
    }
    for (Group group = 0; group < GROUP_COUNT; group++) {
        const int from = choices.starts[group], to = choices.starts[group + 1];
        if (from < to && groups[group].heading)
            print_in(INK_FAINT, "%s\n", groups[group].heading);
        print_list(g, &choices, from, to, groups[group].describe);
    }
}

void print_notations(const Game *g, const Moves *legal) {
    const Choices choices = number_choices(g, legal);
    print_list(g, &choices, 0, legal->count, add_move_notation);
}

// ---- Reading

bool read_choice(const Game *g, const Moves *legal, const char *typed, Move *move, Error *error) {
    enum { SYSTEM_DIGITS = 3 };
    const size_t digits = strspn(typed, "0123456789");
    if (digits == 0 || typed[digits])
        return parse_move(g, legal, typed, move, error) ||
               (*move = find_by_subject(g, legal, typed)) != NO_MOVE;
    const Choices choices = number_choices(g, legal);
    const long number = strtol(typed, NULL, 10);
    int lowest = MAX_MOVES, highest = 0;
    for (int i = 0; i < legal->count; i++) {
        *move = choices.moves[i];
        if (choices.numbers[i] == number)
            return true;
        lowest = least(lowest, choices.numbers[i]);
        highest = most(highest, choices.numbers[i]);
    }
    return (digits == SYSTEM_DIGITS && (*move = find_by_subject(g, legal, typed)) != NO_MOVE) ||
           refuse(error, "choose a number from %d to %d", lowest, highest);
}
