/* A level of a PuzzleScript game as a model. Link ferry::puzzlescript.
 * docs/puzzlescript.md gives the notation and the limits. */
#ifndef FERRY_PUZZLESCRIPT_H
#define FERRY_PUZZLESCRIPT_H

#include <ferry/model_type.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The type of all PuzzleScript games. Give ferry_model_open the game's text in `source`, and its
 * name in `source_name`. The parameter `level` counts from 1. Each handle on the model keeps a
 * working copy of the level, whose memory comes from malloc. */
FERRY_API const ferry_model_type *ferry_puzzlescript_type(void);

/* Whether a text is meant as PuzzleScript, mistakes or not: a line of it names a section. */
FERRY_API int32_t ferry_puzzlescript_recognises(const char *text, size_t size);

#ifdef __cplusplus
}
#endif
#endif
