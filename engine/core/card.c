#include "engine/core/card.h"

#define CARD_ID(id, first, printed) extern const Card card_##printed;
#include "card_ids.def"
#undef CARD_ID

static const Card no_card = {.name = "nothing", .summary = ""};

const Card *const cards[CARD_COUNT] = {
    &no_card,
#define CARD_ID(id, first, printed) &card_##printed,
#include "card_ids.def"
#undef CARD_ID
};

const CardId first_copy[CARD_COUNT] = {
    NO_CARD,
#define CARD_ID(id, first, printed) CARD_##first,
#include "card_ids.def"
#undef CARD_ID
};

const CardId printed_card[CARD_COUNT] = {
    NO_CARD,
#define CARD_ID(id, first, printed) CARD_##printed,
#include "card_ids.def"
#undef CARD_ID
};
