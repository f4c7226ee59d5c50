/* Formatting and arithmetic for the bundled models. */
#include "models/support.h"

#include <stdarg.h>
#include <stdio.h>

bool models_fail(ferry_context *context, const char *format, ...)
{
    /* Longer than a message, so that it is ferry_fail that cuts it, between two characters. */
    char message[2 * FERRY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ferry_fail(context, FERRY_BAD_INPUT, message);
    return false;
}

const char *models_phrase(ferry_setup *setup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *phrase = ferry_setup_allocate(setup, size);
    if (!phrase) return "";
    va_start(arguments, format);
    (void)vsnprintf(phrase, size, format, arguments);
    va_end(arguments);
    return phrase;
}

void *models_keep(ferry_setup *setup, const void *data, size_t size)
{
    void *copy = ferry_setup_allocate(setup, size);
    return copy ? memcpy(copy, data, size) : NULL;
}

const char *models_plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

uint64_t models_product(uint64_t a, uint64_t b)
{
    return b != 0 && a <= UINT64_MAX / b ? a * b : 0;
}

uint32_t models_square_side(uint32_t cells)
{
    uint32_t side = 0;
    while (side * side < cells) side++;
    return side * side == cells ? side : 0;
}

const char *models_real(ferry_setup *setup, double value)
{
    char text[40];
    (void)snprintf(text, sizeof text, "%g", value);
    const size_t whole = strspn(text, "-+0123456789einfa");
    const char *fraction = text + whole + strcspn(text + whole, "0123456789");
    return models_phrase(setup, "%.*s%s%s", (int)whole, text, *fraction ? "." : "", fraction);
}

int models_write(ferry_board *out, int column, int row, ferry_colour colour, const char *text)
{
    while (*text) {
        ferry_piece piece = {.column = (uint32_t)column, .row = (uint32_t)row, .colour = colour};
        models_label(&piece, "%s", text);
        piece.width = (uint32_t)strlen(piece.text);
        ferry_board_add(out, &piece);
        text += piece.width;
        column += (int)piece.width;
    }
    return column;
}

void models_label(ferry_piece *piece, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(piece->text, sizeof piece->text, format, arguments);
    va_end(arguments);
}
