// A clean end to a long run on Ctrl-C.
#ifndef MECATOL_INTERRUPTS_H
#define MECATOL_INTERRUPTS_H

#include <stdatomic.h>

// From now on, SIGINT and SIGTERM only set the flag that this returns.
const atomic_bool *catch_interrupts(void);

#endif
