#include "tests/engine/cards/agendas/council.h"

#include <stdio.h>

void given_agenda(const char *agenda, const char *facts) {
    char deck[128];
    (void)snprintf(deck, sizeof deck, "phase agenda; deck %s, mutiny", agenda);
    given(facts);
    given(deck);
}

void blue_carries(const char *outcome) {
    expect_turn("blue", QUESTION_VOTE);
    play(outcome);
    if (question_kind(game()) == QUESTION_VOTE_PLANETS)
        play("all");
    play("green: done; red: done");
}

void adjourn(void) {
    assert_int_equal(game()->vote.card, CARD_MUTINY);
    while (question_kind(game()) == QUESTION_VOTE)
        play("done");
    play("against");
}
