// What every command shares: help, the version, and errors in flags.
#include "tests/app/program.h"

#include <stdio.h>

SCENARIO(the_version_and_help_go_to_standard_output) {
    expect_text(expect_success(MECATOL("--version")), "mecatol 0.");
    expect_text(expect_success(MECATOL("--help")), "Usage: mecatol COMMAND");
    expect_refusal(MECATOL(NULL), "Usage: mecatol COMMAND");
}

SCENARIO(every_listed_command_has_help_with_an_example) {
    const char *line = strstr(expect_success(MECATOL("help")), "Commands:\n");
    int commands = 0;
    while ((line = strchr(line, '\n') + 1)[0] == ' ') {
        char name[32], example[64];
        assert_int_equal(sscanf(line, "%31s", name), 1);
        (void)snprintf(example, sizeof example, "mecatol %s", name);
        expect_text(strstr(expect_success(MECATOL(name, "--help")), "Example:"), example);
        commands++;
    }
    assert_true(commands > 0);
}

SCENARIO(a_mistyped_name_gets_the_nearest) {
    expect_refusal(MECATOL("crads"), "did you mean cards?");
    expect_refusal(MECATOL("cards", "--editon", "base"), "did you mean --edition?");
    expect_refusal(MECATOL("cards", "-json"), "did you mean --json?");
    expect_refusal(MECATOL("cards", "--edition=bsae"), "--edition: unknown edition");
}

SCENARIO(a_flag_takes_exactly_its_value) {
    expect_refusal(MECATOL("cards", "--edition"), "--edition needs a value");
    expect_refusal(MECATOL("cards", "--edition", "--json"), "--edition needs a value");
    expect_refusal(MECATOL("cards", "--json=no"), "--json takes no value");
    expect_refusal(MECATOL("cards", "--json", "--json"), "--json is given twice");
}
