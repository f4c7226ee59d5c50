/* Changes to a diagram that make another picture of the same space. */
#include "base/hash.h"
#include "figure/board.h"
#include "style.h"

#include <stdlib.h>

enum { MOST_STATES_PAST_GOAL = 500, MOST_WORDS_TRIED = 16 };

static diagram_link *first_best_link(const diagram_node *node)
{
    for (uint32_t i = 0; i < node->link_count && node->facts.turn <= FERRY_TURN_SECOND; i++)
        if (node->links[i].best) return &node->links[i];
    return NULL;
}

/* It ends where chance moves, or where it comes round again. */
void views_mark_best_line(diagram *d)
{
    diagram_node *node = d->nodes;
    for (diagram_link *link; (link = first_best_link(node)) && !link->on_solution;) {
        link->on_solution = node->on_solution = true;
        node = &d->nodes[link->to];
        node->on_solution = true;
    }
}

/* A question on a graph with costs comes with its heuristic. */
static void read_estimates(picture *p)
{
    const diagram *d = p->diagram;
    const ferry_model *model = d->model;
    const bool wanted = d->weighted && model->estimate;
    ferry_context context = {.data = model->data};
    if (wanted && model->open_scratch) context.scratch = model->open_scratch(&context);
    const bool opened = wanted && !context.error.code;
    for (uint32_t id = 0; id < d->node_count; id++) {
        const bool asked =
            opened && !context.error.code && d->nodes[id].facts.turn == FERRY_TURN_FIRST;
        p->states[id].estimate = asked
                                     ? (double)model->estimate(&context, d->nodes[id].facts.state) /
                                           (double)MAX(1, model->cost_scale)
                                     : -1;
    }
    if (context.error.code) job_fail(p->job, context.error.code, "%s", context.error.message);
    if (opened && model->close_scratch) model->close_scratch(&context);
}

void views_hide_results(picture *p)
{
    for (diagram_node *node = p->diagram->nodes; node < p->diagram->nodes + p->diagram->node_count;
         node++) {
        if (node->facts.turn <= FERRY_TURN_CHANCE) node->facts.verdict = FERRY_UNKNOWN;
        node->facts.optimal = node->on_solution = false;
        for (diagram_link *link = node->links; link < node->links + node->link_count; link++)
            link->best = link->on_solution = false;
    }
    read_estimates(p);
}

/* Nothing that happens out there is a failure, since the picture does not show it. */
void views_count_past_goal(picture *p, ferry_space *space)
{
    const ferry_census *drawn = ferry_space_census(space);
    ferry_space_options options = *ferry_space_settings(space);
    if (!drawn->solved || !drawn->complete || drawn->states > MOST_STATES_PAST_GOAL ||
        p->diagram->cut || p->diagram->filtered || (options.flags & FERRY_SPACE_PAST_GOAL))
        return;
    options.flags = (options.flags & FERRY_SPACE_SYMMETRY) | FERRY_SPACE_PAST_GOAL;
    options.store = FERRY_STORE_HASHED;
    options.host = p->job->options.host;
    options.memory = p->job->options.memory;
    options.threads = 1;
    ferry_error error = {0};
    ferry_space *whole = ferry_space_create(p->diagram->model, &options, &error);
    const ferry_budget budget = {.size = sizeof budget,
                                 .nodes = drawn->states + MOST_STATES_PAST_GOAL};
    if (whole && ferry_space_step(whole, &budget, &error) == FERRY_OK) {
        const ferry_census *all = ferry_space_census(whole);
        p->past_goal = all->complete ? all->states - drawn->states : UINT64_MAX;
        if (all->stop == FERRY_STOP_MEMORY) error.code = FERRY_NO_MEMORY;
    }
    if (error.code == FERRY_NO_MEMORY)
        job_fail(p->job, error.code, "the diagram does not fit in memory");
    ferry_space_destroy(whole);
}

/* ---- States that look alike ---- */

typedef struct likeness {
    uint64_t look;
    uint32_t id;
} likeness;

