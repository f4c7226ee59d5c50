#include "script/choice.h"

#include "base/random.h"

#include <stdlib.h>

static size_t highest(const ferry_scores *scored)
{
    const ferry_candidate *all = scored->candidates.items;
    size_t best = 0;
    for (size_t i = 1; i < scored->candidates.count; i++)
        if (!all[i].ruled_out && (all[best].ruled_out || all[i].score > all[best].score)) best = i;
    return best;
}

static double likelihood(const ferry_candidate *candidate)
{
    return candidate->ruled_out ? 0 : MAX(candidate->score, 0);
}

/* 0 unless the choice is by lot, and some lot can be drawn. */
static double total_likelihood(const ferry_scores *scored)
{
    double total = 0;
    for (size_t i = 0; scored->decision.by_lot && i < scored->candidates.count; i++)
        total += likelihood(&scored->candidates.items[i]);
    return total;
}

static size_t draw_lot(const ferry_scores *scored, double left)
{
    size_t drawn = 0;
    for (size_t i = 0; i < scored->candidates.count && left >= 0; i++) {
        const double share = likelihood(&scored->candidates.items[i]);
        if (share > 0) drawn = i;
        left -= share;
    }
    return drawn;
}

void choice_draw(ferry_scores *scored, const void *state, uint64_t seed)
{
    ferry_decision *decision = &scored->decision;
    random_stream luck = {hash_bytes(state, state_length(scored->ctx, state), hash_mix64(seed))};
    for (size_t i = 0; decision->noise > 0 && i < scored->candidates.count; i++) {
        ferry_candidate *each = &scored->candidates.items[i];
        each->noise = decision->noise * (2 * random_share(&luck) - 1);
        each->score += each->noise;
    }
    const double total = total_likelihood(scored);
    decision->chosen =
        (uint32_t)(total > 0 ? draw_lot(scored, total * random_share(&luck)) : highest(scored));
    decision->move = scored->candidates.items[decision->chosen].move;
}

/* ---- The odds under noise ----
 *
 * Take the range of the noise as the unit, and call how far a candidate is behind the best its
 * *lag*. Let u run from the best one's lowest result to its highest. A candidate's result is below
 * u with the chance min(1, u + lag), and can itself be u while u + lag < 1. Its chance of winning
 * is the integral, over that stretch, of the product of the others' chances of being lower. Between
 * the points where a factor reaches 1 the product is a polynomial, so the integral is exact. No
 * coefficient is negative, so rounding errors do not grow. */

static double antiderivative(const double *polynomial, size_t length, double u)
{
    double sum = 0;
    for (size_t i = length; i > 0; i--) sum = (sum + polynomial[i - 1] / (double)i) * u;
    return sum;
}

/* `lags` rise, and end with a 1 after `count` of them. The integral is taken from the top down. */
static double chance_of_winning(const double *lags, size_t count, size_t own, double *polynomial)
{
    size_t length = 1;
    polynomial[0] = 1;
    double chance = 0;
    for (size_t i = 0; i < count; i++) {
        if (i != own) {
            polynomial[length++] = 0;
            for (size_t k = length; k-- > 0;)
                polynomial[k] = polynomial[k] * lags[i] + (k ? polynomial[k - 1] : 0);
        }
        if (i >= own && lags[i] < lags[i + 1])
            chance += antiderivative(polynomial, length, 1 - lags[i]) -
                      antiderivative(polynomial, length, 1 - lags[i + 1]);
    }
    return chance;
}

static double lag_of(const ferry_scores *scored, size_t index, double best)
{
    const ferry_candidate *candidate = &scored->candidates.items[index];
    return candidate->ruled_out ? 1 : (best - candidate->score) / (2 * scored->decision.noise);
}

static int compare_lags(const void *left_item, const void *right_item)
{
    const double left = *(const double *)left_item;
    const double right = *(const double *)right_item;
    return (left > right) - (left < right);
}

static bool odds_under_noise(ferry_scores *scored)
{
    const size_t all = scored->candidates.count;
    if (!LIST_RESERVE(scored->ctx->memory, &scored->work, 2 * all + 1)) return false;
    const double best = scored->candidates.items[highest(scored)].score;
    double *lags = scored->work.items;
    size_t count = 0;
    for (size_t i = 0; i < all; i++) {
        lags[count] = lag_of(scored, i, best);
        count += lags[count] < 1;
    }
    if (count > FERRY_MAX_CONTENDERS)
        return MODEL_FAIL(scored->ctx, FERRY_PAST_LIMIT,
                          "the script \"%s\" has %zu moves within its noise of the best; odds are "
                          "worked out for at most %d",
                          scored->decision.script, count, FERRY_MAX_CONTENDERS);
    qsort(lags, count, sizeof *lags, compare_lags);
    lags[count] = 1;
    for (size_t own = 0; own < count; own++) {
        if (own && lags[own] == lags[own - 1]) continue;
        const double chance = chance_of_winning(lags, count, own, lags + count + 1);
        for (size_t i = 0; i < all; i++)
            if (lag_of(scored, i, best) == lags[own]) scored->candidates.items[i].chance = chance;
    }
    return true;
}

bool choice_work_out_odds(ferry_scores *scored)
{
    if (scored->decision.noise > 0) return odds_under_noise(scored);
    ferry_candidate *all = scored->candidates.items;
    const double total = total_likelihood(scored);
    if (total == 0) all[highest(scored)].chance = 1;
    for (size_t i = 0; total > 0 && i < scored->candidates.count; i++)
        all[i].chance = likelihood(&all[i]) / total;
    return true;
}
