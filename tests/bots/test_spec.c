#include "tests/engine/support/scenario.h"

#include "bots/spec.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void expect_refusal(const char *text, const char *words) {
    Error error;
    assert_null(bot_spec_parse(text, &error));
    if (!strstr(error.message, words))
        fail_msg("\"%s\" lacks \"%s\"", error.message, words);
}

SCENARIO(options_set_the_budget) {
    Error error;
    BotSpec *spec = bot_spec_parse("MCTS:ms=50:playouts=12", &error);
    assert_non_null(spec);
    assert_int_equal(spec->search.playouts, 12);
    assert_int_equal(spec->search.milliseconds, 50);
    bot_spec_free(spec);
}

SCENARIO(a_bad_spec_is_refused_with_the_cause) {
    expect_refusal("basline", "did you mean baseline");
    expect_refusal("mcts:playout=5", "did you mean playouts");
    expect_refusal("mcts:128", "KEY=VALUE");
    expect_refusal("mcts:playouts=0", "from 1 to");
    expect_refusal("mcts:playouts=12x", "not \"12x\"");
    expect_refusal("mcts:ms=99999999999999999999", "from 1 to");
    expect_refusal("mcts:ms=1:ms=2", "given twice");
    expect_refusal("heuristic:playouts=5", "an option of mcts");
    expect_refusal("baseline:weights=w.json", "not of baseline");
    expect_refusal("heuristic:weights=no/such:file.json",
                   "no/such:file.json: cannot open it: No such file");
    expect_refusal("heuristic:weights=.", "directory");
}

// Loads these bytes, padded with zeros to `size`, through a file. Returns the error, or "".
static const char *load(const char *bytes, size_t length, off_t size) {
    static Error error;
    static Weights weights;
    char path[] = "weights-XXXXXX";
    const int file = mkstemp(path);
    assert_int_equal(write(file, bytes, length), length);
    assert_int_equal(ftruncate(file, size ? size : (off_t)length), 0);
    close(file);
    weights.in[FIRST_ROUND].of[FEATURE_TECH] = 0;
    const bool loaded = load_weights_file(&weights, path, &error);
    remove(path);
    assert_true(!loaded || weights.in[FIRST_ROUND].of[FEATURE_TECH] == 7);
    return loaded ? "" : error.message;
}

#define JSON "{\"format\":\"mecatol-weights\",\r\n\"version\":1,\"features\":{\"tech\":7}}\r\n"

SCENARIO(a_weights_file_may_have_a_byte_order_mark_or_be_utf_16) {
    assert_string_equal(load(JSON, sizeof JSON - 1, 0), "");
    assert_string_equal(load("\xEF\xBB\xBF" JSON, sizeof JSON + 2, 0), "");
    for (size_t low = 0; low < 2; low++) {
        char wide[2 * sizeof JSON] = {0};
        wide[low] = '\xFF';
        wide[1 - low] = '\xFE';
        for (size_t i = 0; JSON[i]; i++)
            wide[2 + 2 * i + low] = JSON[i];
        assert_string_equal(load(wide, sizeof wide, 0), "");
        assert_string_equal(load(wide + 2, sizeof wide - 2, 0), "");
    }
}

SCENARIO(an_empty_binary_or_huge_weights_file_is_refused) {
    assert_non_null(strstr(load("", 0, 0), "empty"));
    assert_non_null(strstr(load("PK", 2, 100), "is not text"));
    assert_non_null(strstr(load(JSON, sizeof JSON - 1, 5 << 20), "larger than the limit"));
}
