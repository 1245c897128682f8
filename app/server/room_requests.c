// The requests that only the server's games take.
#include "app/server/room.h"

#include <time.h>

static Room *room_of(const Request *request) {
    return request->handler->options.context;
}

static Seat own_seat(const Request *request) {
    const Seat seat = request->caller.seat;
    return seat == EVERY_SEAT ? room_of(request)->seating.host : seat;
}

static void wait_for_change(Request *request, long long version) {
    Room *room = room_of(request);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += LONGEST_WAIT_SECONDS;
    while (room->version == version && !room->closing &&
           pthread_cond_timedwait(&room->changed, &room->handler->lock, &deadline) == 0)
        continue;
}

// The lines that a page has are still good if nothing was taken back since, in this same run.
static void put_log(Request *request) {
    const Room *room = room_of(request);
    const SavedGame *game = room->handler->game;
    const long long epoch = room->opened + saved_game_revision(game);
    const int asked = (int)read_integer(field_of(request, "from"), 0, INT32_MAX);
    const bool goes_on = read_integer(field_of(request, "epoch"), 0, INT64_MAX / 2) == epoch;
    const int from = goes_on ? least(asked, saved_game_log_length(game)) : 0;
    put_number(request->reply, "epoch", (double)epoch);
    put_number(request->reply, "from", from);
    put_events(request, from);
}

static void answer_table(Request *request) {
    const Room *room = room_of(request);
    const Field after = field_of(request, "after");
    const Seat seat = own_seat(request);
    const Chair chair = seat < MAX_PLAYERS ? room->seating.chairs[seat] : (Chair){0};
    if (after.json)
        wait_for_change(request, read_integer(after, 0, INT64_MAX / 2));
    // The link may have been withdrawn, or have moved to another seat, during the wait.
    if (!room->seating.advises && seat < MAX_PLAYERS &&
        strcmp(chair.key, room->seating.chairs[seat].key) != 0)
        deny(request, "seat_changed", "this link no longer holds that seat");
    if (room->closing)
        deny(request, "closing", "the game is being closed");
    if (request_failed(request))
        return;
    put_number(request->reply, "version", (double)room->version);
    put_seat(request->reply, "seat", own_seat(request));
    put_seating(request->reply, &room->seating, request->caller.is_host);
    put_levels(request->reply);
    put_board_for(request, own_seat(request));
    put_log(request);
    if (room->trouble.message[0])
        put_string(request->reply, "unsaved", room->trouble.message);
}

// The host's key goes along, so that their link keeps working.
static void move_host(Request *request, Seating *seating, Seat seat) {
    if (!request->caller.is_host || is_shared(seating))
        deny(request, "forbidden", "take: only a host who plays alone may change seats");
    const Chair other = seating->chairs[seat];
    seating->chairs[seat] = seating->chairs[seating->host];
    seating->chairs[seating->host] = other;
    seating->host = seat;
}

static void answer_seat(Request *request) {
    Room *room = room_of(request);
    const Field named = field_of(request, "seat"), person = field_of(request, "person");
    const Seat seat = named.json ? read_seat(named, state_of(request)) : own_seat(request);
    if (seat >= room->seating.count ||
        (!request->caller.is_host && (seat != own_seat(request) || person.json))) {
        deny(request, "forbidden", "only the host may change who sits where");
        return;
    }
    Seating seating = room->seating;
    if (read_bool(field_of(request, "take")))
        move_host(request, &seating, seat);
    change_chair(request->fields, &seating.chairs[seat]);
    if (!seating.chairs[seating.host].key[0])
        reject(person, "the host cannot leave; let a bot play the seat instead");
    if (seating.advises && is_shared(&seating))
        reject(person, "a game that is played elsewhere has no seats for others");
    if (request_failed(request))
        return;
    room->seating = seating;
    if (saved_game_human_seat(room->handler->game) != seating.host)
        saved_game_seat_human(room->handler->game, seating.host);
    request->changed = true;
}

// A move such as "done" fits many questions, so a page that lags could answer one it never showed.
static void answer_play_if_current(Request *request) {
    const Field seen = field_of(request, "version");
    if (seen.json && read_integer(seen, 0, INT64_MAX / 2) != room_of(request)->version)
        deny(request, "stale", "the game has moved on since that version");
    for (const RequestType *type = play_requests; type->cmd && !request_failed(request); type++)
        if (strcmp(type->cmd, "play") == 0)
            type->answer(request);
}

static void refuse_replacing(Request *request) {
    deny(request, "forbidden", "a game is started with POST /api/games");
}

const RequestType room_requests[] = {
    {"table", answer_table, NEEDS_GAME, {"after", "epoch", "from"}},
    {"seat", answer_seat, NEEDS_GAME, {"seat", "person", "name", "bot", "take"}},
    {"play",
     answer_play_if_current,
     NEEDS_GAME,
     {"move", "moves", "bot", "until", "threads", "skip", "version"}},
    {"new", refuse_replacing},
    {"load", refuse_replacing},
    {0},
};
