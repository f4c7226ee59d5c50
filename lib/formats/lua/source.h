/* A rule file's text, made the same however an editor saved it. */
#ifndef FERRY_LUA_SOURCE_H
#define FERRY_LUA_SOURCE_H

#include "rule_file.h"

/* Fills in the file's name and text from the options, and settles the text's hash. */
bool rule_source_read(rule_file *file, ferry_setup *setup);

#endif
