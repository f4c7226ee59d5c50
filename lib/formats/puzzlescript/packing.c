#include "packing.h"

#include <assert.h>

static_assert(PS_MAX_OBJECTS < 1 << PS_MOST_DIGITS, "a layer's objects must all get numbers");

enum { LONGEST_RUN = 56 }; /* so that it fits in a word beside a byte's spare bits */

static uint32_t bits_for(size_t greatest)
{
    uint32_t bits = 0;
    while (greatest >> bits) bits++;
    return bits;
}

static uint64_t varying(const ps_reach *reach, uint32_t object, uint32_t word)
{
    return PS_PLANE(reach->grid, reach->may, object)[word] &
           ~PS_PLANE(reach->grid, reach->must, object)[word];
}

static bool add_runs(const ps_loader *loader, ps_packing *packing, ps_coded *layer)
{
    layer->digits = bits_for(layer->objects.count);
    layer->runs.first = (uint32_t)packing->runs.count;
    for (uint32_t word = 0; word < packing->reach->grid->words; word++) {
        uint64_t cells = 0;
        for (size_t i = 0; i < layer->objects.count; i++)
            cells |= varying(packing->reach, layer->objects.items[i], word);
        while (cells) {
            ps_run run = {(uint16_t)word, (uint8_t)ps_lowest_bit(cells), 0};
            while (run.length < LONGEST_RUN && cells >> run.shift >> run.length & 1) run.length++;
            cells ^= ((UINT64_C(1) << run.length) - 1) << run.shift;
            packing->bits += (size_t)run.length * layer->digits;
            if (!PS_PUSH(loader, &packing->runs, run)) return false;
        }
    }
    layer->runs.end = (uint32_t)packing->runs.count;
    return PS_PUSH(loader, &packing->coded, *layer);
}

static bool plan_layer(const ps_loader *loader, ps_packing *packing, const id_list *objects)
{
    const ps_reach *reach = packing->reach;
    ps_coded layer = {0};
    for (size_t i = 0; i < objects->count; i++) {
        uint32_t object = objects->items[i], cells = 0;
        for (uint32_t word = 0; word < reach->grid->words; word++)
            cells += ps_count_bits(varying(reach, object, word));
        if (cells == 0) continue;
        uint32_t fixed = ps_count_cells(reach->grid, PS_PLANE(reach->grid, reach->must, object));
        ps_listed listed = {object, reach->most[object] - fixed};
        bool few = listed.most * packing->cell_bits < cells;
        if (few) packing->bits += (size_t)listed.most * packing->cell_bits;
        if (!(few ? PS_PUSH(loader, &packing->listed, listed)
                  : PS_PUSH(loader, &layer.objects, object)))
            return false;
        if (listed.most && !PS_PUSH(loader, &packing->objects, object)) return false;
    }
    return layer.objects.count == 0 || add_runs(loader, packing, &layer);
}

bool ps_packing_plan(const ps_loader *loader, const ps_reach *reach, ps_packing *packing)
{
    packing->reach = reach;
    packing->cell_bits = bits_for(reach->grid->cells);
    for (size_t i = 0; i < reach->game->layers.count; i++)
        if (!plan_layer(loader, packing, &reach->game->layers.items[i])) return false;
    return true;
}

uint32_t ps_packing_misfit(const ps_packing *packing, const uint64_t *board)
{
    const ps_reach *reach = packing->reach;
    const ps_grid *grid = reach->grid;
    for (uint32_t object = 0; object < reach->game->objects.count; object++) {
        const uint64_t *plane = PS_PLANE(grid, board, object);
        for (uint32_t word = 0; word < grid->words; word++)
            if ((plane[word] & ~varying(reach, object, word)) !=
                PS_PLANE(grid, reach->must, object)[word])
                return object;
        if (ps_count_cells(grid, plane) > reach->most[object]) return object;
    }
    return PS_NONE;
}

/* Bits on their way to or from bytes, lowest first, so states are the same on any machine. */
typedef struct bit_buffer {
    uint64_t bits;
    unsigned count;
    size_t byte;
} bit_buffer;

static inline void put_bits(bit_buffer *buffer, unsigned char *bytes, uint64_t bits, unsigned count)
{
    buffer->bits |= (bits & ((UINT64_C(1) << count) - 1)) << buffer->count;
    for (buffer->count += count; buffer->count >= 8; buffer->count -= 8, buffer->bits >>= 8)
        bytes[buffer->byte++] = (unsigned char)buffer->bits;
}

