// The bots of a room. They think on a copy, outside the lock, so that the table stays open to its
// people. Their moves are then saved and shown together: nobody sees a move that is not saved.
#include "app/server/room.h"

#include <stdlib.h>

enum { MAX_STINT_MOVES = 400 };

typedef struct {
    BotSpec *spec;
    Bot *bot;
    int level;
    int planned_turn;
} Automaton;

// What the bots play before a person decides or the turn ends.
typedef struct {
    Game g;
    Luck luck;
    Table table;
    Seating seating;
    Move moves[MAX_STINT_MOVES];
    int count;
    long long version; // of the room when it began
} Stint;

static bool is_bots_decision(const Seating *seating, const Game *g) {
    return !seating->advises && !is_over(g) && !awaits_chance(g) &&
           seating->chairs[deciding_seat(g)].level != NO_LEVEL;
}

static void dismiss(Automaton *automaton) {
    bot_destroy(automaton->bot);
    bot_spec_free(automaton->spec);
    *automaton = (Automaton){0};
}

// Plans last for a turn, and only while nobody has undone or corrected what they rest on.
static void make_ready(Automaton *automaton, const Room *room, Seat seat, bool forgets) {
    const SavedGame *game = room->handler->game;
    const int level = room->seating.chairs[seat].level;
    if (level == NO_LEVEL || (automaton->bot && automaton->level != level))
        dismiss(automaton);
    if (level == NO_LEVEL)
        return;
    if (!automaton->bot) {
        Error error;
        automaton->spec = allocated(bot_spec_parse(levels[level].bot, &error));
        automaton->bot = allocated(bot_create(automaton->spec, room->threads));
        automaton->level = level;
        forgets = true;
    }
    if (forgets || automaton->planned_turn != saved_game_turn(game))
        bot_reset(automaton->bot, saved_game_bot_seed(game, seat));
    automaton->planned_turn = saved_game_turn(game);
}

static void begin_stint(Stint *stint, const Room *room) {
    const SavedGame *game = room->handler->game;
    stint->g = *saved_game_state(game);
    stint->table = (Table){.moves = *saved_game_moves(game)};
    if (saved_game_luck(game)) {
        stint->luck = *saved_game_luck(game);
        stint->table.luck = &stint->luck;
    }
    stint->seating = room->seating;
    stint->count = 0;
    stint->version = room->version;
}

static bool is_current(Room *room, const Stint *stint) {
    pthread_mutex_lock(&room->handler->lock);
    const bool current = !room->closing && room->version == stint->version;
    pthread_mutex_unlock(&room->handler->lock);
    return current;
}

// A pick of a strategy card is shown at once, like a turn.
static void think(Room *room, Stint *stint, Automaton *automata) {
    Game *g = &stint->g;
    const Seat active = g->active;
    const Phase phase = g->phase;
    bool picked = false;
    while (is_bots_decision(&stint->seating, g) && g->active == active && g->phase == phase &&
           !picked && stint->count < MAX_STINT_MOVES && is_current(room, stint)) {
        const Move move = bot_choose(automata[deciding_seat(g)].bot, g, &stint->table.moves);
        picked = question_kind(g) == QUESTION_STRATEGY_CARD;
        stint->moves[stint->count++] = move;
        game_apply(g, move, &stint->table);
    }
}

void *play_bots(void *context) {
    Room *room = context;
    Handler *handler = room->handler;
    Automaton automata[MAX_PLAYERS] = {0};
    Stint *stint = allocated(calloc(1, sizeof *stint));
    int revision = -1;
    pthread_mutex_lock(&handler->lock);
    while (!room->closing) {
        if (!is_bots_decision(&room->seating, saved_game_state(handler->game))) {
            pthread_cond_wait(&room->changed, &handler->lock);
            continue;
        }
        for (Seat seat = 0; seat < room->seating.count; seat++)
            make_ready(&automata[seat], room, seat, revision != saved_game_revision(handler->game));
        revision = saved_game_revision(handler->game);
        begin_stint(stint, room);
        pthread_mutex_unlock(&handler->lock);
        think(room, stint, automata);
        pthread_mutex_lock(&handler->lock);
        if (room->version != stint->version) {
            revision = -1;
            continue;
        }
        for (int i = 0; i < stint->count; i++) {
            forget_plans(handler, seat_bit(deciding_seat(saved_game_state(handler->game))));
            saved_game_play(handler->game, stint->moves[i]);
        }
        publish(room);
    }
    pthread_mutex_unlock(&handler->lock);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        dismiss(&automata[seat]);
    free(stint);
    return NULL;
}
