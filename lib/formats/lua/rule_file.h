/* A rule file, as read once when its model is opened. Every interpreter shares it, read-only. */
#ifndef FERRY_LUA_RULE_FILE_H
#define FERRY_LUA_RULE_FILE_H

#include "base/compiler.h"

#include <ferry/agent.h>
#include <ferry/lua.h>

#include <math.h>
#include <stdbool.h>

/* The engine counts costs and likelihoods in whole units, of which UNITS_PER_ONE make 1. Saved
 * tables hold these units, so the scale cannot change. */
enum { UNITS_PER_ONE = 1000000000, MOST_COST = 1000000000 };

/* A number in those units. What is within floating point's error of a whole unit is that unit, so
 * that 0.1 + 0.2 costs 0.3; `otherwise` rounds the rest. */
static inline int64_t units_of(double number, double (*otherwise)(double))
{
    const double scaled = number * UNITS_PER_ONE;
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
    RULE_DEAL,
    RULE_MUTATE,
    RULE_COUNT,
    RULE_NONE = RULE_COUNT /* the file's top level */
} rule;

enum { FOR_PUZZLES = 1, FOR_GAMES = 2, FOR_BOTH = 3 };

/* A field of the table that a file returns. */
typedef struct rule_field {
    const char *name;
    int type; /* Lua's; LUA_TNONE for a state, which may have any */
    int use;
    const char *need; /* if it is required: what it is for */
} rule_field;

/* The functions come first, in the order of `rule`. It ends with a NULL name. */
extern const rule_field rule_fields[];

typedef struct rule_param {
    const char *name, *value;
} rule_param;

typedef struct rule_file {
    const char *name;         /* for messages */
    const char *chunk_name;   /* the same, as Lua wants it */
    const char *text;         /* with plain line endings and no byte-order mark */
    const char *checked_text; /* the same, with loop checks; or NULL */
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

#endif
