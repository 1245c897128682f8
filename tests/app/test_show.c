#include "tests/app/json_lines.h"
#include "tests/app/program.h"

#include <stdlib.h>

static const char fixture[] = SOURCE_DIR "/tests/protocol/fixtures/save_v1.json";

static void expect_plain_and_narrow(const char *text) {
    assert_null(strchr(text, '\033'));
    for (; *text; text += strcspn(text, "\n") + 1)
        assert_in_range(strcspn(text, "\n"), 0, 100);
}

SCENARIO(every_layout_fits_100_columns_without_colour) {
    static const char *const counts[] = {"3", "4", "5", "6", "7", "8"};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const char *save =
            expect_success(MECATOL("new", "--seed", "1", "--players", counts[i], "-o", "-"));
        const char *text = expect_success(MECATOL_WITH_INPUT(save, "show", "-", "--seat", "0"));
        expect_plain_and_narrow(text);
        expect_text(text, "nexus g");
        expect_text(text, " 1/6");
    }
}

SCENARIO(a_game_shows_its_board_players_and_objectives) {
    const char *text = expect_success(MECATOL("show", fixture));
    expect_plain_and_narrow(text);
    expect_text(text, "Jord sol");
    expect_text(text, "1 The Universities of Jol-Nar");
    expect_text(text, "\nObjectives\n");
    assert_null(strstr(text, "Hand of"));
    expect_text(expect_success(MECATOL("show", fixture, "--seat", "Jol-Nar")), "Hand of Jol-Nar");
}

SCENARIO(the_json_view_has_a_hand_only_for_its_seat) {
    cJSON *lines = json_lines(expect_success(MECATOL("show", fixture, "--seat", "0", "--json")));
    assert_string_equal(json_at(lines, "0.players.0.faction")->valuestring, "sol");
    assert_true(cJSON_IsString(json_at(lines, "0.map")));
    assert_true(cJSON_HasObjectItem(json_at(lines, "0.players.0.hand"), "secret_objective"));
    assert_false(cJSON_HasObjectItem(json_at(lines, "0.players.1.hand"), "secret_objective"));
    cJSON_Delete(lines);
}

SCENARIO(a_save_from_a_windows_shell_reads_the_same) {
    const char *save = expect_success(MECATOL("new", "--seed", "2", "-o", "-"));
    char *wide = calloc(4 * strlen(save) + 2, 1);
    size_t size = 0;
    wide[size++] = '\xFF';
    wide[size++] = '\xFE';
    for (const char *c = save; *c; c++, size += 2) {
        if (*c == '\n') {
            wide[size] = '\r';
            size += 2;
        }
        wide[size] = *c;
    }
    write_scratch_bytes("wide.json", wide, size);
    free(wide);
    assert_string_equal(expect_success(MECATOL("show", "wide.json")),
                        expect_success(MECATOL_WITH_INPUT(save, "show", "-")));
}

SCENARIO(errors_name_the_file_or_the_flag) {
    write_scratch("cut.json", "{\"format\": \"mecatol_save\", \"version\": 1, \"position\": {");
    write_scratch("other.json", "{\"round\": 1}");
    expect_refusal(MECATOL("show", "cut.json"), "cut.json: is not valid JSON at line 1");
    expect_refusal(MECATOL("show", "other.json"), "other.json: is not a saved game");
    expect_refusal(MECATOL("show", "gone.json"), "gone.json: cannot open it");
    expect_refusal(MECATOL("show", fixture, "--seat", "3"), "--seat");
    expect_refusal(MECATOL("show", fixture, "--seat", "soll"), "did you mean sol?");
}
