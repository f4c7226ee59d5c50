#include "string_library.h"

#include "call_limits.h"
#include "guard.h"

#include <ctype.h>
#include <lauxlib.h>
#include <string.h>

enum { FEW_STEPS = 100000, MOST_CAPTURES = 32, MOST_DEPTH = 200 /* the last two are Lua's */ };

typedef struct dry_run {
    lua_State *lua;
    const char *text, *text_end, *pattern_end;
    size_t steps;
    int depth, capture_count;
    struct {
        const char *start, *end; /* `end` is NULL while it is open */
    } captures[MOST_CAPTURES];
} dry_run;

static void spend(dry_run *self, size_t steps)
{
    self->steps += steps;
    if (self->steps < FEW_STEPS) return;
    self->steps = 0;
    call_limits_check_time(self->lua);
}

static bool in_class(int character, int name)
{
    static const char names[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *known = name ? strchr(names, tolower(name)) : NULL;
    return known ? !tests[known - names](character) == !!isupper(name) : character == name;
}

/* Whether a character matches the item from `item` to `end`: "a", ".", "%d" or "[^a-z%d]". */
static bool in_item(char letter, const char *item, const char *end)
{
    const unsigned char character = (unsigned char)letter;
    const unsigned char *at = (const unsigned char *)item + 1;
    const unsigned char *close = (const unsigned char *)end - 1;
    if (*item != '[')
        return *item == '%' ? in_class(character, *at) : *item == '.' || *item == letter;
    const bool negated = *at == '^';
    bool found = false;
    for (at += negated; at < close && !found; at++) {
        if (*at == '%') {
            found = in_class(character, *++at);
        } else if (at[1] == '-' && at + 2 < close) {
            found = at[0] <= character && character <= at[2];
            at += 2;
        } else {
            found = *at == character;
        }
    }
    return found != negated;
}

/* NULL if the item is malformed. */
static const char *item_end(const dry_run *self, const char *item)
{
    const char *at = item + 1 + (*item == '%');
    if (*item == '[') {
        at += *at == '^';
        do at += 1 + (*at == '%');
        while (at < self->pattern_end && *at != ']');
        at++;
    }
    return at <= self->pattern_end ? at : NULL;
}

/* Each of these gives the end of the match, or NULL. A bad pattern may give either, since Lua
 * stops at its first error. */
static const char *match(dry_run *self, const char *at, const char *pattern);

static const char *match_capture(dry_run *self, const char *at, const char *pattern)
{
    const bool opens = *pattern == '(';
    int index = opens ? self->capture_count : self->capture_count - 1;
    while (!opens && index >= 0 && self->captures[index].end) index--;
    if (index < 0 || index == MOST_CAPTURES) return self->text_end;
    if (opens) self->captures[index].start = at;
    self->captures[index].end = opens ? NULL : at;
    self->capture_count += opens;
    const char *end = match(self, at, pattern + 1);
    self->capture_count -= opens;
    self->captures[index].end = NULL;
    return end;
}

static const char *match_repeated(dry_run *self, const char *at, const char *item,
                                  const char *suffix)
{
    const size_t cost = (size_t)(suffix - item);
    const char *least = at + (*suffix == '+');
    const char *most = *suffix == '?' ? at + 1 : self->text_end;
    for (; at < most && in_item(*at, item, suffix); at++) {
        spend(self, cost);
        const char *end = *suffix == '-' ? match(self, at, suffix + 1) : NULL;
        if (end) return end;
    }
    for (;; at--) {
        const char *end = match(self, at, suffix + 1);
        if (end || at == least || *suffix == '-') return end;
    }
}

static const char *skip_balanced(dry_run *self, const char *at, char open, char close)
{
    if (at == self->text_end || *at != open) return NULL;
    for (size_t depth = 1; ++at < self->text_end; spend(self, 1)) {
        if (*at == close && --depth == 0) return at + 1;
        if (*at != close && *at == open) depth++;
    }
    return NULL;
}

static const char *skip_captured(dry_run *self, const char *at, int index)
{
    if (index < 0 || index >= self->capture_count || !self->captures[index].end) return NULL;
    const char *start = self->captures[index].start;
    const size_t length = (size_t)(self->captures[index].end - start);
    if (length > (size_t)(self->text_end - at)) return NULL;
    spend(self, length);
    return memcmp(start, at, length) == 0 ? at + length : NULL;
}

/* "%bxy", "%f[set]" and "%1", none of which can be repeated. Moves `*pattern` past it. */
static const char *skip_special(dry_run *self, const char *at, const char **pattern)
{
    const char kind = (*pattern)[1];
    const char *rest = *pattern + 2;
    if (kind == 'b') {
        *pattern = rest + 2;
        return *pattern <= self->pattern_end ? skip_balanced(self, at, rest[0], rest[1]) : NULL;
    }
    if (kind != 'f') {
        *pattern = rest;
        return skip_captured(self, at, kind - '1');
    }
    *pattern = *rest == '[' ? item_end(self, rest) : NULL;
    if (!*pattern) return NULL;
    spend(self, (size_t)(*pattern - rest));
    const char *before = at == self->text ? "" : at - 1;
    return !in_item(*before, rest, *pattern) && in_item(*at, rest, *pattern) ? at : NULL;
}

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static const char *match_items(dry_run *self, const char *at, const char *pattern)
{
    while (at && pattern < self->pattern_end) {
        if (is_one_of(*pattern, "()")) return match_capture(self, at, pattern);
        if (*pattern == '$' && pattern + 1 == self->pattern_end)
            return at == self->text_end ? at : NULL;
        if (*pattern == '%' && is_one_of(pattern[1], "bf0123456789")) {
            at = skip_special(self, at, &pattern);
            continue;
        }
        const char *next = item_end(self, pattern);
        if (!next) return self->text_end;
        spend(self, (size_t)(next - pattern));
        const bool fits = at < self->text_end && in_item(*at, pattern, next);
        if (fits && is_one_of(*next, "*+-?")) return match_repeated(self, at, pattern, next);
        if (!fits && !is_one_of(*next, "*-?")) return NULL;
        at += fits;
        pattern = next + !fits;
    }
    return at;
}

static const char *match(dry_run *self, const char *at, const char *pattern)
{
    spend(self, 1);
    /* Twice Lua's depth, as "()" takes two levels here and one there. */
    const char *end =
        ++self->depth > 2 * MOST_DEPTH ? self->text_end : match_items(self, at, pattern);
    self->depth--;
    return end;
}

/* Whether even the worst case is quick: every start, times every length for each repeated item. */
static bool is_quick(size_t text_length, const char *pattern, size_t length)
{
    const double choices = (double)text_length + 1;
    double steps = choices * (double)length;
    for (size_t i = 0; i < length && steps < FEW_STEPS; i++)
        if (strchr("*+-?", pattern[i]) ||
            (i && pattern[i - 1] == '%' && strchr("b123456789", pattern[i])))
            steps *= choices;
    return steps < FEW_STEPS;
}

/* Tries the first `matches` matches from the place `from`. */
static int try_matches(lua_State *lua, lua_Integer from, lua_Integer matches, bool may_anchor)
{
    size_t size = 0;
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    const char *pattern = luaL_checklstring(lua, 2, &length);
    if (is_quick(size, pattern, length)) return guard_proceed(lua);
    dry_run self = {lua, text, text + size, .pattern_end = pattern + length, .steps = FEW_STEPS};
    const bool anchored = may_anchor && *pattern == '^';
    if (from < 0) from += (lua_Integer)size + 1;
    for (lua_Integer at = from > 0 ? from - 1 : 0; at <= (lua_Integer)size && matches > 0;) {
        const char *end = match(&self, text + at, pattern + anchored);
        matches = anchored ? 0 : matches - (end != NULL);
        at = end && end > text + at ? end - text : at + 1;
    }
    return guard_proceed(lua);
}

static int guard_match(lua_State *lua)
{
    return try_matches(lua, luaL_optinteger(lua, 3, 1), 1, true);
}

static int guard_find(lua_State *lua)
{
    if (!lua_toboolean(lua, 4)) return guard_match(lua);
    const double steps = (double)lua_rawlen(lua, 1) * (double)lua_rawlen(lua, 2);
    if (steps > 1e11)
        call_limits_stop(lua, "string.find could pass the limit on time with strings so long");
    if (steps > FEW_STEPS) call_limits_check_time(lua);
    return guard_proceed(lua);
}

static int guard_gmatch(lua_State *lua)
{
    return try_matches(lua, luaL_optinteger(lua, 3, 1), LUA_MAXINTEGER, false);
}

static int guard_gsub(lua_State *lua)
{
    return try_matches(lua, 1, luaL_optinteger(lua, 4, LUA_MAXINTEGER), true);
}

void string_library_install(lua_State *lua)
{
    guard_install(lua, "string", "find", guard_find);
    guard_install(lua, "string", "match", guard_match);
    guard_install(lua, "string", "gmatch", guard_gmatch);
    guard_install(lua, "string", "gsub", guard_gsub);
}
