#include "engine/rules/technology.h"

#include "engine/rules/rules.h"

CardSet technologies_of(const Game *g, Seat seat) {
    return cards_in_both(&g->players[seat].held, &card_index.technologies);
}

int count_technologies(const Game *g, Seat seat) {
    return count_in_both(&g->players[seat].held, &card_index.technologies);
}

FLATTENED int count_color(const Game *g, Seat seat, Color color) {
    const CardSet owned = technologies_of(g, seat); // most of its words are known to be empty
    return count_in_both(&owned, &card_index.of_color[color]);
}

int count_with_synergy(const Game *g, Seat seat, Color color) {
    const unsigned synergy = synergy_of(g, seat);
    int count = 0;
    EACH (member, has(synergy, (int)color) ? synergy : 1U << color)
        count += count_color(g, seat, member);
    return count;
}

FLATTENED int count_unit_upgrades(const Game *g, Seat seat) {
    const CardSet owned = technologies_of(g, seat);
    unsigned types = 0;
    EACH_CARD_IN_FIXED (upgrade, &owned, &card_index.unit_cards)
        types |= 1U << cards[upgrade]->unit.type;
    return size_of(types);
}

CardSet technology_deck(const Game *g, Seat seat) {
    const Player *player = &g->players[seat];
    const CardSet in_box =
        cards_in_both(&card_index.technologies, &card_index.of_edition[g->edition]);
    const CardSet own = cards_in_both(&in_box, &card_index.of_faction[player->faction]);
    CardSet deck = cards_in_both(&in_box, &card_index.of_faction[FACTION_NONE]);
    // A faction's own upgrade takes the place of the generic one.
    EACH_CARD_IN_BOTH (upgrade, &own, &card_index.unit_cards)
        EACH_CARD_IN_BOTH (generic, &deck, &card_index.unit_cards)
            if (cards[generic]->unit.type == cards[upgrade]->unit.type)
                drop_card(&deck, generic);
    add_cards(&deck, &own);
    drop_cards(&deck, &player->held);
    drop_cards(&deck, &g->discard);
    if (listeners_of(g, HAS_PURGED, seat))
        EACH_CARD (card, &deck)
            if (MODIFIED(g, HAS_PURGED, seat, 0, .card = card))
                drop_card(&deck, card);
    return deck;
}

void gain_technology(Game *g, Seat seat, CardId card) {
    take_card(g, seat, card);
    NOTE(g, LOG_TECHNOLOGY, .seat = seat, .card = card);
    if (is_unit_upgrade(cards[card]))
        count_usage(g, card);
    open_later(g, AFTER_GAINING_TECHNOLOGY, EVENT(.seat = seat, .card = card));
}

// A copy of another faction's technology is no card to purge.
Seats purge_technology(Game *g, Seat seat, CardId card) {
    Seats owners = 0;
    EACH_SEAT (owner, g)
        if (cards[card]->faction ? owns(g, owner, card) : holds(g, owner, card)) {
            owners |= seat_bit(owner);
            purge(g, owner, card);
        }
    if (!has(owners, seat))
        NOTE(g, LOG_PURGE, .seat = seat, .card = card);
    add_card(&g->discard, card);
    return owners;
}

void choose_technology(Game *g, Seat seat, CardSet among, Need need) {
    ask_card(g, seat, QUESTION_GAIN_TECHNOLOGY, &among, HELPS, need);
}

// What a technology still needs, once a player's own technologies are counted.
typedef struct {
    int8_t missing[COLOR_COUNT];
    int8_t ignored;  // how many of those need no covering, whatever their colour
    uint8_t synergy; // what its two colours lack is all listed under the first
} Shortfall;

// The planets whose specialty can cover a colour.
static Set specialties_for(const Game *g, Shortfall shortfall, int color) {
    Set planets = g->board.specialties[color];
    EACH (member, has(shortfall.synergy, color) ? shortfall.synergy : 0)
        planets |= g->board.specialties[member];
    return planets;
}

