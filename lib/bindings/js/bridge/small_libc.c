/* Short stand-ins for the bulkiest functions of the C library, in the smallest build. They do only
 * what the core and the puzzles ask of them: no floating point, and no base but ten. */
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

typedef struct sink {
    char *text;
    size_t room, length;
} sink;

static void put(sink *out, char character)
{
    if (out->length + 1 < out->room) out->text[out->length] = character;
    out->length++;
}

static void put_digits(sink *out, unsigned long long number, unsigned base, int least)
{
    char digits[20];
    int count = 0;
    do digits[count++] = "0123456789abcdef"[number % base];
    while (number /= base);
    while (least-- > count) put(out, '0');
    while (count) put(out, digits[--count]);
}

static void put_signed(sink *out, long long number, int least)
{
    if (number < 0) put(out, '-');
    put_digits(out, number < 0 ? -(unsigned long long)number : (unsigned long long)number, 10,
               least);
}

static int take_count(const char **format, va_list *arguments)
{
    if (**format == '*') return ++*format, va_arg(*arguments, int);
    int count = 0;
    while (**format >= '0' && **format <= '9') count = count * 10 + *(*format)++ - '0';
    return count;
}

/* Converts what follows a %, and gives the rest. A long has the size of an int here. */
static const char *convert(sink *out, const char *format, va_list *arguments)
{
    const int least = *format == '0' ? take_count(&format, arguments) : 0;
    int most = -1;
    if (*format == '.') format++, most = take_count(&format, arguments);
    const bool wide = format[0] == 'l' && format[1] == 'l';
    while (*format == 'l' || *format == 'z') format++;
    switch (*format) {
    case 's':
        for (const char *text = va_arg(*arguments, const char *); most-- != 0 && *text; text++)
            put(out, *text);
        break;
    case 'd':
        put_signed(out, wide ? va_arg(*arguments, long long) : va_arg(*arguments, int), least);
        break;
    case 'u':
    case 'x':
        put_digits(out,
                   wide ? va_arg(*arguments, unsigned long long) : va_arg(*arguments, unsigned),
                   *format == 'u' ? 10 : 16, least);
        break;
    case 'c': put(out, (char)va_arg(*arguments, int)); break;
    case '%': put(out, '%'); break;
    default: /* The arguments after it cannot be found, so the text ends here. */
        put(out, '?');
        return "";
    }
    return format + 1;
}

int vsnprintf(char *text, size_t room, const char *format, va_list arguments)
{
    sink out = {text, room, 0};
    va_list rest;
    va_copy(rest, arguments);
    while (*format) {
        if (*format == '%')
            format = convert(&out, format + 1, &rest);
        else
            put(&out, *format++);
    }
    va_end(rest);
    if (room) text[out.length < room ? out.length : room - 1] = '\0';
    return (int)out.length;
}

long long strtoll(const char *text, char **end, int base)
{
    (void)base;
    const char *cursor = text;
    while (*cursor == ' ' || (*cursor >= '\t' && *cursor <= '\r')) cursor++;
    const int sign = *cursor == '-' ? -1 : 1;
    if (*cursor == '-' || *cursor == '+') cursor++;
    long long number = 0;
    for (; *cursor >= '0' && *cursor <= '9'; text = ++cursor) {
        const int digit = *cursor - '0';
        const bool fits = number <= (LLONG_MAX - digit) / 10;
        if (!fits) errno = ERANGE;
        number = fits ? number * 10 + digit : LLONG_MAX;
    }
    if (end) *end = (char *)text;
    return sign * number;
}

static void swap(char *a, char *b, size_t size)
{
    while (size--) {
        const char kept = a[size];
        a[size] = b[size];
        b[size] = kept;
    }
}

/* Shell's sort. */
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    char *bytes = items;
    for (size_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        const size_t stride = gap * size;
        for (size_t next = stride; next < count * size; next += size)
            for (size_t at = next; at >= stride && compare(bytes + at - stride, bytes + at) > 0;
                 at -= stride)
                swap(bytes + at - stride, bytes + at, size);
    }
}

#ifdef __wasm_bulk_memory__ /* each is then one instruction */
void *memcpy(void *to, const void *from, size_t size)
{
    return __builtin_memcpy(to, from, size);
}

void *memset(void *to, int byte, size_t size)
{
    return __builtin_memset(to, byte, size);
}
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
