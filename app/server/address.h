// Where the server listens, and which names it answers to.
#ifndef MECATOL_SERVER_ADDRESS_H
#define MECATOL_SERVER_ADDRESS_H

#include "engine/text/text.h"

#include <netinet/in.h>

typedef struct {
    int socket;
    int port;
    char shown[INET6_ADDRSTRLEN + 2]; // as in a URL; for every interface, that of the first
    bool is_public;                   // anything but 127.0.0.1 and ::1
} Listener;

bool is_address(const char *text);

// With port 0, the system picks a free one.
bool start_listening(Listener *listener, const char *address, int port, Error *error);

// Whether a Host header names this machine. A page that a stranger's name leads here has that name
// in it, so only addresses, localhost and, on a public server, the machine's own name pass.
bool is_own_host(const Listener *listener, const char *host);

// Whether a request with these headers comes from one of the server's own pages, or from no page.
bool is_own_origin(const char *origin, const char *host);

#endif
