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
        if (card->abilities[i].on && !(card->abilities[i].flags & WHILE_LASTING)) {
            add_card(&index->listening[card->abilities[i].on], id);
            add_card(&index->listeners, id);
        }
    add_card(&index->of_kind[card->kind], id);
    EACH (edition, card->editions)
        add_card(&index->of_edition[edition], id);
    add_card(&index->of_faction[card->faction], id);
    if (card->kind == KIND_NOTE && card->faction == FACTION_NONE)
        add_card(&index->of_seat[id - printed_card[id]], id);
    if (card->kind == KIND_NOTE && !card->works_for_its_owner)
        add_card(&index->idle_for_owner, id);
    if (is_drawn(card->kind))
        add_card(&index->drawn, id);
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

static bool answers_in_role(Whose whose, unsigned role) {
    switch (whose) {
    case MINE:
        return role & AS_SEAT;
    case OTHERS:
        return !(role & AS_SEAT);
    case AGAINST_ME:
        return role & AS_OTHER;
    case EITHER_SIDE:
        return role != 0;
    default:
        return true;
    }
}

static Ear ear_of(const Card *card, const Ability *ability, ListenerSlot slot) {
    const bool lasting = ability->flags & WHILE_LASTING;
    Ear ear = {.hook = (uint16_t)(ability->on + (lasting ? LASTING_EAR : 0)),
               .slot = slot & 2047U,
               .is_narrowed = ability->during || ability->units || card->kind == KIND_NOTE ||
                              (ability->flags & (START_OF_COMBAT | EXHAUSTS))};
    for (unsigned role = 0; role < ROLE_COUNT; role++)
        ear.roles |= (unsigned)answers_in_role(ability->whose, role) << role & 15U;
    return ear;
}

static int number_listener_slots(CardIndex *index) {
    ListenerSlot count = 1;
    for (CardId id = 1; id < CARD_COUNT; id++)
        for (int i = 0; i < MAX_ABILITIES && cards[id]->abilities[i].on; i++) {
            const Ability *ability = &cards[id]->abilities[i];
            HookIndex *hook = &index->hooks[ability->on];
            ListenerSlot *slot =
                ability->whose == MINE ? &hook->for_own_events : &hook->for_any_event;
            if (!*slot)
                *slot = count++;
            hook->has_lasting |= (ability->flags & WHILE_LASTING) != 0;
            index->ears[id][i] = ear_of(cards[id], ability, *slot);
        }
    return count;
}

// How much of the index's two lists is in use. Neither is written beyond its end.
typedef struct {
    int answerers, answers;
} Listed;

static unsigned abilities_answering(const CardIndex *index, CardId id, int hook, int role) {
    unsigned abilities = 0;
    for (int i = 0; i < MAX_ABILITIES; i++)
        if (index->ears[id][i].hook == hook && (index->ears[id][i].roles >> role & 1))
            abilities |= 1U << i;
    return abilities;
}

static void chain_answers(CardIndex *index, int place, CardId id, unsigned abilities,
                          Listed *listed) {
    EACH (ability, abilities) {
        const int next = abilities >> ability > 1 ? listed->answers++ : 0;
        index->answers[place % MAX_ANSWERS] = (HookAnswer){first_copy[id], (uint16_t)next, ability,
                                                           index->ears[id][ability].is_narrowed};
        place = next;
    }
}

static void add_answerers(CardIndex *index, int hook, int role, Listed *listed) {
    CardSet set = {0};
    EACH_CARD (id, &index->listening[hook])
        if (abilities_answering(index, id, hook, role))
            add_card(&set, id);
    int place = listed->answers;
    listed->answers += count_cards(&set);
    EACH (word, words_in_both(&set, &set)) {
        index->answerers[listed->answerers++ % MAX_ANSWERERS] =
            (Answerers){set.words[word], word, (uint32_t)place};
        EACH_CARD_IN_WORDS (id, &set, &set, 1U << word)
            chain_answers(index, place++, id, abilities_answering(index, id, hook, role), listed);
    }
}

