/* Graphviz, Lua, strtod and printf all follow the locale, and a host may have set any. So they run
 * in the "C" locale, which is set for the calling thread alone. */
#ifndef FERRY_BASE_C_LOCALE_H
#define FERRY_BASE_C_LOCALE_H

/* What the thread had before. */
typedef struct c_locale {
    void *previous;
    int previous_mode;
} c_locale;

c_locale c_locale_enter(void);
void c_locale_leave(c_locale entered);

#endif
