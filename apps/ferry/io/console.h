/* What the command needs of the system's terminal, and of its signals. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Call it first. The standard streams then carry bytes unchanged, a terminal takes them as UTF-8,
 * and a closed pipe or a limit on file size shows as a failed write, which can be cleaned up. */
void console_prepare(void);
bool console_is_terminal(FILE *stream);
/* The columns that a printable character takes. */
int console_width(uint32_t code);

/* Between these two, Ctrl-C sets the flag and the program goes on. */
void console_catch_interrupt(volatile int32_t *flag);
void console_release_interrupt(void);

#endif