static int uncovered(Shortfall shortfall) {
    int count = -shortfall.ignored;
    for (int color = 0; color < COLOR_COUNT; color++)
        count += shortfall.missing[color];
    return most(0, count);
}

// What a player brings to every research: owned colours and the specialties they need not exhaust.
typedef struct {
    int colors[COLOR_COUNT];
    int granted[COLOR_COUNT]; // by abilities; a synergy does not change these
    uint8_t synergy;
    Set to_exhaust;
    int most_covered; // no more prerequisites than this can be covered or waived
} Standing;

static Standing standing_of(const Game *g, Seat seat) {
    Standing standing = {.to_exhaust = ready_planets(g, seat) & specialty_planets(g)};
    const Set specialties = g->players[seat].planets & specialty_planets(g);
    const bool keeps_ready = specialties && seat_value(g, KEEPS_SPECIALTIES_READY, seat, 0);
    for (Color color = 0; color < COLOR_COUNT; color++)
        standing.colors[color] = count_color(g, seat, color) +
                                 (keeps_ready ? count_specialties(g, specialties, color) : 0);
    for (Color color = 0; color < COLOR_COUNT; color++)
        standing.granted[color] =
            MODIFIED(g, EXTRA_PREREQUISITES, seat, 0, .amount = (int16_t)color);
    standing.synergy = (uint8_t)synergy_of(g, seat);
    if (keeps_ready)
        standing.to_exhaust = 0;
    for (Color color = 0; color < COLOR_COUNT; color++)
        standing.most_covered += count_specialties(g, standing.to_exhaust, color);
    if (listeners_of(g, WAIVING_COLOR, seat) | listeners_of(g, WAIVING_PREREQUISITES, seat))
        standing.most_covered = INT8_MAX;
    return standing;
}

static Shortfall shortfall_for(const Game *g, Seat seat, const Standing *standing, CardId card) {
    Shortfall shortfall = {.synergy = standing->synergy};
    int lacking[COLOR_COUNT];
    for (int color = 0; color < COLOR_COUNT; color++)
        lacking[color] =
            most(0, cards[card]->technology.prerequisites[color] - standing->granted[color]) -
            standing->colors[color];
    EACH (color, standing->synergy & (standing->synergy - 1U)) { // the first stands for them all
        lacking[first_of(standing->synergy)] += lacking[color];
        lacking[color] = 0;
    }
    for (int color = 0; color < COLOR_COUNT; color++)
        shortfall.missing[color] = (int8_t)most(0, lacking[color]);
    if (uncovered(shortfall))
        shortfall.ignored = (int8_t)MODIFIED(g, IGNORED_PREREQUISITES, seat, 0, .card = card);
    return shortfall;
}

// A planet with two specialties covers both at once.
static Shortfall with_specialty(const Game *g, Shortfall shortfall, Planet planet) {
    for (uint8_t color = 0; color < COLOR_COUNT; color++) {
        if (!has(g->board.specialties[color], planet))
            continue;
        int8_t *missing =
            &shortfall.missing[has(shortfall.synergy, color) ? first_of(shortfall.synergy) : color];
        *missing = (int8_t)most(0, *missing - count_specialties(g, only(planet), color));
    }
    return shortfall;
}

static Planet cheapest_of(const Game *g, Seat seat, Set planets) {
    Planet cheapest = first_of(planets);
    EACH (planet, planets)
        if (resources_from(g, seat, planet) < resources_from(g, seat, cheapest))
            cheapest = planet;
    return cheapest;
}

static void list_waivers(const Game *g, Seat seat, CardId card, Moves *waivers) {
    waivers->count = 0;
    list_abilities(g, seat, WAIVING_PREREQUISITES, EVENT(.seat = seat, .card = card), waivers);
}

static int free_waivers(const Game *g, Seat seat, CardId card) {
    Moves waivers;
    int count = 0;
    list_waivers(g, seat, card, &waivers);
    for (int i = 0; i < waivers.count; i++)
        if (!ability_of(waivers.moves[i])->cost.resources)
            count += ability_of(waivers.moves[i])->amount;
    return count;
}

