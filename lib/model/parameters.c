/* A model's parameters: reading "name=value,name=value", and handing the values to its type. */
#include "model/setup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PARAMETERS = 256 };

static parameter *find(open_model *opened, const char *name)
{
    for (size_t i = 0; i < opened->parameters.count; i++)
        if (text_alike(opened->parameters.items[i].name, name)) return &opened->parameters.items[i];
    return NULL;
}

static parameter *add(open_model *opened, const char *name, const char *fallback)
{
    parameter fresh = {name, fallback, fallback, false};
    if (name && LIST_PUSH(&opened->memory, &opened->parameters, fresh))
        return &LIST_LAST(&opened->parameters);
    context_lack_memory(&opened->context);
    return NULL;
}

/* Ends a message with "; the form is river:priests=3,devils=3". */
static void add_example(open_model *opened)
{
    const ferry_param *params = opened->type.params;
    ferry_error *error = &opened->context.error;
    if (!params || !params->name) {
        if (!(opened->type.flags & FERRY_TYPE_ANY_PARAMS)) error_append(error, "; it takes none");
        return;
    }
    error_append(error, "; the form is %s", opened->type.name);
    for (const ferry_param *each = params; each->name; each++)
        error_append(error, "%c%s=%s", each == params ? ':' : ',', each->name,
                     each->fallback ? each->fallback : "...");
}

static char *trim(char *text)
{
    while (text_is_space(*text)) text++;
    for (size_t end = strlen(text); end && text_is_space(text[end - 1]); end--) text[end - 1] = 0;
    return text;
}

static const char *lower_case(char *text)
{
    for (char *at = text; *at; at++) *at = text_lower(*at);
    return text;
}

static void read_assignment(open_model *opened, char *text)
{
    const char *model = opened->type.name;
    char *equals = strchr(text, '=');
    if (equals) *equals = '\0';
    char *name = trim(text);
    int length = error_quote_length(name);
    parameter *known = find(opened, name);
    if (!equals || !*name) {
        SETUP_FAIL(opened, "%s: the parameter \"%.*s\" is not name=value", model, length, name);
        add_example(opened);
    } else if (known && known->given) {
        SETUP_FAIL(opened, "%s: the parameter \"%.*s\" is given twice", model, length, name);
    } else if (!known && !(opened->type.flags & FERRY_TYPE_ANY_PARAMS)) {
        SETUP_FAIL(opened, "%s has no parameter \"%.*s\"", model, length, name);
        add_example(opened);
    } else if (opened->parameters.count >= MOST_PARAMETERS) {
        SETUP_FAIL(opened, "%s: there are more than %d parameters", model, MOST_PARAMETERS);
    } else {
        if (!known) known = add(opened, lower_case(name), NULL);
        const char *value = trim(equals + 1);
        if (known) *known = (parameter){known->name, value, value, true};
    }
}

/* A comma ends a value only if a name comes next, so "sizes=3,5,target=4" has two parameters,
 * and "goal=[[1,2],[3,0]]" has one. */
static char *next_separator(char *text)
{
    for (char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        const char *after = comma + 1;
        while (text_is_space(*after)) after++;
        if (!*after || !strchr("0123456789[({_.-'\"", *after) || after[strcspn(after, ",=")] == '=')
            return comma;
    }
    return NULL;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const parameter *)left)->name, ((const parameter *)right)->name);
}

bool parameters_read(open_model *opened, const char *text)
{
    for (const ferry_param *each = opened->type.params; each && each->name; each++)
        add(opened, each->name, each->fallback);
    const size_t listed = opened->parameters.count;
    char *rest = setup_copy(opened, text, strlen(text));
    while (rest && !opened->context.error.code) {
        char *separator = next_separator(rest);
        if (separator) *separator = '\0';
        if (*trim(rest)) read_assignment(opened, rest);
        rest = separator ? separator + 1 : NULL;
    }
    /* The order in which they were typed is no part of a model's identity. */
    const size_t others = opened->parameters.count - listed;
    if (others) qsort(opened->parameters.items + listed, others, sizeof(parameter), compare_names);
    return !opened->context.error.code;
}

const char *ferry_setup_name(ferry_setup *setup, uint32_t index)
{
    const open_model *opened = setup_owner(setup);
    return index < opened->parameters.count ? opened->parameters.items[index].name : NULL;
}

const char *ferry_setup_text(ferry_setup *setup, const char *name)
{
    const parameter *known = find(setup_owner(setup), name);
    return known ? known->value : NULL;
}

int32_t ferry_setup_given(ferry_setup *setup, const char *name)
{
    const parameter *known = find(setup_owner(setup), name);
    return known && known->given;
}

static void settle_span(open_model *opened, const char *name, const char *value, size_t length)
{
    parameter *known = find(opened, name);
    if (!known) known = add(opened, setup_copy(opened, name, strlen(name)), NULL);
    if (known) known->settled = setup_copy(opened, value, length);
}

void ferry_setup_settle(ferry_setup *setup, const char *name, const char *value)
{
    parameter *known = find(setup_owner(setup), name);
    if (value)
        settle_span(setup_owner(setup), name, value, strlen(value));
    else if (known)
        known->settled = NULL;
}

static void refuse_value(open_model *opened, const char *name, const char *expected)
{
    const parameter *known = find(opened, name);
    const char *value = known && known->value ? known->value : "";
    SETUP_FAIL(opened, "%s: %s must be %s, not \"%.*s\"", opened->type.name, name, expected,
               error_quote_length(value), value);
}

int64_t ferry_setup_int(ferry_setup *setup, const char *name, int64_t least, int64_t most)
{
    const char *value = ferry_setup_text(setup, name);
    char *end = NULL;
    errno = 0;
    long long number = value ? strtoll(value, &end, 10) : 0;
    char text[80];
    if (value && end != value && !*end && !errno && number >= least && number <= most) {
        snprintf(text, sizeof text, "%lld", number);
        ferry_setup_settle(setup, name, text);
        return number;
    }
    snprintf(text, sizeof text, "a whole number from %lld to %lld", (long long)least,
             (long long)most);
    refuse_value(setup_owner(setup), name, text);
    return least;
}

uint32_t ferry_setup_choice(ferry_setup *setup, const char *name, const char *choices)
{
    const char *value = ferry_setup_text(setup, name);
    uint32_t index = 0;
    for (const char *choice = choices; value && *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (text_span_alike(choice, length, value)) {
            settle_span(setup_owner(setup), name, choice, length);
            return index;
        }
        choice += length + (choice[length] == '|');
    }
    char expected[200];
    snprintf(expected, sizeof expected, "one of %s", choices);
    refuse_value(setup_owner(setup), name, expected);
    return 0;
}