static inline uint64_t get_bits(bit_buffer *buffer, const unsigned char *bytes, unsigned count)
{
    for (; buffer->count < count; buffer->count += 8)
        buffer->bits |= (uint64_t)bytes[buffer->byte++] << buffer->count;
    uint64_t bits = buffer->bits & ((UINT64_C(1) << count) - 1);
    buffer->bits >>= count;
    buffer->count -= count;
    return bits;
}

/* The cells whose object, by its number in the layer, has this binary digit set. */
static void gather_digit(const ps_grid *grid, const ps_coded *layer, uint32_t digit,
                         const uint64_t *board, uint64_t *cells)
{
    memset(cells, 0, grid->words * sizeof *cells);
    for (uint32_t number = 1; number <= layer->objects.count; number++) {
        if (!(number >> digit & 1)) continue;
        const uint64_t *plane = PS_PLANE(grid, board, layer->objects.items[number - 1]);
        for (uint32_t word = 0; word < grid->words; word++) cells[word] |= plane[word];
    }
}

void ps_pack(const ps_packing *packing, const uint64_t *board, unsigned char *bytes, uint64_t *work)
{
    const ps_grid *grid = packing->reach->grid;
    bit_buffer buffer = {0};
    for (size_t i = 0; i < packing->listed.count; i++) {
        uint32_t object = packing->listed.items[i].object, left = packing->listed.items[i].most;
        for (uint32_t word = 0; left && word < grid->words; word++) {
            uint64_t cells = PS_PLANE(grid, board, object)[word] &
                             ~PS_PLANE(grid, packing->reach->must, object)[word];
            for (; left && cells; cells &= cells - 1, left--)
                put_bits(&buffer, bytes, 64 * word + ps_lowest_bit(cells) + 1, packing->cell_bits);
        }
        for (; left; left--) put_bits(&buffer, bytes, 0, packing->cell_bits);
    }
    for (size_t i = 0; i < packing->coded.count; i++) {
        const ps_coded *layer = &packing->coded.items[i];
        for (uint32_t digit = 0; digit < layer->digits; digit++) {
            gather_digit(grid, layer, digit, board, work);
            for (uint32_t r = layer->runs.first; r < layer->runs.end; r++) {
                ps_run run = packing->runs.items[r];
                put_bits(&buffer, bytes, work[run.word] >> run.shift, run.length);
            }
        }
    }
    if (buffer.count) bytes[buffer.byte] = (unsigned char)buffer.bits;
}

static void unpack_layer(const ps_packing *packing, const ps_coded *layer, uint64_t *board,
                         const uint64_t *digits)
{
    const ps_reach *reach = packing->reach;
    const ps_grid *grid = reach->grid;
    for (uint32_t number = 1; number <= layer->objects.count; number++) {
        uint32_t object = layer->objects.items[number - 1];
        for (uint32_t word = 0; word < grid->words; word++) {
            uint64_t cells = PS_PLANE(grid, reach->may, object)[word];
            for (uint32_t digit = 0; digit < layer->digits; digit++)
                cells &=
                    PS_PLANE(grid, digits, digit)[word] ^ ((uint64_t)(number >> digit & 1) - 1);
            PS_PLANE(grid, board, object)[word] = cells | PS_PLANE(grid, reach->must, object)[word];
        }
    }
}

void ps_unpack(const ps_packing *packing, const unsigned char *bytes, uint64_t *board,
               uint64_t *work)
{
    const ps_reach *reach = packing->reach;
    const ps_grid *grid = reach->grid;
    bit_buffer buffer = {0};
    for (size_t i = 0; i < packing->listed.count; i++) {
        uint32_t object = packing->listed.items[i].object;
        uint64_t *plane = PS_PLANE(grid, board, object);
        memcpy(plane, PS_PLANE(grid, reach->must, object), grid->words * sizeof *plane);
        for (uint32_t n = 0; n < packing->listed.items[i].most; n++) {
            uint32_t cell = (uint32_t)get_bits(&buffer, bytes, packing->cell_bits) - 1;
            if (cell < grid->cells && ps_has(PS_PLANE(grid, reach->may, object), cell))
                plane[cell / 64] |= UINT64_C(1) << cell % 64;
        }
    }
    for (size_t i = 0; i < packing->coded.count; i++) {
        const ps_coded *layer = &packing->coded.items[i];
        memset(work, 0, (size_t)layer->digits * grid->words * sizeof *work);
        for (uint32_t digit = 0; digit < layer->digits; digit++) {
            for (uint32_t r = layer->runs.first; r < layer->runs.end; r++) {
                ps_run run = packing->runs.items[r];
                PS_PLANE(grid, work, digit)
                [run.word] |= get_bits(&buffer, bytes, run.length) << run.shift;
            }
        }
        unpack_layer(packing, layer, board, work);
    }
}
