#include "base/spelling.h"

#include "base/text.h"

static bool same_letter(char left, char right)
{
    return text_lower(left) == text_lower(right);
}

/* Whether at most `slips` letters added, dropped, changed or swapped turn one into the other. */
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as `slips` */
static bool within(const char *left, const char *right, size_t slips)
{
    while (*left && same_letter(*left, *right)) left++, right++;
    if (!*left || !*right) return strlen(left) + strlen(right) <= slips;
    if (slips-- == 0) return false;
    bool swapped = same_letter(left[0], right[1]) && same_letter(left[1], right[0]);
    return within(left + 1, right, slips) || within(left, right + 1, slips) ||
           within(left + 1, right + 1, slips) || (swapped && within(left + 2, right + 2, slips));
}

bool spelling_alike(const char *left, const char *right)
{
    return within(left, right, 0);
}

bool spelling_closer(const char *typed, const char *meant, size_t *slips)
{
    const size_t most = strlen(meant) > 4 ? 2 : 1;
    for (size_t tried = 0; tried <= most && tried < *slips; tried++) {
        if (!within(typed, meant, tried)) continue;
        *slips = tried;
        return true;
    }
    return false;
}
