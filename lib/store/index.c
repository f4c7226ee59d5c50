#include "store/index.h"

#include <string.h>

enum {
    FULL_SLOTS = HEAP_BLOCK_SIZE / sizeof(index_slot),
    FIRST_SLOTS = FULL_SLOTS / 64,
    WIDENING = 4,
    PREFETCH_AHEAD = 24,
    MOST_SEGMENTS = 1 << 22 /* far more than 2^32 states need; only crafted states get here */
};

static uint32_t capacity_of(uint32_t slot_count)
{
    return slot_count / 4 * 3;
}

static size_t segment_bytes(const hash_index *index)
{
    return (index->slot_mask + (size_t)1) * sizeof(index_slot);
}

bool index_init(hash_index *index, heap *memory)
{
    *index = (hash_index){.segment_count = 1, .slot_mask = FIRST_SLOTS - 1, .memory = memory};
    index->directory = heap_allocate(memory, sizeof *index->directory);
    if (!index->directory) return false;
    index->directory->room = capacity_of(FIRST_SLOTS);
    index->directory->slots = heap_take_page(memory, segment_bytes(index));
    return index->directory->slots != NULL;
}

void index_free(hash_index *index)
{
    if (!index->directory) return;
    for (size_t i = 0; i < index->segment_count; i += index->directory[i].alias_mask + 1)
        heap_give_page(index->memory, index->directory[i].slots, segment_bytes(index));
    heap_free(index->memory, index->directory,
              (size_t)index->segment_count * sizeof *index->directory);
    index->directory = NULL;
}

static void place(index_segment *segment, uint32_t slot_mask, index_slot slot)
{
    assert(segment->room > 0); /* so the probe ends */
    uint32_t at = index_home(slot.tag, slot_mask);
    while (segment->slots[at].number) at = (at + 1) & slot_mask;
    segment->slots[at] = slot;
    segment->room--;
}

/* Moves the filled slots to the front, without a branch on each. Returns how many there are. */
static size_t pack(index_slot *slots, size_t slot_count)
{
    size_t filled = 0;
    for (size_t i = 0; i < slot_count; i++) {
        index_slot slot = slots[i];
        slots[filled] = slot;
        filled += slot.number != 0;
    }
    return filled;
}

static bool widen_only_segment(hash_index *index)
{
    uint32_t slot_count = (index->slot_mask + 1) * WIDENING;
    index_segment wider = {heap_take_page(index->memory, slot_count * sizeof(index_slot)),
                           capacity_of(slot_count), 0};
    if (!wider.slots) return false;
    index_slot *old = index->directory->slots;
    size_t filled = pack(old, index->slot_mask + 1);
    for (size_t i = 0; i < filled; i++) place(&wider, slot_count - 1, old[i]);
    heap_give_page(index->memory, old, segment_bytes(index));
    *index->directory = wider;
    index->slot_mask = slot_count - 1;
    return true;
}

static bool double_directory(hash_index *index)
{
    size_t count = (size_t)index->segment_count;
    size_t bytes = count * sizeof *index->directory;
    index_segment *directory = count < MOST_SEGMENTS
                                   ? heap_resize(index->memory, index->directory, bytes, 2 * bytes)
                                   : NULL;
    if (!directory) return false;
    for (size_t i = count; i-- > 0;) {
        index_segment segment = directory[i];
        segment.alias_mask = segment.alias_mask * 2 + 1;
        directory[2 * i] = directory[2 * i + 1] = segment;
    }
    index->directory = directory;
    index->segment_count *= 2;
    return true;
}

/* The segment has at least two directory entries. Each half of them gets a new segment. */
static bool split(hash_index *index, size_t entry)
{
    index_segment old = index->directory[entry];
    assert(old.alias_mask > 0);
    size_t first = entry & ~(size_t)old.alias_mask;
    size_t middle = first + old.alias_mask / 2 + 1;
    index_segment halves[2];
    for (int i = 0; i < 2; i++)
        halves[i] = (index_segment){heap_take_page(index->memory, HEAP_BLOCK_SIZE),
                                    capacity_of(FULL_SLOTS), old.alias_mask / 2};
    if (!halves[0].slots || !halves[1].slots) {
        for (int i = 0; i < 2; i++) heap_give_page(index->memory, halves[i].slots, HEAP_BLOCK_SIZE);
        return false;
    }
    size_t filled = pack(old.slots, FULL_SLOTS);
    for (size_t i = 0; i < filled; i++)
        place(&halves[index_entry(index, old.slots[i].tag) >= middle], FULL_SLOTS - 1,
              old.slots[i]);
    heap_give_block(index->memory, old.slots);
    for (size_t i = first; i <= first + old.alias_mask; i++)
        index->directory[i] = halves[i >= middle];
    return halves[0].room > 0 && halves[1].room > 0;
}

bool index_grow(hash_index *index, uint32_t tag)
{
    if (index->slot_mask + 1 < FULL_SLOTS) return widen_only_segment(index);
    if (index->directory[index_entry(index, tag)].alias_mask == 0 && !double_directory(index))
        return false;
    return split(index, index_entry(index, tag));
}

static bool divides_into(const hash_index *index, uint32_t shard_count)
{
    size_t width = (size_t)(index->segment_count / shard_count);
    for (size_t shard = 0; shard < shard_count; shard++)
        if (index->directory[shard * width].alias_mask >= width) return false;
    return true;
}

uint32_t index_shard_count(const hash_index *index, uint32_t most)
{
    uint32_t count = 1;
    while (count * 2 <= most && divides_into(index, count * 2)) count *= 2;
    return count;
}

bool index_file(hash_index *index, const index_slot *slots, size_t count, size_t *done, bool shared)
{
    size_t i = *done;
    for (; i < count; i++) {
        if (i + PREFETCH_AHEAD < count)
            PREFETCH(index_bucket(index, slots[i + PREFETCH_AHEAD].tag));
        size_t entry = index_entry(index, slots[i].tag);
        index_segment *segment =
            &index->directory[entry & ~(size_t)index->directory[entry].alias_mask];
        if (shared && segment->room == 1 && segment->alias_mask == 0) break;
        place(segment, index->slot_mask, slots[i]);
        if (segment->room == 0 && !index_grow(index, slots[i].tag)) return false;
    }
    *done = i;
    return true;
}
