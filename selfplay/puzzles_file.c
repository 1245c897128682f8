#include "selfplay/puzzles.h"

#include "engine/text/text_file.h"
#include "protocol/ids.h"
#include "protocol/saved_game.h"

#include <stdio.h>
#include <stdlib.h>

enum { INDEX_VERSION = 1, PATH_SIZE = 4096 };

// Names become file names and are printed, so they are kept plain.
static void read_plain_name(Field field, char name[PUZZLE_NAME_SIZE]) {
    const char *text = read_string(required(field));
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (length == 0 || text[length] || length >= PUZZLE_NAME_SIZE)
        reject(field, "must be 1 to %d small letters, digits, _ or -", PUZZLE_NAME_SIZE - 1);
    else
        memcpy(name, text, length + 1);
}

static void read_script(Field list, Script *script) {
    EACH_ELEMENT (move, list, MAX_SCRIPTED_MOVES)
        if (snprintf(script->moves[script->count++], NOTATION_SIZE, "%s", read_string(move)) >=
            NOTATION_SIZE)
            reject(move, "is too long for a move");
}

static Move read_legal_move(Field field, const Game *g) {
    Moves legal;
    Move move = NO_MOVE;
    Error error;
    game_moves(g, &legal);
    if (!parse_move(g, &legal, read_string(field), &move, &error))
        reject(field, "%s", error.message);
    return move;
}

static void read_start(Field entry, const char *folder, Puzzle *puzzle) {
    char path[PATH_SIZE];
    Error error;
    snprintf(path, sizeof path, "%s/%s.json", folder, puzzle->name);
    SavedGame *saved = saved_game_read(path, &error);
    if (!saved) {
        reject(member(entry, "name"), "%s", error.message);
        return;
    }
    puzzle->game = *saved_game_state(saved);
    saved_game_free(saved);
    Table table = {0};
    EACH_ELEMENT (field, member(entry, "before"), MAX_SCRIPTED_MOVES) {
        const Move move = read_legal_move(field, &puzzle->game);
        if (!has_failed(field))
            game_apply(&puzzle->game, move, &table);
    }
}

static void read_puzzle(Field entry, const char *folder, Puzzle *puzzle) {
    static const char *const claims[CLAIM_COUNT] = {"win", "survive"};
    static const char *const certainties[] = {"only_chance", "sure"};
    read_plain_name(member(entry, "name"), puzzle->name);
    read_plain_name(member(entry, "kind"), puzzle->kind);
    puzzle->claim =
        (Claim)read_name(required(member(entry, "claim")), "claim", claims, CLAIM_COUNT);
    puzzle->is_sure = read_name(required(member(entry, "certainty")), "certainty", certainties,
                                COUNT_OF(certainties));
    read_script(member(entry, "line"), &puzzle->line);
    read_script(member(entry, "threat"), &puzzle->threat);
    if (!has_failed(entry))
        read_start(entry, folder, puzzle);
    if (has_failed(entry))
        return;

    const Game *g = &puzzle->game;
    puzzle->seat = read_seat(required(member(entry, "seat")), g);
    if (is_over(g) || awaits_chance(g) || deciding_seat(g) != puzzle->seat)
        reject(member(entry, "seat"), "has no decision to make in %s", puzzle->name);
    EACH_ELEMENT (move, member(entry, "accepted"), MAX_MOVES)
        puzzle->accepted.moves[puzzle->accepted.count++] = read_legal_move(move, g);
    if (puzzle->accepted.count == 0)
        reject(member(entry, "accepted"), "must list a move");
}

static bool read_index(PuzzleSuite *suite, const cJSON *json, const char *folder, Error *error) {
    static const char *const formats[] = {"mecatol_puzzles"};
    Reading reading = {error};
    const Field index = root_field(json, &reading);
    const Field list = required(member(index, "puzzles"));
    read_name(required(member(index, "format")), "format", formats, COUNT_OF(formats));
    read_integer(required(member(index, "version")), 1, INDEX_VERSION);
    EACH_ELEMENT (entry, list, MAX_PUZZLES) {
        if (!suite->puzzles)
            suite->puzzles =
                allocated(calloc((size_t)cJSON_GetArraySize(list.json), sizeof(Puzzle)));
        read_puzzle(entry, folder, &suite->puzzles[suite->count++]);
    }
    if (suite->count == 0)
        reject(list, "must list a puzzle");
    return !reading.failed;
}

bool puzzles_read(PuzzleSuite *suite, const char *folder, Error *error) {
    char path[PATH_SIZE];
    *suite = (PuzzleSuite){0};
    snprintf(path, sizeof path, "%s/index.json", folder);
    char *text = read_text_file(path, MAX_JSON_BYTES, error);
    if (!text)
        return false;
    cJSON *json = json_parse(text, error);
    const bool is_read = json && read_index(suite, json, folder, error);
    cJSON_Delete(json);
    free(text);
    if (!is_read)
        puzzles_free(suite);
    return is_read || blame_file(error, path);
}

void puzzles_free(PuzzleSuite *suite) {
    free(suite->puzzles);
    *suite = (PuzzleSuite){0};
}
