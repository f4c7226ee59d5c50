/* The languages that a table of hints can be written in: a template for each. */
#ifndef TABLE_LANGUAGE_H
#define TABLE_LANGUAGE_H

#include <stdint.h>

/* How a string literal spells what is not printable ASCII. Each has a fixed number of digits, so
 * that a digit after it cannot run on. */
typedef enum escape_style {
    ESCAPE_OCTAL,   /* \303\251 */
    ESCAPE_DECIMAL, /* \195\169 */
    ESCAPE_UTF16    /* \u00e9 */
} escape_style;

/* A file is `head`, the entries in parts of at most a thousand, and `tail`. A piece may be NULL.
 * In any piece these stand for values:
 *
 *   $n  the table's name, as snake_case    $t  the model's title, as a literal
 *   $N  the same as UPPER_CASE             $x  the command that makes the file
 *   $P  the same as PascalCase             $c  the number of entries
 *   $s  the entry's state, as a literal    $i  the number of the part
 *   $m  the entry's move, as a literal     $e  `each_part`, once for every part
 *   $,  a comma, unless the entry is the last */
typedef struct table_language {
    escape_style escapes;
    const char *head, *part_head, *entry, *part_tail, *each_part, *tail;
    uint64_t most_literal_bytes; /* of all the states as UTF-16; 0 for no limit */
} table_language;

/* The PascalCase names that a template has its own use for. */
#define TABLE_RESERVED_NAMES "Count|Load|Lookup|System"

extern const table_language table_json, table_c, table_csharp, table_javascript, table_lua;

#endif
