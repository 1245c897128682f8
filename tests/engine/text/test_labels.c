#include "tests/engine/support/scenario.h"

#include "engine/text/labels.h"

SCENARIO(every_card_is_found_again_by_its_id) {
    for (Edition edition = 0; edition < EDITION_COUNT; edition++)
        EACH_CARD (card, &card_index.of_edition[edition]) {
            char id[64];
            Text text = text_in(id, sizeof id);
            Error error;
            text_add_id(&text, unique_name(cards[card]));
            if (find_card(edition, KIND_NONE, id, &error) != printed_card[card])
                fail_msg("two cards of %s are called %s", edition_names[edition], id);
        }
}

SCENARIO(factions_answer_to_printed_names_and_nicknames) {
    Error error;
    assert_int_equal(find_faction("The Universities of Jol-Nar", &error), FACTION_JOLNAR);
    assert_int_equal(find_faction("ghosts", &error), FACTION_CREUSS);
    assert_int_equal(find_faction("SARDAKK N'ORR", &error), FACTION_SARDAKK);
    assert_int_equal(find_faction("sool", &error), -1);
    assert_non_null(strstr(error.message, "did you mean sol?"));
}
