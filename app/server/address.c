#include "app/server/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_HOST_LENGTH = 255, BACKLOG = 64 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} Address;

static bool read_address(const char *text, int port, Address *address) {
    *address = (Address){.six = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)port)}};
    if (inet_pton(AF_INET6, text, &address->six.sin6_addr) == 1)
        return true;
    address->four = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    return inet_pton(AF_INET, strcmp(text, "localhost") == 0 ? "127.0.0.1" : text,
                     &address->four.sin_addr) == 1;
}

bool is_address(const char *text) {
    return read_address(text, 0, &(Address){0});
}

static bool is_localhost(const Address *address) {
    return address->any.sa_family == AF_INET
               ? ntohl(address->four.sin_addr.s_addr) == INADDR_LOOPBACK
               : IN6_IS_ADDR_LOOPBACK(&address->six.sin6_addr);
}

static bool is_everywhere(const Address *address) {
    return address->any.sa_family == AF_INET ? address->four.sin_addr.s_addr == INADDR_ANY
                                             : IN6_IS_ADDR_UNSPECIFIED(&address->six.sin6_addr);
}

// The one that friends on the same network are likeliest to reach.
static Address first_interface(void) {
    Address found;
    struct ifaddrs *interfaces = NULL;
    read_address("localhost", 0, &found);
    if (getifaddrs(&interfaces) != 0)
        return found;
    for (const struct ifaddrs *at = interfaces; at && is_localhost(&found); at = at->ifa_next)
        if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET)
            memcpy(&found.four, at->ifa_addr, sizeof found.four);
    freeifaddrs(interfaces);
    return found;
}

static void show_address(Listener *listener, Address address) {
    char plain[INET6_ADDRSTRLEN];
    Text text = text_in(listener->shown, sizeof listener->shown);
    if (is_everywhere(&address))
        address = first_interface();
    if (address.any.sa_family == AF_INET)
        text_add(&text, "%s", inet_ntop(AF_INET, &address.four.sin_addr, plain, sizeof plain));
    else
        text_add(&text, "[%s]", inet_ntop(AF_INET6, &address.six.sin6_addr, plain, sizeof plain));
}

bool start_listening(Listener *listener, const char *text, int port, Error *error) {
    Address address;
    read_address(text, port, &address);
    const bool is_four = address.any.sa_family == AF_INET;
    socklen_t size = is_four ? sizeof address.four : sizeof address.six;
    const int file = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (file < 0 || setsockopt(file, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(file, &address.any, size) != 0 || listen(file, BACKLOG) != 0 ||
        getsockname(file, &address.any, &size) != 0) {
        if (errno == EADDRINUSE)
            refuse(error,
                   "port %d is taken, perhaps by another mecatol serve; choose another with "
                   "--port, or any free one with --port 0",
                   port);
        else
            refuse(error, "cannot listen on %s, port %d: %s", text, port, strerror(errno));
        if (file >= 0)
            close(file);
        return false;
    }
    *listener = (Listener){.socket = file,
                           .port = ntohs(is_four ? address.four.sin_port : address.six.sin6_port),
                           .is_public = !is_localhost(&address)};
    show_address(listener, address);
    return true;
}

static bool is_machine_name(const char *name) {
    char own[MAX_HOST_LENGTH + 1] = "";
    gethostname(own, sizeof own - 1);
    const size_t length = strlen(own);
    return length > 0 && strncasecmp(name, own, length) == 0 &&
           (name[length] == '\0' || strcasecmp(name + length, ".local") == 0);
}

bool is_own_host(const Listener *listener, const char *host) {
    char name[MAX_HOST_LENGTH + 1] = "";
    if (!host || strlen(host) > MAX_HOST_LENGTH)
        return false;
    const bool bracketed = host[0] == '[';
    const size_t length = strcspn(host + bracketed, bracketed ? "]" : ":");
    const char *rest = host + bracketed + length;
    rest += bracketed && *rest == ']';
    if (*rest && (*rest != ':' || rest[1 + strspn(rest + 1, "0123456789")]))
        return false;
    memcpy(name, host + bracketed, length);
    Address address;
    if (read_address(strcasecmp(name, "localhost") == 0 ? "localhost" : name, 0, &address))
        return listener->is_public || is_localhost(&address);
    return listener->is_public && is_machine_name(name);
}

bool is_own_origin(const char *origin, const char *host) {
    const char *scheme = "http://";
    return !origin || (strncmp(origin, scheme, strlen(scheme)) == 0 &&
                       strcasecmp(origin + strlen(scheme), host) == 0);
}
