/* ferry_request as an embedder meets it: options, files in memory, and the host's own models. */
#include "support/testing.h"

#include <ferry/request.h>

#include <locale.h>
#include <string.h>

/* Halves of a unit, so that the answer has a fraction in it: 3 steps cost 1.5. */
static const char STEPS[] = "return { start = 0, solved = function(s) return s == 3 end,"
                            "moves = function(s, emit) emit('on', s + 1, 0.5) end }";

static ferry_server *create(ferry_server_options options)
{
    ferry_error error;
    options.size = sizeof options;
    ferry_server *server = ferry_server_create(&options, &error);
    if (!server) fail_msg("%s", error.message);
    return server;
}

/* `params` and `wanted` have ' for each quotation mark. */
static void expect(ferry_server *server, const char *method, const char *params, const char *wanted)
{
    char texts[2][512];
    snprintf(texts[0], sizeof texts[0], "{'jsonrpc':'2.0','id':1,'method':'%s','params':{%s}}",
             method, params);
    snprintf(texts[1], sizeof texts[1], "%s", wanted);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        for (char *quote; (quote = strchr(texts[i], '\''));) *quote = '"';
    const char *reply = ferry_request(server, texts[0], strlen(texts[0]), NULL);
    assert_non_null(reply);
    if (!strstr(reply, texts[1])) fail_msg("no %s in %s", texts[1], reply);
}

static void a_request_ends_at_its_size(void **unused)
{
    (void)unused;
    static const char text[] = "{\"jsonrpc\":\"2.0\",\"method\":\"list\"}garbage";
    ferry_server *server = ferry_server_create(NULL, NULL);
    assert_string_equal(ferry_request(server, text, sizeof text - sizeof "garbage", NULL), "");
    assert_non_null(strstr(ferry_request(server, text, sizeof text - 1, NULL), "-32700"));
    assert_non_null(strstr(ferry_request(server, "", 0, NULL), "-32700"));
    ferry_server_destroy(server);
}

static void the_file_system_is_closed_unless_allowed(void **unused)
{
    (void)unused;
    ferry_server *server = create((ferry_server_options){0});
    expect(server, "open", "'model':'secret.lua'", "this host opens no files");
    expect(server, "open", "'model':'river','table':'secret.lua'", "this host opens no files");
    expect(server, "open", "'model':'nim'", "'state':'3/4/5 P1'");
    ferry_server_destroy(server);

    server = create((ferry_server_options){.flags = FERRY_SERVER_FILES});
    expect(server, "open", "'model':'secret.lua'", "`moves` is missing");
    expect(server, "open", "'model':'rules.so'", "native code");
    ferry_server_destroy(server);
}

static void files_in_memory_are_copies(void **unused)
{
    (void)unused;
    ferry_server *server = create((ferry_server_options){0});
    char text[sizeof STEPS];
    memcpy(text, STEPS, sizeof text);
    assert_int_equal(ferry_server_put_file(server, "steps.lua", text, strlen(text), NULL), 0);
    memset(text, 0, sizeof text);
    expect(server, "open", "'model':'steps.lua'", "'session':1");
    expect(server, "table", "'session':1,'file':'t'", "'states':4");

    size_t size = 0;
    const void *table = ferry_server_file(server, "t", &size);
    ferry_server *other = create((ferry_server_options){0});
    ferry_server_put_file(other, "saved", table, size, NULL);
    ferry_server_put_file(other, "steps.lua", STEPS, strlen(STEPS), NULL);
    expect(other, "open", "'model':'steps.lua','table':'saved'", "'session':1");
    ferry_server_put_file(other, "saved", NULL, 0, NULL);
    assert_null(ferry_server_file(other, "saved", &size));
    expect(other, "hint", "'session':1", "'solver':'table'");
    ferry_server_destroy(other);
    ferry_server_destroy(server);
}

static void count_start(ferry_context *context, void *state)
{
    (void)context;
    *(int *)state = 0;
}

static ferry_turn count_status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const int *)state == 5 ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void count_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    const int next = *(const int *)state + 1;
    ferry_emit(out, 7, 1, &next, sizeof next);
}

