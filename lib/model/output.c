/* How a model's callbacks hand back a failure, or text. */
#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

void ferry_fail(ferry_context *context, ferry_code code, const char *message)
{
    if (context->error.code) return;
    error_set(&context->error, code ? code : FERRY_BAD_MODEL, "%s",
              message ? message : "the model failed");
}

void ferry_text_add(ferry_text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void ferry_text_add_char(ferry_text *text, char character)
{
    text_add_bytes(text, &character, 1);
}

void ferry_text_add_int(ferry_text *text, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    text_add_bytes(text, digits,
                   (size_t)snprintf(digits, sizeof digits, "%lld", (long long)number));
}
