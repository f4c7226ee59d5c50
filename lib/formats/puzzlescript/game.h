/* A PuzzleScript game as its source states it. */
#ifndef FERRY_PUZZLESCRIPT_GAME_H
#define FERRY_PUZZLESCRIPT_GAME_H

#include "loader.h"

enum {
    PS_MAX_SOURCE_SIZE = 4 << 20,
    PS_MAX_OBJECTS = 2048,
    PS_MAX_LAYERS = 256,
    PS_MAX_NAMES = 16384,
    PS_MAX_CELLS = 16384,   /* of a level */
    PS_MAX_RULE_ROWS = 32,  /* bracketed patterns on one side of a rule */
    PS_MAX_ROW_SEGMENTS = 3 /* so two ellipses */
};

enum { PS_SPRITE_SIDE = 5, PS_NAME_BUCKETS = 1024 };

#define PS_NONE UINT32_MAX

/* The inputs, which are the model's moves. All but the last are also what an object can be doing.
 */
enum { PS_UP, PS_LEFT, PS_DOWN, PS_RIGHT, PS_ACTION, PS_TICK, PS_INPUTS };
enum { PS_DIRECTIONS = PS_ACTION, PS_MOVEMENTS = PS_TICK };

/* What may stand before a name in a rule. It starts with the movements above. */
typedef enum ps_modifier {
    PS_PLAIN = PS_MOVEMENTS,
    PS_STATIONARY,
    PS_NO,
    PS_RANDOM,
    PS_RANDOM_DIRECTION,
    /* Each of these stands for a choice of movements. */
    PS_MOVING,
    PS_ORTHOGONAL,
    PS_HORIZONTAL,
    PS_VERTICAL,
    /* From here on, relative to the rule's direction. */
    PS_PARALLEL,
    PS_PERPENDICULAR,
    /* Single movements again, in the order of the turns from one direction to the next. */
    PS_FORWARDS,
    PS_LEFTWARDS,
    PS_BACKWARDS,
    PS_RIGHTWARDS
} ps_modifier;

enum {
    PS_AGAIN = 1 << 0,
    PS_CANCEL = 1 << 1,
    PS_CHECKPOINT = 1 << 2,
    PS_RESTART = 1 << 3,
    PS_WIN = 1 << 4
};

typedef struct ps_object {
    const char *name;
    uint32_t line;
    uint32_t layer;
    uint32_t pixels[PS_SPRITE_SIDE * PS_SPRITE_SIDE]; /* 0xRRGGBBAA, by rows */
} ps_object;

typedef enum ps_name_kind {
    PS_OBJECT,
    PS_PROPERTY, /* any of its objects */
    PS_AGGREGATE /* all of them */
} ps_name_kind;

typedef struct ps_name {
    const char *text;
    uint32_t line;
    size_t offset; /* in the source */
    ps_name_kind kind;
    id_list objects;
    uint32_t next; /* in its bucket, counted from 1 */
} ps_name;

/* A name in a cell of a rule. */
typedef struct ps_mention {
    ps_modifier modifier;
    uint32_t name;
} ps_mention;

typedef struct ps_source_cell {
    ps_span sides[2]; /* of mentions, left and right of the arrow */
    uint32_t row;
    bool after_ellipsis;
} ps_source_cell;

typedef struct ps_source_rule {
    uint32_t line;
    const char *name; /* its line and its text, for reports */
    uint32_t group;   /* rules joined by + share it */
    uint32_t loop;    /* from 1; 0 outside any startloop */
    ps_span cells;
    uint8_t directions[PS_DIRECTIONS];
    uint8_t direction_count;
    uint8_t commands;
    bool late, rigid, random;
    bool replaces; /* it has patterns on the right */
    bool is_void;  /* it never fires */
} ps_source_rule;

typedef enum ps_quantifier { PS_ALL, PS_SOME, PS_NOT_ANY } ps_quantifier;

typedef struct ps_condition {
    ps_quantifier quantifier;
    uint32_t subject;
    uint32_t place; /* the name after `on`, or PS_NONE */
} ps_condition;

typedef struct ps_level_row {
    const char *text;
    uint32_t line;
} ps_level_row;

typedef struct ps_game {
    const char *written; /* the source as given, which lasts only while the model opens */
    char *folded;        /* a copy in lower case, cut into words, at the same offsets */

    const char *title; /* or NULL */
    uint32_t palette;
    uint32_t backdrop; /* the colour behind the sprites */
    bool no_action, real_time, needs_player_movement, runs_rules_at_start;
    uint64_t logic_hash; /* of the words of the legend, layers, rules and win conditions */

    LIST(ps_object) objects;
    LIST(ps_name) names;
    uint32_t buckets[PS_NAME_BUCKETS];
    LIST(id_list) layers; /* of objects */
    uint32_t player;      /* a name */
    uint32_t background;  /* an object: the one that fills a level with no other of its layer */

    LIST(ps_source_rule) rules;
    LIST(ps_source_cell) cells;
    LIST(ps_mention) mentions;
    LIST(ps_condition) conditions;
    LIST(ps_level_row) rows;
    LIST(ps_span) levels; /* of rows */
} ps_game;

/* Reads the loader's source into a zeroed game. */
bool ps_game_read(const ps_loader *loader, ps_game *game);

/* The index of a name that is in lower case already, or PS_NONE. */
uint32_t ps_name_find(const ps_game *game, const char *text, size_t length);
/* The layer that all of a name's objects lie on, or PS_NONE. */
uint32_t ps_name_layer(const ps_game *game, const ps_name *name);

/* Lower case for the alphabets that legends use. No character changes its length. */
void ps_fold_case(char *text, size_t length);

#endif
