/* Finds out whether a picture of a game must say whose move it is. A tic-tac-toe board tells that
 * by itself, but the same heaps of Nim can face either player. */
#include "style.h"

#include <stdlib.h>

/* FNV-1a. A collision would only add a true line to each state. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001B3U;
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    for (; *text; text++) hash = mix(hash, (unsigned char)*text);
    return hash;
}

static uint64_t look_of(canvas *c, uint32_t id)
{
    uint64_t hash = 0xCBF29CE484222325U;
    const ferry_board *board = style_shows_boards(c) ? label_board_of(c, id) : NULL;
    if (!board) return mix_text(hash, c->diagram->nodes[id].label);
    for (const ferry_piece *p = board->pieces; p < board->pieces + board->piece_count; p++) {
        hash = mix(mix(mix(mix(hash, p->column), p->row), p->width), p->height);
        hash = mix_text(mix(mix(hash, (uint64_t)p->shape), (uint64_t)p->colour), p->text);
    }
    return hash;
}

static int compare(const void *left, const void *right)
{
    const uint64_t *a = left;
    const uint64_t *b = right;
    return (*a > *b) - (*a < *b);
}

static bool has_look_alikes(canvas *c)
{
    const diagram *d = c->diagram;
    uint64_t *looks = job_allocate(c->job, d->node_count, sizeof *looks); /* the mover in bit 0 */
    if (!looks) return false;
    size_t count = 0;
    for (uint32_t id = 0; id < d->node_count; id++) {
        ferry_turn turn = d->nodes[id].facts.turn;
        if (turn == FERRY_TURN_FIRST || turn == FERRY_TURN_SECOND)
            looks[count++] = look_of(c, id) << 1 | (turn == FERRY_TURN_SECOND);
    }
    qsort(looks, count, sizeof *looks, compare);
    for (size_t i = 1; i < count; i++)
        if ((looks[i - 1] ^ looks[i]) == 1) return true;
    return false;
}

void style_choose_movers(canvas *c)
{
    c->names_movers = c->diagram->game && !job_is_plain(c->job) && has_look_alikes(c);
}
