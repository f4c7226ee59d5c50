#include "arena.h"

fixture arena_open(const char *ground, const char *state, const ferry_weight *change)
{
    char source[1024];
    snprintf(source, sizeof source, "%s\nblue warrior a1\nred warrior a2\n", ground);
    const ferry_model_options options = {.size = sizeof options,
                                         .source = source,
                                         .source_size = strlen(source),
                                         .weights = change,
                                         .weight_count = change != NULL};
    ferry_error error;
    fixture subject = {ferry_bundled_open("skirmish", &options, &error), NULL};
    if (subject.model) subject.position = ferry_position_create(subject.model, NULL, &error);
    if (!subject.position || ferry_position_parse(subject.position, state, &error))
        fail_msg("%s", error.message);
    return subject;
}

const ferry_field *arena_field(const ferry_field *group, const char *name)
{
    const ferry_field *member = group->first;
    while (member && strcmp(member->name, name) != 0) member = member->next;
    assert_non_null(member);
    return member;
}