// A waiver that costs resources has to close the gap alone, and leave enough for the price.
static bool is_worth_buying(const Game *g, Seat seat, Move waiver, Shortfall shortfall, int price) {
    const Ability *ability = ability_of(waiver);
    return ability->cost.resources && ability->amount >= uncovered(shortfall) &&
           can_pay_separately(g, seat, ability->cost.resources, price);
}

static bool can_buy_waiver(const Game *g, Seat seat, CardId card, Shortfall shortfall, int price) {
    Moves waivers;
    list_waivers(g, seat, card, &waivers);
    for (int i = 0; i < waivers.count; i++)
        if (is_worth_buying(g, seat, waivers.moves[i], shortfall, price))
            return true;
    return false;
}

// The cheapest planet is always as good as any, unless another one covers two prerequisites.
static bool specialties_cover(const Game *g, Seat seat, Shortfall shortfall, Set specialties,
                              int to_spare) {
    if (!uncovered(shortfall))
        return to_spare >= 0;
    Set useful = 0;
    for (int color = 0; color < COLOR_COUNT; color++)
        if (shortfall.missing[color])
            useful |= specialties & specialties_for(g, shortfall, color);
    if (!useful)
        return false;
    const Planet cheapest = cheapest_of(g, seat, useful);
    EACH (planet, useful) {
        const Shortfall after = with_specialty(g, shortfall, planet);
        if ((planet == cheapest || uncovered(after) + 1 < uncovered(shortfall)) &&
            specialties_cover(g, seat, after, specialties & ~only(planet),
                              to_spare - resources_from(g, seat, planet)))
            return true;
    }
    return false;
}

// Whether free waivers and the cheapest specialties close the gap, with `to_spare` resources to
// lose.
static bool can_cover(const Game *g, Seat seat, CardId card, Shortfall shortfall, Set specialties,
                      int to_spare) {
    for (uint8_t color = 0; color < COLOR_COUNT; color++)
        if (shortfall.missing[color] &&
            potential_amount(g, WAIVING_COLOR, EVENT(.seat = seat, .card = card, .piece = color)))
            shortfall.missing[color]--;
    if (uncovered(shortfall))
        shortfall.ignored += (int8_t)free_waivers(g, seat, card);
    return specialties_cover(g, seat, shortfall, specialties, to_spare);
}

static bool is_within_means(const Game *g, Seat seat, const Standing *standing, CardId card,
                            int price, int funds) {
    const Shortfall shortfall = shortfall_for(g, seat, standing, card);
    if (cards[card]->technology.cannot_be_researched ||
        uncovered(shortfall) > standing->most_covered)
        return false;
    return (!uncovered(shortfall) && funds >= price) ||
           can_cover(g, seat, card, shortfall, standing->to_exhaust, funds - price) ||
           can_buy_waiver(g, seat, card, shortfall, price);
}

FLATTENED CardSet researchable(const Game *g, Seat seat, int resources) {
    const Standing standing = standing_of(g, seat);
    const int funds = spendable_resources(g, seat);
    CardSet deck = technology_deck(g, seat);
    EACH_CARD_OF_KIND (card, &deck, KIND_TECHNOLOGY)
        if (!is_within_means(g, seat, &standing, card, resources, funds))
            drop_card(&deck, card);
    return deck;
}

int research_rebate(const Game *g, Seat seat) {
    const Event spending = {.seat = seat, .amount = 1};
    Moves offers;
    int rebate = 0;
    offers.count = 0;
    EACH (holder, listeners_of(g, WHEN_SPENDING_ON_RESEARCH, seat))
        list_abilities(g, holder, WHEN_SPENDING_ON_RESEARCH, spending, &offers);
    for (int i = 0; i < offers.count; i++)
        rebate -= ability_of(offers.moves[i])->amount;
    return rebate;
}

