/* State machines: stepping the table, and its diagram. */
#include "drawing.h"

#include <ferry/agent.h>

#include <stdlib.h>

enum { SHUT, OPEN, BROKEN };
enum { PUSH, KICK, PULL };

static const ferry_machine_state STATES[] = {
    {"shut", NULL}, {"open", "lets <b> in\nand out"}, {"broken", NULL}};
static const char *const EVENTS[] = {"push", "kick", "pull"};
static const ferry_transition ROWS[] = {
    {SHUT, PUSH, OPEN}, {SHUT, KICK, OPEN}, {OPEN, PULL, SHUT}, {FERRY_ANY_STATE, KICK, BROKEN}};
static const ferry_machine DOOR = {"door", "A door", STATES, 3, EVENTS, 3, ROWS, 4};

static int32_t collect(void *user, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, user) != size;
}

static FILE *drawn(const ferry_machine *machine, ferry_format format, ferry_code expected)
{
    FILE *file = tmpfile();
    const ferry_render_options options = {.size = sizeof options, .format = format};
    assert_int_equal(ferry_render_machine(machine, &options, collect, file, NULL), expected);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    return file;
}

static void the_first_row_that_fits_is_taken(void **unused)
{
    (void)unused;
    assert_int_equal(ferry_machine_next(&DOOR, SHUT, KICK), OPEN);
    assert_int_equal(ferry_machine_next(&DOOR, OPEN, KICK), BROKEN);
    assert_int_equal(ferry_machine_next(&DOOR, OPEN, PUSH), OPEN);
}

static void arrows_carry_the_events_that_are_taken(void **unused)
{
    (void)unused;
    FILE *file = drawn(&DOOR, FERRY_FORMAT_DOT, FERRY_OK);
    Agraph_t *graph = agread(file, NULL);
    assert_int_equal(agnedges(graph), 4); /* the entry's, and one for each pair of states */
    assert_int_equal(count_edges(graph, "label", "kick"), 2);
    assert_int_equal(count_nodes(graph, "label", "lets &lt;b&gt; in"), 1);
    agclose(graph);
    assert_int_equal(fclose(file), 0);

    file = drawn(&DOOR, FERRY_FORMAT_JSON, FERRY_OK);
    json_t *data = json_loadf(file, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(data, "links")), 4);
    json_decref(data);
    assert_int_equal(fclose(file), 0);
}

static void a_row_outside_the_tables_is_refused(void **unused)
{
    (void)unused;
    ferry_machine cut = DOOR;
    cut.state_count = 2;
    assert_int_equal(fclose(drawn(&cut, FERRY_FORMAT_SVG, FERRY_BAD_MODEL)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_row_that_fits_is_taken),
        cmocka_unit_test(arrows_carry_the_events_that_are_taken),
        cmocka_unit_test(a_row_outside_the_tables_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
