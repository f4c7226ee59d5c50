/* Whatever allocation is refused, the library's other work fails cleanly or gives the very same
 * result, and gives all back. Each task here folds its result into a digest. */
#include "recipes.h"
#include "refusals.h"

#include <ferry/render.h>

typedef struct task task;
typedef bool task_function(const task *job, const ferry_host *host, uint64_t *digest,
                           ferry_error *error);

struct task {
    task_function *run;
    recipe from;
    ferry_model *model;
    ferry_space *space;
    ferry_render_options picture;
    uint64_t expected;
};

static int32_t fold(void *user, const void *bytes, size_t size)
{
    uint64_t *digest = user;
    for (size_t i = 0; i < size; i++) *digest = *digest * 31 + ((const unsigned char *)bytes)[i];
    return 0;
}

static bool fold_text(uint64_t *digest, const char *text)
{
    if (text) fold(digest, text, strlen(text));
    return text != NULL;
}

static bool repeat(const void *work, const ferry_host *host, ferry_error *error)
{
    const task *job = work;
    uint64_t digest = 0;
    const bool sufficed = job->run(job, host, &digest, error);
    if (sufficed && digest != job->expected) fail_msg("%s gave another result", job->from.spec);
    return sufficed;
}

static void try_task(task job)
{
    ferry_error error = {0};
    if (!job.run(&job, NULL, &job.expected, &error))
        fail_msg("%s: %s", job.from.spec, error.message);
    refuse_in_turn(job.from.spec, repeat, &job);
}

static const recipe dot_graph = {
    "graph", "digraph { a -> b [label=x]; b -> c [cost=2]; a -> c; c [goal=true] }",
    ferry_dot_type};

/* Every bundled type that needs no file, and then those that do. */
static void for_each_model(task_function *run)
{
    const recipe files[] = {small_level, small_map, coin_race, tug, dot_graph};
    uint32_t bundled = 0;
    while (ferry_bundled_type(bundled)) bundled++;
    for (uint32_t i = 0; i < bundled + COUNT_OF(files); i++) {
        task job = {run, .from = i < bundled ? (recipe){.spec = ferry_bundled_type(i)->name}
                                             : files[i - bundled]};
        job.model = i < bundled ? recipe_open(&job.from, NULL, NULL) : recipe_require(&job.from);
        if (job.model) try_task(job);
        ferry_model_close(job.model);
    }
}

/* ---- Models and positions ---- */

static bool describe(ferry_position *position, uint64_t *digest, ferry_error *error)
{
    const ferry_move move = ferry_position_move(position, 0)->move;
    return fold_text(digest, ferry_position_label(position, error)) &&
           fold_text(digest, ferry_position_move_name(position, move, error)) &&
           ferry_position_board(position, error) && ferry_position_facts(position, error) &&
           ferry_position_move_fields(position, move, error) &&
           ferry_position_play(position, move, error) == FERRY_OK &&
           fold_text(digest, ferry_position_text(position, error)) &&
           ferry_position_parse(position, ferry_position_text(position, error), error) == FERRY_OK;
}

static bool open_and_describe(const task *job, const ferry_host *host, uint64_t *digest,
                              ferry_error *error)
{
    const ferry_position_options options = {.size = sizeof options, .host = host};
    ferry_model *model = recipe_open(&job->from, host, error);
    ferry_position *position = model ? ferry_position_create(model, &options, error) : NULL;
    const bool sufficed =
        position && fold_text(digest, model->identity) && describe(position, digest, error);
    ferry_position_destroy(position);
    ferry_model_close(model);
    return sufficed;
}

/* The model is opened here, since a script may allocate through the model's host. */
static bool open_and_decide(const task *job, const ferry_host *host, uint64_t *digest,
                            ferry_error *error)
{
    const ferry_agent_options options = {.size = sizeof options, .host = host};
    ferry_model *model = recipe_open(&job->from, host, error);
    bool sufficed = model != NULL;
    if (model && model->scripts) {
        ferry_position *position = ferry_position_create(job->model, NULL, NULL);
        const void *start = ferry_position_state(position);
        ferry_agent *agent = ferry_agent_create(model, &options, error);
        const ferry_decision *decision = agent ? ferry_agent_decide(agent, start, error) : NULL;
        if (decision) fold(digest, &decision->move, sizeof decision->move);
        sufficed = decision != NULL;
        ferry_agent_destroy(agent);
        ferry_position_destroy(position);
    }
    ferry_model_close(model);
    return sufficed;
}

static void in_models(void **unused)
{
    (void)unused;
    for_each_model(open_and_describe);
    for_each_model(open_and_decide);
}

/* ---- Spaces, checks and tables ---- */

static bool fold_nodes(const ferry_space *space, uint64_t *digest, ferry_error *error)
{
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node node = {.size = sizeof node};
        if (ferry_space_node(space, id, &node, error)) return false;
        char figures[100];
        snprintf(figures, sizeof figures, "%d %lld %a %a", node.verdict, (long long)node.moves_left,
                 node.cost, node.value);
        fold_text(digest, figures);
    }
    return true;
}

