#include "support/puzzle_reference.h"

distance distance_before(distance after, int64_t weight)
{
    return after.moves < 0 ? after : (distance){after.weight + weight, after.moves + 1};
}

bool distance_less(distance a, distance b)
{
    if (a.moves < 0 || b.moves < 0) return a.moves >= 0;
    return a.weight != b.weight ? a.weight < b.weight : a.moves < b.moves;
}

void reference_distances(const puzzle *p, const bool *open, bool merge, distance *out)
{
    for (int node = 0; node < p->node_count; node++)
        out[node] = (distance){0, p->nodes[node].turn == FERRY_END_SOLVED ? 0 : -1};
    for (bool changed = true; changed;) {
        changed = false;
        for (int node = p->node_count - 1; node >= 0; node--) {
            if (!open[node] || p->nodes[node].turn != FERRY_TURN_FIRST) continue;
            for (int i = 0; i < p->nodes[node].move_count; i++) {
                const puzzle_move *move = &p->nodes[node].moves[i];
                distance offer = distance_before(out[reference_key(merge, move->to)], move->weight);
                if (!distance_less(offer, out[node])) continue;
                out[node] = offer;
                changed = true;
            }
        }
    }
}

static void visit(reference *space, int node, int depth)
{
    node = reference_key(space->merge, node);
    if (space->id[node] != NOWHERE) return;
    space->id[node] = space->states;
    space->order[space->states++] = node;
    space->depth[node] = depth;
    space->depths[depth]++;
    space->depth_count = depth + 1;
}

void reference_explore(const puzzle *p, const ferry_space_options *options, reference *out)
{
    bool open[PUZZLE_MOST_NODES] = {false};
    memset(out, 0, sizeof *out);
    out->merge = p->model.canonical && (options->flags & FERRY_SPACE_SYMMETRY);
    for (int node = 0; node < p->node_count; node++) out->id[node] = NOWHERE;
    visit(out, options->start ? puzzle_decode(p, options->start) : 0, 0);
    for (int id = 0; id < out->states; id++) {
        int node = out->order[id];
        const puzzle_node *own = &p->nodes[node];
        out->solved += own->turn == FERRY_END_SOLVED;
        out->lost += own->turn == FERRY_END_LOST;
        if (own->turn == FERRY_END_LOST || own->move_count == 0) continue;
        if (own->turn == FERRY_END_SOLVED && !(options->flags & FERRY_SPACE_PAST_GOAL)) continue;
        if ((options->flags & FERRY_SPACE_LIMIT_DEPTH) && out->depth[node] == (int)options->depth) {
            out->cut[node] = true;
            out->cut_count++;
            continue;
        }
        open[node] = true;
        out->moves += own->move_count;
        for (int i = 0; i < own->move_count; i++)
            visit(out, own->moves[i].to, out->depth[node] + 1);
    }
    reference_distances(p, open, out->merge, out->to_goal);
}

ferry_verdict reference_verdict(const puzzle *p, int node)
{
    if (p->nodes[node].turn == FERRY_END_SOLVED) return FERRY_SOLVED;
    if (p->nodes[node].turn == FERRY_END_LOST) return FERRY_LOST;
    return p->to_goal[node].moves < 0 ? FERRY_DEAD : FERRY_SOLVABLE;
}
