// One game between bots, from set-up to its result.
#ifndef MECATOL_RUNNER_H
#define MECATOL_RUNNER_H

#include "selfplay/chronicle.h"
#include "selfplay/schedule.h"

// Far more than any game takes.
enum { MAX_DECISIONS = 200000 };

typedef struct {
    bool exists, unlocked, used;
} LeaderResult;

typedef struct {
    FactionId faction;
    LeaderResult commander, hero;
    uint8_t points;
    uint8_t points_by_round[MAX_ROUNDS];
    uint8_t planets_by_round[MAX_ROUNDS];
    int8_t points_from[POINT_SOURCE_COUNT];
} SeatResult;

typedef struct {
    int players;
    int rounds;
    int decisions;
    int custodians_round; // 0 if nobody took them
    bool ended_on_points;
    Seat winner;
    Seat first_speaker;
    SeatResult seats[MAX_PLAYERS];
    Chronicle chronicle;
    uint32_t usage[CARD_COUNT]; // as Table.usage
} GameResult;

// Sees each move before it is applied, and then the finished game with NO_MOVE. Returning false
// abandons the game.
typedef bool Watcher(void *context, const Game *g, const Moves *legal, Move move, Error *error);

typedef struct {
    Bot *bots[MAX_PLAYERS];
    Watcher *watcher; // optional
    LogSink *log;     // optional
    void *context;    // for both
} Sitting;

// The seed decides the set-up, the luck and the bots' own seeds. Nothing is allocated.
bool play_game(const Setup *setup, uint64_t seed, const Sitting *sitting, GameResult *result,
               Error *error);

// One game of a schedule, with bots of its own in the sitting's seats.
bool play_fixture(const Schedule *schedule, int game, const Sitting *sitting, GameResult *result,
                  Error *error);

// A seed that tells a bot nothing about the game's luck.
uint64_t bot_seed(uint64_t game_seed, Seat seat);

#endif
