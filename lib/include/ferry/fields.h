/* Named fields: what a model says of itself or of a move, for programs to read. A model's
 * `describe` and `describe_move` write them, and a position hands them out as a tree. */
#ifndef FERRY_FIELDS_H
#define FERRY_FIELDS_H

#include <ferry/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FERRY_MAX_FIELD_DEPTH = 16 }; /* groups and lists, one inside another */

/* Names and texts are UTF-8, and are copied. The members of a list need no name, so there it may be
 * NULL. A mistake, or running out of memory, fails the callback. */
typedef struct ferry_fields ferry_fields;
FERRY_API void ferry_fields_text(ferry_fields *out, const char *name, const char *text);
/* The number must be finite. */
FERRY_API void ferry_fields_number(ferry_fields *out, const char *name, double number);
/* A move's share of a text that describes a whole plan, such as a walk. A reader joins the parts of
 * one name, starting with that from `describe` if there is one. */
FERRY_API void ferry_fields_part(ferry_fields *out, const char *name, const char *text);
/* Each takes the fields that follow as its members, until ferry_fields_end. */
FERRY_API void ferry_fields_group(ferry_fields *out, const char *name);
FERRY_API void ferry_fields_list(ferry_fields *out, const char *name);
FERRY_API void ferry_fields_end(ferry_fields *out);

typedef int32_t ferry_field_kind;
enum {
    FERRY_FIELD_TEXT,
    FERRY_FIELD_NUMBER,
    FERRY_FIELD_PART,
    FERRY_FIELD_GROUP, /* members with names */
    FERRY_FIELD_LIST   /* members in order */
};

typedef struct ferry_field {
    ferry_field_kind kind;
    const char *name; /* "" if it has none */
    const char *text; /* of a text or a part; otherwise "" */
    double number;
    const struct ferry_field *first; /* of a group's or a list's members; or NULL */
    const struct ferry_field *next;  /* in the same group or list; or NULL */
} ferry_field;

#ifdef __cplusplus
}
#endif
#endif
