#include "console.h"

static volatile int32_t *interrupted;

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT usual_input_page, usual_output_page;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* The console is shared with the shell, and outlasts the program. */
static void restore_code_pages(void)
{
    fflush(stdout);
    SetConsoleCP(usual_input_page);
    SetConsoleOutputCP(usual_output_page);
}

void console_prepare(void)
{
    FILE *const streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < 3; i++) {
        DWORD mode = 0;
        _setmode(_fileno(streams[i]), _O_BINARY);
        if (i > 0 && GetConsoleMode(handle_of(streams[i]), &mode))
            SetConsoleMode(handle_of(streams[i]), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    usual_input_page = GetConsoleCP();
    usual_output_page = GetConsoleOutputCP();
    if (SetConsoleCP(CP_UTF8) && SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_pages);
}

/* _isatty would say so of NUL too. */
bool console_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

int console_width(uint32_t code)
{
    const wchar_t unit = (wchar_t)code;
    const bool hangul = code >= 0xAC00 && code <= 0xD7A3;
    WORD kind = 0;
    if (code > 0xFFFF || hangul) return 2;
    GetStringTypeW(CT_CTYPE3, &unit, 1, &kind);
    if (kind & C3_NONSPACING) return 0;
    const bool wide = kind & (C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA);
    return wide && !(kind & C3_HALFWIDTH) ? 2 : 1;
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    if (event == CTRL_C_EVENT) *interrupted = 1;
    return event == CTRL_C_EVENT;
}

void console_catch_interrupt(volatile int32_t *flag)
{
    interrupted = flag;
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void console_release_interrupt(void)
{
    SetConsoleCtrlHandler(note_interrupt, FALSE);
}

#else

#include <locale.h>
#include <signal.h>
#include <unistd.h>
#include <wchar.h>

static struct sigaction usual_action;

void console_prepare(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

/* The locale is set only now, to keep start-up short. The second name is macOS's. */
int console_width(uint32_t code)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8")) setlocale(LC_CTYPE, "UTF-8");
    const int width = wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

static void note_interrupt(int number)
{
    (void)number;
    *interrupted = 1;
}

void console_catch_interrupt(volatile int32_t *flag)
{
    const struct sigaction catching = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    interrupted = flag;
    sigaction(SIGINT, &catching, &usual_action);
}

void console_release_interrupt(void)
{
    sigaction(SIGINT, &usual_action, NULL);
}

#endif
