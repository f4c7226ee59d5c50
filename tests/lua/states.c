/* Packing, identity and boards of rule files, through the library. */
#include "support/testing.h"

#include <ferry/lua.h>

typedef struct fixture {
    ferry_model *model;
    ferry_position *position;
} fixture;

static fixture open_rules(const char *source, const char *params)
{
    const ferry_model_options options = {
        .size = sizeof options, .params = params, .source = source, .source_size = strlen(source)};
    ferry_error error;
    fixture rules = {.model = ferry_model_open(ferry_lua_type(), &options, &error)};
    if (rules.model) rules.position = ferry_position_create(rules.model, NULL, &error);
    if (!rules.position) fail_msg("%s", error.message);
    return rules;
}

static void close_rules(fixture rules)
{
    ferry_position_destroy(rules.position);
    ferry_model_close(rules.model);
}

static uint32_t length_of(const void *state)
{
    uint32_t length = 0;
    memcpy(&length, state, sizeof length);
    return length;
}

static void assert_same_state(const void *left, const void *right)
{
    assert_int_equal(length_of(left), length_of(right));
    assert_memory_equal(left, right, length_of(left));
}

/* Its moves are the start as unpacked, and as rebuilt in another order among keys since removed. */
static const char random_states[] =
    "math.randomseed((...).seed)\n"
    "local r = math.random\n"
    "local odd = { -9, -8, 0, 199, 200, 32767, 32768, -32769, math.mininteger, '', '1', \"'1\",\n"
    "              '-0', 'fifteen letters', 'sixteen  letters', '\\u{6cb3}\"\\n' }\n"
    "local function value(depth)\n"
    "  if depth > 0 and (depth > 3 or r(4) > 1) then return odd[r(#odd + 2)] or r(2) == 1 end\n"
    "  local t = {}\n"
    "  for i = 1, r(0, 20) * r(0, 1) do t[i] = value(depth + 1) end\n"
    "  for _ = 1, r(0, 16) * r(0, 1) do t[odd[r(2 * #odd)] or r(24)] = value(depth + 1) end\n"
    "  return t\n"
    "end\n"
    "local function rebuild(t)\n"
    "  if type(t) ~= 'table' then return t end\n"
    "  local keys, new = {}, {}\n"
    "  for k in pairs(t) do table.insert(keys, r(#keys + 1), k) end\n"
    "  for i = 1, 70 do new['junk' .. i] = i end\n"
    "  for _, k in ipairs(keys) do new[k] = rebuild(t[k]) end\n"
    "  for i = 1, 70 do new['junk' .. i] = nil end\n"
    "  return new\n"
    "end\n"
    "local function equal(a, b)\n"
    "  if type(a) ~= 'table' or type(b) ~= 'table' then return a == b end\n"
    "  for k in pairs(a) do if not equal(a[k], b[k]) then return false end end\n"
    "  for k in pairs(b) do if a[k] == nil then return false end end\n"
    "  return true\n"
    "end\n"
    "local start = value(0)\n"
    "return { start = start, solved = function() end, moves = function(s, emit)\n"
    "  assert(equal(s, start)) emit('same', copy(s)) emit('rebuilt', rebuild(s)) end }";

static void equal_tables_are_one_state(void **unused)
{
    (void)unused;
    for (int seed = 0; seed < 40; seed++) {
        char params[24];
        snprintf(params, sizeof params, "seed=%d", seed);
        fixture rules = open_rules(random_states, params);
        ferry_position *other = ferry_position_create(rules.model, NULL, NULL);
        const void *start = ferry_position_state(rules.position);
        assert_same_state(start, ferry_position_next(rules.position, 0));
        assert_same_state(start, ferry_position_next(rules.position, 1));
        ferry_error error;
        if (ferry_position_parse(other, ferry_position_text(rules.position, NULL), &error))
            fail_msg("%s", error.message);
        assert_same_state(start, ferry_position_state(other));
        ferry_position_destroy(other);
        close_rules(rules);
    }
}

#define STILL "solved = function() end, moves = function() end"
#define TWO_PARAMS "local p = ... return { start = { p.a, p.b }, " STILL

static bool has_same_identity(const char *source, const char *params)
{
    fixture usual = open_rules(TWO_PARAMS "\n}\n", "a=1,b=true");
    fixture other = open_rules(source, params);
    const bool same = strcmp(usual.model->identity, other.model->identity) == 0;
    close_rules(usual);
    close_rules(other);
    return same;
}

static void identity_follows_meaning(void **unused)
{
    (void)unused;
    assert_true(has_same_identity("\xEF\xBB\xBF" TWO_PARAMS "\r\n}\r\n", "B=TRUE, a=01"));
    assert_true(has_same_identity(TWO_PARAMS "\r}", "a=1,b=true"));
    assert_false(has_same_identity(TWO_PARAMS "\n}\n", "a=2,b=true"));
    assert_false(has_same_identity(TWO_PARAMS ", acyclic = true\n}\n", "a=1,b=true"));
}

static void every_form_of_board_agrees(void **unused)
{
    (void)unused;
    const char *boards[] = {
        "'X..\\n..\\u{6cb3}\\n'", "{ 'X..', '..\\u{6cb3}' }",
        "{ { 'X', '.', '' }, { false, nil, '\\u{6cb3}' } }",
        "{ { { 'X', colour = 'red' } }, { [3] = { text = '\\u{6cb3}' } }, lines = true }"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        char source[300];
        snprintf(source, sizeof source,
                 "return { start = 0, " STILL ", board = function() return %s end }", boards[i]);
        fixture rules = open_rules(source, NULL);
        const ferry_board *board = ferry_position_board(rules.position, NULL);
        assert_non_null(board);
        assert_true(board->columns == 3 && board->rows == 2 && board->piece_count == 2);
        assert_int_equal(board->flags, FERRY_BOARD_LINES);
        assert_int_equal(board->pieces[0].colour, i == 3 ? FERRY_RED : FERRY_INK);
        assert_true(board->pieces[1].column == 2 && board->pieces[1].row == 1);
        assert_string_equal(board->pieces[1].text, "\xE6\xB2\xB3");
        close_rules(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(equal_tables_are_one_state),
                                       cmocka_unit_test(identity_follows_meaning),
                                       cmocka_unit_test(every_form_of_board_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
