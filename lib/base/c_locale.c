#define _POSIX_C_SOURCE 200809L /* for uselocale */
#include "base/c_locale.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)

c_locale c_locale_enter(void)
{
    const int mode = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    const c_locale entered = {_strdup(setlocale(LC_ALL, NULL)), mode};
    setlocale(LC_ALL, "C");
    return entered;
}

void c_locale_leave(c_locale entered)
{
    if (entered.previous) setlocale(LC_ALL, entered.previous);
    free(entered.previous);
    _configthreadlocale(entered.previous_mode);
}

#else

#if defined(__APPLE__)
#include <xlocale.h>
#endif

c_locale c_locale_enter(void)
{
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return (c_locale){.previous = plain ? uselocale(plain) : NULL};
}

void c_locale_leave(c_locale entered)
{
    if (entered.previous) freelocale(uselocale(entered.previous));
}

#endif
