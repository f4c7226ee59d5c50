/* A rule file, as read once when its model is opened. Every interpreter shares it, read-only. */
#ifndef FERRY_LUA_RULE_FILE_H
#define FERRY_LUA_RULE_FILE_H

#include "base/compiler.h"

#include <ferry/agent.h>
#include <ferry/lua.h>

#include <math.h>
#include <stdbool.h>

/* The weight of a move that costs 1, or of a likelihood of 1; and the most that either may be. */
enum { WEIGHT_SCALE = 1000000000, MOST_COST = 1000000000 };

/* A number as a weight. What is within floating point's error of a whole weight is that weight, so
 * that 0.1 + 0.2 costs 0.3; `otherwise` rounds the rest. */
static inline int64_t weight_of(double number, double (*otherwise)(double))
{
    const double scaled = number * WEIGHT_SCALE;
    const double nearest = round(scaled);
    return (int64_t)(fabs(scaled - nearest) <= scaled * 1e-14 ? nearest : otherwise(scaled));
}

/* The functions that a file may give. */
typedef enum rule {
    RULE_MOVES,
    RULE_SOLVED,
    RULE_LOST,
    RULE_ESTIMATE,
    RULE_TURN,
    RULE_RESULT,
    RULE_EVALUATE,
    RULE_FORMAT,
    RULE_PARSE,
    RULE_LABEL,
    RULE_BOARD,
    RULE_LOCATE,
    RULE_CANONICAL,
    RULE_SCORE,
    RULE_CANDIDATES,
    RULE_ATOMS,
    RULE_COUNT,
    RULE_NONE = RULE_COUNT /* the file's top level */
} rule;

typedef struct rule_param {
    const char *name, *value;
} rule_param;

typedef struct rule_file {
    const char *name;       /* for messages */
    const char *chunk_name; /* the same, as Lua wants it */
    const char *text;       /* with plain line endings and no byte-order mark */
    size_t size;
    const rule_param *params;
    size_t param_count;
    uint32_t flags;           /* the model's */
    int lines[RULE_COUNT];    /* where each function starts; 0 if there is none, -1 if built in */
    const void *start, *goal; /* packed; `goal` may be NULL */
    const ferry_weight *weights; /* sorted by name, with the user's overrides */
    size_t weight_count;
    ferry_script scripts[2]; /* its one, and the end */
} rule_file;

static inline bool rule_file_has(const rule_file *file, rule which)
{
    return file->lines[which] != 0;
}

/* Fills in the file's name and text from the options, and settles the text's hash. */
bool source_read(rule_file *file, ferry_setup *setup);
uint64_t source_hash(const void *bytes, size_t size);
/* Whether `word` stands in the text outside `--` comments: after a dot or between quotes, of the
 * kinds that `leads` lists. */
bool source_mentions(const rule_file *file, const char *leads, const char *word);

#endif