static uint64_t look_of(picture *p, const diagram_node *node, bool by_board)
{
    const ferry_board *board =
        by_board ? board_of(p->job, p->diagram->model, node->facts.state) : NULL;
    if (!board) return hash_fnv(HASH_FNV_START, node->label, strlen(node->label));
    uint64_t hash = HASH_FNV_START;
    const size_t side = board->cell_pixels;
    if (board->pixels)
        hash = hash_fnv(hash, board->pixels,
                        board->columns * side * board->rows * side * sizeof *board->pixels);
    for (const ferry_piece *piece = board->pieces; piece < board->pieces + board->piece_count;
         piece++)
        hash = hash_fnv(hash, piece, offsetof(ferry_piece, text) + strlen(piece->text));
    return hash;
}

static int by_look(const void *left, const void *right)
{
    const likeness *a = left, *b = right;
    return a->look != b->look ? (a->look > b->look ? 1 : -1) : (a->id > b->id) - (a->id < b->id);
}

/* By state, the first that looks the same. */
static uint32_t *find_twins(picture *p)
{
    const diagram *d = p->diagram;
    likeness *looks = job_allocate(p->job, d->node_count, sizeof *looks);
    uint32_t *twins = job_allocate(p->job, d->node_count, sizeof *twins);
    if (!twins) return NULL;
    for (uint32_t id = 0; id < d->node_count; id++)
        looks[id] = (likeness){look_of(p, &d->nodes[id], p->boards), id};
    qsort(looks, d->node_count, sizeof *looks, by_look);
    for (uint32_t i = 0; i < d->node_count; i++)
        twins[looks[i].id] =
            i && looks[i - 1].look == looks[i].look ? twins[looks[i - 1].id] : looks[i].id;
    return job_failed(p->job) ? NULL : twins;
}

bool views_has_look_alikes(picture *p)
{
    const diagram_node *nodes = p->diagram->nodes;
    const uint32_t *twins = find_twins(p);
    for (uint32_t id = 0; twins && id < p->diagram->node_count; id++)
        if (nodes[id].facts.turn + nodes[twins[id]].facts.turn ==
            FERRY_TURN_FIRST + FERRY_TURN_SECOND)
            return true;
    return false;
}

/* ---- An impartial game ---- */

typedef struct word {
    const char *start;
    size_t length;
} word;

/* Counted from the first as 0, or from the last as -1. In a label of several lines a word is a
 * whole line, such as "turn: 1". */
static word word_at(const char *label, int index)
{
    const char *gaps = strchr(label, '\n') ? "\n" : " ,;:|";
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        const int wanted = pass == 0 ? -1 : index < 0 ? count + index : index;
        count = 0;
        for (const char *at = label + strspn(label, gaps); *at; at += strspn(at, gaps)) {
            if (count++ == wanted) return (word){at, strcspn(at, gaps)};
            at += strcspn(at, gaps);
        }
    }
    return (word){label, 0};
}

