/* The grudge opponent settles whom to hit, then where from, and then how. */
#include "path.h"
#include "scripts.h"

/* Of the cells at which a skill covers the target, the one that covers the most enemies, and then
 * does the most damage. WAIT if there is none. */
static ferry_move aim(const battle_rules *rules, const battle *now, const move_list *strikes,
                      int verb, const battle_unit *target, strike_effect *best)
{
    ferry_move cast = WAIT;
    *best = (strike_effect){0};
    for (int i = 0; i < strikes->count; i++) {
        if (move_verb(strikes->items[i]) != verb) continue;
        strike_effect effect = skirmish_effect(rules, now, strikes->items[i]);
        bool is_better = effect.victims != best->victims ? effect.victims > best->victims
                                                         : effect.total > best->total;
        if (!is_better || !effect.damage[target - enemies_of(now)]) continue;
        *best = effect;
        cast = strikes->items[i];
    }
    return cast;
}

/* The plain attack takes no energy and scores nothing, so it is for when no skill can be paid. */
static bool propose_strikes(const battle_rules *rules, const battle *now, const battle_unit *target,
                            ferry_scores *out)
{
    move_list strikes;
    skirmish_list_strikes(rules, now, actor_of(now)->cell, &strikes);
    bool has_one = false;
    for (int verb = STRIKE; verb < STRIKE + SKILL_COUNT; verb++) {
        strike_effect effect;
        ferry_move cast = aim(rules, now, &strikes, verb, target, &effect);
        if (cast == WAIT) continue;
        has_one = true;
        ferry_propose(out, cast);
        int cost = skill_of(rules, now, cast)->cost;
        if (cost) ferry_weigh(out, GRUDGE_YIELD, (double)effect.total / cost);
    }
    return has_one;
}

void skirmish_score_grudge(ferry_context *context, const void *state, ferry_skill skill,
                           ferry_scores *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    const uint8_t *grudges = actor_of(now)->grudges;
    battle_path path;
    const battle_unit *target = skirmish_find_quarry(context, now, grudges, &path);
    set_noise(rules, skill, out);
    if (!target) {
        ferry_note(out, "it can reach no enemy");
        ferry_propose(out, WAIT);
        return;
    }
    ferry_note(out, grudges[target - enemies_of(now)]
                        ? "it is after the worst offender that it can reach"
                        : "it is after the nearest enemy that it can reach");
    ferry_move walk = skirmish_follow_path(rules, now, &path);
    if (walk == WAIT && propose_strikes(rules, now, target, out)) return;
    ferry_propose(out, walk);
    if (walk != WAIT) ferry_weigh(out, GRUDGE_PATH, 1);
}
