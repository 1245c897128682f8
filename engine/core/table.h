// What a game needs from outside while a move is applied: luck, a log, and room for the next moves.
#ifndef MECATOL_TABLE_H
#define MECATOL_TABLE_H

#include "engine/core/card.h"

// A stream per deck and per seat's dice, so that one more combat does not change the next card.
enum { STREAM_DICE = 0, STREAM_THEFT = MAX_PLAYERS + 1, STREAM_DECKS, STREAM_COUNT = 40 };
_Static_assert(STREAM_DECKS + KIND_COUNT <= STREAM_COUNT, "every deck needs a stream");

typedef struct {
    uint64_t seed;
    uint32_t counters[STREAM_COUNT];
} Luck;

typedef enum {
#define LOG(id, ...) LOG_##id,
#include "engine/core/log.def"
#undef LOG
    LOG_TYPE_COUNT,
} LogType;

typedef struct {
    LogType type;
    Event event;
    Move move;          // a chance outcome or an agenda's outcome
    Seats card_seen_by; // the others learn only that there was a card
} LogEntry;

// The game is in the middle of a move: read it, but do not play on from it.
typedef void LogSink(void *context, const Game *g, const LogEntry *entry);

struct Table {
    Luck *luck;   // without it, the engine asks for each die and card like any other move
    LogSink *log; // optional
    void *log_context;
    uint32_t *usage; // optional: counts, by printed_card, each time a card takes effect
    Moves moves;     // after a call: the legal moves of the next decision
    bool listing;    // the engine's own: the pending question is only being listed again
};

static inline bool is_logging(const Game *g) {
    return g->table && g->table->log;
}

#define LOG_ENTRY(g, ...)                                                                          \
    do {                                                                                           \
        if (is_logging(g))                                                                         \
            (g)->table->log((g)->table->log_context, g, &(LogEntry){__VA_ARGS__});                 \
    } while (0)

// Logs something that everybody sees. The arguments fill an Event.
#define NOTE(g, log_type, ...)                                                                     \
    LOG_ENTRY(g, .type = (log_type), .event = {__VA_ARGS__}, .card_seen_by = ALL_SEATS)

static inline void count_usage(const Game *g, CardId card) {
    if (g->table && g->table->usage)
        g->table->usage[printed_card[card]]++;
}

#endif
