// The requests that let a program show a game, and offer its choices, without knowing the rules.
#include "protocol/components.h"
#include "protocol/display/board.h"
#include "protocol/display/decision.h"
#include "protocol/display/draft.h"
#include "protocol/view.h"

#include <stdlib.h>

void put_board_for(Request *request, Seat viewer) {
    const Game *g = state_of(request);
    put(request->reply, "view", view_json(g, viewer));
    put(request->reply, "board", board_json(g, viewer));
    if (!is_over(g) && speaks_for(&request->caller, deciding_seat(g)))
        put(request->reply, "decision", decision_json(g));
}

static void answer_board(Request *request) {
    const Seat viewer = read_viewer(request);
    if (!request_failed(request))
        put_board_for(request, viewer);
}

static void answer_cards(Request *request) {
    const Field field = field_of(request, "edition");
    const int edition =
        field.json ? read_name(field, "edition", edition_names, EDITION_COUNT) : EDITION_POK_CODEX;
    Components *components = allocated(malloc(sizeof *components));
    list_components(components, (Edition)edition);
    cJSON *list = put_list(request->reply, "cards");
    for (int i = 0; i < components->count; i++)
        put(list, NULL, component_json(&components->items[i]));
    free_components(components);
    free(components);
}

const RequestType display_requests[] = {
    {"board", answer_board, NEEDS_GAME, {"seat"}},
    {"draft", answer_draft, NEEDS_GAME, {"moves", "units", "pay"}},
    {"cards", answer_cards, 0, {"edition"}},
    {0},
};
