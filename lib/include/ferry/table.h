/* Saved tables: every hint of a solved space, in the bytes of a `.ferry` file. A hint from a table
 * takes no search. Look states up directly, or put the table in ferry_session_options for plans,
 * grades and undo. lib/table/README.md gives the format. */
#ifndef FERRY_TABLE_H
#define FERRY_TABLE_H

#include <ferry/space.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_table ferry_table;

typedef struct ferry_table_options {
    uint32_t size;
    const char *name; /* what messages call it; default: its path, or "the table" */
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the call or the handle allocates */
} ferry_table_options;

/* What a table says of a state. The fields are as in ferry_answer, and always exact. */
typedef struct ferry_table_hint {
    uint32_t size;
    ferry_verdict verdict; /* FERRY_UNKNOWN if the table lacks the state */
    int64_t moves_left;
    double cost;
    double value;
    int32_t has_move;
    ferry_move move; /* in the orientation of the state that was asked about */
} ferry_table_hint;

/* Saves a finished space that has FERRY_SPACE_SOLVE and that no depth limit cut; any other is
 * FERRY_BAD_INPUT. With FERRY_SPACE_SYMMETRY, symmetric states share an entry. The writer is
 * called once, with the whole file, and only if all else has worked. Linear in states plus moves.
 */
FERRY_API ferry_code ferry_table_write(ferry_space *space, const ferry_table_options *options,
                                       ferry_writer writer, void *user, ferry_error *error);

/* Opens a table in place. The bytes may have any alignment; they and the model must outlive the
 * table, unchanged. One that is cut short, altered, of a newer version or made from other rules is
 * FERRY_BAD_INPUT, with the cause. Linear in `size`. */
FERRY_API ferry_table *ferry_table_open(const ferry_model *model, const void *bytes, size_t size,
                                        const ferry_table_options *options, ferry_error *error);
/* The same for a file, which is read into the table's own memory. */
FERRY_API ferry_table *ferry_table_load(const ferry_model *model, const char *path,
                                        const ferry_table_options *options, ferry_error *error);
FERRY_API void ferry_table_close(ferry_table *table);

/* Fills in `hint`, whose `size` you have set, for `state`, or for the model's start if NULL. It
 * allocates nothing, and calls `expand` at most twice. Fails when the model does, and with
 * FERRY_BAD_INPUT if the rules contradict the table at this state. */
FERRY_API ferry_code ferry_table_lookup(ferry_table *table, const void *state,
                                        ferry_table_hint *hint, ferry_error *error);

/* How many states it holds, counting those that share an entry once. */
FERRY_API uint64_t ferry_table_count(const ferry_table *table);

#ifdef __cplusplus
}
#endif
#endif
