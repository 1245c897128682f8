// Lines of the log as JSON.
#include "protocol/ids.h"
#include "protocol/record.h"
#include "protocol/view.h"

static const struct {
    const char *name;
    const char *sentence;
} log_types[LOG_TYPE_COUNT] = {
#define LOG(id, sentence) {#id, sentence},
#include "engine/core/log.def"
#undef LOG
};

// Only what the sentence says aloud, so the facts are as public as the words.
static void put_facts(cJSON *json, const Game *g, const Line *line) {
    const char *sentence = log_types[line->type].sentence;
    char id[ID_SIZE];
    Text text = text_in(id, sizeof id);
    text_add_id(&text, log_types[line->type].name);
    put_string(json, "type", id);
    if (strstr(sentence, "{seat"))
        put_seat(json, "seat", line->event.seat);
    if (strstr(sentence, "{other}"))
        put_seat(json, "other", line->event.other);
    if (strstr(sentence, "{system}"))
        put_area(json, "at", g, line->event.system);
    else if (strstr(sentence, "area}"))
        put_area(json, "at", g, line->event.area);
    if (strstr(sentence, "{destination}"))
        put_area(json, "to", g, line->event.piece);
    if (strstr(sentence, "{unit"))
        put_string(json, "unit", unit_ids[line->event.unit]);
    if (strstr(sentence, "{units}") || strstr(sentence, "{number}") || strstr(sentence, "{hits}"))
        put_number(json, "amount", line->event.amount);
    if (strstr(sentence, "{card}") && line->event.card && line->seen_by == ALL_SEATS)
        put_any_card(json, "card", g, line->event.card);
    cJSON *hitting = strstr(sentence, "{dice}") ? put_list(json, "hitting_dice") : NULL;
    EACH (place, line->hitting_dice)
        put_number(hitting, NULL, place);
}

cJSON *event_json(const SavedGame *game, int index, Seat viewer, bool with_secret) {
    const Line *line = &game->log.items[index];
    cJSON *json = allocated(cJSON_CreateObject());
    put_number(json, "line", index);
    put_string(json, "text", saved_game_log_line(game, index, viewer));
    if (with_secret && line->secret_text) {
        put_string(json, "secret", line->secret_text);
        put_seats(json, "seen_by", line->seen_by);
    }
    if (line->type != LOG_CHECKPOINT)
        put_facts(json, &game->now, line);
    return json;
}