static bool same_word(word a, word b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool tells_the_mover(const diagram *d, const uint8_t *movers, int index)
{
    word words[2] = {{0}};
    for (uint32_t id = 0; id < d->node_count; id++) {
        if (d->nodes[id].facts.turn > FERRY_TURN_SECOND) continue;
        const word own = word_at(d->nodes[id].label, index);
        if (!words[movers[id]].start) words[movers[id]] = own;
        if (!same_word(own, words[movers[id]])) return false;
    }
    return words[0].start && words[1].start && !same_word(words[0], words[1]);
}

/* Takes out of every label the word that says whose move it is, if there is one. */
static void drop_mover_from_labels(picture *p, const uint8_t *movers)
{
    diagram *d = p->diagram;
    for (uint32_t id = 0; id < d->node_count; id++)
        d->nodes[id].label = style_label(p, &d->nodes[id]);
    for (int i = 0; i < MOST_WORDS_TRIED && !job_failed(p->job); i++) {
        const int index = i % 2 ? i / 2 : -1 - i / 2;
        if (!tells_the_mover(d, movers, index)) continue;
        for (diagram_node *node = d->nodes; node < d->nodes + d->node_count; node++) {
            const word cut = word_at(node->label, index);
            const char *rest = cut.start + cut.length + strspn(cut.start + cut.length, " ,;:|\n");
            size_t kept = (size_t)(cut.start - node->label);
            while (!*rest && kept && strchr(" ,;:|\n", node->label[kept - 1])) kept--;
            markup label = {.job = p->job};
            markup_format(&label, "%.*s%s", (int)kept, node->label, rest);
            node->label = markup_take(&label);
        }
        return;
    }
}

/* By state, whose move it is, or would be if the game were not over. */
static uint8_t *find_movers(picture *p)
{
    const diagram *d = p->diagram;
    uint8_t *movers = job_allocate(p->job, d->node_count, sizeof *movers);
    for (uint32_t id = 0; movers && id < d->node_count; id++) {
        const diagram_node *node = &d->nodes[id];
        if (node->facts.turn <= FERRY_TURN_SECOND) movers[id] = (uint8_t)node->facts.turn;
        for (const diagram_link *link = node->links; link < node->links + node->link_count;
             link++) {
            if (node->facts.turn == FERRY_TURN_CHANCE ||
                d->nodes[link->to].facts.turn == node->facts.turn)
                job_fail(p->job, FERRY_BAD_INPUT,
                         "P and N positions are for a game whose two players move in turn, with no "
                         "chance");
            if (d->nodes[link->to].facts.turn == FERRY_END_OVER) movers[link->to] = !movers[id];
        }
    }
    return job_failed(p->job) ? NULL : movers;
}

static bool play_alike(const diagram_node *a, const diagram_node *b)
{
    const bool both_known = a->facts.verdict != FERRY_UNKNOWN && b->facts.verdict != FERRY_UNKNOWN;
    if (both_known && a->facts.value != b->facts.value) return false;
    if (a->moves_cut || b->moves_cut || a->moves_hidden || b->moves_hidden) return true;
    uint64_t names = 0; /* in any order */
    for (uint32_t i = 0; i < a->link_count && a->link_count == b->link_count; i++)
        names += hash_fnv(HASH_FNV_START, a->links[i].name, strlen(a->links[i].name)) -
                 hash_fnv(HASH_FNV_START, b->links[i].name, strlen(b->links[i].name));
    return a->link_count == b->link_count && names == 0;
}

static void keep_first_twins(diagram *d, uint32_t *twins)
{
    uint32_t kept = 0;
    for (uint32_t id = 0; id < d->node_count; id++) {
        if (twins[id] == id) d->nodes[kept] = d->nodes[id];
        twins[id] = twins[id] == id ? kept++ : twins[twins[id]];
    }
    d->node_count = kept;
    d->link_count = 0;
    for (diagram_node *node = d->nodes; node < d->nodes + kept; node++) {
        d->link_count += node->link_count;
        for (diagram_link *link = node->links; link < node->links + node->link_count; link++) {
            link->from = twins[link->from];
            link->to = twins[link->to];
            link->best = d->nodes[link->to].facts.value < 0;
        }
    }
}

void views_merge_movers(picture *p)
{
    diagram *d = p->diagram;
    const uint8_t *movers = find_movers(p);
    if (movers) drop_mover_from_labels(p, movers);
    uint32_t *twins = movers ? find_twins(p) : NULL;
    if (!twins) return;
    bool merges = false;
    for (uint32_t id = 0; id < d->node_count; id++) {
        ferry_node *facts = &d->nodes[id].facts;
        const double value =
            movers[id] ? -diagram_first_value(&d->nodes[id]) : diagram_first_value(&d->nodes[id]);
        facts->value = facts->verdict == FERRY_UNKNOWN ? 0 : (value > 0) - (value < 0);
        if (facts->turn == FERRY_TURN_SECOND) facts->turn = FERRY_TURN_FIRST;
        merges |= twins[id] != id;
        if (!play_alike(&d->nodes[id], &d->nodes[twins[id]]))
            job_fail(p->job, FERRY_BAD_INPUT,
                     "the two sides have different moves or results at \"%.200s\", so the game has "
                     "no P and N positions",
                     d->nodes[id].text);
    }
    if (!merges && d->node_count > 2 && !d->cut && !d->filtered)
        job_fail(
            p->job, FERRY_BAD_INPUT,
            "no position comes up for both sides, so nothing shows that they have the same moves");
    keep_first_twins(d, twins);
}
