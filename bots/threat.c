#include "bots/threat.h"

#include "bots/explain.h"
#include "engine/rules/rules.h"

// Shares of the playouts that are worth a word.
static const double NOTABLE_WIN = 0.03, NOTABLE_SCORE = 0.3, NOTABLE_LOSS = 0.2;
static const double LEAST_DANGER = 0.005;

// Counts of playouts.
typedef struct {
    int playouts, horizon;
    int wins, imperial, custodians, scored[MAX_WATCHED_OBJECTIVES]; // the rival's
    int taken[MAX_PLANETS][MAX_PLAYERS];                            // the seat's planets, by taker
} Census;

static void take_census(const Inquiry *inquiry, int plan, Seat rival, Census *census) {
    const Game *g = inquiry->g;
    const Seat seat = deciding_seat(g);
    for (int deal = 0; deal < KEPT_DEALS; deal++) {
        const Ending *ending = inquiry_ending(inquiry, deal, plan);
        if (!ending)
            continue;
        census->playouts++;
        census->wins += ending->winner == rival;
        census->imperial += ending->imperial_points[rival] > 0;
        census->custodians += ending->custodian == rival;
        EACH (objective, ending->scored[rival])
            census->scored[objective]++;
        EACH (planet, g->players[seat].planets)
            if (has(other_seats(g, seat), ending->controller[planet]))
                census->taken[planet][ending->controller[planet]]++;
    }
}

static void add_frequency(Text *text, const Game *g, const Census *census, int count) {
    add_horizon(text, g, census->horizon);
    text_add(text, " in %d%% of playouts.", percent_of((double)count / census->playouts));
}

static void add_route(Text *text, const Inquiry *inquiry, const Census *census) {
    const char *likeliest = "Imperial's point";
    int count = census->imperial;
    if (census->custodians > count) {
        likeliest = "the custodians' point";
        count = census->custodians;
    }
    for (int i = 0; i < inquiry->objective_count; i++)
        if (census->scored[i] > count) {
            likeliest = cards[inquiry->objectives[i]]->name;
            count = census->scored[i];
        }
    if (count < NOTABLE_SCORE * census->playouts)
        return;
    text_add(text, " It scores %s", likeliest);
    add_frequency(text, inquiry->g, census, count);
}

static void add_loss(Text *text, const Game *g, const Census *census, Threat *threat) {
    Seat taker = NOBODY;
    int count = 0;
    EACH (planet, g->players[deciding_seat(g)].planets)
        for (Seat rival = 0; rival < g->player_count; rival++)
            if (census->taken[planet][rival] > count &&
                census->taken[planet][rival] >= NOTABLE_LOSS * census->playouts) {
                count = census->taken[planet][rival];
                taker = rival;
                threat->planet = only(planet);
            }
    if (taker == NOBODY)
        return;
    text_add(text, " %s takes ", seat_label(g, taker));
    add_area_label(text, g, surface_of(first_of(threat->planet)));
    text_add(text, " from %s", seat_label(g, deciding_seat(g)));
    add_frequency(text, g, census, count);
}

void find_threat(const Inquiry *inquiry, int plan, Threat *threat) {
    const Game *g = inquiry->g;
    const double *win = inquiry->result.win;
    Text text = text_in(threat->text, sizeof threat->text);
    Census census = {.horizon = inquiry_horizon(inquiry, plan)};
    Seat rival = NOBODY;
    EACH (other, other_seats(g, deciding_seat(g)))
        if (win[other] >= LEAST_DANGER && (rival == NOBODY || win[other] > win[rival]))
            rival = other;
    threat->rival = rival;
    if (rival == NOBODY)
        return;
    take_census(inquiry, plan, rival, &census);
    const int points = g->players[rival].points;
    text_add(&text, "The main threat is %s, on %d point%s and %d%% to win.", seat_label(g, rival),
             points, points == 1 ? "" : "s", percent_of(win[rival]));
    if (census.playouts == 0)
        return;
    add_route(&text, inquiry, &census);
    if (census.wins >= NOTABLE_WIN * census.playouts) {
        text_add(&text, " It wins");
        add_frequency(&text, g, &census, census.wins);
    }
    add_loss(&text, g, &census, threat);
}
