// Run by the build: sorts the cards into the sets of CardIndex and writes them as C.
#include "engine/core/card.h"

#include <inttypes.h>
#include <stdio.h>

const CardIndex card_index; // stands in for the real one, which this program makes

static bool can_be_exhausted(const Card *card) {
    for (int i = 0; i < MAX_ABILITIES; i++)
        if (card->abilities[i].flags & EXHAUSTS)
            return true;
    return card->exhaustible;
}

static void index_card(CardIndex *index, CardId id) {
    const Card *card = cards[id];
    for (int i = 0; i < MAX_ABILITIES; i++)
        if (card->abilities[i].on && !(card->abilities[i].flags & WHILE_LASTING))
            add_card(&index->listening[card->abilities[i].on], id);
    add_card(&index->of_kind[card->kind], id);
    EACH (edition, card->editions)
        add_card(&index->of_edition[edition], id);
    add_card(&index->of_faction[card->faction], id);
    if (card->kind == KIND_NOTE && card->faction == FACTION_NONE)
        add_card(&index->of_seat[id - printed_card[id]], id);
    if (card->is_fragment)
        add_card(&index->fragments, id);
    if (is_unit_card(card))
        add_card(&index->unit_cards, id);
    if (card->kind == KIND_TECHNOLOGY && !card->technology.blank) {
        add_card(&index->technologies, id);
        if (card->technology.color < COLOR_COUNT)
            add_card(&index->of_color[card->technology.color], id);
    }
}

static void write_set(const CardSet *set) {
    printf("{{");
    for (int i = 0; i < CARD_WORDS; i++)
        printf("0x%" PRIx64 "U,", set->words[i]);
    printf("}},\n");
}

static void write_sets(const CardSet *sets, int count) {
    printf("{\n");
    for (int i = 0; i < count; i++)
        write_set(&sets[i]);
    printf("},\n");
}

static void write_ears(const Card *card) {
    printf("{");
    for (const Ability *ability = card->abilities; ability < card->abilities + MAX_ABILITIES;
         ability++)
        printf("{%d,%d,%d},", (int)ability->on, ability->whose != MINE,
               (ability->flags & WHILE_LASTING) != 0);
    printf("},\n");
}

static void write_listener_slots(const Card *card) {
    printf("{");
    for (const Ability *ability = card->abilities; ability < card->abilities + MAX_ABILITIES;
         ability++)
        printf("%d,", (ability->flags & WHILE_LASTING)
                          ? 0
                          : 2 * (int)ability->on + (ability->whose != MINE));
    printf("},\n");
}

int main(int argc, char **argv) {
    static CardIndex index;
    uint8_t exhaust_bits = 0;
    for (CardId id = 1; id < CARD_COUNT; id++) {
        index_card(&index, id);
        if (can_be_exhausted(cards[id]))
            index.exhaust_bit[id] = ++exhaust_bits;
    }
    if (exhaust_bits > 127) {
        (void)fprintf(stderr, "more cards can be exhausted than Player.exhausted has bits\n");
        return 1;
    }
    if (argc != 2 || !freopen(argv[1], "w", stdout))
        return 1;

    printf("#include \"engine/core/card.h\"\n\nconst CardIndex card_index = {\n");
    write_sets(index.listening, HOOK_COUNT);
    write_sets(index.of_kind, KIND_COUNT);
    write_sets(index.of_edition, EDITION_COUNT);
    write_sets(index.of_faction, FACTION_COUNT);
    write_sets(index.of_color, COLOR_COUNT);
    write_sets(index.of_seat, MAX_PLAYERS);
    write_set(&index.fragments);
    write_set(&index.technologies);
    write_set(&index.unit_cards);
    printf("{");
    for (int id = 0; id < CARD_COUNT; id++)
        printf("%d,", index.exhaust_bit[id]);
    printf("},\n{\n");
    for (CardId id = 0; id < CARD_COUNT; id++)
        write_ears(cards[id]);
    printf("},\n{\n");
    for (CardId id = 0; id < CARD_COUNT; id++)
        write_listener_slots(cards[id]);
    printf("},\n};\n");
    return fclose(stdout) != 0;
}
