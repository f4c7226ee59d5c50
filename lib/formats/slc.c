/* Each <Level> becomes a line of title and a line of rows, with bars between them. Empty lines go
 * before it, so that a message about the level names its line in the XML. */
#include "formats/slc.h"

#include "formats/failure.h"

#if FERRY_WITH_EXPAT

#include "base/text.h"
#include "base/utf8.h"

#include <expat.h>
#include <stdlib.h>

enum { FEWEST_ROWS = 3 };

typedef struct slc_reader {
    XML_Parser parser;
    ferry_error *error;
    const char *fault; /* what stopped the parser, where the XML itself is sound */
    XML_Size fault_line;
    text_file out;
    size_t room;
    unsigned long out_line;
    uint32_t levels, rows;
    bool in_level, in_row, has_wall;
} slc_reader;

static void refuse(slc_reader *in, const char *fault)
{
    if (in->fault) return;
    in->fault = fault;
    in->fault_line = XML_GetCurrentLineNumber(in->parser);
    XML_StopParser(in->parser, XML_FALSE);
}

static void put(slc_reader *in, char character)
{
    /* Only entities can make the text outgrow the XML around it. */
    if (in->out.size == in->room) {
        refuse(in, "the entities expand too far");
        return;
    }
    in->out.text[in->out.size++] = character;
    in->out_line += character == '\n';
}

static void begin_level(slc_reader *in, const char **attributes)
{
    while (in->out_line < XML_GetCurrentLineNumber(in->parser) && !in->fault) put(in, '\n');
    put(in, ';');
    for (; *attributes; attributes += 2)
        if (text_alike(attributes[0], "Id"))
            for (const char *at = attributes[1]; *at; at++)
                put(in, text_is_space(*at) ? (char)' ' : *at);
    put(in, '\n');
    in->in_level = true;
    in->has_wall = false;
    in->rows = 0;
    in->levels++;
}

static void XMLCALL begin_element(void *user, const char *name, const char **attributes)
{
    slc_reader *in = user;
    if (in->in_row || (in->in_level && text_alike(name, "Level"))) {
        refuse(in, "a row or a level is not closed");
    } else if (text_alike(name, "Level")) {
        begin_level(in, attributes);
    } else if (in->in_level && text_alike(name, "L")) {
        if (in->rows++) put(in, '|');
        in->in_row = true;
    }
}

static void XMLCALL end_element(void *user, const char *name)
{
    slc_reader *in = user;
    in->in_row = false;
    if (!text_alike(name, "Level")) return;
    /* The XSB reader would take it for a remark, and so renumber the rest. */
    if (in->rows < FEWEST_ROWS || !in->has_wall)
        refuse(in, "a level needs walls, and at least three <L> rows");
    put(in, '\n');
    in->in_level = false;
}

static void XMLCALL add_cells(void *user, const char *cells, int count)
{
    slc_reader *in = user;
    for (int i = 0; in->in_row && i < count; i++) {
        if (!strchr("#@+$*.-_ ", cells[i]))
            refuse(in, "a row may hold only # @ + $ * . and spaces");
        in->has_wall |= cells[i] == '#';
        put(in, cells[i]);
    }
}

/* What a file declares is often stale: editors save it anew, and UTF-16 is converted already. */
static const char *encoding_of(const text_file *file)
{
    for (size_t at = 0; at < file->size;) {
        const utf8_character next = utf8_first(file->text + at);
        if (!next.valid || !next.length) return "ISO-8859-1";
        at += next.length;
    }
    return "UTF-8";
}

static bool parse(slc_reader *in, const text_file *file, const char *name)
{
    XML_SetUserData(in->parser, in);
    XML_SetElementHandler(in->parser, begin_element, end_element);
    XML_SetCharacterDataHandler(in->parser, add_cells);
    if (XML_Parse(in->parser, file->text, (int)file->size, XML_TRUE) != XML_STATUS_OK)
        return failure_set(
            in->error, FERRY_BAD_INPUT, "%.300s, line %lu: %s", name,
            (unsigned long)(in->fault ? in->fault_line : XML_GetCurrentLineNumber(in->parser)),
            in->fault ? in->fault : XML_ErrorString(XML_GetErrorCode(in->parser)));
    return in->levels || failure_set(in->error, FERRY_BAD_INPUT, "%.300s has no <Level>", name);
}

bool slc_to_xsb(text_file *file, const char *name, ferry_error *error)
{
    slc_reader in = {.parser = XML_ParserCreate(encoding_of(file)),
                     .error = error,
                     .room = 2 * file->size,
                     .out_line = 1};
    in.out.text = calloc(in.room + 1, 1);
    const bool read = in.parser && in.out.text ? parse(&in, file, name) : failure_of_memory(error);
    XML_ParserFree(in.parser);
    free(read ? file->text : in.out.text);
    if (read) *file = in.out;
    return read;
}

#else

bool slc_to_xsb(text_file *file, const char *name, ferry_error *error)
{
    (void)file;
    return failure_set(error, FERRY_BAD_INPUT,
                       "cannot read %.300s: this build of Ferry has no XML library; save the "
                       "levels as .xsb or .sok",
                       name);
}

#endif
