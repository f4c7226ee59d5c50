/* Level files and their kin. The body is a file, and the head says what reads it:
 *
 *     sokoban:level=all   a bundled model with any parameters: XSB and SOK, maps, scenarios
 *     slc                 a Sokoban collection in XML
 *     dot                 a DOT model
 *     puzzlescript        the first level of a PuzzleScript game
 *     hints MODEL         the hints that `ferry check` is given
 *     batch               the lines of a batch */
#include "fuzz.h"

#include "formats/slc.h"
#include "io/lines.h"
#include "request/hints.h"
#include "table/hint_file.h"

#include <ferry/puzzlescript.h>
#include <ferry/render.h>

#define HINTS "hints "

enum { MOST_LEVELS = 8 };

static bool read_level(const char *head, const ferry_model_options *options)
{
    ferry_error error;
    const ferry_model_type *type = NULL;
    if (strcmp(head, "dot") == 0) type = ferry_dot_type();
    if (strcmp(head, "puzzlescript") == 0) type = ferry_puzzlescript_type();
    ferry_model *model =
        type ? ferry_model_open(type, options, &error) : ferry_bundled_open(head, options, &error);
    if (!model) return fuzz_refused_by_library(&error);
    (type == ferry_puzzlescript_type() ? fuzz_check_fallible_model : fuzz_check_model)(model);
    ferry_model_close(model);
    return true;
}

/* Under level=all, each level is taken in turn, even after a bad one. */
static bool read_levels(const char *head, const text_file *file)
{
    ferry_bookmark bookmark = {0};
    const ferry_model_options options = {.size = sizeof options,
                                         .source = file->text,
                                         .source_size = file->size,
                                         .source_name = "level",
                                         .bookmark = &bookmark};
    bool accepted = read_level(head, &options);
    while (bookmark.more && bookmark.level < MOST_LEVELS) {
        const uint32_t before = bookmark.level;
        accepted &= read_level(head, &options);
        REQUIRE(bookmark.level == before + 1, "a series of levels does not advance");
    }
    return accepted;
}

static bool read_model_file(const char *head, const char *path)
{
    ferry_error error;
    text_file file;
    const bool is_slc = strcmp(head, "slc") == 0;
    const bool read =
        text_file_read(&file, path, &error) && (!is_slc || slc_to_xsb(&file, head, &error));
    const bool accepted =
        read ? read_levels(is_slc ? "sokoban:level=all" : head, &file) : fuzz_refused(&error);
    free(file.text);
    return accepted;
}

static bool read_hints(const char *spec, const char *path)
{
    ferry_error error = {0};
    ferry_model *model = ferry_bundled_open(spec, NULL, &error);
    if (!model) return fuzz_refused_by_library(&error);
    ferry_position *cursor = fuzz_position(model);
    json_t *hints = hint_file_read(path, model, cursor, &error);
    const bool accepted = hints || fuzz_refused(&error);
    for (void *at = json_object_iter(hints); at; at = json_object_iter_next(hints, at)) {
        const char *state = json_object_iter_key(at);
        REQUIRE(!ferry_position_parse(cursor, state, &error), error.message);
        REQUIRE(hints_lookup(hints, ferry_position_state(cursor), state), state);
    }
    json_decref(hints);
    ferry_position_destroy(cursor);
    ferry_model_close(model);
    return accepted;
}

static bool read_batch(const char *path)
{
    ferry_error error = {0};
    line_reader lines;
    REQUIRE(lines_open(&lines, path, &error), error.message);
    while (lines_next(&lines, &error))
        REQUIRE(strcspn(lines.text, "\t\r\n") == lines.length, lines.text);
    lines_close(&lines);
    return !error.code || fuzz_refused(&error);
}

bool target_read(const fuzz_input *input)
{
    const char *path = fuzz_body_as_file(input);
    if (strcmp(input->head, "batch") == 0) return read_batch(path);
    if (strncmp(input->head, HINTS, strlen(HINTS)) == 0)
        return read_hints(input->head + strlen(HINTS), path);
    return read_model_file(input->head, path);
}

/* A hint file. The other kinds have their seeds in the corpus. */
void target_example(uint64_t seed, FILE *out)
{
    const char *name = fuzz_any_type(&seed)->name;
    ferry_model *model = fuzz_model(name);
    ferry_position *position = fuzz_position(model);
    fuzz_walk(position, &seed, NULL);
    json_t *hints = json_pack("{ss}", ferry_position_text(position, NULL), "move");
    fprintf(out, HINTS "%s\n", name);
    json_dumpf(hints, out, 0);
    json_decref(hints);
    ferry_position_destroy(position);
    ferry_model_close(model);
}
