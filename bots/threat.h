// What the other players do to the seat in a plan's playouts.
#ifndef MECATOL_THREAT_H
#define MECATOL_THREAT_H

#include "bots/inquiry.h"

void find_threat(const Inquiry *inquiry, int plan, Threat *threat);

#endif
