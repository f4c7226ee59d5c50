/* cgraph keeps no line numbers. So it is fed a line at a time, and its callbacks stamp each node
 * and edge with the line on which a node was last named. The parser looks one token ahead, so that
 * line is exact for a name followed by `[` or `->`, and those are the ones used. */
#include "dot_parse.h"

#include "base/utf8.h"

#include <graphviz_version.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct line_record {
    Agrec_t header;
    uint32_t line;
} line_record;

/* Global as cgraph's parser is, and under the same lock. */
static struct feed {
    const char *next, *end;
    uint32_t line;
    bool line_ended;
    uint32_t last_named, named_before; /* lines */
    Agiddisc_t ids;
    Agiodisc_t input;
} feed;

static char record_name[] = "ferry-line";

bool dot_fail(ferry_setup *setup, uint32_t line, const char *format, ...)
{
    const char *file = setup->options->source_name ? setup->options->source_name : "DOT";
    char message[2 * FERRY_MESSAGE_SIZE];
    const int used = line ? snprintf(message, sizeof message, "%.400s:%" PRIu32 ": ", file, line)
                          : snprintf(message, sizeof message, "%.400s: ", file);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    va_end(arguments);
    ferry_fail(setup->context, FERRY_BAD_INPUT, message);
    return false;
}

/* Lines may end in LF, CRLF or CR. It also stops after a brace, since later versions of cgraph drop
 * whatever they hold past a graph's end. */
static int read_line(void *channel, char *buffer, int room)
{
    (void)channel;
    if (feed.next == feed.end) return 0;
    feed.line += feed.line_ended;
    feed.line_ended = false;
    int size = 0;
    while (size < room && feed.next < feed.end && !feed.line_ended) {
        const char byte = *feed.next++;
        if (byte == '\r' && feed.next < feed.end && *feed.next == '\n') continue;
        feed.line_ended = byte == '\r' || byte == '\n';
        buffer[size++] = (char)(feed.line_ended ? '\n' : byte);
        if (byte == '}') break;
    }
    return size;
}

static void stamp(void *object, uint32_t line)
{
    line_record *record = agbindrec(object, record_name, sizeof *record, 0);
    record->line = line;
}

uint32_t dot_line(void *object)
{
    const line_record *record = (void *)aggetrec(object, record_name, 0);
    return record ? record->line : 0;
}

static void on_new(Agraph_t *graph, Agobj_t *object, void *unused)
{
    (void)graph, (void)unused;
    stamp(object, agobjkind(object) == AGNODE ? feed.last_named : feed.named_before);
}

static void on_node_attribute(Agraph_t *graph, Agobj_t *object, void *unused, Agsym_t *attribute)
{
    (void)graph, (void)unused, (void)attribute;
    if (agobjkind(object) == AGNODE) stamp(object, feed.last_named);
}

static long on_name(void *state, int kind, char *name, IDTYPE *id, int create)
{
    if (kind == AGNODE && !create) {
        feed.named_before = feed.last_named;
        feed.last_named = feed.line;
    }
    return AgIdDisc.map(state, kind, name, id, create);
}

static void on_register(void *state, int kind, void *object)
{
    static Agcbdisc_t callbacks = {.node = {.ins = on_new, .mod = on_node_attribute},
                                   .edge = {.ins = on_new}};
    AgIdDisc.idregister(state, kind, object);
    if (kind != AGRAPH || agroot(object) != object) return;
    /* As in Graphviz's own programs, so that label="" differs from no label. */
    static char name[] = "label", value[] = "\\N";
    agattr(object, AGNODE, name, value);
    agpushdisc(object, &callbacks, NULL);
}

static bool require_utf8(ferry_setup *setup, const char *text, const char *end)
{
    for (uint32_t line = 1; text < end;) {
        char character[5] = "";
        memcpy(character, text, end - text < 4 ? (size_t)(end - text) : 4);
        const utf8_character first = utf8_first(character);
        if (!*text || !first.valid)
            return dot_fail(setup, line, "this is not UTF-8 text; save the file as UTF-8");
        line += character[0] == '\n' || (character[0] == '\r' && character[1] != '\n');
        text += first.length;
    }
    return true;
}

/* Warnings count too: Graphviz only warns when it reads the name 3P as the two nodes 3 and P. */
static void pass_on_complaint(ferry_setup *setup)
{
    char *message = aglasterr();
    if (message && *message) {
        const bool split = strstr(message, "badly delimited") != NULL;
        message[strcspn(message, "\n")] = '\0';
        dot_fail(setup, 0, "%s%s", message,
                 split ? "; put quotes around text that starts with a digit" : "");
    }
    free(message);
}

static bool parses(const char *text, Agdisc_t *discipline)
{
    feed.next = text;
    feed.end = text + strlen(text);
    bool found = false;
    for (Agraph_t *graph = NULL; (graph = agread(&feed, discipline)); agclose(graph)) found = true;
    return found;
}

/* Outside a graph, the scanner says nothing of an unclosed comment or string, and is still inside
 * it when the next file comes. It has no reset, so it is fed closing marks until it reads again. */
static void close_open_text(ferry_setup *setup, Agdisc_t *discipline)
{
    const uint32_t last_line = feed.line;
    for (size_t i = 0; i < setup->options->source_size && !parses("graph{}", discipline); i++) {
        dot_fail(setup, last_line, "the file ends inside a comment or a string");
        parses("*/\">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>", discipline);
    }
}

Agraph_t *dot_parse(ferry_setup *setup)
{
    const char *text = setup->options->source ? setup->options->source : "";
    const char *end = text + (setup->options->source ? setup->options->source_size : 0);
    text += utf8_bom_length(text, (size_t)(end - text));
    if (!require_utf8(setup, text, end)) return NULL;

    feed = (struct feed){.next = text, .end = end, .line = 1, .ids = AgIdDisc, .input = AgIoDisc};
    feed.ids.map = on_name;
    feed.ids.idregister = on_register;
    feed.input.afread = read_line;
    Agdisc_t discipline = {.id = &feed.ids, .io = &feed.input};
#if !defined(GRAPHVIZ_VERSION_MAJOR) || GRAPHVIZ_VERSION_MAJOR < 13
    agreadline(1); /* later versions count each file's lines afresh */
#endif
    agerr(AGWARN, "%s", ""); /* so that an older message is not the last */

    Agraph_t *graph = agread(&feed, &discipline);
    /* Reading to the end also leaves nothing in the scanner for the next file. */
    for (Agraph_t *extra = NULL; graph && (extra = agread(&feed, &discipline)); agclose(extra))
        dot_fail(setup, feed.line, "a second graph ends here, but a model is one graph");
    pass_on_complaint(setup);
    close_open_text(setup, &discipline);
    if (!graph) dot_fail(setup, 0, "there is no graph in it, such as digraph { a -> b }");
    if (!dot_failed(setup)) return graph;
    if (graph) agclose(graph);
    return NULL;
}