static Listed list_answerers(CardIndex *index) {
    Listed listed = {0};
    for (int hook = 0; hook < HOOK_COUNT; hook++)
        for (int role = 0; role < ROLE_COUNT; role++) {
            index->hooks[hook].answerers[role] = (uint16_t)listed.answerers;
            add_answerers(index, hook, role, &listed);
            index->hooks[hook].answerers[role + 1] = (uint16_t)listed.answerers;
        }
    return listed;
}

static void list_held_slots(CardIndex *index, CardId id) {
    ListenerSlot *slots = index->held_slots[id];
    int count = 0;
    for (const Ear *ear = index->ears[id]; ear < index->ears[id] + MAX_ABILITIES; ear++)
        if (ear->hook && !(ear->hook & LASTING_EAR))
            slots[count++] = ear->slot;
    for (int i = count; i < MAX_ABILITIES; i++)
        slots[i] = slots[0];
    for (int i = 0; i < count && is_kept_hidden(cards[id]->kind); i++)
        index->hand_slots[slots[i]] = ALL_SEATS;
}

static void index_held_slots(CardIndex *index) {
    EACH_CARD (id, &index->listeners)
        list_held_slots(index, id);
    EACH_CARD (id, &index->listeners)
        for (int i = 0; i < MAX_ABILITIES; i++)
            if (index->hand_slots[index->held_slots[id][i]])
                add_card(&index->beside_hands, id);
}

static CardSet own_notes(const CardIndex *index, int edition, int faction, int seat) {
    CardSet notes = index->of_seat[seat];
    if (faction != FACTION_NONE)
        add_cards(&notes, &index->of_faction[faction]);
    notes = cards_in_both(&notes, &index->of_kind[KIND_NOTE]);
    return cards_in_both(&notes, &index->of_edition[edition]);
}

static int most_own_notes(const CardIndex *index) {
    int count = 0;
    for (int edition = 0; edition < EDITION_COUNT; edition++)
        for (int faction = 0; faction < FACTION_COUNT; faction++) {
            const CardSet notes = own_notes(index, edition, faction, 0);
            count = most(count, count_cards(&notes));
        }
    return count;
}

static int number_exhaustible_cards(CardIndex *index) {
    int count = 1;
    for (CardId id = 1; id < CARD_COUNT; id++)
        if (can_be_exhausted(cards[id]))
            index->exhaust_bit[id] = (uint8_t)count++;
    return count;
}

static int number_unit_cards(CardIndex *index) {
    int count = 1;
    EACH_CARD (id, &index->unit_cards) {
        index->unit_number[id] = (uint8_t)count;
        index->numbered_unit_card[count++ % MAX_UNIT_CARDS] = id;
    }
    return count;
}

static bool fits(int needed, int room, const char *what) {
    if (needed > room)
        (void)fprintf(stderr, "the cards need %d %s, and there are %d\n", needed, what, room);
    return needed <= room;
}

static void write_bytes(const void *bytes, size_t count) {
    printf("{");
    for (size_t i = 0; i < count; i++)
        printf("%d,", ((const uint8_t *)bytes)[i]);
    printf("},\n");
}

static void write_held_slots(const CardIndex *index) {
    printf("{\n");
    for (CardId id = 0; id < CARD_COUNT; id++) {
        printf("{");
        for (int i = 0; i < MAX_ABILITIES; i++)
            printf("%d,", index->held_slots[id][i]);
        printf("},\n");
    }
    printf("},\n");
}