/* A large space is cut at its first moves. */
static bool analyze(const task *job, const ferry_host *host, uint64_t *digest, ferry_error *error)
{
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = FERRY_SPACE_ANALYZE | FERRY_SPACE_SYMMETRY |
                                                  FERRY_SPACE_LIMIT_DEPTH,
                                         .depth = job->from.text ? 100 : 1,
                                         .store = FERRY_STORE_HASHED,
                                         .host = host};
    ferry_space *space = ferry_space_create(job->model, &options, error);
    const bool sufficed = space && ferry_space_step(space, NULL, error) == FERRY_OK &&
                          ferry_space_census(space)->stop == FERRY_STOP_DONE &&
                          fold_nodes(space, digest, error);
    ferry_space_destroy(space);
    return sufficed;
}

/* A sample may shrink to fit, but it never invents a problem. */
static bool check(const task *job, const ferry_host *host, uint64_t *digest, ferry_error *error)
{
    const ferry_check_options options = {.size = sizeof options, .states = 8, .host = host};
    ferry_check *checker = ferry_check_create(job->model, &options, error);
    const bool sufficed = checker && ferry_check_step(checker, NULL, error) == FERRY_OK &&
                          ferry_check_status(checker)->stop == FERRY_STOP_DONE;
    *digest = checker ? ferry_check_status(checker)->problem_count : 0;
    assert_int_equal(*digest, 0);
    ferry_check_destroy(checker);
    return sufficed;
}

static void in_spaces(void **unused)
{
    (void)unused;
    for_each_model(analyze);
}

static void in_checks(void **unused)
{
    (void)unused;
    for_each_model(check);
}

static bool save(const task *job, const ferry_host *host, uint64_t *digest, ferry_error *error)
{
    const ferry_table_options options = {.size = sizeof options, .host = host};
    const ferry_code code = ferry_table_write(job->space, &options, fold, digest, error);
    if (code) assert_int_equal(*digest, 0);
    return code == FERRY_OK;
}

static void try_on_space(task_function *run, recipe from, ferry_render_options picture)
{
    const ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
    task job = {run, from, recipe_require(&from), .picture = picture};
    job.space = ferry_space_create(job.model, &options, NULL);
    step_space(job.space, 0);
    try_task(job);
    ferry_space_destroy(job.space);
    ferry_model_close(job.model);
}

static void in_tables(void **unused)
{
    (void)unused;
    const recipe models[] = {{.spec = "tictactoe"}, small_level, coin_race, tug};
    for (size_t i = 0; i < COUNT_OF(models); i++)
        try_on_space(save, models[i], (ferry_render_options){0});
}

/* ---- Pictures ---- */

static ferry_render_options picture_with(const task *job, const ferry_host *host)
{
    ferry_render_options options = job->picture;
    options.size = sizeof options;
    options.host = host;
    return options;
}

static bool draw(const task *job, const ferry_host *host, uint64_t *digest, ferry_error *error)
{
    const ferry_render_options options = picture_with(job, host);
    return ferry_render(job->space, &options, fold, digest, error) == FERRY_OK;
}

static bool draw_plan(const task *job, const ferry_host *host, uint64_t *digest, ferry_error *error)
{
    const ferry_render_options options = picture_with(job, host);
    ferry_session *session = ferry_session_create(job->model, NULL, NULL);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    const ferry_code code = ferry_render_strip(job->model, NULL, step_session(session, 0), &options,
                                               fold, digest, error);
    ferry_session_destroy(session);
    return code == FERRY_OK;
}

static bool draw_machine(const task *job, const ferry_host *host, uint64_t *digest,
                         ferry_error *error)
{
    const ferry_render_options options = picture_with(job, host);
    return ferry_render_machine(job->model->machines, &options, fold, digest, error) == FERRY_OK;
}

static void in_pictures(void **unused)
{
    (void)unused;
    const recipe river = {.spec = "river"};
    const recipe hanoi = {.spec = "hanoi"};
    for (ferry_engine engine = FERRY_ENGINE_AUTO; engine <= FERRY_ENGINE_POINTS; engine++)
        try_on_space(draw, hanoi, (ferry_render_options){.engine = engine});
    try_on_space(draw, river, (ferry_render_options){.format = FERRY_FORMAT_SVG});
    try_on_space(draw, river, (ferry_render_options){.flags = FERRY_RENDER_PLAIN});
    try_on_space(draw, coin_race, (ferry_render_options){.format = FERRY_FORMAT_JSON});
    try_on_space(draw, tug, (ferry_render_options){.flags = FERRY_RENDER_ONLY_BEST});
    try_on_space(draw, small_level, (ferry_render_options){.labels = FERRY_LABELS_BOARDS});
    try_on_space(draw_plan, river, (ferry_render_options){0});

    const recipe duel = {.spec = "duel"};
    const task machine = {draw_machine, duel, .model = recipe_require(&duel)};
    try_task(machine);
    ferry_model_close(machine.model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_models), cmocka_unit_test(in_spaces),   cmocka_unit_test(in_checks),
        cmocka_unit_test(in_tables), cmocka_unit_test(in_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
