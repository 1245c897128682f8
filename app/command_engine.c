#include "app/command.h"
#include "protocol/stream.h"

static int run(MAYBE_UNUSED const Arguments *arguments) {
    Handler *handler = handler_create(NULL);
    Error error;
    const bool served = serve_stream(handler, stdin, stdout, &error);
    handler_destroy(handler);
    return served ? EXIT_SUCCESS : report_failure(&error);
}

COMMAND(engine) = {
    .name = "engine",
    .usage = "< REQUESTS",
    .summary = "Speak the protocol on standard input and output",
    .details = "Reads one JSON request a line, and writes one reply a line, until the input ends.\n"
               "\"hello\" lists the commands, and docs/protocol.md describes them.",
    .example = "echo '{\"id\":1,\"cmd\":\"new\",\"players\":4}' | mecatol engine",
    .run = run,
};
