// All of the server's games: starting, listing, finding and deleting them. Any thread may call.
#ifndef MECATOL_SERVER_LOBBY_H
#define MECATOL_SERVER_LOBBY_H

#include "app/server/shelf.h"

enum { MAX_OPEN_GAMES = 16, MAX_SEARCHES = 4 };

typedef struct Lobby Lobby;

// An HTTP status, and a reply that the caller deletes.
typedef struct {
    unsigned status;
    cJSON *json;
} Answer;

Answer failure(unsigned status, const char *code, const char *message);

// Unless `is_public`, whoever reaches it may start games and take up those that nobody shares.
Lobby *open_lobby(const Shelf *shelf, const char *host_key, bool is_public, int threads);

// Ends every wait, and returns when every search has ended. Once no request is running, the lobby
// can be freed.
void close_lobby(Lobby *lobby);
void free_lobby(Lobby *lobby);

// `key` is the one that came with the request, or NULL.
Answer lobby_list(Lobby *lobby, const char *key);
Answer lobby_start(Lobby *lobby, const char *key, const cJSON *request);
Answer lobby_delete(Lobby *lobby, const char *key, const char *id);

// A request of the protocol, about a game or, with `id` NULL, about none.
Answer lobby_ask(Lobby *lobby, const char *key, const char *id, const cJSON *request);

#endif