bool can_research(const Game *g, Seat seat, int resources) {
    resources = most(0, potential_amount(g, WHEN_PAYING_FOR_RESEARCH,
                                         EVENT(.seat = seat, .amount = (int16_t)resources)) -
                            research_rebate(g, seat));
    const int funds = spendable_resources(g, seat);
    if (funds < resources)
        return false;
    if (seat_value(g, CANNOT_RESEARCH, seat, 0))
        return listeners_of(g, INSTEAD_OF_RESEARCH, seat) != 0;
    const Standing standing = standing_of(g, seat);
    const CardSet deck = technology_deck(g, seat);
    EACH_CARD (card, &deck)
        if (is_within_means(g, seat, &standing, card, resources, funds))
            return true;
    return false;
}

CardSet within_limit(CardSet technologies, ResearchLimit limit) {
    static const uint8_t none[COLOR_COUNT];
    EACH_CARD (id, &technologies) {
        const Card *card = cards[id];
        if (id == limit.except || (limit.colors && !has(limit.colors, card->technology.color)) ||
            (limit.only_common && (card->faction || is_unit_upgrade(card))) ||
            (limit.upgrades_of &&
             !(is_unit_upgrade(card) && has(limit.upgrades_of, card->unit.type))) ||
            (limit.without_prerequisites &&
             memcmp(card->technology.prerequisites, none, sizeof none) != 0))
            drop_card(&technologies, id);
    }
    return technologies;
}

// The frame has the technology and its price in its event, and the Shortfall packed into `set`.
static Shortfall shortfall_in(const Frame *f) {
    Shortfall shortfall;
    memcpy(&shortfall, &f->set, sizeof shortfall);
    return shortfall;
}

static void keep_shortfall(Frame *f, Shortfall shortfall) {
    memcpy(&f->set, &shortfall, sizeof shortfall);
}

static void ask_for_prerequisite(Game *g, const Frame *f) {
    const Set specialties = standing_of(g, f->seat).to_exhaust;
    const int to_spare = spendable_resources(g, f->seat) - f->event.amount;
    EACH (planet, specialties) {
        const Shortfall after = with_specialty(g, shortfall_in(f), planet);
        if (uncovered(after) < uncovered(shortfall_in(f)) &&
            can_cover(g, f->seat, f->event.card, after, specialties & ~only(planet),
                      to_spare - resources_from(g, f->seat, planet)))
            offer(g, move_of(VERB_PLANET, planet));
    }
    for (uint8_t color = 0; color < COLOR_COUNT; color++)
        if (shortfall_in(f).missing[color])
            offer_abilities(g, f->seat, WAIVING_COLOR,
                            EVENT(.seat = f->seat, .card = f->event.card, .piece = color));
    Moves waivers;
    list_waivers(g, f->seat, f->event.card, &waivers);
    for (int i = 0; i < waivers.count; i++)
        if (ability_of(waivers.moves[i])->cost.resources
                ? is_worth_buying(g, f->seat, waivers.moves[i], shortfall_in(f), f->event.amount)
                : can_cover(g, f->seat, f->event.card, shortfall_in(f), specialties, to_spare))
            offer(g, waivers.moves[i]);
    ask(g, f->seat, QUESTION_PREREQUISITE, NEITHER, REQUIRED);
}

static void waive(Frame *f, Move use) {
    Shortfall shortfall = shortfall_in(f);
    if (ability_of(use)->on == WAIVING_COLOR)
        shortfall.missing[cards[move_card(use)]->agenda.waives]--;
    else
        shortfall.ignored += (int8_t)ability_of(use)->amount;
    keep_shortfall(f, shortfall);
}

