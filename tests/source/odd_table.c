/* Writes the table of a puzzle whose texts are awkward in source code.
 *
 *   odd_table FORMAT          the table, named "hints"
 *   odd_table keys|values     what it must hold, each text ending in a zero byte
 *   odd_table json TEXT...    the table of a puzzle with these texts instead
 *   odd_table alike TEXT...   the same, with every move called "on"
 *
 * The puzzle is a chain: each state has one move, to the next, and the last is solved. A move has
 * the name of the state that it leads to. */
#include "io/exit_status.h"
#include "table/table_source.h"

#include <stdio.h>

static char long_text[5000]; /* more than ISO C promises for a literal */

static const char *const odd_texts[] = {
    "say \"hi\" and 'bye'",
    "ends in \\",
    "\\n \\u0041 \\x41 \\065",
    "*/ /* // --[[ ]] ]=] </script>",
    "line\nfeed\r\nreturn\ttab",
    "\u2028 \u2029 \xC2\x85 \uFEFF \u202E \u202C",
    "\u6CB3 \u0440\u0435\u043A\u0430 \u0646\u0647\u0631",
    "\U0001F6A3",
    "\uFFFD",
    "\u00E9a1",
    "e\u0301a1",
    "\0011\0337\032\177",
    "?\?/ ?\?= ?\?\?) ?\?/",
    "__proto__",
    "constructor",
    "${x} `y` $s $e %s {0}",
    "",
    "1",
    "01",
    long_text,
    "goal",
};

static const char title[] = "*/ ]] \"odd\"\n#error\r\u2028oops\xC2\x85oops \u6CB3 $s ?\?/\\";

typedef struct chain {
    const char *const *texts;
    size_t count;
    bool moves_alike;
} chain;

static size_t place_of(const void *state)
{
    return *(const unsigned char *)state;
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(unsigned char *)state = 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const chain *links = context->data;
    return place_of(state) + 1 == links->count ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    const unsigned char next = (unsigned char)(place_of(state) + 1);
    ferry_emit(out, next, 1, &next, 1);
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const chain *links = context->data;
    ferry_text_add(out, links->texts[place_of(state)]);
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)state;
    const chain *links = context->data;
    ferry_text_add(out, links->moves_alike ? "on" : links->texts[move]);
}

static const table_language *language_of(const char *format)
{
    if (strcmp(format, "h") == 0) return &table_c;
    if (strcmp(format, "cs") == 0) return &table_csharp;
    if (strcmp(format, "mjs") == 0) return &table_javascript;
    return strcmp(format, "lua") == 0 ? &table_lua : &table_json;
}

static int write_table(const chain *links, const char *format)
{
    const ferry_model model = {.size = sizeof model,
                               .state_size = 1,
                               .data = links,
                               .start = start,
                               .status = status,
                               .expand = expand,
                               .format_state = format_state,
                               .format_move = format_move};
    const ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
    const table_source source = {language_of(format), "hints", title,
                                 (const char *const[]){"ferry", title, "\\", NULL}};
    ferry_error error = {0};
    hint_list hints = {.memory = 1 << 20};
    ferry_space *space = ferry_space_create(&model, &options, &error);
    if (space && !ferry_space_step(space, NULL, &error) && hint_list_fill(&hints, space, &error))
        table_source_write(&source, &hints, NULL, &error);
    hint_list_free(&hints);
    ferry_space_destroy(space);
    if (error.code) failure_report(&error, false);
    return (int)failure_status(&error);
}

int main(int argc, const char **argv)
{
    if (argc < 2) return EXIT_BAD_INPUT;
    const bool alike = strcmp(argv[1], "alike") == 0;
    if (argc > 2) return write_table(&(chain){argv + 2, (size_t)argc - 2, alike}, argv[1]);

    memset(long_text, 'x', sizeof long_text - 1);
    const chain odd = {odd_texts, sizeof odd_texts / sizeof *odd_texts, false};
    const bool moves = strcmp(argv[1], "values") == 0;
    if (!moves && strcmp(argv[1], "keys") != 0) return write_table(&odd, argv[1]);
    for (size_t i = 0; i + 1 < odd.count; i++) {
        const char *text = odd.texts[i + moves];
        printf("%s%c", moves && !*text ? "#1" : text, 0); /* a move is never left without a name */
    }
    return 0;
}
