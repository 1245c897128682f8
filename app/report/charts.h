// The page's pictures, as inline SVG.
#ifndef MECATOL_APP_REPORT_CHARTS_H
#define MECATOL_APP_REPORT_CHARTS_H

#include "app/report/sections.h"

enum { FULL_WIDTH = 880, HALF_WIDTH = 430 };

// The rounds that one game in fifty reaches. Later ones would be drawn from too few.
int count_usual_rounds(const cJSON *report);

// A line for each row (row_charts.c).
Chart draw_intervals, draw_bars, draw_objectives, draw_held_cards;

// Two axes (plots.c).
Chart draw_against_people, draw_rounds;

// Coloured cells (heat_maps.c).
Chart draw_boards, draw_matchups, draw_picks;

#endif
