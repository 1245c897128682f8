// Lines from the keyboard, with editing and history, or plain from a pipe; and Ctrl-C.
#ifndef MECATOL_TERMINAL_INPUT_H
#define MECATOL_TERMINAL_INPUT_H

#include <stdatomic.h>
#include <stdbool.h>

enum { LINE_SIZE = 4096 };

typedef struct Input Input;

Input *input_open(void);
void input_close(Input *input);

// Reads a line without its end. One that does not fit is reported, and reads as empty. Returns
// false at the end of the input, or after an interruption.
bool input_read(Input *input, char line[LINE_SIZE]);

// From now on, Ctrl-C and requests to end only set the flag that this returns.
const atomic_bool *catch_interruptions(void);

// Clears the flag if Ctrl-C set it, and not a request to end.
void resume_after_ctrl_c(void);

#endif