static void write_listeners(const CardIndex *index) {
    printf("{\n");
    for (CardId id = 0; id < CARD_COUNT; id++) {
        printf("{");
        for (const Ear *ear = index->ears[id]; ear < index->ears[id] + MAX_ABILITIES; ear++)
            printf("{%d,%d,%d,%d},", ear->hook, ear->slot, ear->roles, ear->is_narrowed);
        printf("},\n");
    }
    printf("},\n{\n");
    for (int i = 0; i < HOOK_COUNT; i++) {
        const HookIndex *hook = &index->hooks[i];
        printf("{%d,%d,%d,{", hook->for_own_events, hook->for_any_event,
               words_in_both(&index->listening[i], &index->listening[i]));
        for (int role = 0; role <= ROLE_COUNT; role++)
            printf("%d,", hook->answerers[role]);
        printf("},%d},", hook->has_lasting);
    }
    printf("},\n");
}

static void write_answers(const CardIndex *index) {
    printf("{\n");
    for (const Answerers *some = index->answerers; some < index->answerers + MAX_ANSWERERS; some++)
        printf("{0x%" PRIx64 "U,%" PRIu32 ",%" PRIu32 "},", some->cards, some->word,
               some->first_answer);
    printf("},\n{\n");
    for (const HookAnswer *answer = index->answers; answer < index->answers + MAX_ANSWERS; answer++)
        printf("{%d,%d,%d,%d},", answer->card, answer->next, answer->ability, answer->is_narrowed);
    printf("},\n");
}

static void write_words(const CardSet *sets, int count) {
    printf("{");
    for (int i = 0; i < count; i++)
        printf("%d,", words_in_both(&sets[i], &sets[i]));
    printf("},\n");
}

static void write_own_notes(const CardIndex *index) {
    printf("{\n");
    for (int edition = 0; edition < EDITION_COUNT; edition++)
        for (int faction = 0; faction < FACTION_COUNT; faction++)
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                const CardSet notes = own_notes(index, edition, faction, seat);
                printf("[%d][%d][%d] = {", edition, faction, seat);
                EACH_CARD (note, &notes)
                    printf("%d,", note);
                printf("0},\n");
            }
    printf("},\n");
}

static void write_units(const CardIndex *index) {
    write_bytes(index->unit_number, sizeof index->unit_number);
    printf("{");
    for (int i = 0; i < MAX_UNIT_CARDS; i++)
        printf("%d,", index->numbered_unit_card[i]);
    printf("},\n{\n");
    for (int i = 0; i < MAX_UNIT_CARDS; i++) {
        printf("{");
        write_bytes(&cards[index->numbered_unit_card[i]]->unit, sizeof(Unit));
        printf("},");
    }
    printf("},\n");
}

int main(int argc, char **argv) {
    static CardIndex index;
    for (CardId id = 1; id < CARD_COUNT; id++)
        index_card(&index, id);
    if (!fits(number_exhaustible_cards(&index), 8 * sizeof(Set), "bits of Player.exhausted") ||
        !fits(number_listener_slots(&index), MAX_LISTENER_SLOTS, "bytes of Game.listeners") ||
        !fits(most_own_notes(&index), MAX_OWN_NOTES, "notes for one player") ||
        !fits(number_unit_cards(&index), MAX_UNIT_CARDS, "unit numbers"))
        return 1;
    const Listed listed = list_answerers(&index);
    if (!fits(listed.answerers, MAX_ANSWERERS, "words of answerers") ||
        !fits(listed.answers, MAX_ANSWERS, "answers"))
        return 1;
    index_held_slots(&index);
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
    write_set(&index.idle_for_owner);
    write_set(&index.technologies);
    write_set(&index.unit_cards);
    write_set(&index.listeners);
    write_set(&index.drawn);
    write_set(&index.beside_hands);
    write_bytes(index.hand_slots, sizeof index.hand_slots);
    write_held_slots(&index);
    write_bytes(index.exhaust_bit, sizeof index.exhaust_bit);
    write_listeners(&index);
    write_answers(&index);
    write_words(index.of_kind, KIND_COUNT);
    write_own_notes(&index);
    write_units(&index);
    printf("};\n");
    return fclose(stdout) != 0;
}
