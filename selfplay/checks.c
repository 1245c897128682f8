#include "selfplay/checks.h"

#include "engine/core/invariants.h"
#include "engine/core/redeal.h"
#include "protocol/view.h"

static bool check_choice(const Moves *legal, Move chosen, Error *error) {
    for (int i = 0; i < legal->count; i++)
        if (legal->moves[i] == chosen)
            return true;
    return refuse(error, "the bot chose a move that is not legal");
}

bool check_decision(const Game *g, const Moves *legal, Move chosen, Error *error) {
    return check_state(g, error) && check_decks(g, error) &&
           (is_over(g) || (check_moves(g, legal, error) && check_choice(legal, chosen, error)));
}

static bool check_same_view(const Game *a, const Game *b, Seat viewer, Error *error) {
    cJSON *before = view_json(a, viewer), *after = view_json(b, viewer);
    const bool same = cJSON_Compare(before, after, true) || refuse(error, "its view differs");
    cJSON_Delete(before);
    cJSON_Delete(after);
    return same;
}

static bool check_redeal(const Game *g, const Moves *legal, Random *random, Error *error) {
    Game redealt = *g;
    Error cause;
    redeal(&redealt, deciding_seat(g), random);
    return (check_state(&redealt, &cause) && check_decks(&redealt, &cause) &&
            check_moves(&redealt, legal, &cause) &&
            check_same_view(g, &redealt, deciding_seat(g), &cause)) ||
           refuse(error, "after a redeal for seat %d, %s", deciding_seat(g), cause.message);
}

bool check_decision_closely(const Game *g, const Moves *legal, Random *random, Error *error) {
    return check_notation(g, legal, error) && check_redeal(g, legal, random, error);
}
