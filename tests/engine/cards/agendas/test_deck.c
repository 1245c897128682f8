// The agenda deck as a whole.
#include "tests/engine/support/reference.h"
#include "tests/engine/support/scenario.h"

#include "engine/core/invariants.h"
#include "engine/core/redeal.h"
#include "engine/text/labels.h"

#include <stdlib.h>

enum { ROUNDS = 12, MOST_DECISIONS = 20000, SAMPLE_EVERY = 4 };

SCENARIO(each_edition_has_the_agendas_of_its_box) {
    cJSON *agendas = reference_json("components/agendas.json");
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        const cJSON *agenda = NULL;
        int count = 0;
        cJSON_ArrayForEach(agenda, agendas) {
            Error error;
            if (!reference_lists(agenda, "editions", edition_names[edition]))
                continue;
            const int card =
                find_card(edition, KIND_AGENDA, reference_string(agenda, "name"), &error);
            if (card < 0)
                fail_msg("%s", error.message);
            else
                assert_int_equal(cards[card]->agenda.is_law,
                                 strcmp(reference_string(agenda, "type"), "Law") == 0);
            count++;
        }
        assert_int_equal(
            count_in_both(&card_index.of_kind[KIND_AGENDA], &card_index.of_edition[edition]),
            count);
    }
    cJSON_Delete(agendas);
}

// Fresh set-ups have no planet with a trait and no ship near Mecatol Rex or a wormhole.
static void spread_out(Game *g, Random *random) {
    EACH (system,
          g->board.systems & ~g->board.home_systems & ~anomaly_systems(g) & ~only(SYSTEM_NEXUS)) {
        const Seat seat = (Seat)random_below(random, 2 * g->player_count);
        if (seat >= g->player_count)
            continue;
        add_units(g, seat, CRUISER, system, 1);
        EACH (planet, planets_in(g, system)) {
            set_controller(g, planet, seat);
            add_units(g, seat, INFANTRY, surface_of(planet), 2);
        }
    }
}

static void set_up(Game *g, uint64_t seed, Random *random) {
    Setup setup = {.edition = (Edition)(seed % EDITION_COUNT), .points = 14, .speaker = NOBODY};
    const int players =
        MIN_PLAYERS + (int)(seed / EDITION_COUNT % (setup.edition == EDITION_BASE ? 4 : 6));
    Error error;
    if (!map_generate(&setup.map, NULL, setup.edition, players, seed, &error) ||
        !game_set_up(g, &setup, seed, &error))
        fail_msg("seed %d: %s", (int)seed, error.message);
    skip_setup_choices(g);
    spread_out(g, random);
    g->board.custodians_removed = true;
    g->round = 1;
    game_recount(g);
}

// Copies out the position at the start of the action phase.
static void catch_action_phase(void *context, const Game *g, const LogEntry *entry) {
    Game *position = context;
    if (entry->type == LOG_CHECKPOINT && g->phase == PHASE_ACTION &&
        position->phase != PHASE_ACTION)
        game_position(g, position);
}

static bool is_kept_by_redeal(const Game *g, const Moves *moves, Random *random, Error *error) {
    Game other = *g;
    redeal(&other, deciding_seat(g), random);
    return check_state(&other, error) && check_decks(&other, error) &&
           check_moves(&other, moves, error);
}

// Plays an agenda phase and the strategy phase after it. False if that ended the game.
static bool play_council(Game *position, Table *table, Random *random) {
    Error error;
    position->phase = PHASE_AGENDA;
    position->active = NOBODY;
    EACH_SEAT (seat, position)
        return_strategy_cards(position, seat);
    Game g = *position;
    game_start(&g, table);
    for (int decision = 0; position->phase == PHASE_AGENDA && !is_over(&g); decision++) {
        if (!check_state(&g, &error) || !check_decks(&g, &error) ||
            !check_moves(&g, &table->moves, &error) ||
            (decision % SAMPLE_EVERY == 0 && !is_kept_by_redeal(&g, &table->moves, random, &error)))
            fail_msg("seed %d, round %d: %s", (int)table->luck->seed, g.round, error.message);
        assert_true(decision < MOST_DECISIONS);
        game_apply(&g, table->moves.moves[random_below(random, table->moves.count)], table);
    }
    return !is_over(&g);
}

// MECATOL_RANDOM_GAMES asks for a longer run.
SCENARIO(random_agenda_phases_keep_every_invariant) {
    const char *wanted = getenv("MECATOL_RANDOM_GAMES");
    const uint64_t games = wanted ? strtoull(wanted, NULL, 10) : 9;
    uint32_t usage[CARD_COUNT] = {0};
    int resolved = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        Game position;
        Random random = {.seed = seed};
        Luck luck = {.seed = seed};
        Table table = {
            .luck = &luck, .log = catch_action_phase, .log_context = &position, .usage = usage};
        set_up(&position, seed, &random);
        for (int round = 0; round < ROUNDS; round++)
            if (!play_council(&position, &table, &random))
                break;
    }
    EACH_CARD (card, &card_index.of_kind[KIND_AGENDA])
        resolved += usage[card] > 0;
    assert_true(2 * resolved > count_cards(&card_index.of_kind[KIND_AGENDA]));
}
