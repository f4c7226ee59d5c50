#include "language.h"

#include "base/text.h"
#include "markup.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>

enum { MOST_PARTS = 9, LONGEST_MODEL_PHRASE = 400 };

static const struct language {
    const char *code;
    const phrase *own, *models;
} LANGUAGES[] = {{"en", NULL, NULL}, {"zh", chinese_phrases, chinese_model_phrases}};

const char *ferry_language_code(uint32_t index)
{
    return index < COUNT_OF(LANGUAGES) ? LANGUAGES[index].code : NULL;
}

/* A region or an encoding after the code, as in zh_CN.UTF-8, is ignored. */
static const struct language *language_of(const render_job *job)
{
    const char *code = job->options.language;
    if (!code) return LANGUAGES;
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (text_span_alike(code, strcspn(code, "-_."), LANGUAGES[i].code)) return &LANGUAGES[i];
    return NULL;
}

void language_check(render_job *job)
{
    if (language_of(job)) return;
    markup known = {.job = job};
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        markup_format(&known, "%s%s", i ? ", " : "", LANGUAGES[i].code);
    job_fail(job, FERRY_BAD_INPUT, "there is no language \"%.40s\"; use one of: %s",
             job->options.language, markup_take(&known));
    job->options.language = NULL;
}

/* From 1 to 9 if `text` starts with a placeholder such as {1}; otherwise 0. */
static int part_at(const char *text)
{
    return text[0] == '{' && text[1] >= '1' && text[1] <= '9' && text[2] == '}' ? text[1] - '0' : 0;
}

static bool is_plural_mark(const char *text)
{
    return strncmp(text, "{s}", 3) == 0;
}

static const char *fill_in(render_job *job, const char *pattern, const char *const *parts)
{
    if (!strchr(pattern, '{')) return pattern;
    markup out = {.job = job};
    const char *last = "";
    for (const char *at = pattern; *at; at++) {
        if (part_at(at)) {
            markup_add(&out, last = parts[part_at(at) - 1]);
            at += 2;
        } else if (is_plural_mark(at)) {
            markup_add(&out, strcmp(last, "1") == 0 ? "" : "s");
            at += 2;
        } else {
            markup_add_bytes(&out, at, 1);
        }
    }
    return markup_take(&out);
}

const char *say(render_job *job, const char *english, ...)
{
    int count = 0;
    for (const char *at = english; (at = strchr(at, '{')); at++) count = MAX(count, part_at(at));
    const char *parts[MOST_PARTS] = {0};
    va_list arguments;
    va_start(arguments, english);
    for (int i = 0; i < count; i++) parts[i] = va_arg(arguments, const char *);
    va_end(arguments);

    const phrase *row = language_of(job)->own;
    while (row && row->english && strcmp(row->english, english) != 0) row++;
    return fill_in(job, row && row->english ? row->translated : english, parts);
}

const char *say_count(render_job *job, uint64_t count)
{
    markup out = {.job = job};
    uint64_t unit = 1;
    while (count / unit >= 1000) unit *= 1000;
    markup_format(&out, "%" PRIu64, count / unit);
    while (unit /= 1000) markup_format(&out, ",%03" PRIu64, count / unit % 1000);
    return markup_take(&out);
}

const char *say_number(render_job *job, double number)
{
    markup out = {.job = job};
    /* A number that three decimals cannot hold, such as a diagonal's length, is rounded. */
    const bool is_short = fabs(1000 * number - round(1000 * number)) < 1e-6;
    const int digits = is_short ? 15 : 3 + (int)log10(MAX(1, fabs(number)));
    markup_format(&out, "%.*g", digits, number + 0.0); /* never -0 */
    return markup_take(&out);
}

typedef struct span {
    const char *start;
    size_t length;
} span;

/* Whether `text` is the pattern with something in each placeholder. Those are the shortest that
 * fit. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each placeholder */
static bool matches(const char *pattern, const char *text, span *parts)
{
    for (; *pattern && !part_at(pattern); pattern++) {
        if (is_plural_mark(pattern)) {
            text += *text == 's';
            pattern += 2;
        } else if (*text++ != *pattern) {
            return false;
        }
    }
    if (!*pattern) return !*text;
    for (size_t length = 1; text[length - 1]; length++) {
        parts[part_at(pattern) - 1] = (span){text, length};
        if (matches(pattern + 3, text + length, parts)) return true;
    }
    return false;
}

/* What fills a placeholder is translated in turn, as the foe's name in a duel's title is. */
/* NOLINTNEXTLINE(misc-no-recursion): on ever shorter parts of a short text */
const char *say_for_model(render_job *job, const char *text)
{
    if (!text || strlen(text) > LONGEST_MODEL_PHRASE) return text;
    for (const phrase *row = language_of(job)->models; row && row->english; row++) {
        span spans[MOST_PARTS] = {{0}};
        if (!matches(row->english, text, spans)) continue;
        const char *parts[MOST_PARTS] = {0};
        for (int i = 0; i < MOST_PARTS && spans[i].start; i++) {
            markup part = {.job = job};
            markup_add_bytes(&part, spans[i].start, spans[i].length);
            parts[i] = say_for_model(job, markup_take(&part));
        }
        return fill_in(job, row->translated, parts);
    }
    return text;
}
