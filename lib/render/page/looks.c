#include "looks.h"

#include "escape.h"

/* Tables lie in the arena. Whoever adds to one has a `job` in scope. */
#define HASH_NONFATAL_OOM 1
#define uthash_malloc(size) job_allocate(job, 1, size)
#define uthash_free(block, size) ((void)0)
#include <uthash.h>

typedef struct catalogue_entry {
    uint32_t number;
    UT_hash_handle hh;
} catalogue_entry;

static void check_made(render_job *job, bool made)
{
    if (!made) job_fail(job, FERRY_NO_MEMORY, "the page does not fit in memory");
}

void page_append(render_job *job, json_t *array, json_t *value)
{
    check_made(job, json_array_append_new(array, value) == 0);
}

void page_merge(render_job *job, json_t *object, json_t *value)
{
    check_made(job, json_object_update(object, value) == 0);
    json_decref(value);
}

/* ---- Catalogues ---- */

uint32_t catalogue_number(render_job *job, catalogue *c, const void *key, size_t size)
{
    catalogue_entry *entry = NULL;
    HASH_FIND(hh, c->entries, key, (unsigned)size, entry);
    if (entry) return entry->number;
    const catalogue_entry added = {.number = (uint32_t)json_array_size(c->values)};
    const void *kept = job_copy(job, key, size);
    entry = job_copy(job, &added, sizeof added);
    if (entry) HASH_ADD_KEYPTR(hh, c->entries, kept, (unsigned)size, entry);
    return added.number;
}

void catalogue_add(render_job *job, catalogue *c, json_t *value)
{
    if (!c->values) c->values = json_array();
    page_append(job, c->values, value);
}

json_t *catalogue_take(catalogue *c)
{
    json_t *values = c->values ? c->values : json_array();
    *c = (catalogue){0};
    return values;
}

/* ---- Boards ---- */

json_t *looks_text(looks *all, const char *text)
{
    if (!text) return NULL;
    escape_utf8(&all->scratch, text);
    return json_string(markup_take(&all->scratch));
}

/* A key: it has no padding, and its text is filled out with zeros. */
typedef struct cell_content {
    ferry_piece piece;
    int32_t sprite; /* or -1 */
} cell_content;

static uint32_t number_piece(looks *all, const ferry_piece *piece, int32_t sprite)
{
    cell_content key = {*piece, sprite};
    const size_t length = strlen(piece->text);
    memset(key.piece.text + length, 0, sizeof key.piece.text - length);
    const uint32_t number = catalogue_number(all->job, &all->pieces, &key, sizeof key);
    if (number < json_array_size(all->pieces.values)) return number;
    catalogue_add(all->job, &all->pieces,
                  json_pack("{si si si si si si so so*}", "column", (int)piece->column, "row",
                            (int)piece->row, "width", (int)MAX(piece->width, 1U), "height",
                            (int)MAX(piece->height, 1U), "shape", piece->shape, "colour",
                            piece->colour, "text", looks_text(all, piece->text), "sprite",
                            sprite < 0 ? NULL : json_integer(sprite)));
    return number;
}

static uint32_t number_sprite(looks *all, const ferry_board *board, uint32_t cell)
{
    const size_t side = board->cell_pixels, stride = board->columns * side;
    const uint32_t column = cell % board->columns, row = cell / board->columns;
    const uint32_t *corner = board->pixels + row * side * stride + column * side;
    for (size_t y = 0; y < side; y++)
        markup_add_bytes(&all->scratch, (const char *)(corner + y * stride), side * sizeof *corner);
    const size_t size = all->scratch.length;
    const uint32_t sprite =
        catalogue_number(all->job, &all->sprites, markup_take(&all->scratch), size);
    if (sprite == json_array_size(all->sprites.values)) {
        json_t *colours = json_array();
        for (size_t i = 0; i < side * side; i++)
            page_append(all->job, colours, json_integer(corner[i / side * stride + i % side]));
        catalogue_add(all->job, &all->sprites, colours);
    }
    return number_piece(all, &(ferry_piece){.column = column, .row = row}, (int32_t)sprite);
}

/* The first board's pieces are numbered in order, so scenery takes a few runs, however much there
 * is of it. -N stands for the next N numbers. */
static json_t *board_row(looks *all, const ferry_board *board)
{
    json_t *row = json_pack("[iii]", (int)board->columns, (int)board->rows, (int)board->flags);
    const uint32_t count = board->pixels ? board->columns * board->rows : board->piece_count;
    uint32_t last = 0;
    json_int_t run = 0;
    for (uint32_t i = 0; i < count && !job_failed(all->job); i++) {
        const uint32_t number =
            board->pixels ? number_sprite(all, board, i) : number_piece(all, &board->pieces[i], -1);
        if (i > 0 && number == last + 1) {
            run++;
        } else {
            if (run) page_append(all->job, row, json_integer(-run));
            page_append(all->job, row, json_integer(number));
            run = 0;
        }
        last = number;
    }
    if (run) page_append(all->job, row, json_integer(-run));
    if (board->outlines) all->outlines = board->outlines;
    return row;
}

json_t *looks_row(looks *all, const char *text, const char *label, const ferry_board *board)
{
    return json_pack("[ooo]", looks_text(all, text),
                     strcmp(label, text) == 0 ? json_integer(0) : looks_text(all, label),
                     board ? board_row(all, board) : json_integer(0));
}

json_t *looks_take(looks *all)
{
    json_t *outlines = json_array();
    for (const ferry_outline *each = all->outlines; each && each->piece; each++)
        page_append(all->job, outlines,
                    json_pack("{so si so}", "piece", looks_text(all, each->piece), "colour",
                              (int)(each->colour & 0xFFFFFF), "path",
                              looks_text(all, each->path ? each->path : "")));
    return json_pack("{so so so}", "pieces", catalogue_take(&all->pieces), "sprites",
                     catalogue_take(&all->sprites), "outlines", outlines);
}