PROCEDURE(cover_prerequisites) {
    const Standing standing = standing_of(g, f->seat);
    BEGIN;
    keep_shortfall(f, shortfall_for(g, f->seat, &standing, f->event.card));
    while (uncovered(shortfall_in(f))) {
        ASK(ask_for_prerequisite(g, f));
        assert(!declined(g));
        if (chosen_verb(g) == VERB_PLANET) {
            keep_shortfall(f, with_specialty(g, shortfall_in(f), chosen(g)));
            exhaust_planets(g, only(chosen(g)));
        } else {
            waive(f, g->flow.answer);
            AWAIT(use_ability(g, f->seat, g->flow.answer, f->event));
        }
    }
    END;
}

static void ask_for_research(Game *g, const Frame *f) {
    const ResearchLimit limit = {(uint16_t)f->n, f->b & 1, f->b & 2, (CardId)f->a, (uint8_t)f->i};
    const CardSet options = within_limit(researchable(g, f->seat, f->event.amount), limit);
    ask_card(g, f->seat, QUESTION_RESEARCH, &options, HELPS,
             g->phase == PHASE_SETUP ? REQUIRED : OPTIONAL);
}

// A waiver can cost the player a planet that was counted on. It is taken to have paid first.
PROCEDURE(pay_for_research) {
    BEGIN;
    AWAIT(open_window(g, WHEN_SPENDING_ON_RESEARCH, f->event));
    pay(g, f->seat, COST(.resources = (uint8_t)least(result(g), spendable_resources(g, f->seat))));
    END;
}

// Waits.
static void pay_for_research(Game *g, const Frame *f) {
    CALL(g, pay_for_research, .seat = f->seat,
         .event = {.seat = f->seat, .card = f->event.card, .amount = (int16_t)f->set});
}

// `set` is the price, and the event's amount the least that rebates could make of it.
PROCEDURE(research) {
    const Cost price = {.resources = (uint8_t)f->event.amount};
    BEGIN;
    if (seat_value(g, CANNOT_RESEARCH, f->seat, 0)) {
        if (can_pay(g, f->seat, price)) {
            AWAIT(pay_for_research(g, f));
            AWAIT(open_window(g, INSTEAD_OF_RESEARCH, f->event));
        }
        give_result(g, NO_CARD);
        return;
    }
    AWAIT(open_window(g, WHEN_RESEARCHING, f->event));
    ASK(ask_for_research(g, f));
    f->event.card = chosen_card(g);
    if (f->event.card) {
        AWAIT(CALL(g, cover_prerequisites, .seat = f->seat, .event = f->event));
        AWAIT(pay_for_research(g, f));
        gain_technology(g, f->seat, f->event.card);
        AWAIT(open_window(g, AFTER_RESEARCH, f->event));
        AWAIT(settle(g));
    }
    expire(g, THIS_RESEARCH);
    give_result(g, f->event.card);
    END;
}

PROCEDURE(price_research) {
    BEGIN;
    if (f->event.amount > 0) {
        AWAIT(open_window(g, WHEN_PAYING_FOR_RESEARCH, f->event));
        f->event.amount = (int16_t)most(0, result(g));
    }
    f->set = (uint64_t)f->event.amount;
    f->event.amount = (int16_t)most(0, f->event.amount - research_rebate(g, f->seat));
    CALL(g, research, .seat = f->seat, .event = f->event, .set = f->set, .i = f->i, .n = f->n,
         .a = f->a, .b = f->b);
    END;
}

void research_within(Game *g, Seat seat, int resources, ResearchLimit limit) {
    CALL(g, price_research, .seat = seat, .event = {.seat = seat, .amount = (int16_t)resources},
         .i = limit.colors, .n = (int16_t)limit.upgrades_of, .a = (int16_t)limit.except,
         .b = (uint8_t)(limit.without_prerequisites | limit.only_common << 1));
}

void research(Game *g, Seat seat, int resources) {
    research_within(g, seat, resources, (ResearchLimit){0});
}

CardId free_blank(const Game *g, Seat seat) {
    EACH_CARD_IN_BOTH (card, &g->players[seat].held, &card_index.of_kind[KIND_TECHNOLOGY])
        if (cards[card]->technology.blank && !borrowed_through(g, seat, card))
            return card;
    return NO_CARD;
}
