/* Users' text stays literal, as a title, a state and a move, in every format that holds text. */
#include "drawing.h"

#include <stdlib.h>

#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct spelling {
    const char *text;
    const char *json, *dot, *svg; /* NULL: the same as the text */
    const char *tooltip;          /* how it begins in SVG; NULL: not checked */
} spelling;

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) count++;
    return count;
}

/* Counts those that begin with `start`. */
static int blank_tooltips(char *svg, const char *start)
{
    int count = 0;
    for (char *at = svg; (at = strstr(at, "xlink:title=\""));) {
        at = strchr(at, '"') + 1;
        count += !start || strncmp(at, start, strlen(start)) == 0;
        memset(at, ' ', strcspn(at, "\""));
    }
    return count;
}

/* Two states with the same text, and one move. */
static void assert_spelt(const spelling *spelt)
{
    const char *text = spelt->text;
    table_move move = {0, 1, 1, text};
    table_puzzle puzzle = {.moves = &move, .move_count = 1, .goal = 1, .text = text};
    ferry_model model = table_model(&puzzle);
    model.title = text;
    ferry_space *space = solved_space(&model, 0, 0);

    json_t *json = draw_json(space, (ferry_render_options){0});
    json_t *goal = json_array_get(json_object_get(json, "nodes"), 1);
    assert_string_equal(json_string_value(json_object_get(goal, "state")),
                        spelt->json ? spelt->json : text);
    json_decref(json);

    Agraph_t *plain = draw_graph(space, (ferry_render_options){.flags = FERRY_RENDER_PLAIN});
    assert_int_equal(agnnodes(plain), 2);
    assert_string_equal(attribute(agfstnode(plain), "state"), spelt->dot ? spelt->dot : text);
    agclose(plain);

    Agraph_t *styled = draw_graph(space, (ferry_render_options){0});
    assert_int_equal(agnnodes(styled), 2);
    agclose(styled);

    drawing svg = draw(space, (ferry_render_options){.format = FERRY_FORMAT_SVG});
    assert_int_equal(blank_tooltips(svg.bytes, spelt->tooltip), 3);
    if (*text) assert_int_equal(occurrences(svg.bytes, spelt->svg ? spelt->svg : text), 4);
    free(svg.bytes);
    ferry_space_destroy(space);
}

static void markup_is_only_text(void **unused)
{
    (void)unused;
    static const spelling spellings[] = {
        {.text = "<b>x</b>", .svg = ">&lt;b&gt;x&lt;/b&gt;<", .tooltip = "&lt;b&gt;x&lt;/b&gt;"},
        {.text = "say \"hi\"", .svg = ">say &quot;hi&quot;<", .tooltip = "say &quot;hi&quot;"},
        {.text = "&lt; &alpha;",
         .dot = "&amp;lt; &amp;alpha;",
         .svg = ">&amp;lt; &amp;alpha;<",
         .tooltip = "&amp;lt; &amp;alpha;"},
        {.text = "\\N \\G \\n \\", .dot = "\\\\N \\\\G \\\\n \\\\", .tooltip = "\\N \\G \\n \\"},
        {.text = "%s{a|b};"},
        {.text = "]", .svg = ">]<"},
        {.text = "río 河", .tooltip = "río 河"},
        {.text = "two\r\nlines", .dot = "two\\nlines", .svg = ">two<"},
        {.text = ""},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) assert_spelt(&spellings[i]);
}

static void what_is_not_text_is_replaced(void **unused)
{
    (void)unused;
    const char *one = "x" REPLACEMENT "y";
    const char *three = "x" REPLACEMENT REPLACEMENT REPLACEMENT "y";
    assert_spelt(&(spelling){"x\x01y", NULL, one, one, one});
    assert_spelt(&(spelling){"x\xEF\xBF\xBFy", NULL, one, one, one});
    assert_spelt(&(spelling){"x\xE9y", one, one, one, one});
    assert_spelt(&(spelling){"x\xED\xA0\x80y", three, three, three, three});
}

static void long_text_is_whole_in_data_and_shortened_in_pictures(void **unused)
{
    (void)unused;
    static char text[40000];
    memset(text, 'w', sizeof text - 1);
    assert_spelt(&(spelling){.text = text, .svg = "w…"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_is_only_text),
        cmocka_unit_test(what_is_not_text_is_replaced),
        cmocka_unit_test(long_text_is_whole_in_data_and_shortened_in_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