static void requests_mix_with_direct_calls(void **unused)
{
    (void)unused;
    const ferry_model model = {sizeof model, .state_size = sizeof(int), .start = count_start,
                               .status = count_status, .expand = count_expand};
    ferry_server *server = create((ferry_server_options){0});
    ferry_server_put_model(server, "mine", &model, NULL);
    expect(server, "open", "'model':'mine'", "'session':1");
    assert_ptr_equal(ferry_server_model(server, 1), &model);
    assert_int_equal(ferry_session_play(ferry_server_session(server, 1), 7, NULL), FERRY_OK);
    expect(server, "hint", "'session':1", "'moves_left':4");
    expect(server, "describe", "'session':1", "'name':'mine'");
    expect(server, "close", "'session':1", "'result':{}");
    assert_null(ferry_server_session(server, 1));
    ferry_server_put_model(server, "mine", NULL, NULL);
    expect(server, "open", "'model':'mine'", "-32602");
    ferry_server_destroy(server);
}

static void defaults_are_checked_and_used(void **unused)
{
    (void)unused;
    static const char *const bad[][2] = {{"[]", "JSON object"},
                                         {"{\"nodse\": 1}", "Did you mean \"nodes\""},
                                         {"{\"time\": \"soon\"}", "not a time"}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ferry_error error;
        const ferry_server_options options = {.size = sizeof options, .defaults = bad[i][0]};
        assert_null(ferry_server_create(&options, &error));
        assert_error(&error, FERRY_BAD_INPUT, bad[i][1]);
    }
    ferry_server *server =
        create((ferry_server_options){.defaults = "{\"nodes\": 5, \"memory\": \"256K\"}"});
    expect(server, "open", "'model':'hanoi:discs=14','memory':'1G'", "'session':1");
    expect(server, "count", "'session':1", "'stopped':'nodes'");
    expect(server, "count", "'session':1,'nodes':100000000", "'stopped':'memory'");
    ferry_server_destroy(server);
}

static void the_cancel_flag_stops_a_search(void **unused)
{
    (void)unused;
    volatile int32_t cancel = 1;
    ferry_server *server = create((ferry_server_options){.cancel = &cancel});
    expect(server, "open", "'model':'hanoi:discs=7'", "'session':1");
    expect(server, "hint", "'session':1", "'stopped':'cancelled'");
    cancel = 0;
    expect(server, "hint", "'session':1", "'moves_left':127");
    ferry_server_destroy(server);
}

static void drawing_needs_the_hosts_renderer(void **unused)
{
    (void)unused;
    ferry_server *server = create((ferry_server_options){0});
    expect(server, "open", "'model':'river'", "'session':1");
    expect(server, "draw", "'session':1", "this host has no renderer");
    ferry_server_destroy(server);

    const ferry_model_type *const types[] = {ferry_dot_type(), NULL};
    server = create((ferry_server_options){
        .types = types, .render = ferry_render, .format_name = ferry_format_name});
    expect(server, "open", "'model':'a.dot','source':'digraph { a -> b; b [goal=true] }'",
           "'session':1");
    expect(server, "draw", "'session':1,'format':'png','file':'p','width':100", "'file':'p'");
    size_t size = 0;
    const unsigned char *png = ferry_server_file(server, "p", &size);
    assert_memory_equal(png, "\x89PNG", 4);
    assert_int_equal(png[19], 100); /* the low byte of the width */
    ferry_server_destroy(server);
}

static void json_is_the_same_under_any_locale(void **unused)
{
    (void)unused;
    assert_non_null(setlocale(LC_NUMERIC, "odd"));
    ferry_server *server = create((ferry_server_options){.defaults = "{\"within\": 1.75}"});
    ferry_server_put_file(server, "steps.lua", STEPS, strlen(STEPS), NULL);
    expect(server, "open", "'model':'steps.lua'", "'session':1");
    expect(server, "hint", "'session':1,'time':30.5", "'cost':1.5,");
    expect(server, "moves", "'session':1,'details':true", "'cost':0.5,");
    assert_string_equal(localeconv()->decimal_point, "\u066B");
    ferry_server_destroy(server);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_request_ends_at_its_size),
                                       cmocka_unit_test(the_file_system_is_closed_unless_allowed),
                                       cmocka_unit_test(files_in_memory_are_copies),
                                       cmocka_unit_test(requests_mix_with_direct_calls),
                                       cmocka_unit_test(defaults_are_checked_and_used),
                                       cmocka_unit_test(the_cancel_flag_stops_a_search),
                                       cmocka_unit_test(drawing_needs_the_hosts_renderer),
                                       cmocka_unit_test(json_is_the_same_under_any_locale)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
