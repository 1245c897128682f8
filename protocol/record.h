// The inside of a SavedGame, which saved_game.c keeps and save_file.c writes and reads.
#ifndef MECATOL_RECORD_H
#define MECATOL_RECORD_H

#include "engine/text/notation.h"
#include "protocol/saved_game.h"

enum { MAX_CORRECTIONS = 500 };
enum { NO_STREAM = -1, MAX_WARNINGS = 64 };

// A player's move, or an outcome that luck took from a stream.
typedef struct {
    char move[NOTATION_SIZE];
    Seat seat;
    int stream;
    int line;     // the length of the log when it was made
    bool implied; // by a later entry, so it is undone with that
} Step;

typedef struct {
    char *text;
    char *secret_text; // what `seen_by` read instead, or NULL
    Seats seen_by;
    // Files keep only the words, so a line that was loaded has LOG_CHECKPOINT and no event.
    LogType type;
    Event event;
    Set hitting_dice; // of a roll, by place
} Line;

// How many steps and lines came before some moment.
typedef struct {
    int steps;
    int lines;
} Mark;

// A correction begins a new part of its round.
typedef struct {
    cJSON *position; // as it was written or read
    int number;
    Mark start;
    bool corrected;
} Round;

#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
    }

struct SavedGame {
    Game now;
    Table table;
    Luck luck;
    bool has_luck;
    Seat human_seat;

    Game turn_position;
    Mark turn_start;
    LIST_OF(Step) steps;
    LIST_OF(Line) log;
    LIST_OF(Round) rounds;
    int revision;

    cJSON *kept; // fields of the file that only pass through
    Error warnings[MAX_WARNINGS];
    int warning_count;
    bool imported;
};

void record_step(SavedGame *game, Step step);
void record_line(SavedGame *game, const char *text, const char *secret_text, Seats seen_by);
void record_round(SavedGame *game, cJSON *position, int number);

// Plays steps from a position into `g`, without touching any record.
bool try_steps(Game *g, const Step *steps, int count, Error *error);

// Plays and records steps that try_steps() has passed, and lets luck answer what is then open.
void replay_steps(SavedGame *game, const Game *position, const Step *steps, int count);

// Gives back to the streams what these steps took.
void rewind_luck(Luck *luck, const Step *steps, int count);

#endif
